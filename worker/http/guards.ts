import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../../shared/api/common.ts";
import type { Refused } from "../../shared/core/result.ts";
import { refuse } from "../../shared/core/result.ts";
import { BUSY } from "../analyst.ts";
import type { AppEnv, Env } from "../env.ts";
import { sendRefusal } from "./replies.ts";
import { addressOf, siteHosts } from "./visitor.ts";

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
  return origin !== undefined && !siteHosts(c).includes(origin.replace(/^https?:\/\//, ""));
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

/** Counts a request of this kind against its sender's address. */
async function addressRefusal(
  c: Context<AppEnv>,
  limit: RateLimit | undefined,
  kind: string,
): Promise<Refused | null> {
  if (!limit || c.env.RATE_LIMITS === "off") return null;
  const { success } = await limit.limit({ key: `${kind} ${addressOf(c)}` });
  return success ? null : refuse("rate-limited", `Too many ${kind} from here. Give it a minute.`);
}

export const limitSignIns: MiddlewareHandler<AppEnv> = async (c, next) => {
  const refusal = await addressRefusal(c, c.env.SIGN_IN_LIMIT, "sign-ins");
  return refusal ? sendRefusal(c, refusal.error) : next();
};

const LONGEST_WAIT_MS = 5000;

/** Lets requests through one at a time, so that however many addresses ask, play keeps most of the thread. */
class Turns {
  private nextTurnAt = 0;

  constructor(private readonly turnMs: number) {}

  async refusal({ HOST, RATE_LIMITS }: Env): Promise<Refused | null> {
    // Only under `serve` does every object share one thread.
    if (!HOST || RATE_LIMITS === "off") return null;
    const waitMs = Math.max(0, this.nextTurnAt - Date.now());
    if (waitMs > LONGEST_WAIT_MS) return BUSY;
    this.nextTurnAt = Date.now() + waitMs + this.turnMs;
    await scheduler.wait(waitMs);
    return null;
  }
}

/** Gathering a job and passing on its answer takes a few milliseconds of the thread that serves actions. */
const costlyReads = new Turns(200);
/** About as long as a par takes, so that no week is dealt for a par that its queue would then refuse. */
const newPars = new Turns(2000);

/** For what costs far more to answer than to ask. */
export const limitCostlyReads: MiddlewareHandler<AppEnv> = async (c, next) => {
  const refusal =
    (await addressRefusal(c, c.env.SIGN_IN_LIMIT, "reviews, replays and downloads")) ??
    (await costlyReads.refusal(c.env));
  return refusal ? sendRefusal(c, refusal.error) : next();
};

/** For a par that has yet to be worked out, whose week may have yet to be dealt. */
export async function newParRefusal(c: Context<AppEnv>): Promise<Refused | null> {
  return (await addressRefusal(c, c.env.NEW_PAR_LIMIT, "new pars")) ?? newPars.refusal(c.env);
}
