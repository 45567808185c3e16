import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../shared/core/result.ts";
import { type Call, exchange } from "./connection.ts";

const UNAUTHORISED = 401;

let joining: Promise<Result<unknown>> | undefined;

/** The cookie is out of a script's sight, so the server is asked before a new player could replace it. */
async function join(): Promise<Result<unknown>> {
  const session = await exchange<{ playerId: string | null }>("/session");
  if (!session.ok || session.value.playerId) return session;
  return exchange("/players", { body: {}, repeatable: true });
}

async function ensurePlayer(): Promise<Result<unknown>> {
  // The lock stops two new tabs from making a player each. Plain http has no locks.
  joining ??= navigator.locks ? navigator.locks.request("second-wind:join", join) : join();
  const joined = await joining;
  if (!joined.ok) joining = undefined;
  return joined;
}

/** Calls `/api/v1` + path as the player, who is made on first need. It never throws. */
export async function api<Value>(path: string, call?: Call): Promise<Result<Value>> {
  const joined = await ensurePlayer();
  if (!joined.ok) return joined;
  const reply = await exchange<Value>(path, call);
  if (reply.status === UNAUTHORISED) joining = undefined;
  return reply;
}

export interface Fetched<Value> {
  /** Null until the first reply for this path. */
  result: Result<Value> | null;
  reload: () => void;
}

/** GETs a path, and again whenever it changes. A null path waits. */
export function useApi<Value>(path: string | null): Fetched<Value> {
  const [reply, setReply] = useState<{ path: string; result: Result<Value> } | null>(null);
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    if (path) void api<Value>(path).then((result) => wanted && setReply({ path, result }));
    return () => {
      wanted = false;
    };
  }, [path, round]);
  return { result: reply?.path === path ? reply.result : null, reload: () => setRound((last) => last + 1) };
}
