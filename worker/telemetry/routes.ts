import { z } from "zod";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { RunsQuery, TelemetryFilter } from "../../shared/telemetry/schema/queries.ts";
import { RunLogPage } from "../../shared/telemetry/schema/run-log.ts";
import { SUMMARY_ROWS } from "../../shared/telemetry/schema/summaries.ts";
import { nowMs } from "../clock.ts";
import { makeRouter, type Router, replies } from "../http/router.ts";
import { sendRuns } from "./export.ts";
import { operatorOnly } from "./operator.ts";
import { RollUps } from "./roll-ups.ts";
import { SUMMARIES } from "./summaries/index.ts";

const forOperators = { tags: ["Telemetry"], security: [{ bearer: [] }] };

export const telemetryRoutes: Router = makeRouter();

telemetryRoutes.use(operatorOnly);

telemetryRoutes.openapi(
  {
    method: "get",
    path: "/runs",
    ...forOperators,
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
  },
  (c) => sendRuns(c, c.req.valid("query")),
);

for (const name of z.object(SUMMARY_ROWS).keyof().options) {
  const { about, read } = SUMMARIES[name];
  telemetryRoutes.openapi(
    {
      method: "get",
      path: `/summary/${name}`,
      ...forOperators,
      summary: about,
      request: { query: TelemetryFilter },
      responses: replies(z.object({ rows: z.array(SUMMARY_ROWS[name]), cursor: z.literal("") })),
    },
    async (c) => {
      const rows = await read(new RollUps(c.env.DB, c.req.valid("query")), dayOfInstant(nowMs(c.env)));
      return c.json({ rows, cursor: "" });
    },
  );
}
