import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { sumBy } from "../../../shared/core/lists.ts";
import { ok, type Result } from "../../../shared/core/result.ts";
import { partsOf } from "../../../shared/telemetry/roll-up.ts";
import { DatedMode, DateRow, NightsRow, PredictedRow } from "../../../shared/telemetry/schema/operator.ts";
import { DatePlayed, OneDateFilter, TelemetryFilter } from "../../../shared/telemetry/schema/queries.ts";
import { dateRefusal } from "../../day/window.ts";
import type { Env } from "../../env.ts";
import { sendRefusal } from "../../http/replies.ts";
import { makeRouter } from "../../http/router.ts";
import { nowMs } from "../../settings.ts";
import { RollUps } from "../roll-ups.ts";
import { onePage, rowsRoute } from "../rows-route.ts";
import { counter, shareOf } from "../summaries/counters.ts";
import { nightsOfDate } from "./nights.ts";
import { predictedShares, predictionOf, weekOfDate } from "./predictions.ts";

async function dates(db: D1Database, filter: TelemetryFilter): Promise<DateRow[]> {
  const cells = await new RollUps(db, filter).cells("weeks");
  const dated = [...new Set(cells.map(({ segments }) => segments))].flatMap((segment) => {
    const { date, mode, rules } = partsOf(segment);
    return date ? [{ segment, date, mode: DatedMode.parse(mode), rules_version: rules }] : [];
  });
  dated.sort((a, b) => (a.date + a.segment < b.date + b.segment ? -1 : 1));
  const predicted = await predictedShares(db, dated[0]?.date ?? "", dated.at(-1)?.date ?? "");
  return dated.map(({ segment, ...row }) => {
    const own = cells.filter(({ segments }) => segments === segment);
    const total = (key: string): number => sumBy(own, ({ counters }) => counter(counters, key));
    return {
      ...row,
      finished: total("finished"),
      broke: total("broke"),
      nights_played: total("nights"),
      nights_won: total("won"),
      share: shareOf(total("won"), total("nights")),
      predicted: predicted.get(segment) ?? null,
      n: total("started"),
    };
  });
}

const params = z.object({ date: DatePlayed, mode: DatedMode });

/** A date's week can also be played under other rules than its own, which is another week altogether. */
async function nights(
  env: Env,
  { date, mode }: z.infer<typeof params>,
  { bot }: OneDateFilter,
): Promise<Result<NightsRow[]>> {
  const week = dateRefusal(date, nowMs(env)) ?? (await weekOfDate(env, date, mode));
  if (!week.ok) return week;
  return ok(await nightsOfDate(env.DB, { mode, bot, rules_version: week.value.plan.rules }, date));
}

export const dateRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/",
      ...rowsRoute(
        "Each date's Callout and week: nights won, beside the median bot's",
        DateRow,
        TelemetryFilter,
      ),
      request: { query: TelemetryFilter },
    }),
    async (c) => c.json(onePage(await dates(c.env.DB, c.req.valid("query"))), 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/{date}/{mode}",
      ...rowsRoute(
        "One date's nights won and weeks stopped, by night, site, storm and track",
        NightsRow,
        OneDateFilter,
      ),
      request: { params, query: OneDateFilter },
    }),
    async (c) => {
      const rows = await nights(c.env, c.req.valid("param"), c.req.valid("query"));
      return rows.ok ? c.json(onePage(rows.value), 200) : sendRefusal(c, rows.error);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/{date}/{mode}/predicted",
      ...rowsRoute(
        "The nights that bots win on that date. The first answer takes some seconds",
        PredictedRow,
        z.object({}),
      ),
      request: { params },
    }),
    async (c) => {
      const { date, mode } = c.req.valid("param");
      const rows = dateRefusal(date, nowMs(c.env)) ?? (await predictionOf(c.env, date, mode));
      return rows.ok ? c.json(onePage(rows.value), 200) : sendRefusal(c, rows.error);
    },
  );
