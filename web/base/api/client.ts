import type { ClientRequestOptions } from "hono/client";
import type { StatusCode } from "hono/utils/http-status";
import { useEffect, useState } from "preact/hooks";
import type { ErrorReply } from "../../../shared/api/common.ts";
import { ok, type Result, refuse } from "../../../shared/core/result.ts";
import { recall, remember } from "../remembered.ts";
import { fetchPatiently } from "./connection.ts";
import { noteArrival } from "./events.ts";
import { useOnReturn } from "./on-return.ts";
import { KNOWN_PLAYER, lockout, player } from "./player.ts";
import { api, type Parts } from "./routes.ts";

export { api, linkTo } from "./routes.ts";

const UNAUTHORISED = 401;

/** A route answers 200 with its value, and any other status with a coded error. */
export type Answer<Value> =
  { status: 200; json(): Promise<Value> } | { status: Exclude<StatusCode, 200>; json(): Promise<ErrorReply> };

type ValueOf<Reply> = Reply extends { status: 200; json(): Promise<infer Value> } ? Value : never;

/** One method of one route, such as `api.runs.$post`. */
type Endpoint<Sent, Reply> = (
  parts: Sent,
  options?: ClientRequestOptions,
) => Promise<Reply & NoInfer<Answer<ValueOf<Reply>>>>;

/** Throws if the body is not the API's, as when a proxy answers in its place. */
export async function resultOf<Value>(answer: Answer<Value>): Promise<Result<Value>> {
  if (answer.status === 200) return ok(await answer.json());
  const { advice, ...error } = (await answer.json()).error;
  return { ok: false, error: { ...error, message: advice ?? error.message } };
}

/** Calls a route as whoever the cookie says, which may be nobody. It never throws. */
export async function ask<Sent extends Parts, Reply>(
  endpoint: Endpoint<Sent, Reply>,
  parts: NoInfer<Sent>,
  headers?: Record<string, string>,
): Promise<Result<ValueOf<Reply>> & { status: number }> {
  const answer: Answer<ValueOf<Reply>> = await endpoint(parts, {
    fetch: fetchPatiently,
    headers: { ...headers },
  });
  const result = await resultOf(answer).catch(() =>
    refuse("server-fault", "The server is having a moment. Try again shortly."),
  );
  return { ...result, status: answer.status };
}

let joining: Promise<Result<unknown>> | undefined;

/** A player is made only for a device that has never had one, and is believed once their cookie has come back. */
async function join(): Promise<Result<unknown>> {
  let session = await ask(api.session.$get, {});
  if (session.ok && !session.value.playerId && !session.value.signedOut && !recall(KNOWN_PLAYER, null)) {
    const made = await ask(api.players.$post, { json: {} });
    if (!made.ok) return made;
    player.madeAt = location.pathname;
    noteArrival();
    session = await ask(api.session.$get, {});
  }
  if (!session.ok) return session;
  player.id = session.value.playerId;
  if (player.id) remember(KNOWN_PLAYER, player.id);
  else lockout.value = player.madeAt ? "no-cookies" : "signed-out";
  return player.id ? session : refuse("not-signed-in", "This browser has no player.");
}

async function ensurePlayer(): Promise<Result<unknown>> {
  // The lock stops two new tabs from making a player each. Plain http has none, and blocking cookies forbids them.
  joining ??= navigator.locks?.request("second-wind:join", join).catch(join) ?? join();
  const joined = await joining;
  joining = undefined;
  return joined;
}

/** Calls a route as the player, who is made on first need. It never throws. */
export async function askAsPlayer<Sent extends Parts, Reply>(
  endpoint: Endpoint<Sent, Reply>,
  parts: NoInfer<Sent>,
  headers?: Record<string, string>,
): Promise<Result<ValueOf<Reply>>> {
  const joined = player.id ? null : await ensurePlayer();
  if (joined?.ok === false) return joined;
  const reply = await ask(endpoint, parts, { ...headers, "Player-Id": player.id ?? "" });
  if (reply.status === UNAUTHORISED) lockout.value = "signed-out";
  return reply;
}

export interface Fetched<Value> {
  /** Null until the first reply to these parts. */
  result: Result<Value> | null;
  reload: () => void;
}

/** Refusals that say nothing about what was asked for, and may not come again. */
export const PASSING_FAULTS: readonly string[] = ["offline", "unavailable", "server-fault", "rate-limited"];

/**
 * Reads one route as the player, and again whenever `parts` change. Null parts wait. It is also read whenever the
 * player returns to the tab, unless it is `settled` and can never change.
 */
export function useApi<Sent extends Parts, Reply>(
  endpoint: Endpoint<Sent, Reply>,
  parts: NoInfer<Sent> | null,
  { settled = false }: { settled?: boolean } = {},
): Fetched<ValueOf<Reply>> {
  const question = JSON.stringify(parts);
  const [reply, setReply] = useState<{ question: string; result: Result<ValueOf<Reply>> } | null>(null);
  const [round, setRound] = useState(0);
  const result = reply?.question === question ? reply.result : null;
  const reload = (): void => setRound((last) => last + 1);
  useOnReturn(() => settled || reload());
  useEffect(() => {
    let wanted = true;
    const show = (next: Result<ValueOf<Reply>>): void => {
      // A second reading that fails must not take away the screen, and whatever was typed or shown once in it.
      const keepsLast = result?.ok && !next.ok && PASSING_FAULTS.includes(next.error.code);
      if (wanted) setReply({ question, result: keepsLast ? { ...result } : next });
    };
    if (parts) void askAsPlayer(endpoint, parts).then(show);
    return () => {
      wanted = false;
    };
  }, [question, round]);
  return { result, reload };
}
