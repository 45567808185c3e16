import { DAY_MS, dayOfInstant } from "../../shared/core/instant.ts";
import { type Settings, wholeSetting } from "../settings.ts";
import { WRITTEN_TODAY } from "./receive.ts";

const RETENTION_DAYS = 90;
/** Four fifths of what a database holds on the paid plan. */
const MOST_MEGABYTES = 8000;
/**
 * Small bites leave D1 free for deliveries in between. What is left over goes in the next hour. With the rest of the
 * upkeep, these stay under the free plan's 50 queries a request.
 */
const ROWS_A_BITE = 2500;
const MOST_BITES = 32;
const KEYS_AN_HOUR = 100_000;

const EXPIRE_LOGS = `DELETE FROM run_logs WHERE id IN (
  SELECT id FROM log_days CROSS JOIN run_logs ON id BETWEEN first_id AND last_id
  WHERE day < ?1 AND started_at < ?1 * ${DAY_MS} ORDER BY day LIMIT ${ROWS_A_BITE}
)`;

/** Each table's key, and the days for which a row is kept after its last write. */
const BOOKKEEPING = [
  // A finished week is sent again only by an outbox that missed the answer. An unfinished one may be taken up much later.
  { table: "log_receipts", key: "run_id", keptDays: "iif(tally IS NULL, 60, 400)" },
  { table: "log_players", key: "player", keptDays: "400" },
] as const;

/** Walks on through a table from where the last hour stopped, and starts again after its end. */
async function dropIdle(
  db: D1Database,
  { table, key, keptDays }: (typeof BOOKKEEPING)[number],
): Promise<void> {
  const stretch = await db
    .prepare(`SELECT after, (
        SELECT ${key} FROM ${table} WHERE ${key} > after ORDER BY ${key} LIMIT 1 OFFSET ${KEYS_AN_HOUR}
      ) AS last FROM (SELECT coalesce(max(last_key), '') AS after FROM upkeep WHERE name = ?)`)
    .bind(table)
    .first<{ after: string; last: string | null }>();
  const inStretch = (sql: string): D1PreparedStatement =>
    db.prepare(`${sql} AND ${key} > ? AND ${key} <= ?`).bind(stretch?.after, stretch?.last ?? "\u{10ffff}");
  await db.batch([
    inStretch(`DELETE FROM ${table} WHERE written_on < ${WRITTEN_TODAY} - ${keptDays}`),
    inStretch(`UPDATE ${table} SET written_on = ${WRITTEN_TODAY} WHERE written_on IS NULL`),
    db.prepare("INSERT OR REPLACE INTO upkeep VALUES (?, ?)").bind(table, stretch?.last ?? ""),
  ]);
}

/** The oldest go first: all that are past the period, and then more for as long as the database is too large. */
async function expireLogs(db: D1Database, today: number, keptDays: number, mostBytes: number): Promise<void> {
  const firstDayKept = today - keptDays;
  let before = firstDayKept;
  for (let bites = 0; bites < MOST_BITES; bites++) {
    const { meta } = await db.prepare(EXPIRE_LOGS).bind(before).run();
    // However full it is, yesterday's and today's stay.
    const next = meta.size_after > mostBytes ? today - 1 : firstDayKept;
    if (meta.changes < ROWS_A_BITE && next <= before) break;
    before = next;
  }
  // One statement, so that a log arriving just now is not left outside every day's bounds.
  await db
    .prepare(`DELETE FROM log_days WHERE day < ? AND NOT EXISTS (
      SELECT 1 FROM run_logs WHERE id BETWEEN first_id AND last_id AND started_at / ${DAY_MS} = day
    )`)
    .bind(before)
    .run();
}

/** The hourly job, which keeps D1 from filling. Roll-ups stay. */
export async function maintainTelemetry(env: Settings & { DB: D1Database }, nowMs: number): Promise<void> {
  const keptDays = wholeSetting(env, "TELEMETRY_RETENTION_DAYS", RETENTION_DAYS);
  const mostBytes = 1e6 * wholeSetting(env, "TELEMETRY_MOST_MB", MOST_MEGABYTES);
  await expireLogs(env.DB, dayOfInstant(nowMs), keptDays, mostBytes);
  await env.DB.prepare("DELETE FROM browser_errors WHERE day < ?")
    .bind(dayOfInstant(nowMs) - keptDays)
    .run();
  for (const table of BOOKKEEPING) await dropIdle(env.DB, table);
}
