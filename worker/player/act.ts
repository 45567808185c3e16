import { hashJson } from "../../shared/core/hash.ts";
import { type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { thousands } from "../../shared/core/words.ts";
import { apply, findsNamedBy, makeSave, moves, type Outcome } from "../../shared/game/index.ts";
import { type ActionRequest, LIMITS } from "../../shared/schema/api/index.ts";
import type { Action, Run } from "../../shared/schema/run.ts";
import { hasClosed } from "../day/window.ts";
import { careerWeek, thaw } from "../frozen-week.ts";
import { okJson } from "../storage/rows.ts";
import type { Account } from "./account.ts";
import { type LogLine, makeLogLine } from "./action-log.ts";
import { endWeek } from "./end-week.ts";
import { readFinds, saveFinds } from "./finds.ts";
import { addToLedger } from "./ledger.ts";
import { currentRun } from "./read-run.ts";
import {
  findRun,
  type LastStep,
  type LiveRun,
  openRun,
  RUN_NOT_FOUND,
  type RunHead,
  readLastStep,
  restoreWeek,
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
  return run.ok ? okJson<Run>({ ...run.value, events: last.events }) : run;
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

function advanced(account: Account, { head, week }: LiveRun, { state, events }: Outcome): LiveRun {
  const { plan } = makeSave(state);
  const startedAt = events.some(({ type }) => type === "week-started") ? account.nowMs() : head.startedAt;
  return {
    head: { ...head, startedAt, revision: head.revision + 1, logLength: head.logLength + 1 },
    week: plan === week.plan ? week : thaw(careerWeek(plan)),
    state,
  };
}

function saveStep({ sql }: Account, { head, state }: LiveRun, line: LogLine, last: LastStep): void {
  sql.exec(
    `UPDATE runs SET revision = ?, log_length = ?, started_at = ?, last_step = ?, save = ?, log = log || ?
     WHERE id = ?`,
    head.revision,
    head.logLength,
    head.startedAt,
    JSON.stringify(last),
    JSON.stringify(makeSave(state).save),
    makeLogLine(line),
    head.runId,
  );
}

function store(account: Account, before: LiveRun, after: LiveRun, line: LogLine, outcome: Outcome): void {
  const { runId, date } = after.head;
  if (after.week !== before.week) {
    const week = JSON.stringify(careerWeek(after.week.plan));
    account.sql.exec("UPDATE frozen SET week = ? WHERE run_id = ?", week, runId);
  }
  // Only a ranked daily's records are keepsakes.
  if (outcome.finds.length > 0 && !(date && hasClosed(date, account.nowMs())))
    saveFinds(account, outcome.finds);
  addToLedger(account, outcome.ledger);
  const last = { action: line[0], events: outcome.events };
  if (outcome.endedWeek) {
    endWeek(account, { before, after, week: outcome.endedWeek, line, last });
  } else {
    saveStep(account, after, line, last);
    account.liveRuns.set(runId, after);
  }
}

function play(account: Account, before: LiveRun, action: Action): Result<string> {
  const finds = readFinds(account, findsNamedBy(before.state, action));
  const outcome = limitRefusal(before, action) ?? apply(before.week.content, before.state, action, finds);
  if (!outcome.ok) return outcome;
  const after = advanced(account, before, outcome.value);
  // The reply is made first, so that a state which cannot be shown is never stored.
  const reply = okJson<Run>({ ...showRun(after), events: outcome.value.events });
  account.commit(() => store(account, before, after, [action, ...finds], outcome.value));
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
