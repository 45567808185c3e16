import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import type { AppEnv } from "../env.ts";
import { sendRefusal } from "../http/replies.ts";
import { type Description, replies } from "../http/router.ts";

export const FOR_OPERATORS = { tags: ["Telemetry"], security: [{ bearer: [] }] };

/** Every route takes these of /runs, if only to ignore them, so that one data source can page through any. */
const PAGING = ["format", "limit", "cursor"];

/** A misspelt filter would otherwise give every row. A name that starts with "_" is for getting past a cache. */
export function takesOnly(query: z.ZodObject): MiddlewareHandler<AppEnv> {
  const names = [...new Set([...Object.keys(query.shape), ...PAGING])];
  return async (c, next) => {
    const unknown = Object.keys(c.req.query()).find((name) => !names.includes(name) && !name.startsWith("_"));
    if (unknown === undefined) return next();
    const message = `${unknown}: There is no such parameter. Use ${names.join(", ")}.`;
    return sendRefusal(c, { code: "invalid-request", message });
  };
}

type RowPage<Row extends z.core.SomeType> = z.ZodObject<{ rows: z.ZodArray<Row>; cursor: z.ZodLiteral<""> }>;

/** A route whose rows always fit one page. */
export function rowsRoute<Row extends z.core.SomeType>(
  summary: string,
  row: Row,
  query: z.ZodObject,
): Description<RowPage<Row>> & { middleware: MiddlewareHandler<AppEnv> } {
  const page = z.object({ rows: z.array(row), cursor: z.literal("") });
  return { ...FOR_OPERATORS, summary, middleware: takesOnly(query), responses: replies(page) };
}

export function onePage<Row>(rows: Row[]): { rows: Row[]; cursor: "" } {
  return { rows, cursor: "" };
}
