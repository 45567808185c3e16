import type { RunListing, RunOrigin } from "../../shared/api/runs.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { moves, view } from "../../shared/game/play.ts";
import { makeSave, openSave } from "../../shared/game/save.ts";
import type { Action, GameEvent, GameState, Run } from "../../shared/game/schema.ts";
import type { ThawedWeek } from "../frozen-week.ts";
import { countRows, jsonRows } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { type LogLine, makeLogLine } from "./action-log.ts";
import { datedWeek, thawShared } from "./week-source.ts";

/** Another player's run is in another object, so it gets the same answer. */
export const RUN_NOT_FOUND: Refused = refuse("run-not-found", "You have no run with that id.");

/** A run's row, less its long columns. */
export type RunHead = RunOrigin & {
  runId: string;
  /** Null in a career. */
  weekKey: string | null;
  /** In a career, when its current week started. */
  startedAt: number;
  updatedAt: number;
  revision: number;
  /** How many actions this week has had. */
  logLength: number;
  /** Null until the run is finished. */
  score: number | null;
};

/** An unfinished run, parsed. */
export interface LiveRun {
  head: RunHead;
  week: ThawedWeek;
  state: GameState;
}

export interface LastStep {
  action: Action;
  events: GameEvent[];
}

const SELECT_HEADS = `SELECT id AS runId, mode, date, seed, night, week_key AS weekKey, started_at AS startedAt,
  updated_at AS updatedAt, revision, log_length AS logLength, score FROM runs`;

/** Newest first. */
export function findRuns({ sql }: Account, condition: string, ...values: SqlStorageValue[]): RunHead[] {
  return sql.exec<RunHead>(`${SELECT_HEADS} WHERE ${condition} ORDER BY rowid DESC`, ...values).toArray();
}

export function findRun(account: Account, runId: string): RunHead | undefined {
  return account.liveRuns.get(runId)?.head ?? findRuns(account, "id = ?", runId)[0];
}

export function originOf({ mode, date, seed, night }: RunOrigin): RunOrigin {
  return { mode, date, seed, night };
}

export function listingOf(head: RunHead): RunListing {
  const { runId, startedAt, score } = head;
  return { runId, ...originOf(head), startedAt, finished: score !== null, score };
}

export function readLastStep({ sql }: Account, runId: string): LastStep | undefined {
  return jsonRows<LastStep>(
    sql,
    "SELECT last_step FROM runs WHERE id = ? AND last_step IS NOT NULL",
    runId,
  )[0];
}

export function readLog({ sql }: Account, runId: string): string {
  return sql.exec<{ log: string }>("SELECT log FROM runs WHERE id = ?", runId).one().log;
}

export function hasFrozenWeek({ sql }: Account, runId: string): boolean {
  return countRows(sql, "frozen WHERE run_id = ?", runId) > 0;
}

export function thawStored({ sql }: Account, { runId, weekKey }: RunHead): ThawedWeek {
  const query = "SELECT week FROM frozen WHERE run_id = ?";
  return thawShared(weekKey, () => sql.exec<{ week: string }>(query, runId).one().week);
}

/**
 * An unfinished run gives up its copy of the week some time after the day closes. This fetches it again, and is
 * the only waiting that an action ever does: it must come before the run is read.
 */
export async function restoreWeek(account: Account, runId: string): Promise<Refused | null> {
  if (account.liveRuns.get(runId)) return null;
  const head = findRun(account, runId);
  if (!head?.date || head.score !== null || hasFrozenWeek(account, runId)) return null;
  const week = await datedWeek(account.env, head.date);
  if (!week.ok) return week;
  account.sql.exec("INSERT OR IGNORE INTO frozen (run_id, week) VALUES (?, ?)", runId, week.value.json);
  return null;
}

export function openRun(account: Account, head: RunHead): Result<LiveRun> {
  const cached = account.liveRuns.get(head.runId);
  if (cached) return ok(cached);
  const week = thawStored(account, head);
  const { save } = account.sql.exec<{ save: string }>("SELECT save FROM runs WHERE id = ?", head.runId).one();
  const state = openSave(JSON.parse(save), week.plan);
  return state.ok ? ok(account.liveRuns.set(head.runId, { head, week, state: state.value })) : state;
}

/** With a line, adds it to the log. With none, the week has ended and the log starts afresh. */
export function saveRun(account: Account, run: LiveRun, last: LastStep, line: LogLine | null): void {
  const { runId, revision, logLength, startedAt, updatedAt, score } = run.head;
  const save = score === null ? JSON.stringify(makeSave(run.state).save) : null;
  account.sql.exec(
    `UPDATE runs SET revision = ?, log_length = ?, started_at = ?, updated_at = ?, score = ?, last_step = ?,
     save = ?, log = coalesce(log || ?, '') WHERE id = ?`,
    ...[revision, logLength, startedAt, updatedAt, score],
    ...[JSON.stringify(last), save, line && makeLogLine(line), runId],
  );
  if (score === null) account.liveRuns.set(runId, run);
  else account.liveRuns.delete(runId);
}

export function showRun({ head, week: { content }, state }: LiveRun): Run {
  return {
    runId: head.runId,
    revision: head.revision,
    finished: head.score !== null,
    score: head.score,
    view: view(content, state),
    moves: moves(content, state),
  };
}
