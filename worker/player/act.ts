import { LIMITS } from "../../shared/api/common.ts";
import type { ActionRequest } from "../../shared/api/runs.ts";
import { hashJson } from "../../shared/core/hash.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { thousands } from "../../shared/core/words.ts";
import { apply, findsNamedBy, moves, type Outcome, scoreOf, weekOf } from "../../shared/game/play.ts";
import type { Action } from "../../shared/game/schema.ts";
import { hasClosed } from "../day/window.ts";
import { thaw, withCareerPlan } from "../frozen-week.ts";
import type { Account } from "./account.ts";
import type { LogLine } from "./action-log.ts";
import { readFinds, saveFinds } from "./collection.ts";
import { endWeek } from "./end-week.ts";
import { addToLedger } from "./ledger.ts";
import { currentRun } from "./read-run.ts";
import { writeRun } from "./run-json.ts";
import { logCareerWeekStart, logProgressLater, needsCheckpoint } from "./run-logs.ts";
import {
  findRun,
  type LiveRun,
  openRun,
  RUN_NOT_FOUND,
  type RunHead,
  readLastStep,
  restoreWeek,
  saveRun,
  showRun,
} from "./run-rows.ts";

/** The last action, sent again, gets its first answer. Anything else is out of date. */
function answerStale(account: Account, head: RunHead, { revision, action }: ActionRequest): Result<string> {
  const last = revision === head.revision - 1 ? readLastStep(account, head.runId) : undefined;
  if (!last || hashJson(last.action) !== hashJson(action)) {
    return refuse(
      "stale-revision",
      `This run is at revision ${head.revision}. Fetch it and carry on from there.`,
    );
  }
  const run = currentRun(account, head);
  return run.ok ? ok(writeRun(run.value, last.events)) : run;
}

function limitRefusal({ head, week, state }: LiveRun, action: Action): Refused | null {
  if (head.logLength < LIMITS.actionsInWeek) return null;
  if (hashJson(action) === hashJson(moves(week.content, state)[0])) return null;
  const most = thousands(LIMITS.actionsInWeek);
  return refuse(
    "too-many-actions",
    `This week has had its ${most} actions. Only the first listed move is left.`,
  );
}

function startsWeek({ events }: Outcome): boolean {
  return events.some(({ type }) => type === "week-started");
}

function advanced({ head, week }: LiveRun, outcome: Outcome, nowMs: number): LiveRun {
  const { state, endedWeek } = outcome;
  const plan = weekOf(state)?.plan ?? null;
  return {
    head: {
      ...head,
      revision: head.revision + 1,
      logLength: endedWeek ? 0 : head.logLength + 1,
      startedAt: startsWeek(outcome) ? nowMs : head.startedAt,
      updatedAt: nowMs,
      score: scoreOf(week.content, state),
    },
    week: plan === week.plan ? week : thaw(withCareerPlan(week, plan)),
    state,
  };
}

function store(account: Account, before: LiveRun, after: LiveRun, line: LogLine, outcome: Outcome): void {
  const { runId, date, updatedAt } = after.head;
  if (after.week !== before.week) {
    const week = JSON.stringify(withCareerPlan(before.week, after.week.plan));
    account.sql.exec("UPDATE frozen SET week = ? WHERE run_id = ?", week, runId);
  }
  // A daily's records are keepsakes only while it can still be ranked.
  if (date === null || !hasClosed(date, updatedAt)) saveFinds(account, outcome.finds);
  addToLedger(account, outcome.ledger);

  const { endedWeek, events, state } = outcome;
  if (endedWeek) endWeek(account, { before, after, week: endedWeek, line });
  saveRun(account, after, { action: line[0], events }, endedWeek ? null : line);
  if (state.kind === "career" && startsWeek(outcome)) logCareerWeekStart(account, runId, state.levels);
  else if (!endedWeek) logProgressLater(account, runId);
}

/** Most actions change the run's row alone. One statement is atomic already, and a transaction costs two more. */
function writesOneRow(account: Account, before: LiveRun, after: LiveRun, outcome: Outcome): boolean {
  const addsRows = outcome.finds.length > 0 || outcome.ledger.length > 0 || outcome.endedWeek !== null;
  return !addsRows && after.week === before.week && !needsCheckpoint(account, after.head.runId);
}

function play(account: Account, before: LiveRun, action: Action): Result<string> {
  const finds = readFinds(account, findsNamedBy(before.state, action));
  const outcome = limitRefusal(before, action) ?? apply(before.week.content, before.state, action, finds);
  if (!outcome.ok) return outcome;
  const after = advanced(before, outcome.value, account.nowMs());
  // The reply is made first, so that a state which cannot be shown is never stored.
  const reply = ok(writeRun(showRun(after), outcome.value.events));
  const write = (): void => store(account, before, after, [action, ...finds], outcome.value);
  if (writesOneRow(account, before, after, outcome.value)) write();
  else account.commit(write);
  return reply;
}

export async function act(account: Account, runId: string, request: ActionRequest): Promise<Result<string>> {
  const trouble = await restoreWeek(account, runId);
  if (trouble) return trouble;
  const head = findRun(account, runId);
  if (!head) return RUN_NOT_FOUND;
  if (request.revision !== head.revision) return answerStale(account, head, request);
  if (head.score !== null) return refuse("run-finished", "This week is over.");
  const live = openRun(account, head);
  return live.ok ? play(account, live.value, request.action) : live;
}
