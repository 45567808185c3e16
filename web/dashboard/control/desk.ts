import type { ClientRequestOptions } from "hono/client";
import { useEffect, useState } from "preact/hooks";
import { type Result, refuse } from "../../../shared/core/result.ts";
import { type Answer, type Fetched, resultOf } from "../../base/api/client.ts";

export const TOKEN_REFUSALS: readonly string[] = ["bad-admin-token", "control-shut"];

const NO_ANSWER = refuse("offline", "The server did not answer. The log says whether anything was done.");

type Call<Value> = (options: ClientRequestOptions) => Promise<Answer<Value>>;

/** Calls a route with the admin token. Nothing is tried twice, and it never throws. */
export async function asAdmin<Value>(token: string, call: Call<Value>): Promise<Result<Value>> {
  if (!/^[ -~]+$/.test(token)) return refuse("bad-admin-token", "That has characters no token has.");
  return call({ headers: { Authorization: `Bearer ${token}` } })
    .then((answer) => resultOf(answer))
    .catch(() => NO_ANSWER);
}

/** Makes the call, and again whenever `question` changes. After a reload the last reply stays up until the next. */
export function useAdmin<Value>(token: string, question: unknown, call: Call<Value>): Fetched<Value> {
  const key = JSON.stringify([token, question]);
  const [reply, setReply] = useState<{ key: string; result: Result<Value> } | null>(null);
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    void asAdmin(token, call).then((result) => wanted && setReply({ key, result }));
    return () => {
      wanted = false;
    };
  }, [key, round]);
  return { result: reply?.key === key ? reply.result : null, reload: () => setRound((last) => last + 1) };
}

/** The operator's own zone, since they compare it with their own clock. It is named, since the command line uses UTC. */
export function timeInWords(ms: number): string {
  return new Date(ms).toLocaleString([], {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}
