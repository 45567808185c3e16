import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { at } from "../../shared/core/lists.ts";
import type { Result } from "../../shared/core/result.ts";
import { type Key, makeKey, parseKey } from "../codes.ts";
import type { AppEnv, Env } from "../env.ts";
import { mayExist } from "../host.ts";
import { withRetries } from "../objects.ts";
import { NOT_SIGNED_IN } from "../player/door.ts";
import type { Player } from "../player/player.ts";
import { type RelayedReply, sendResult } from "./replies.ts";
import { isSecure, siteHosts } from "./visitor.ts";

export const COOKIE = "second-wind";
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type PlayerCall<Value> = (player: DurableObjectStub<Player>, secret: string) => Promise<Result<Value>>;

export function bearerToken(c: Context<AppEnv>): string | undefined {
  return /^Bearer +(.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
}

/**
 * A browser sends a host's cookies to all of its ports. So a server on a port of its own keeps a second copy under
 * that port's name, which no other server on the host overwrites.
 */
function cookieNames(c: Context<AppEnv>): string[] {
  const port = /:(\d+)$/.exec(at(siteHosts(c), 0))?.[1];
  return port ? [COOKIE, `${COOKIE}-${port}`] : [COOKIE];
}

export function keepToken(c: Context<AppEnv>, key: Key): void {
  const options = { httpOnly: true, sameSite: "Lax", secure: isSecure(c), maxAge: COOKIE_SECONDS } as const;
  for (const name of cookieNames(c)) setCookie(c, name, makeKey(key), options);
}

export function dropToken(c: Context<AppEnv>): void {
  for (const name of cookieNames(c)) deleteCookie(c, name);
}

/** The token that came with the request. Only the Player object can say whether it is good. */
export function callerKey(c: Context<AppEnv>, bearer = bearerToken(c)): Key | null {
  const cookie = (): string | undefined =>
    cookieNames(c)
      .flatMap((name) => getCookie(c, name) ?? [])
      .at(-1);
  return parseKey(bearer ?? cookie() ?? "");
}

export function playerMayExist(env: Env, playerId: string): Promise<boolean> {
  return mayExist(env, "Player", env.PLAYER.idFromName(playerId));
}

export async function callPlayer<Value>(
  env: Env,
  key: Key | null,
  call: PlayerCall<Value>,
): Promise<Result<Value>> {
  if (!key || !(await playerMayExist(env, key.id))) return NOT_SIGNED_IN;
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
