import type { MiddlewareHandler } from "hono";
import type { z } from "zod";
import { type Refused, refuse } from "../../shared/core/result.ts";
import type { AppEnv } from "../env.ts";
import { isSameToken } from "../http/bearer.ts";
import { bearerToken } from "../http/identity.ts";
import { sendRefusal } from "../http/replies.ts";
import { type Description, replies } from "../http/router.ts";
import type { Settings } from "../settings.ts";

function tokenRefusal({ ADMIN_TOKEN, TELEMETRY_TOKEN }: Settings, given: string | undefined): Refused | null {
  const wanted = ADMIN_TOKEN?.trim();
  if (!wanted) return refuse("control-shut", "The controls are shut, as this server has no ADMIN_TOKEN.");
  // The telemetry token is handed to dashboards and scrapers, so it must never be the one that opens these.
  if (wanted === TELEMETRY_TOKEN?.trim()) {
    return refuse(
      "control-shut",
      "The controls are shut until ADMIN_TOKEN differs from the telemetry token.",
    );
  }
  if (given === undefined) {
    return refuse("bad-admin-token", "Send the admin token in the header Authorization: Bearer <token>.");
  }
  return isSameToken(given, wanted)
    ? null
    : refuse("bad-admin-token", "That is not this server's ADMIN_TOKEN.");
}

/** Lets through only the bearer of ADMIN_TOKEN. With none configured, that is nobody. */
export const adminOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
  const refusal = tokenRefusal(c.env, bearerToken(c));
  return refusal ? sendRefusal(c, refusal.error) : next();
};

export function controlRoute<Schema extends z.ZodType>(
  summary: string,
  reply: Schema,
): Description<Schema> & { tags: string[] } {
  return { summary, responses: replies(reply), tags: ["Control"], security: [{ bearer: [] }] };
}
