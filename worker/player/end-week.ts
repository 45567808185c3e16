import { LIMITS } from "../../shared/api/common.ts";
import type { WeekResult } from "../../shared/api/runs.ts";
import { makeSave, type Save } from "../../shared/game/save.ts";
import type { WeekState } from "../../shared/game/week/schema.ts";
import { summariseWeek } from "../../shared/game/week/summary.ts";
import { viewWeek } from "../../shared/game/week/view.ts";
import { newId } from "../codes.ts";
import { hasClosed } from "../day/window.ts";
import { jsonRows } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { type LogLine, makeLogLine } from "./action-log.ts";
import { postToBoard, postToCrews } from "./postings.ts";
import { logWeek } from "./run-logs.ts";
import { type LiveRun, originOf, readLog } from "./run-rows.ts";
import { addWeek, dropReplays, type StoredReplay } from "./week-rows.ts";

/** The action that ended a week, with the run on either side of it. */
export interface Ending {
  before: LiveRun;
  after: LiveRun;
  week: WeekState;
  line: LogLine;
}

function resultOf({ before, after, week }: Ending, replayId: string): WeekResult {
  const { head, state } = before;
  const finishedAt = after.head.updatedAt;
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

/** The next week's replay starts from here. */
function rollCareerOver(account: Account, { head, state }: LiveRun): void {
  const snapshot = JSON.stringify(makeSave(state).save);
  account.sql.exec("UPDATE frozen SET snapshot = ? WHERE run_id = ?", snapshot, head.runId);
  const newestToGo = "SELECT seq FROM weeks WHERE mode = 'career' ORDER BY seq DESC LIMIT 1 OFFSET ?";
  dropReplays(account, `mode = 'career' AND seq <= (${newestToGo})`, LIMITS.careerReplays);
}

/** Part of the last action's transaction, while the run's row still has the log. */
export function endWeek(account: Account, ending: Ending): void {
  const { after, week } = ending;
  const replayId = newId();
  const result = resultOf(ending, replayId);
  addWeek(account, result, replayOf(account, ending));
  account.post({ kind: "replay-add", replayId });
  postToBoard(account, result);
  postToCrews(account, result, account.profile.crewIds);
  logWeek(account, after, week, result.week);
  if (result.mode === "career") rollCareerOver(account, after);
  // A dated week can be had from its Day again. A typed seed's is kept for its review and replay.
  else if (result.date !== null) account.sql.exec("DELETE FROM frozen WHERE run_id = ?", result.runId);
}
