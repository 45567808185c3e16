import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Result } from "../../shared/core/result.ts";
import { type Key, makeKey, parseKey } from "../codes.ts";
import type { AppEnv, Env } from "../env.ts";
import { withRetries } from "../objects.ts";
import { NOT_SIGNED_IN } from "../player/door.ts";
import type { Player } from "../player/player.ts";
import { type RelayedReply, sendResult } from "./replies.ts";

export const COOKIE = "second-wind";
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type PlayerCall<Value> = (player: DurableObjectStub<Player>, secret: string) => Promise<Result<Value>>;

export function bearerToken(c: Context<AppEnv>): string | undefined {
  return /^Bearer +(.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
}

export function keepToken(c: Context<AppEnv>, key: Key): void {
  const secure = c.req.url.startsWith("https:");
  setCookie(c, COOKIE, makeKey(key), { httpOnly: true, sameSite: "Lax", secure, maxAge: COOKIE_SECONDS });
}

export function dropToken(c: Context<AppEnv>): void {
  deleteCookie(c, COOKIE);
}

/** The token that came with the request. Only the Player object can say whether it is good. */
export function callerKey(c: Context<AppEnv>, bearer = bearerToken(c)): Key | null {
  return parseKey(bearer ?? getCookie(c, COOKIE) ?? "");
}

export function callPlayer<Value>(
  env: Env,
  key: Key | null,
  call: PlayerCall<Value>,
): Promise<Result<Value>> {
  if (!key) return Promise.resolve(NOT_SIGNED_IN);
  return withRetries(() => call(env.PLAYER.getByName(key.id), key.secret));
}

/** Calls the caller's own Player object, and renews their cookie. */
export async function asCaller<Value>(c: Context<AppEnv>, call: PlayerCall<Value>): Promise<Result<Value>> {
  const bearer = bearerToken(c);
  const key = callerKey(c, bearer);
  const result = await callPlayer(c.env, key, call);
  if (key && result.ok && bearer === undefined) keepToken(c, key);
  return result;
}

/** Replies with whatever the caller's Player object answers. */
export async function relay(c: Context<AppEnv>, call: PlayerCall<string>): Promise<RelayedReply> {
  return sendResult(c, await asCaller(c, call));
}

/** The open dates that the caller has finished. A stranger has none. */
export async function callersFinishedDates(c: Context<AppEnv>): Promise<string[]> {
  const dates = await asCaller<string[]>(c, (player, secret) => player.finishedOpenDates(secret));
  return dates.ok ? dates.value : [];
}
