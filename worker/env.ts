import type { Crew } from "./crew/crew.ts";
import type { Day } from "./day/day.ts";
import type { Player } from "./player/player.ts";

/** The bindings in wrangler.toml, and the optional settings. */
export interface Env {
  PLAYER: DurableObjectNamespace<Player>;
  DAY: DurableObjectNamespace<Day>;
  CREW: DurableObjectNamespace<Crew>;
  DB: D1Database;
  SIGN_IN_LIMIT: RateLimit;
  /** With none, the telemetry routes are shut. */
  TELEMETRY_TOKEN?: string;
  TELEMETRY_RETENTION_DAYS?: string;
  /** How long a Worker may reuse a public board. */
  BOARD_CACHE_SECONDS?: string;
  /** For tests: each new day's seed follows from this text, so whoever knows it knows every daily. */
  DAILY_SEED?: string;
  /** Set by `serve --now`. */
  CLOCK_OFFSET_MS?: string;
  /** Set to "off" by `serve --no-rate-limit`. */
  RATE_LIMITS?: string;
  /** Set to "off" by `serve` on a loopback address, where compressing a reply takes longer than sending it. */
  COMPRESSION?: string;
}

export interface AppEnv {
  Bindings: Env;
  Variables: { requestId: string };
}
