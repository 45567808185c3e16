import { LIMITS } from "../../shared/api/common.ts";
import type { Refused } from "../../shared/core/result.ts";
import type { TimedRefusal } from "../objects.ts";
import type { Settings } from "../settings.ts";

const MINUTE_MS = 60_000;

/** Counts one kind of a player's requests. It comes after the token check, so nobody can use up another's. */
class Meter {
  private minuteEndsAt = 0;
  private count = 0;

  constructor(
    private readonly settings: Settings,
    private readonly mostInMinute: number,
  ) {}

  refusal(): Refused | null {
    if (this.settings.RATE_LIMITS === "off") return null;
    const now = Date.now();
    if (now >= this.minuteEndsAt) {
      this.minuteEndsAt = now + MINUTE_MS;
      this.count = 0;
    }
    if (++this.count <= this.mostInMinute) return null;
    const retryAfterSeconds = Math.ceil((this.minuteEndsAt - now) / 1000);
    const error: TimedRefusal = {
      code: "rate-limited",
      message: "Steady on. Give it a moment.",
      retryAfterSeconds,
    };
    return { ok: false, error };
  }
}

export type Meters = Record<"actions" | "deals" | "benchmarks" | "events", Meter>;

export function makeMeters(settings: Settings): Meters {
  return {
    actions: new Meter(settings, LIMITS.actionsPerMinute),
    deals: new Meter(settings, LIMITS.dealsPerMinute),
    benchmarks: new Meter(settings, LIMITS.benchmarksPerMinute),
    events: new Meter(settings, LIMITS.eventBatchesPerMinute),
  };
}
