import { DAY_MS, END_OF_TIME_MS } from "../../shared/core/instant.ts";
import { makeRunsCursor, type TelemetryFilter } from "../../shared/telemetry/schema/queries.ts";
import { daysOf } from "./roll-ups.ts";

/** About 2 MB: all of an export that is in memory at once. */
const ROWS_A_READ = 1000;

const BOUNDS = `SELECT coalesce(min(first_id), 1) - 1, coalesce(min(max(last_id), (SELECT max(id) FROM run_logs)), 0)
  FROM log_days WHERE day BETWEEN ? AND ?`;

/** Release 1.0.0 named no ruleset, and dealt only Classic. */
const LOG = "iif(rules_version = 1, json_insert(log, '$.ruleset', 'classic'), log)";

const MATCHING = `FROM run_logs WHERE id > ?1 AND id <= ?2 AND started_at >= ?3 AND started_at < ?4
  AND mode = coalesce(?5, mode) AND rules_version = coalesce(?6, rules_version) AND bot = coalesce(?7, bot)
  AND (?8 IS NULL OR (mode IN ('callout', 'daily') AND log ->> 'date' = ?8))
  ORDER BY id`;

/** A stretch of the logs, in order of arrival. Logs that arrive later fall after it. */
export interface Page {
  filter: TelemetryFilter;
  afterId: number;
  lastId: number;
  /** Where the next page starts. Empty if there is none. */
  cursor: string;
}

function select(db: D1Database, sql: string, { filter, afterId, lastId }: Page): D1PreparedStatement {
  const { from = 0, to = END_OF_TIME_MS, mode = null, rules_version = null, bot, date = null } = filter;
  const [firstDay, lastDay] = daysOf(filter);
  const range = [Math.max(from, firstDay * DAY_MS), Math.min(to, (lastDay + 1) * DAY_MS)];
  return db
    .prepare(sql)
    .bind(afterId, lastId, ...range, mode, rules_version, bot === undefined ? null : Number(bot), date);
}

/** Finds where a page ends before any of it is sent, as its cursor goes in a header. */
export async function findPage(
  db: D1Database,
  filter: TelemetryFilter,
  afterId: number,
  limit: number | undefined,
): Promise<Page> {
  const [bounds = [0, 0]] = await db
    .prepare(BOUNDS)
    .bind(...daysOf(filter))
    .raw<[number, number]>();
  const rest = { filter, afterId: Math.max(afterId, bounds[0]), lastId: bounds[1], cursor: "" };
  if (limit === undefined) return rest;
  const [last, next] = await select(db, `SELECT id ${MATCHING} LIMIT 2 OFFSET ${limit - 1}`, rest).raw<
    [number]
  >();
  return last && next ? { ...rest, lastId: last[0], cursor: makeRunsCursor(last[0]) } : rest;
}

/** The first of a page's logs, as JSON text, and the id that the rest come after. That is null if there are no more. */
export async function readLogs(
  db: D1Database,
  page: Page,
): Promise<{ logs: string[]; restAfter: number | null }> {
  const rows = await select(db, `SELECT id, ${LOG} ${MATCHING} LIMIT ${ROWS_A_READ}`, page).raw<
    [number, string]
  >();
  return { logs: rows.map(([, log]) => log), restAfter: rows[ROWS_A_READ - 1]?.[0] ?? null };
}
