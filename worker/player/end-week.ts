import { LIMITS } from "../../shared/api/common.ts";
import type { WeekResult } from "../../shared/api/runs.ts";
import { makeIsoDate } from "../../shared/core/calendar.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { type Worked, workedIn } from "../../shared/game/crowd.ts";
import { SAVE_FORMAT } from "../../shared/game/migrations.ts";
import { makeSave, type Save } from "../../shared/game/save.ts";
import type { GameState } from "../../shared/game/schema.ts";
import { rulesetOf } from "../../shared/game/week/rulesets.ts";
import type { WeekState } from "../../shared/game/week/schema.ts";
import { summariseWeek } from "../../shared/game/week/summary.ts";
import { viewWeek } from "../../shared/game/week/view.ts";
import { newId } from "../codes.ts";
import { DATES_KEPT } from "../crew/roll.ts";
import { jsonRows } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { unfreeze } from "./frozen.ts";
import type { LiveRun } from "./run.ts";
import { contestOf, counts, isContest, originOf } from "./run.ts";
import { logWeek } from "./run-logs.ts";
import { addWeek, dropReplays, findResults, type StoredReplay } from "./week-rows.ts";

/** The ranked results that a crew would still show. A new name reaches their boards, too. */
export function recentResults(account: Account): WeekResult[] {
  const since = makeIsoDate(dayOfInstant(account.nowMs()) - DATES_KEPT);
  return findResults(account, "ranked AND date > ?", since);
}

export function postToBoard(account: Account, result: WeekResult, nights?: Worked[]): void {
  const { ranked, score, finishedAt, replayId } = result;
  const contest = contestOf(result);
  if (!ranked || !contest || replayId === null) return;
  const { id: playerId, revision, bot, name } = account.profile;
  const entry = { playerId, revision, bot, name, score, finishedAt, replayId, nights };
  account.post({ kind: "board-entry", ...contest, entry });
}

export function postToCrews(account: Account, result: WeekResult, crewIds: readonly string[]): void {
  const contest = contestOf(result);
  if (!result.ranked || !contest) return;
  for (const crewId of crewIds) account.post({ kind: "crew-score", crewId, ...contest });
}

function resultOf({ head, edition, state }: LiveRun, week: WeekState, replayId: string): WeekResult {
  return {
    runId: head.runId,
    ...originOf({ ...head, ruleset: rulesetOf(week.plan).id }),
    // A career has already moved on to its next week.
    week: state.kind === "career" ? state.weekNumber - 1 : null,
    score: summariseWeek(edition.content, week).score,
    nightsWon: week.nights.map(({ won }) => won),
    ranked: isContest(head) && counts(head),
    finishedAt: head.updatedAt,
    replayId,
  };
}

function replayOf(account: Account, { head, edition, log }: LiveRun, week: WeekState): StoredReplay {
  const query = "SELECT snapshot FROM frozen WHERE run_id = ? AND snapshot IS NOT NULL";
  return {
    format: SAVE_FORMAT,
    rulesVersion: week.plan.rules,
    contentHash: edition.contentHash,
    playHash: edition.playHash,
    snapshot: jsonRows<Save>(account.sql, query, head.runId)[0] ?? null,
    log,
    view: viewWeek(edition.content, week),
  };
}

/** The next week's replay starts from here. */
export function snapshotCareer({ sql }: Account, runId: string, state: GameState): void {
  sql.exec("UPDATE frozen SET snapshot = ? WHERE run_id = ?", JSON.stringify(makeSave(state).save), runId);
}

/** Part of the last action's transaction. */
export function endWeek(account: Account, run: LiveRun, week: WeekState): void {
  const replayId = newId();
  const result = resultOf(run, week, replayId);
  addWeek(account, result, replayOf(account, run, week));
  account.post({ kind: "replay-add", replayId });
  postToBoard(account, result, week.nights.map(workedIn));
  postToCrews(account, result, account.profile.crewIds);
  logWeek(account, run, week, result.week);
  // A dated week can be had from its Day again. A typed seed's is kept for its review and replay.
  if (result.date !== null) unfreeze(account, result.runId);
  if (result.mode !== "career") return;
  snapshotCareer(account, result.runId, run.state);
  const newestToGo = "SELECT seq FROM weeks WHERE mode = 'career' ORDER BY seq DESC LIMIT 1 OFFSET ?";
  dropReplays(account, `mode = 'career' AND seq <= (${newestToGo})`, LIMITS.careerReplays);
}
