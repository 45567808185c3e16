import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type Refused, refuse } from "../../shared/core/result.ts";
import type { AppEnv } from "../env.ts";
import { logError } from "../log.ts";
import type { TimedRefusal } from "../objects.ts";
import { isFlagged, UNAVAILABLE } from "../objects.ts";

/** Any code not listed is the game's own refusal of a well-formed action. */
const GAME_REFUSAL = 422;

const STATUS_BY_CODE: Readonly<Record<string, ContentfulStatusCode>> = {
  "invalid-request": 400,
  "malformed-json": 400,
  "not-signed-in": 401,
  "unknown-code": 401,
  "cross-site": 403,
  "day-not-open": 403,
  "day-still-open": 403,
  "finish-the-daily-first": 403,
  "not-the-skipper": 403,
  "no-download": 403,
  "not-found": 404,
  "no-such-day": 404,
  "run-not-found": 404,
  "replay-not-found": 404,
  "crew-not-found": 404,
  "member-not-found": 404,
  "stale-revision": 409,
  "run-finished": 409,
  "run-not-finished": 409,
  "day-closed": 409,
  "has-progress": 409,
  "crew-full": 409,
  "too-many-crews": 409,
  "bots-rank-apart": 409,
  "older-rules": 409,
  "no-review": 409,
  "newer-storage": 409,
  "newer-save": 409,
  "unknown-rules": 409,
  "body-too-large": 413,
  "not-json": 415,
  "rate-limited": 429,
  "internal-error": 500,
  unavailable: 503,
};

const RETRY_AFTER_SECONDS: Readonly<Record<number, number>> = { 429: 60, 503: 2 };

export const MALFORMED_JSON: Refused = refuse("malformed-json", "The body is not valid JSON.");
export const NOT_JSON: Refused = refuse("not-json", "Send the body with Content-Type: application/json.");

/** The one place where a refusal becomes HTTP. */
export function sendRefusal(
  c: Context<AppEnv>,
  { code, message, retryAfterSeconds }: TimedRefusal,
  status: ContentfulStatusCode = STATUS_BY_CODE[code] ?? GAME_REFUSAL,
): Response {
  const wait = retryAfterSeconds ?? RETRY_AFTER_SECONDS[status];
  if (wait !== undefined) c.header("Retry-After", String(wait));
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  return c.json({ error: { code, message } }, status);
}

export function sendError(error: Error, c: Context<AppEnv>): Response {
  if (error instanceof HTTPException && error.status === 400) return sendRefusal(c, MALFORMED_JSON.error);
  if (error instanceof HTTPException && error.status === 415) return sendRefusal(c, NOT_JSON.error);
  const requestId = c.get("requestId");
  logError("request-failed", error, { requestId, method: c.req.method, path: c.req.path });
  if (isFlagged(error, "retryable") || isFlagged(error, "overloaded"))
    return sendRefusal(c, UNAVAILABLE.error);
  return sendRefusal(c, {
    code: "internal-error",
    message: `Something broke at our end (request ${requestId}).`,
  });
}

export function sendNotFound(c: Context<AppEnv>): Response {
  return sendRefusal(c, {
    code: "not-found",
    message: "No such route. /api/v1/openapi.json lists them all.",
  });
}
