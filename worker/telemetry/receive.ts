import { type History, NO_HISTORY, rollUpsOf, trimHistory, withLog } from "../../shared/telemetry/history.ts";
import { cellOf, netRollUps, startedAtMs, tallyOf, undatedSegment } from "../../shared/telemetry/roll-up.ts";
import type { RunLog } from "../../shared/telemetry/schema/run-log.ts";
import { addToRollUp } from "./roll-ups.ts";

/** What is stored of a log's player and of its week. Each is null where there is no row. */
interface Known {
  version: number | null;
  history: string | null;
  revision: number | null;
  tally: string | null;
  segments: string | null;
}

/** In days since 1970, by the database's own clock. */
export const WRITTEN_TODAY = "(unixepoch() / 86400)";

const READ_KNOWN = `SELECT version, history, revision, tally, segments FROM (SELECT 1)
  LEFT JOIN log_players ON player = ?1
  LEFT JOIN log_receipts ON run_id = ?2 AND week = ?3`;

const WRITE_PLAYER = `INSERT INTO log_players (player, version, history, written_on) VALUES (?1, 1, ?3, ${WRITTEN_TODAY})
  ON CONFLICT DO UPDATE SET version = iif(version = ?2, version + 1, 0), history = ?3, written_on = ${WRITTEN_TODAY}`;

const WRITE_RECEIPT = `INSERT INTO log_receipts (run_id, week, revision, tally, segments, written_on)
  VALUES (?1, ?2, ?3, ?4, ?5, ${WRITTEN_TODAY})
  ON CONFLICT DO UPDATE SET revision = ?3, tally = ?4, segments = ?5, written_on = ${WRITTEN_TODAY}`;

/** A log that is there already names its id, since drawing one that goes unused is a billed write too. */
const WRITE_LOG = `INSERT INTO run_logs (id, player, run_id, week, started_at, mode, rules_version, bot, log)
  VALUES ((SELECT id FROM run_logs WHERE player = ?1 AND run_id = ?2 AND week = ?3), ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
  ON CONFLICT DO UPDATE SET log = ?8`;

/** A day's bounds leave room for its next logs, so that few of those have to move them. */
const SPARE_IDS = 100;

const WIDEN_DAY = `INSERT INTO log_days (day, first_id, last_id)
  SELECT ?4, id, id + ${SPARE_IDS} FROM run_logs WHERE player = ?1 AND run_id = ?2 AND week = ?3
  ON CONFLICT DO UPDATE SET last_id = excluded.last_id WHERE excluded.first_id > last_id`;

function isNews({ version, history, revision, tally }: Known, log: RunLog): boolean {
  const deleted = version !== null && history === null;
  return !deleted && (revision === null || (revision < log.revision && tally !== null));
}

function logWrites(db: D1Database, log: RunLog): D1PreparedStatement[] {
  const key = [log.player, log.run_id, log.week];
  const filters = [startedAtMs(log), log.mode, log.rules_version, Number(log.bot)];
  return [
    db.prepare(WRITE_LOG).bind(...key, ...filters, JSON.stringify(log)),
    db.prepare(WIDEN_DAY).bind(...key, cellOf(log).day),
  ];
}

/**
 * Stores a log, and moves the roll-ups by the difference from the revision it replaces, in one transaction.
 * A repeat, an older revision or a deleted player's log changes nothing. It throws if it must be sent again.
 */
export async function receiveRunLog(db: D1Database, log: RunLog): Promise<void> {
  const known = await db.prepare(READ_KNOWN).bind(log.player, log.run_id, log.week).first<Known>();
  if (!known || !isNews(known, log)) return;
  const before: History = known.history === null ? NO_HISTORY : JSON.parse(known.history);
  const after = withLog(before, log);
  const tally = tallyOf(log);
  const cell = cellOf(log);
  const counted = { ...cell, segments: known.segments ?? undatedSegment(log) };
  const changes = netRollUps(
    [{ ...cell, tally }, ...rollUpsOf(after)],
    [{ ...counted, tally: JSON.parse(known.tally ?? "{}") }, ...rollUpsOf(before)],
  );
  const replaceable = log.finished ? null : JSON.stringify(tally);
  await db.batch([
    db.prepare(WRITE_PLAYER).bind(log.player, known.version, JSON.stringify(trimHistory(after))),
    db
      .prepare(WRITE_RECEIPT)
      .bind(log.run_id, log.week, log.revision, replaceable, replaceable && cell.segments),
    ...logWrites(db, log),
    ...changes.map((change) => addToRollUp(db, change, log.bot)),
  ]);
}

/** Removes a player's logs and leaves a tombstone. The roll-ups name nobody, and keep their sums. */
export async function forgetPlayer(db: D1Database, pseudonym: string): Promise<void> {
  const steps = [
    `INSERT INTO log_players (player, version, history, written_on) VALUES (?1, 1, NULL, ${WRITTEN_TODAY})
      ON CONFLICT DO UPDATE SET version = version + 1, history = NULL, written_on = ${WRITTEN_TODAY}`,
    "DELETE FROM log_receipts WHERE (run_id, week) IN (SELECT run_id, week FROM run_logs WHERE player = ?1)",
    "DELETE FROM run_logs WHERE player = ?1",
  ];
  await db.batch(steps.map((sql) => db.prepare(sql).bind(pseudonym)));
}
