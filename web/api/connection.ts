import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { ok, type Result, refuse } from "../../shared/core/result.ts";

const SLOW_MS = 3000;
const GIVE_UP_MS = 20_000;
const LONGEST_PAUSE_MS = 8000;
/** A server that answers with a fault is tried this often. A dropped line is tried until it is back. */
const FAULT_TRIES = 4;

const slowCalls = signal(0);
const retryingCalls = signal(0);

/** What to tell the player about the line. Empty while all is well. */
export const connectionNote: ReadonlySignal<string> = computed(() => {
  if (retryingCalls.value > 0) return "No connection. Nothing is lost. Trying again…";
  return slowCalls.value > 0 ? "Slow connection. Still on it…" : "";
});

export interface Call {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  body?: unknown;
  /** Whether sending it twice is harmless. True for all but a POST, unless given. */
  repeatable?: boolean;
}

interface Reply {
  /** Zero when nothing came back. */
  status: number;
  text: string;
  retryAfterMs: number;
}

async function attempt(path: string, method: string, body: unknown): Promise<Reply> {
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      signal: AbortSignal.timeout(GIVE_UP_MS),
      ...(body !== undefined && {
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
    });
    const retryAfterMs = Number(response.headers.get("retry-after")) * 1000 || 0;
    return { status: response.status, text: await response.text(), retryAfterMs };
  } catch {
    return { status: 0, text: "", retryAfterMs: 0 };
  }
}

/** Ends early when the device comes back online. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      removeEventListener("online", done);
      resolve();
    };
    addEventListener("online", done);
    setTimeout(done, ms);
  });
}

function parseReply<Value>({ status, text }: Reply): Result<Value> {
  if (status === 0) return refuse("offline", "No connection. Check it and try again.");
  try {
    const body = JSON.parse(text || "null");
    return status < 300 ? ok(body) : refuse(body.error.code, body.error.message);
  } catch {
    return refuse("server-fault", "The server is having a moment. Try again shortly.");
  }
}

/** Calls the API as whoever the cookie says, which may be nobody. The status is for callers that sign in. */
export async function exchange<Value>(
  path: string,
  call: Call = {},
): Promise<Result<Value> & { status: number }> {
  const { body, method = body === undefined ? "GET" : "POST", repeatable = method !== "POST" } = call;
  let slow = 0;
  const slowTimer = setTimeout(() => {
    slow = 1;
    slowCalls.value++;
  }, SLOW_MS);
  let reply = await attempt(path, method, body);
  for (
    let tries = 1;
    repeatable && (reply.status === 0 || (reply.status >= 500 && tries < FAULT_TRIES));
    tries++
  ) {
    const dropped = reply.status === 0 ? 1 : 0;
    retryingCalls.value += dropped;
    await pause(Math.min(LONGEST_PAUSE_MS, Math.max(reply.retryAfterMs, 250 * 2 ** tries)));
    reply = await attempt(path, method, body);
    retryingCalls.value -= dropped;
  }
  clearTimeout(slowTimer);
  slowCalls.value -= slow;
  return { ...parseReply<Value>(reply), status: reply.status };
}
