import { DAY_MS, dayOfInstant } from "../../shared/core/instant.ts";
import type { Settings } from "../settings.ts";

const RETENTION_DAYS = 90;
/** Small bites leave D1 free for deliveries in between. What is left over goes in the next hour. */
const ROWS_A_BITE = 2000;
const MOST_BITES = 45;

const EXPIRE_LOGS = `DELETE FROM run_logs WHERE id IN (
  SELECT id FROM log_days CROSS JOIN run_logs ON id BETWEEN first_id AND last_id
  WHERE day < ?1 AND started_at < ?1 * ${DAY_MS} LIMIT ${ROWS_A_BITE}
)`;

/** A mistyped setting throws, since a guess might delete what the operator meant to keep. */
function retentionDays(setting = ""): number {
  if (setting === "") return RETENTION_DAYS;
  if (/^[1-9]\d*$/.test(setting)) return Number(setting);
  throw new Error(`TELEMETRY_RETENTION_DAYS must be a whole number of days, 1 or more, not "${setting}"`);
}

/** Deletes the logs of weeks started before the retention period. Roll-ups stay. */
export async function maintainTelemetry(env: Settings & { DB: D1Database }, nowMs: number): Promise<void> {
  const firstDayKept = dayOfInstant(nowMs) - retentionDays(env.TELEMETRY_RETENTION_DAYS);
  for (let bites = 0; bites < MOST_BITES; bites++) {
    const { meta } = await env.DB.prepare(EXPIRE_LOGS).bind(firstDayKept).run();
    if (meta.changes >= ROWS_A_BITE) continue;
    const steps = [EXPIRE_LOGS, "DELETE FROM log_days WHERE day < ?1"];
    // Together, so that a log arriving just now is not left outside every day's bounds.
    await env.DB.batch(steps.map((sql) => env.DB.prepare(sql).bind(firstDayKept)));
    return;
  }
}
