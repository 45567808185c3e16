import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { Done } from "../../shared/api/common.ts";
import {
  ActRequest,
  DayPreview,
  Diary,
  type DiaryDay,
  DiaryQuery,
  EntriesQuery,
  EntryPage,
  PreviewRequest,
  RulingRequest,
} from "../../shared/api/control.ts";
import { dayOfDate, FIRST_DAILY, makeIsoDate } from "../../shared/core/calendar.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { range } from "../../shared/core/lists.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { billingFor } from "../../shared/game/week/billing.ts";
import { PuzzleDate } from "../../shared/game/week/schema.ts";
import { askDay } from "../day/day.ts";
import { dateRefusal, opensAt } from "../day/window.ts";
import type { Env } from "../env.ts";
import { DEFAULT_RULESET, LIVE } from "../frozen-week.ts";
import { sendDone, sendResult } from "../http/replies.ts";
import { jsonBody, makeRouter } from "../http/router.ts";
import { nowMs } from "../settings.ts";
import { okJson } from "../storage/tables.ts";
import { listAsVoid } from "../storage/void-dates.ts";
import { controlRoute } from "./guard.ts";
import { type Act, logged } from "./log.ts";
import { previewDay, UNTITLED } from "./preview.ts";

/** From today in UTC. A date that has been dealt no longer follows a deploy, so the controls see only so far. */
const DAYS_AHEAD = 7;
/** The earliest date that can still be open, and one more. */
const DAYS_BEHIND = 2;

const params = z.object({ date: PuzzleDate });

function reachRefusal(env: Env, date: string): Refused | null {
  const last = makeIsoDate(dayOfInstant(nowMs(env)) + DAYS_AHEAD);
  if (date > last)
    return refuse("day-not-open", `The controls see a week ahead, which is as far as ${last}.`);
  return date < FIRST_DAILY ? dateRefusal(date, nowMs(env)) : null;
}

async function diaryDay(env: Env, date: string): Promise<Result<DiaryDay>> {
  const known = await askDay(env, date, (day) => day.overview(date));
  if (!known.ok) return known;
  const { week, callout, ...rest } = known.value;
  const { title = UNTITLED } = week ?? billingFor(LIVE[DEFAULT_RULESET].content, date);
  const { title: calloutTitle = "" } = callout ?? billingFor(LIVE.callout.content, date);
  return ok({ date, opensAt: opensAt(date), title, calloutTitle, ...rest });
}

async function readDiary(env: Env, from: string | undefined): Promise<Result<string>> {
  const barred = from && reachRefusal(env, from);
  if (barred) return barred;
  const first = from ? dayOfDate(from) : dayOfInstant(nowMs(env)) - DAYS_BEHIND;
  const dates = range(DAYS_BEHIND + 1 + DAYS_AHEAD)
    .map((index) => makeIsoDate(first + index))
    .filter((date) => !reachRefusal(env, date));
  const read = await Promise.all(dates.map((date) => diaryDay(env, date)));
  const days = read.flatMap((day) => (day.ok ? day.value : []));
  return read.find((day) => !day.ok) ?? okJson<Diary>({ days });
}

function actOnDay<Value>(
  env: Env,
  date: string,
  act: Omit<Act, "subject">,
  work: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return logged(env, { ...act, subject: `day ${date}` }, async () => reachRefusal(env, date) ?? work());
}

/** Either half is safe to repeat, so an act that fails between them is put right by sending it again. */
async function setVoid(env: Env, date: string, reason: string | null): Promise<Result<null>> {
  await listAsVoid(env.DB, date, reason !== null);
  return askDay(env, date, (day) => day.setVoid(reason));
}

export const dayControls = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/days",
      ...controlRoute("Ten dates, by default the open ones and the coming week's. It deals nothing", Diary),
      request: { query: DiaryQuery },
    }),
    async (c) => sendResult(c, await readDiary(c.env, c.req.valid("query").from)),
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/days/{date}/preview",
      ...controlRoute("A date's nights, as they will be played. It is dealt now if need be", DayPreview),
      request: { params, body: jsonBody(PreviewRequest) },
    }),
    async (c) => {
      const { date } = c.req.valid("param");
      const { par = false } = c.req.valid("json");
      const preview = await actOnDay(c.env, date, { act: "preview" }, () => previewDay(c.env, date, par));
      return sendResult(c, preview.ok ? okJson<DayPreview>(preview.value) : preview);
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/days/{date}/redeal",
      ...controlRoute("Draw a new seed for a date that has not opened", Done),
      request: { params, body: jsonBody(ActRequest) },
    }),
    async (c) => {
      const { date } = c.req.valid("param");
      const redeal = (): Promise<Result<null>> => askDay(c.env, date, (day) => day.redeal(date));
      return sendDone(c, await actOnDay(c.env, date, { act: "redeal", ...c.req.valid("json") }, redeal));
    },
  )
  .openapi(
    createRoute({
      method: "post",
      path: "/days/{date}/void",
      ...controlRoute("Withdraw a date's boards and keep every streak. Players are shown the reason", Done),
      request: { params, body: jsonBody(RulingRequest) },
    }),
    async (c) => {
      const { date } = c.req.valid("param");
      const { reason, undo } = c.req.valid("json");
      const rule = (): Promise<Result<null>> => setVoid(c.env, date, undo ? null : reason);
      return sendDone(c, await actOnDay(c.env, date, { act: undo ? "unvoid" : "void", reason }, rule));
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/days/{date}/entries",
      ...controlRoute("Every entry on one of a date's boards", EntryPage),
      request: { params, query: EntriesQuery },
    }),
    async (c) => {
      const { date } = c.req.valid("param");
      const query = c.req.valid("query");
      return sendResult(
        c,
        reachRefusal(c.env, date) ?? (await askDay(c.env, date, (day) => day.entries(query))),
      );
    },
  );
