// A write that makes something can be sent twice. With an Idempotency-Key, whatever it would have drawn at random
// follows from the request instead, so a repeat makes the same thing again and no reply need be stored.
import type { RouteConfig } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { hashJson } from "../../shared/core/hash.ts";
import { type Key, keyFrom, newSeed } from "../codes.ts";
import type { AppEnv } from "../env.ts";
import { sendRefusal } from "./replies.ts";

const HEADER = "Idempotency-Key";
/** A new player's token follows from the key alone, so it must be too long to guess. */
const LENGTH = { minLength: 20, maxLength: 200 };

export const checkRepeatKey: MiddlewareHandler<AppEnv> = async (c, next) => {
  const { minLength, maxLength } = LENGTH;
  const length = c.req.header(HEADER)?.length ?? minLength;
  if (length >= minLength && length <= maxLength) return next();
  const message = `${HEADER}: must be ${minLength} to ${maxLength} random characters, such as a UUID`;
  return sendRefusal(c, { code: "invalid-request", message });
};

/** For the description of a route that calls `drawKey`. */
export const REPEATABLE: Pick<RouteConfig, "parameters"> & { middleware: MiddlewareHandler<AppEnv> } = {
  middleware: checkRepeatKey,
  parameters: [
    {
      name: HEADER,
      in: "header",
      description: "Random and secret. The same request with the same key makes the same thing, once",
      schema: { type: "string", ...LENGTH },
    },
  ],
};

/** `facts` tell one request from another, and include the caller's secret if they have one. */
export function drawKey(c: Context<AppEnv>, purpose: string, ...facts: unknown[]): Key {
  return keyFrom(hashJson([purpose, c.req.header(HEADER) ?? newSeed(), ...facts]));
}
