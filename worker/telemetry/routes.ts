import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import { sha256Bytes } from "../../shared/core/hash.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { RunsQuery, TelemetryFilter } from "../../shared/telemetry/schema/queries.ts";
import { RunLogPage } from "../../shared/telemetry/schema/run-log.ts";
import { SUMMARY_ROWS } from "../../shared/telemetry/schema/summaries.ts";
import type { AppEnv } from "../env.ts";
import { sendRefusal } from "../http/errors.ts";
import { bearerToken } from "../http/identity.ts";
import { makeRouter, type Router, replies } from "../http/router.ts";
import { nowMs } from "../settings.ts";
import { sendRuns } from "./export.ts";
import { RollUps } from "./roll-ups.ts";
import { SUMMARIES } from "./summaries/index.ts";

/** Hashing first gives the comparison equal lengths, so its timing tells nothing of the token. */
function isSameToken(given: string, wanted: string): boolean {
  return crypto.subtle.timingSafeEqual(sha256Bytes(given), sha256Bytes(wanted));
}

/** Lets through only the bearer of TELEMETRY_TOKEN. With none configured, that is nobody. */
export const operatorOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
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
