import type { CareerState } from "../../shared/game/career/schema.ts";
import { weekOf } from "../../shared/game/play.ts";
import type { WeekState } from "../../shared/game/week/schema.ts";
import { type CareerFacts, makeRunLog } from "../../shared/telemetry/run-log.ts";
import type { Levels } from "../../shared/workshop/schema.ts";
import { noLongerWaiting } from "../health/waiting-logs.ts";
import { jsonRows } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { ledgerOfWeek } from "./belongings.ts";
import { isFrozen } from "./frozen.ts";
import { checkpointDestination, RUN_LOGS } from "./messages.ts";
import { hasStarted, type LiveRun } from "./run.ts";
import { findRun, openRun } from "./run-rows.ts";

// A week is logged as it ends, and as a request starts it. Each log costs about ten rows, so otherwise progress is
// logged only for a week still unfinished this long after an action, which most never are.
const CHECKPOINT_AFTER_MS = 15 * 60_000;
/** While D1 refuses them, a player's logs wait in the outbox: about a megabyte of them, at most. */
const MOST_LOGS_WAITING = 200;

function careerFacts(account: Account, runId: string, state: CareerState, weekNumber: number): CareerFacts {
  const query = "SELECT opening_levels FROM frozen WHERE run_id = ? AND opening_levels IS NOT NULL";
  const [levelsAtStart = state.levels] = jsonRows<Levels>(account.sql, query, runId);
  return {
    weekNumber,
    state,
    levelsAtStart,
    ledger: ledgerOfWeek(account, state.progress?.career ?? 1, weekNumber),
  };
}

/** `weekNumber` is a career's, which has already moved on when the week has just ended. */
export function logWeek(account: Account, run: LiveRun, week: WeekState, weekNumber?: number | null): void {
  const { telemetry, pseudonym, bot } = account.profile;
  if (!telemetry) return;
  const { runId, revision, date, seed, startedAt, updatedAt } = run.head;
  const { content, contentHash } = run.edition;
  const facts = { runId, revision, pseudonym, bot, date, seed, contentHash, startedAt, updatedAt };
  const career =
    run.state.kind === "career"
      ? careerFacts(account, runId, run.state, weekNumber ?? run.state.weekNumber)
      : undefined;
  account.outbox.cancel(checkpointDestination(runId));
  account.post({ kind: "run-log", log: makeRunLog(content, facts, week, career) });
  account.outbox.keepLatest("run-log", MOST_LOGS_WAITING);
}

/** Logs a run's week as it is stored now, if it has one under way. */
export function logProgress(account: Account, runId: string): void {
  const head = findRun(account, runId);
  if (head?.score !== null || !hasStarted(head) || !isFrozen(account, runId)) return;
  const run = openRun(account, head);
  const week = run.ok && weekOf(run.value.state);
  if (run.ok && week) logWeek(account, run.value, week);
}

export function logCareerWeekStart(account: Account, runId: string, levels: Levels): void {
  account.sql.exec("UPDATE frozen SET opening_levels = ? WHERE run_id = ?", JSON.stringify(levels), runId);
  logProgress(account, runId);
}

export function logProgressLater(account: Account, runId: string): void {
  if (!account.profile.telemetry || account.outbox.holds(checkpointDestination(runId))) return;
  account.post({ kind: "checkpoint", runId }, CHECKPOINT_AFTER_MS);
}

/** What has been delivered already stays, until the player is deleted. */
export function cancelRunLogs(account: Account): void {
  if (account.outbox.holds(RUN_LOGS)) void noLongerWaiting(account.env, account.profile.pseudonym);
  account.outbox.cancelKinds("run-log", "checkpoint");
}
