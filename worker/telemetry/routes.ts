import { createRoute } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { z } from "zod";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { RunsQuery, TelemetryFilter } from "../../shared/telemetry/schema/queries.ts";
import { RunLogPage } from "../../shared/telemetry/schema/run-log.ts";
import { SUMMARY_ROWS, type SummaryName } from "../../shared/telemetry/schema/summaries.ts";
import type { AppEnv } from "../env.ts";
import { vitalsRoutes } from "../health/routes.ts";
import { isSameToken } from "../http/bearer.ts";
import { bearerToken } from "../http/identity.ts";
import { sendRefusal } from "../http/replies.ts";
import { makeRouter, replies } from "../http/router.ts";
import { nowMs } from "../settings.ts";
import { browserRoutes } from "./browser/routes.ts";
import { dateRoutes } from "./dates/routes.ts";
import { sendRuns } from "./export.ts";
import { RollUps } from "./roll-ups.ts";
import { FOR_OPERATORS, onePage, rowsRoute, takesOnly } from "./rows-route.ts";
import { overview, players, returns, segments } from "./summaries/audience.ts";
import { sites, squalls, storms, tracks } from "./summaries/deck.ts";
import { milestonePace, money, ships, tickets } from "./summaries/economy.ts";
import { causes, fittings, funnel, scores, tensions } from "./summaries/play.ts";

/** Lets through only the bearer of TELEMETRY_TOKEN. With none configured, that is nobody. */
const operatorOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
  const wanted = c.env.TELEMETRY_TOKEN?.trim();
  if (!wanted) {
    const message = "Telemetry is shut, as this server has no TELEMETRY_TOKEN.";
    return sendRefusal(c, { code: "telemetry-shut", message }, 401);
  }
  const given = bearerToken(c);
  if (given !== undefined && isSameToken(given, wanted)) return next();
  const message =
    given === undefined
      ? "Send the operator's token in the header Authorization: Bearer <token>."
      : "That is not this server's telemetry token.";
  return sendRefusal(c, { code: "bad-telemetry-token", message }, 401);
};

/** Its type is inferred, so that each summary's path keeps its own rows. */
function summaryRoute<Name extends SummaryName>(name: Name, summary: string) {
  return createRoute({
    method: "get",
    path: `/summary/${name}` as const,
    ...rowsRoute(summary, SUMMARY_ROWS[name], TelemetryFilter),
    request: { query: TelemetryFilter },
  });
}

/** `today` is the UTC day, in days since 1970. */
type Summarise<Row> = (rollUps: RollUps, today: number) => Promise<Row[]>;

async function sendRows<Row>(c: Context<AppEnv>, filter: TelemetryFilter, summarise: Summarise<Row>) {
  const rows = await summarise(new RollUps(c.env.DB, filter), dayOfInstant(nowMs(c.env)));
  return c.json(onePage(rows), 200);
}

const router = makeRouter();
router.use(operatorOnly);

export const telemetryRoutes = router
  .openapi(
    createRoute({
      method: "get",
      path: "/runs",
      ...FOR_OPERATORS,
      middleware: takesOnly(RunsQuery),
      summary: "One log for each week played, in order of arrival",
      request: { query: RunsQuery },
      responses: {
        ...replies(RunLogPage),
        200: {
          description: "The logs. X-Next-Cursor holds the next page's cursor, and is empty after the last.",
          content: {
            "application/json": { schema: RunLogPage },
            "application/x-ndjson": { schema: z.string() },
            "text/csv": { schema: z.string() },
          },
        },
      },
    }),
    (c) => sendRuns(c, c.req.valid("query")),
  )
  .openapi(summaryRoute("overview", "Totals for the whole range"), (c) =>
    sendRows(c, c.req.valid("query"), overview),
  )
  .openapi(summaryRoute("segments", "Weeks by mode, rules version, and bot or person"), (c) =>
    sendRows(c, c.req.valid("query"), segments),
  )
  .openapi(summaryRoute("players", "Players a day"), (c) => sendRows(c, c.req.valid("query"), players))
  .openapi(summaryRoute("returns", "Each day's newcomers who came back 1, 7 and 30 days later"), (c) =>
    sendRows(c, c.req.valid("query"), returns),
  )
  .openapi(summaryRoute("funnel", "How far weeks got, night by night"), (c) =>
    sendRows(c, c.req.valid("query"), funnel),
  )
  .openapi(summaryRoute("causes", "Why nights were lost"), (c) => sendRows(c, c.req.valid("query"), causes))
  .openapi(summaryRoute("scores", "The spread of scores"), (c) => sendRows(c, c.req.valid("query"), scores))
  .openapi(summaryRoute("fittings", "Fittings chosen, by night"), (c) =>
    sendRows(c, c.req.valid("query"), fittings),
  )
  .openapi(summaryRoute("tensions", "Tensions chosen, by night"), (c) =>
    sendRows(c, c.req.valid("query"), tensions),
  )
  .openapi(summaryRoute("sites", "Nights won and extras paid, by site"), (c) =>
    sendRows(c, c.req.valid("query"), sites),
  )
  .openapi(summaryRoute("storms", "Nights won and extras paid, by storm"), (c) =>
    sendRows(c, c.req.valid("query"), storms),
  )
  .openapi(summaryRoute("squalls", "How far up the overtime ladder nights went"), (c) =>
    sendRows(c, c.req.valid("query"), squalls),
  )
  .openapi(
    summaryRoute("tracks", "Tapes taken from the glovebox, and the nights that each track played"),
    (c) => sendRows(c, c.req.valid("query"), tracks),
  )
  .openapi(summaryRoute("tickets", "Red tickets bought and left, by day"), (c) =>
    sendRows(c, c.req.valid("query"), tickets),
  )
  .openapi(summaryRoute("money", "Sources and sinks in finished weeks"), (c) =>
    sendRows(c, c.req.valid("query"), money),
  )
  .openapi(summaryRoute("milestones", "Weeks to each workshop milestone, and its target"), (c) =>
    sendRows(c, c.req.valid("query"), milestonePace),
  )
  .openapi(summaryRoute("ships", "Ships owned, by week of the career"), (c) =>
    sendRows(c, c.req.valid("query"), ships),
  )
  .route("/browser", browserRoutes)
  .route("/dates", dateRoutes)
  .route("/", vitalsRoutes);
