import type { Refusal } from "../shared/core/result.ts";
import { type Refused, refuse } from "../shared/core/result.ts";
import { logError } from "./log.ts";

const TRIES = 3;
const FIRST_PAUSE_MS = 50;

export const UNAVAILABLE: Refused = refuse(
  "unavailable",
  "Part of the game is not answering. Nothing is lost: try again in a moment.",
);

/** The runtime marks its own errors with these flags. */
export function isFlagged(error: unknown, flag: "retryable" | "overloaded"): boolean {
  return error instanceof Error && Reflect.get(error, flag) === true;
}

/** A stub that has failed stays broken, so `call` must make its own. */
export async function withRetries<Value>(call: () => Promise<Value>): Promise<Value> {
  for (let tried = 1; ; tried++) {
    try {
      return await call();
    } catch (error) {
      if (tried === TRIES || !isFlagged(error, "retryable") || isFlagged(error, "overloaded")) throw error;
      await scheduler.wait(FIRST_PAUSE_MS * tried * (1 + Math.random()));
    }
  }
}

/** Calls a Day or a Crew. Its failure becomes a refusal, which survives being passed on over RPC. */
export async function askObject<Value>(name: string, call: () => Promise<Value>): Promise<Value | Refused> {
  try {
    return await withRetries(call);
  } catch (error) {
    logError("object-failed", error, { object: name });
    return UNAVAILABLE;
  }
}

/** A refusal that knows better than the default how long to wait. */
export interface TimedRefusal extends Refusal {
  retryAfterSeconds?: number;
}
