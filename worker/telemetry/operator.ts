import type { MiddlewareHandler } from "hono";
import { sha256Bytes } from "../../shared/core/hash.ts";
import type { AppEnv } from "../env.ts";
import { sendRefusal } from "../http/errors.ts";
import { bearerToken } from "../http/identity.ts";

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
