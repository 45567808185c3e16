import { ok, type Result } from "../../shared/core/result.ts";
import type { Run } from "../../shared/game/schema.ts";
import type { Account } from "./account.ts";
import { writeRun } from "./run-json.ts";
import { findRun, openRun, RUN_NOT_FOUND, type RunHead, restoreWeek, showRun } from "./run-rows.ts";
import { findReplay } from "./week-rows.ts";

/** A finished run shows the view that it ended on, and so needs neither its week nor its Day. */
export function currentRun(account: Account, head: RunHead): Result<Run> {
  const { runId, revision, score } = head;
  if (score === null) {
    const live = openRun(account, head);
    return live.ok ? ok(showRun(live.value)) : live;
  }
  const replay = findReplay(account, "run_id = ?", runId);
  return replay
    ? ok({ runId, revision, finished: true, score, view: replay.view, moves: [] })
    : RUN_NOT_FOUND;
}

export async function getRun(account: Account, runId: string): Promise<Result<string>> {
  const trouble = await restoreWeek(account, runId);
  if (trouble) return trouble;
  const head = findRun(account, runId);
  const run = head ? currentRun(account, head) : RUN_NOT_FOUND;
  return run.ok ? ok(writeRun(run.value)) : run;
}
