import { LIMITS } from "../../shared/api/common.ts";
import type { Refused } from "../../shared/core/result.ts";
import type { TimedRefusal } from "../http/errors.ts";

const MINUTE_MS = 60_000;

/** Counts one player's actions. It comes after the token check, so nobody can use up another's allowance. */
export class Pace {
  private minuteEndsAt = 0;
  private actions = 0;

  refusal(): Refused | null {
    const now = Date.now();
    if (now >= this.minuteEndsAt) {
      this.minuteEndsAt = now + MINUTE_MS;
      this.actions = 0;
    }
    if (++this.actions <= LIMITS.actionsPerMinute) return null;
    const retryAfterSeconds = Math.ceil((this.minuteEndsAt - now) / 1000);
    const error: TimedRefusal = {
      code: "rate-limited",
      message: "Steady on. Give it a moment.",
      retryAfterSeconds,
    };
    return { ok: false, error };
  }
}
