import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { z } from "zod";
import { ErrorReply } from "../../shared/api/common.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import type { AppEnv } from "../env.ts";
import { MALFORMED_JSON, NOT_JSON, sendRefusal } from "./errors.ts";

export type Router = OpenAPIHono<AppEnv>;

const MOST_ISSUES_NAMED = 3;

function invalid({ issues }: z.ZodError): Refused {
  const named = issues
    .slice(0, MOST_ISSUES_NAMED)
    .map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  return refuse("invalid-request", named.join("; "));
}

/** A router on which a request that fails its schema gets a 400 naming the field. */
export function makeRouter(): Router {
  return new OpenAPIHono<AppEnv>({
    defaultHook: (parsed, c) => (parsed.success ? undefined : sendRefusal(c, invalid(parsed.error).error)),
  });
}

/** Checks a body as a router's own validation would, for a route that cannot spare the time of its three layers. */
export async function readBody<Body>(c: Context<AppEnv>, schema: z.ZodType<Body>): Promise<Result<Body>> {
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("Content-Type") ?? "")) return NOT_JSON;
  const body: unknown = await c.req.raw.json().catch(() => undefined);
  if (body === undefined) return MALFORMED_JSON;
  const parsed = schema.safeParse(body);
  return parsed.success ? ok(parsed.data) : invalid(parsed.error);
}

interface JsonBody<Schema> {
  required: true;
  content: { "application/json": { schema: Schema } };
}

export function jsonBody<Schema extends z.ZodType>(schema: Schema): JsonBody<Schema> {
  return { required: true, content: { "application/json": { schema } } };
}

/** A route's replies: this on success, and otherwise a coded error. */
export function replies(schema: z.ZodType): RouteConfig["responses"] {
  return {
    200: { description: "Done", content: { "application/json": { schema } } },
    default: { description: "Refused", content: { "application/json": { schema: ErrorReply } } },
  };
}

/** Objects answer in JSON text, which crosses RPC faster than objects do and is sent on unparsed. */
export function sendResult(c: Context<AppEnv>, result: Result<string>): Response {
  if (!result.ok) return sendRefusal(c, result.error);
  return c.body(result.value, 200, { "Content-Type": "application/json" });
}

export function sendValue(c: Context<AppEnv>, result: Result<object>): Response {
  return result.ok ? c.json(result.value) : sendRefusal(c, result.error);
}

export function sendDone(c: Context<AppEnv>, result: Result<null>): Response {
  return result.ok ? c.json({ ok: true }) : sendRefusal(c, result.error);
}

export function sendDownload(c: Context<AppEnv>, result: Result<string>, fileName: string): Response {
  if (result.ok) c.header("Content-Disposition", `attachment; filename="${fileName}"`);
  return sendResult(c, result);
}
