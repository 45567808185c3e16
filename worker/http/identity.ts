import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Identity } from "../../shared/api/players.ts";
import { at } from "../../shared/core/lists.ts";
import type { Result } from "../../shared/core/result.ts";
import { type Key, makeKey, parseKey } from "../codes.ts";
import type { AppEnv, Env } from "../env.ts";
import { mayExist } from "../host.ts";
import { withRetries } from "../objects.ts";
import { NOT_SIGNED_IN } from "../player/door.ts";
import type { Player } from "../player/player.ts";
import { RECEIPT_SECONDS } from "../player/receipt.ts";
import { Recent } from "../recent.ts";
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

function ownCookieName(c: Context<AppEnv>): string {
  return cookieNames(c).at(-1) ?? COOKIE;
}

/** A reply can be lost after its headers have cleared the token, so a deleted player's moves to this cookie. */
function receiptName(c: Context<AppEnv>): string {
  return `${ownCookieName(c)}-deleted`;
}

function keepCookie(c: Context<AppEnv>, name: string, key: Key, maxAge: number): void {
  setCookie(c, name, makeKey(key), { httpOnly: true, sameSite: "Lax", secure: isSecure(c), maxAge });
}

function keepToken(c: Context<AppEnv>, key: Key): void {
  for (const name of cookieNames(c)) keepCookie(c, name, key, COOKIE_SECONDS);
}

/** Makes the device another player, to whom an earlier one's deletion means nothing. */
export function signIn(c: Context<AppEnv>, key: Key): Identity {
  keepToken(c, key);
  if (getCookie(c, receiptName(c))) deleteCookie(c, receiptName(c));
  return { playerId: key.id, token: makeKey(key) };
}

export function hasOwnCookie(c: Context<AppEnv>): boolean {
  return Boolean(getCookie(c, ownCookieName(c)));
}

/** A page names the player that it is showing, so that it cannot act as one to whom another tab has switched. */
function ifMeant(c: Context<AppEnv>, key: Key | null): Key | null {
  const meant = c.req.header("Player-Id");
  return meant && meant !== key?.id ? null : key;
}

/** The token that came with the request. Only the Player object can say whether it is good. */
export function callerKey(c: Context<AppEnv>, bearer = bearerToken(c)): Key | null {
  const cookie = (): string | undefined =>
    cookieNames(c)
      .flatMap((name) => getCookie(c, name) ?? [])
      .at(-1);
  return ifMeant(c, parseKey(bearer ?? cookie() ?? ""));
}

/** An object's file is never removed, so it is looked for once and not at every action. */
const playersFound = new Recent<true>(10_000);

export async function playerMayExist(env: Env, playerId: string): Promise<boolean> {
  if (playersFound.get(playerId)) return true;
  return (await mayExist(env, "Player", env.PLAYER.idFromName(playerId))) && playersFound.set(playerId, true);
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

export async function deleteCaller(c: Context<AppEnv>): Promise<Result<null>> {
  const hasToken = bearerToken(c) !== undefined || hasOwnCookie(c);
  const receipt = hasToken ? undefined : getCookie(c, receiptName(c));
  const key = receipt ? ifMeant(c, parseKey(receipt)) : callerKey(c);
  const deleted = await callPlayer<null>(c.env, key, (player, secret) => player.deleteMe(secret));
  if (!key || !deleted.ok) return deleted;
  for (const name of cookieNames(c)) deleteCookie(c, name);
  keepCookie(c, receiptName(c), key, RECEIPT_SECONDS);
  return deleted;
}

/** Replies with whatever the caller's Player object answers. */
export async function relay(c: Context<AppEnv>, call: PlayerCall<string>): Promise<RelayedReply> {
  return sendResult(c, await asCaller(c, call));
}

/** The open contests that the caller has finished, each by its key. A stranger has none. */
export async function callersFinishedDates(c: Context<AppEnv>): Promise<string[]> {
  const dates = await asCaller<string[]>(c, (player, secret) => player.finishedOpenDates(secret));
  return dates.ok ? dates.value : [];
}
