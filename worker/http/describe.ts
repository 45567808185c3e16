import type { RouteConfig } from "@hono/zod-openapi";
import type { z } from "zod";
import { replies } from "./router.ts";

type Description = Pick<RouteConfig, "summary" | "responses" | "security">;

/** For the OpenAPI document: a route that anyone may call. */
export function publicRoute(summary: string, reply: z.ZodType): Description {
  return { summary, responses: replies(reply) };
}

/** For the OpenAPI document: a route that needs a player's token. */
export function playerRoute(summary: string, reply: z.ZodType): Description {
  return { summary, responses: replies(reply), security: [{ cookie: [] }, { bearer: [] }] };
}
