/** What an operator, or `serve`, may set. */
export interface Settings {
  /** With none, the telemetry routes are shut. */
  TELEMETRY_TOKEN?: string;
  /** With none, the operator's controls are shut. */
  ADMIN_TOKEN?: string;
  TELEMETRY_RETENTION_DAYS?: string;
  /** Past this size, D1 loses its oldest run logs early. */
  TELEMETRY_MOST_MB?: string;
  /** What D1 can hold, which the metrics set its size against. */
  D1_LIMIT_MB?: string;
  /** The region in which each new Day object should live. */
  DAY_LOCATION?: DurableObjectLocationHint;
  /** How long a Worker may reuse a public board. */
  BOARD_CACHE_SECONDS?: string;
  /** The address that players use, when a reverse proxy stands in front. */
  PUBLIC_URL?: string;
  /** For tests: each new day's seed follows from this text, so whoever knows it knows every daily. */
  DAILY_SEED?: string;
  /** Set by `serve --now`. */
  CLOCK_OFFSET_MS?: string;
  /** Set to "off" by `serve --no-rate-limit`. */
  RATE_LIMITS?: string;
  /** Set to "off" by `serve` on a loopback address, where compressing a reply takes longer than sending it. */
  COMPRESSION?: string;
}

/** The game's clock. Alarms and rate limits run on the real one. */
export function nowMs(env: Settings): number {
  return Date.now() + Number(env.CLOCK_OFFSET_MS ?? 0);
}

/** A mistyped setting throws, since a guess might delete what the operator meant to keep. */
export function wholeSetting(
  env: Settings,
  name: "TELEMETRY_RETENTION_DAYS" | "TELEMETRY_MOST_MB" | "D1_LIMIT_MB",
  usual: number,
): number {
  const setting = env[name] ?? "";
  if (setting === "") return usual;
  if (/^[1-9]\d*$/.test(setting)) return Number(setting);
  throw new Error(`${name} must be a whole number, 1 or more, not "${setting}"`);
}
