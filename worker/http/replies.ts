import type { Context, TypedResponse } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ClientErrorStatusCode, ServerErrorStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import type { Done, ErrorReply } from "../../shared/api/common.ts";
import { type Refused, type Result, refuse } from "../../shared/core/result.ts";
import type { AppEnv } from "../env.ts";
import { isOutOfRoom, STORAGE_FULL } from "../host.ts";
import { logError } from "../log.ts";
import type { TimedRefusal } from "../objects.ts";
import { isFlagged, UNAVAILABLE } from "../objects.ts";
import { type Advised, adviceFor } from "./invalid.ts";

type RefusalStatus = ClientErrorStatusCode | ServerErrorStatusCode;
type RefusalReply = Response & TypedResponse<ErrorReply, RefusalStatus, "json">;

/** What a route answers. The router holds `Value` to the route's own schema. */
export type Reply<Value> = (Response & TypedResponse<Value, 200, "json">) | RefusalReply;

/** JSON text from an object. The compiler cannot see into it, so it passes for the reply of any route. */
export type RelayedReply = Reply<never>;

/** Any code not listed is the game's own refusal of a well-formed action. */
const GAME_REFUSAL = 422;

const STATUS_BY_CODE: Readonly<Record<string, RefusalStatus>> = {
  "invalid-request": 400,
  "malformed-json": 400,
  "not-signed-in": 401,
  "unknown-code": 401,
  "control-shut": 401,
  "bad-admin-token": 401,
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
  "dare-not-found": 404,
  "night-not-worked": 404,
  "player-not-found": 404,
  "crew-not-found": 404,
  "member-not-found": 404,
  "stale-revision": 409,
  "run-finished": 409,
  "run-not-finished": 409,
  "day-closed": 409,
  "has-progress": 409,
  "crew-full": 409,
  "nickname-taken": 409,
  "nickname-hidden": 409,
  "day-has-opened": 409,
  "not-ranked": 409,
  "cannot-rewind": 409,
  "too-many-crews": 409,
  "bots-rank-apart": 409,
  "older-rules": 409,
  "no-review": 409,
  "no-dare": 409,
  "dare-full": 409,
  "newer-storage": 409,
  "newer-save": 409,
  "unknown-rules": 409,
  "body-too-large": 413,
  "not-json": 415,
  "rate-limited": 429,
  "internal-error": 500,
  "damaged-storage": 500,
  unavailable: 503,
  "storage-full": 507,
};

const RETRY_AFTER_SECONDS: Readonly<Record<number, number>> = { 429: 60, 503: 2 };

const MALFORMED_JSON: Refused = refuse("malformed-json", "The body is not valid JSON.");
const NOT_JSON: Refused = refuse("not-json", "Send the body with Content-Type: application/json.");

/** The one place where a refusal becomes HTTP. */
export function sendRefusal(
  c: Context<AppEnv>,
  refusal: TimedRefusal & Advised,
  status: RefusalStatus = STATUS_BY_CODE[refusal.code] ?? GAME_REFUSAL,
): RefusalReply {
  const { code, message, date, mode, retryAfterSeconds } = refusal;
  const wait = retryAfterSeconds ?? RETRY_AFTER_SECONDS[status];
  if (wait !== undefined) c.header("Retry-After", String(wait));
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  return c.json({ error: { code, message, date, mode, advice: adviceFor(refusal) } }, status);
}

export async function sendError(error: Error, c: Context<AppEnv>): Promise<Response> {
  if (error instanceof HTTPException && error.status === 400) return sendRefusal(c, MALFORMED_JSON.error);
  if (error instanceof HTTPException && error.status === 415) return sendRefusal(c, NOT_JSON.error);
  const requestId = c.get("requestId");
  if (await isOutOfRoom(c.env, error)) {
    logError("storage-full", error.message, { requestId });
    return sendRefusal(c, STORAGE_FULL.error);
  }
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

/** Objects answer in JSON text, which crosses RPC faster than objects do and is sent on unparsed. */
export function sendResult(c: Context<AppEnv>, result: Result<string>): RelayedReply {
  if (!result.ok) return sendRefusal(c, result.error);
  const reply: Response = c.body(result.value, 200, { "Content-Type": "application/json" });
  // Hono types any body as text, though this one is JSON.
  return reply as RelayedReply;
}

export function sendDownload(c: Context<AppEnv>, result: Result<string>, fileName: string): RelayedReply {
  if (result.ok) c.header("Content-Disposition", `attachment; filename="${fileName}"`);
  return sendResult(c, result);
}

export function sendDone(c: Context<AppEnv>, result: Result<null>): Reply<z.infer<typeof Done>> {
  return result.ok ? c.json({ ok: true }, 200) : sendRefusal(c, result.error);
}
