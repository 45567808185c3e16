import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Board, BoardQuery, DayInfo, Par } from "../../shared/api/days.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import { PuzzleDate } from "../../shared/game/week/schema.ts";
import { askDay } from "../day/day.ts";
import { closesAt, dateRefusal, hasClosed, spoilerRefusal, takesNewRuns } from "../day/window.ts";
import type { Env } from "../env.ts";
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

  async read(env: Env, date: string, bots: boolean): Promise<Result<string>> {
    const key = `${date} ${bots}`;
    const cached = this.boards.get(key);
    const lifeMs = Number(env.BOARD_CACHE_SECONDS ?? BOARD_CACHE_SECONDS) * 1000;
    if (cached && Date.now() - cached.readAtMs < lifeMs) return ok(cached.json);
    const board = await askDay(env, date, (day) => day.board(bots));
    if (board.ok) this.boards.set(key, { json: board.value, readAtMs: Date.now() });
    return board;
  }
}

async function dayInfo(env: Env, date: string): Promise<Result<string>> {
  const facts = await askDay(env, date, (day) => day.facts(date));
  if (!facts.ok) return facts;
  const { seed } = facts.value;
  const now = nowMs(env);
  const open = !hasClosed(date, now);
  return okJson<DayInfo>({
    date,
    open,
    takesNewRuns: takesNewRuns(date, now),
    closesAt: closesAt(date),
    catch: facts.value.catch,
    commitment: sha256Hex(seed),
    ...(open ? {} : { seed }),
  });
}

async function par(env: Env, date: string): Promise<Result<string>> {
  const benchmark = await askDay(env, date, (day) => day.benchmark(date));
  return benchmark.ok ? okJson<Par>({ date, par: JSON.parse(benchmark.value).par }) : benchmark;
}

export function dayRoutes(boards: BoardCache) {
  return makeRouter()
    .openapi(
      createRoute({
        method: "get",
        path: "/days/{date}",
        ...publicRoute("A date's window and commitment, and its seed once it has closed", DayInfo),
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
        ...publicRoute("A date's top scores and histogram", Board),
        request: { params, query: BoardQuery },
      }),
      async (c) => {
        const { date } = c.req.valid("param");
        const bots = c.req.valid("query").bots === "true";
        return sendResult(c, dateRefusal(date, nowMs(c.env)) ?? (await boards.read(c.env, date, bots)));
      },
    )
    .openapi(
      createRoute({
        method: "get",
        path: "/days/{date}/par",
        ...publicRoute("The strong bot's score. An open date's is only for those who have finished it", Par),
        request: { params },
      }),
      async (c) => {
        const { date } = c.req.valid("param");
        const now = nowMs(c.env);
        const refusal = dateRefusal(date, now) ?? spoilerRefusal(date, await callersFinishedDates(c), now);
        return sendResult(c, refusal ?? (await par(c.env, date)));
      },
    );
}
