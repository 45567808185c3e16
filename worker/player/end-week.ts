import { makeSave, type Save, summariseWeek, viewWeek } from "../../shared/game/index.ts";
import { LIMITS, type WeekResult } from "../../shared/schema/api/index.ts";
import type { WeekState } from "../../shared/schema/week.ts";
import { newId } from "../codes.ts";
import { hasClosed } from "../day/window.ts";
import { jsonRows } from "../storage/rows.ts";
import type { Account } from "./account.ts";
import { type LogLine, makeLogLine } from "./action-log.ts";
import { postToBoard, postToCrews } from "./postings.ts";
import { type LastStep, type LiveRun, originOf, readLog } from "./run-rows.ts";
import { addWeek, dropReplays, type StoredReplay } from "./week-rows.ts";

/** The action that ended a week, with the run on either side of it. */
export interface Ending {
  before: LiveRun;
  after: LiveRun;
  week: WeekState;
  line: LogLine;
  last: LastStep;
}

function resultOf(account: Account, { before, week }: Ending, replayId: string): WeekResult {
  const { head, state } = before;
  const finishedAt = account.nowMs();
  return {
    runId: head.runId,
    ...originOf(head),
    week: state.kind === "career" ? state.weekNumber : null,
    score: summariseWeek(before.week.content, week).score,
    nightsWon: week.nights.map(({ won }) => won),
    ranked: head.mode === "daily" && head.date !== null && !hasClosed(head.date, finishedAt),
    finishedAt,
    replayId,
  };
}

function replayOf(account: Account, { before, week, line }: Ending): StoredReplay {
  const { runId } = before.head;
  const query = "SELECT snapshot FROM frozen WHERE run_id = ? AND snapshot IS NOT NULL";
  return {
    rulesVersion: week.plan.rules,
    contentHash: before.week.contentHash,
    snapshot: jsonRows<Save>(account.sql, query, runId)[0] ?? null,
    log: readLog(account, runId) + makeLogLine(line),
    view: viewWeek(before.week.content, week),
  };
}

function resetRow(
  account: Account,
  { after, last }: Ending,
  score: number | null,
  save: string | null,
): void {
  const { runId, revision } = after.head;
  account.sql.exec(
    "UPDATE runs SET revision = ?, last_step = ?, score = ?, save = ?, log = '', log_length = 0 WHERE id = ?",
    ...[revision, JSON.stringify(last), score, save, runId],
  );
  account.liveRuns.delete(runId);
}

/** The next week's log starts from here. */
function rollCareerOver(account: Account, ending: Ending): void {
  const save = JSON.stringify(makeSave(ending.after.state).save);
  resetRow(account, ending, null, save);
  account.sql.exec("UPDATE frozen SET snapshot = ? WHERE run_id = ?", save, ending.after.head.runId);
  const latest = "SELECT seq FROM weeks WHERE mode = 'career' ORDER BY seq DESC LIMIT 1 OFFSET ?";
  dropReplays(account, `mode = 'career' AND seq <= (${latest})`, LIMITS.careerReplays);
}

/** A dated week can be had from its Day. A typed seed keeps its plan, which is slow to make again. */
function finishRun(account: Account, ending: Ending, score: number): void {
  const { runId, date } = ending.after.head;
  resetRow(account, ending, score, null);
  if (date !== null) account.sql.exec("DELETE FROM frozen WHERE run_id = ?", runId);
  else account.sql.exec("UPDATE frozen SET week = json_set(week, '$.content', NULL) WHERE run_id = ?", runId);
}

/** Part of the last action's transaction. */
export function endWeek(account: Account, ending: Ending): void {
  const replayId = newId();
  const result = resultOf(account, ending, replayId);
  addWeek(account, result, replayOf(account, ending));
  account.post({ kind: "replay-add", replayId });
  if (result.mode === "career") rollCareerOver(account, ending);
  else finishRun(account, ending, result.score);
  postToBoard(account, result);
  postToCrews(account, result, account.profile.crewIds);
}
