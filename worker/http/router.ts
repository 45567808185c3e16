// A route's description checks its requests, writes the OpenAPI document and types the browser's client, so each
// helper here keeps the exact type of the schema that it is given.
import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import type { z } from "zod";
import { ErrorReply } from "../../shared/api/common.ts";
import type { AppEnv } from "../env.ts";
import { invalid } from "./invalid.ts";
import { sendRefusal } from "./replies.ts";

/** A router on which a request that fails its schema gets a 400 naming the field. Only chained routes are typed. */
export function makeRouter(): OpenAPIHono<AppEnv> {
  return new OpenAPIHono<AppEnv>({
    defaultHook: (parsed, c) => (parsed.success ? undefined : sendRefusal(c, invalid(parsed.error))),
  });
}

type JsonContent<Schema> = { content: { "application/json": { schema: Schema } } };

export function jsonBody<Schema extends z.ZodType>(schema: Schema): JsonContent<Schema> & { required: true } {
  return { required: true, content: { "application/json": { schema } } };
}

type Replies<Schema> = {
  200: JsonContent<Schema> & { description: string };
  default: JsonContent<typeof ErrorReply> & { description: string };
};

/** A route's replies: this on success, and otherwise a coded error. */
export function replies<Schema extends z.ZodType>(schema: Schema): Replies<Schema> {
  return {
    200: { description: "Done", content: { "application/json": { schema } } },
    default: { description: "Refused", content: { "application/json": { schema: ErrorReply } } },
  };
}

export interface Description<Schema> extends Pick<RouteConfig, "summary" | "security"> {
  responses: Replies<Schema>;
}

/** A route that anyone may call. */
export function publicRoute<Schema extends z.ZodType>(summary: string, reply: Schema): Description<Schema> {
  return { summary, responses: replies(reply) };
}

/** A route that needs a player's token. */
export function playerRoute<Schema extends z.ZodType>(summary: string, reply: Schema): Description<Schema> {
  return { summary, responses: replies(reply), security: [{ cookie: [] }, { bearer: [] }] };
}
