import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { Crowd } from "../../shared/api/crowd.ts";
import { Board, BoardQuery, DayInfo, Par, ParQuery } from "../../shared/api/days.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import { PuzzleDate, type RulesetId } from "../../shared/game/week/schema.ts";
import { askDay, hasBenchmark } from "../day/day.ts";
import { type Contest, spoilerRefusal } from "../day/spoilers.ts";
import { closesAt, dateRefusal, takesNewRuns } from "../day/window.ts";
import type { AppEnv, Env } from "../env.ts";
import { limitCostlyReads, newParRefusal } from "../http/guards.ts";
import { callersFinishedDates } from "../http/identity.ts";
import { sendResult } from "../http/replies.ts";
import { makeRouter, publicRoute } from "../http/router.ts";
import { Recent } from "../recent.ts";
import { nowMs } from "../settings.ts";
import { okJson } from "../storage/tables.ts";

const BOARD_CACHE_SECONDS = 2;
const BOARDS_KEPT = 16;

const params = z.object({ date: PuzzleDate });

/** One Day object serves the whole world, so each Worker reuses a board for BOARD_CACHE_SECONDS. */
export class BoardCache {
  private readonly boards = new Recent<{ json: string; readAtMs: number }>(BOARDS_KEPT);

  async read(env: Env, { mode, date }: Contest, bots: boolean): Promise<Result<string>> {
    const key = `${mode} ${date} ${bots}`;
    const cached = this.boards.get(key);
    const lifeMs = Number(env.BOARD_CACHE_SECONDS ?? BOARD_CACHE_SECONDS) * 1000;
    if (cached && Date.now() - cached.readAtMs < lifeMs) return ok(cached.json);
    const board = await askDay(env, date, (day) => day.board(bots, date, mode));
    if (board.ok) this.boards.set(key, { json: board.value, readAtMs: Date.now() });
    return board;
  }
}

async function dayInfo(env: Env, date: string): Promise<Result<string>> {
  const facts = await askDay(env, date, (day) => day.facts(date));
  if (!facts.ok) return facts;
  const { seed, closed, ruleset, title, catch: card, callout, voided } = facts.value;
  const open = !closed;
  return okJson<DayInfo>({
    date,
    open,
    takesNewRuns: open && takesNewRuns(date, nowMs(env)),
    closesAt: closesAt(date),
    ruleset,
    title,
    catch: card,
    callout,
    voided,
    commitment: sha256Hex(seed),
    ...(open ? {} : { seed }),
  });
}

async function crowd(c: Context<AppEnv>, contest: Contest, bots: boolean): Promise<Result<string>> {
  const { mode, date } = contest;
  return (
    (await spoilerRefusal(c.env, contest, await callersFinishedDates(c))) ??
    askDay(c.env, date, (day) => day.crowd(bots, date, mode))
  );
}

async function par(c: Context<AppEnv>, contest: Contest, weekRuleset?: RulesetId): Promise<Result<string>> {
  const { env } = c;
  const { mode, date } = contest;
  const ruleset = mode === "callout" ? mode : weekRuleset;
  const spoiler = await spoilerRefusal(env, contest, await callersFinishedDates(c));
  const isKnown = spoiler ?? (await hasBenchmark(env, date, ruleset));
  if (!isKnown.ok) return isKnown;
  const limited = !isKnown.value && (await newParRefusal(c));
  if (limited) return limited;
  const benchmark = await askDay(env, date, (day) => day.benchmark(date, ruleset));
  return benchmark.ok ? okJson<Par>({ date, par: JSON.parse(benchmark.value).par }) : benchmark;
}

export function dayRoutes(boards: BoardCache) {
  return makeRouter()
    .openapi(
      createRoute({
        method: "get",
        path: "/days/{date}",
        ...publicRoute(
          "A date's window, ruleset, title and commitment, and its seed once it has closed",
          DayInfo,
        ),
        request: { params },
      }),
      async (c) => {
        const { date } = c.req.valid("param");
        return sendResult(c, dateRefusal(date, nowMs(c.env)) ?? (await dayInfo(c.env, date)));
      },
    )
    .openapi(
      createRoute({
        method: "get",
        path: "/days/{date}/board",
        ...publicRoute("The top scores and histogram of a date's week, or its Callout", Board),
        request: { params, query: BoardQuery },
      }),
      async (c) => {
        const { date } = c.req.valid("param");
        const { mode, bots } = c.req.valid("query");
        const barred = dateRefusal(date, nowMs(c.env));
        return sendResult(c, barred ?? (await boards.read(c.env, { mode, date }, bots === "true")));
      },
    )
    .openapi(
      createRoute({
        method: "get",
        path: "/days/{date}/crowd",
        ...publicRoute(
          "How everyone rigged it. An open date's is only for those who have finished it",
          Crowd,
        ),
        request: { params, query: BoardQuery },
      }),
      async (c) => {
        const { date } = c.req.valid("param");
        const { mode, bots } = c.req.valid("query");
        return sendResult(
          c,
          dateRefusal(date, nowMs(c.env)) ?? (await crowd(c, { mode, date }, bots === "true")),
        );
      },
    )
    .openapi(
      createRoute({
        method: "get",
        path: "/days/{date}/par",
        middleware: limitCostlyReads,
        ...publicRoute("The strong bot's score. An open date's is only for those who have finished it", Par),
        request: { params, query: ParQuery },
      }),
      async (c) => {
        const { date } = c.req.valid("param");
        const { mode, ruleset } = c.req.valid("query");
        return sendResult(c, dateRefusal(date, nowMs(c.env)) ?? (await par(c, { mode, date }, ruleset)));
      },
    );
}
