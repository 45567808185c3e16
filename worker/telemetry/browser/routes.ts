import { createRoute } from "@hono/zod-openapi";
import { makeIsoDate } from "../../../shared/core/calendar.ts";
import { dayOfInstant } from "../../../shared/core/instant.ts";
import { sumBy } from "../../../shared/core/lists.ts";
import { BROWSER_SEGMENT } from "../../../shared/telemetry/browser.ts";
import { Device, LinkKind, Step } from "../../../shared/telemetry/schema/browser.ts";
import { ErrorsRow, FunnelRow, SharesRow } from "../../../shared/telemetry/schema/operator.ts";
import { BrowserFilter } from "../../../shared/telemetry/schema/queries.ts";
import { makeRouter } from "../../http/router.ts";
import { nowMs } from "../../settings.ts";
import { daysOf, RollUps } from "../roll-ups.ts";
import { onePage, rowsRoute } from "../rows-route.ts";
import { counter, shareOf } from "../summaries/counters.ts";

/** Today's newcomers have had no next day, so they are left out of that step's sample. */
async function funnel(rollUps: RollUps, today: number): Promise<FunnelRow[]> {
  const days = [...(await rollUps.byDay("arrivals"))];
  const rowsOf = (link: LinkKind, device: Device): FunnelRow[] => {
    const total = (step: Step, before = Number.POSITIVE_INFINITY): number =>
      sumBy(days, ([day, counters]) => (day < before ? counter(counters, `${link} ${device}`, step) : 0));
    if (total("opened") === 0) return [];
    return Step.options.map((step) => {
      const [players, n] = [total(step), step === "return" ? total("opened", today) : total("opened")];
      return { link, device, step, players, share: shareOf(players, n), n };
    });
  };
  return LinkKind.options.flatMap((link) => Device.options.flatMap((device) => rowsOf(link, device)));
}

async function shares(rollUps: RollUps): Promise<SharesRow[]> {
  const [sentBy, arrivals] = await Promise.all([rollUps.total("sent"), rollUps.total("arrivals")]);
  return LinkKind.options.map((link) => {
    const sent = counter(sentBy, link);
    const brought = sumBy(Device.options, (device) => counter(arrivals, `${link} ${device}`, "opened"));
    return { link, sent, brought, brought_each: link === "none" ? null : shareOf(brought, sent) };
  });
}

/** Beside one max(), SQLite takes a bare column from the row that has it. */
const COMMONEST_ERRORS = `SELECT message, file, place, max(day) AS day, count(DISTINCT day) AS days,
    sum(on_phones) AS on_phones, sum(count) AS n
  FROM browser_errors WHERE day BETWEEN ?1 AND ?2 AND bot = coalesce(?3, bot)
  GROUP BY message, file ORDER BY n DESC, message LIMIT 100`;

async function errors(db: D1Database, filter: BrowserFilter): Promise<ErrorsRow[]> {
  const { results } = await db
    .prepare(COMMONEST_ERRORS)
    .bind(...daysOf(filter), filter.bot === undefined ? null : Number(filter.bot))
    .all<Omit<ErrorsRow, "last_day"> & { day: number }>();
  return results.map(({ day, ...row }) => ({ ...row, last_day: makeIsoDate(day) }));
}

const request = { query: BrowserFilter };

export const browserRoutes = makeRouter()
  .openapi(
    createRoute({
      method: "get",
      path: "/funnel",
      ...rowsRoute("How far newcomers got, by kind of link and of device", FunnelRow, BrowserFilter),
      request,
    }),
    async (c) => {
      const rollUps = new RollUps(c.env.DB, c.req.valid("query"), BROWSER_SEGMENT);
      return c.json(onePage(await funnel(rollUps, dayOfInstant(nowMs(c.env)))), 200);
    },
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/shares",
      ...rowsRoute("Links of each kind sent, and the newcomers who came by them", SharesRow, BrowserFilter),
      request,
    }),
    async (c) =>
      c.json(onePage(await shares(new RollUps(c.env.DB, c.req.valid("query"), BROWSER_SEGMENT))), 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/errors",
      ...rowsRoute("The hundred commonest errors in players' browsers", ErrorsRow, BrowserFilter),
      request,
    }),
    async (c) => c.json(onePage(await errors(c.env.DB, c.req.valid("query"))), 200),
  );
