import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../../shared/api/common.ts";
import type { AppEnv } from "../env.ts";
import { sendRefusal } from "./replies.ts";

const SECURITY_HEADERS = Object.entries({
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
});

/** A reply is not to be cached unless its route says so. */
function withHeaders(c: Context<AppEnv>, reply: Response): Response {
  const { headers } = reply;
  headers.set("X-Request-Id", c.get("requestId"));
  for (const [name, value] of SECURITY_HEADERS) headers.set(name, value);
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
  if (c.env.COMPRESSION === "off") headers.set("Content-Encoding", "identity");
  return reply;
}

/** Browsers send Sec-Fetch-Site only to https and localhost, and Origin on every write. Programs send neither. */
function isCrossSite(c: Context<AppEnv>): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  const origin = c.req.header("Origin");
  return origin !== undefined && origin.replace(/^https?:\/\//, "") !== new URL(c.req.url).host;
}

const limitBody: MiddlewareHandler<AppEnv> = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: (c) =>
    sendRefusal(c, { code: "body-too-large", message: `A body may be at most ${LIMITS.bodyBytes} bytes.` }),
});

/** The validator refuses "application/json;" and "application/json ; charset=…", which some clients send. */
function tidyContentType(c: Context<AppEnv>): void {
  if (!/^application\/json\s*;/i.test(c.req.header("Content-Type") ?? "")) return;
  c.req.raw = new Request(c.req.raw);
  c.req.raw.headers.set("Content-Type", "application/json");
}

/** What every request goes through. */
export const guard: MiddlewareHandler<AppEnv> = async (c, next) => {
  c.set("requestId", crypto.randomUUID());
  tidyContentType(c);
  const isWrite = c.req.method !== "GET" && c.req.method !== "HEAD";
  const refusal =
    isWrite && isCrossSite(c)
      ? sendRefusal(c, { code: "cross-site", message: "Another site cannot make changes here." })
      : await limitBody(c, next);
  return withHeaders(c, refusal instanceof Response ? refusal : c.res);
};

export const limitSignIns: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.env.RATE_LIMITS === "off") return next();
  const { success } = await c.env.SIGN_IN_LIMIT.limit({ key: c.req.header("CF-Connecting-IP") ?? "unknown" });
  if (success) return next();
  return sendRefusal(c, { code: "rate-limited", message: "Too many sign-ins from here. Give it a minute." });
};
