import type { PlayerExport } from "../../shared/api/belongings.ts";
import type { Me, PlayerCard, SettingsRequest } from "../../shared/api/players.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import { FIRST_FORMAT } from "../../shared/game/migrations.ts";
import { type Contest, contestKey } from "../day/spoilers.ts";
import { hasClosed } from "../day/window.ts";
import { countRows, jsonRows, okJson } from "../storage/tables.ts";
import { type Account, newHandle } from "./account.ts";
import { listCrews } from "./crews.ts";
import { postToBoard, recentResults } from "./end-week.ts";
import { actionsIn, isMissed, listingOf } from "./run.ts";
import { cancelRunLogs } from "./run-logs.ts";
import { currentRun, findRuns, readLog } from "./run-rows.ts";
import { streakOf } from "./streak.ts";
import { dropReplays, RESULT_COLUMN } from "./week-rows.ts";

function rankedContests({ sql }: Account): Contest[] {
  return jsonRows(sql, "SELECT json_object('mode', mode, 'date', date) FROM weeks WHERE ranked");
}

function rankedDates(account: Account): string[] {
  return [...new Set(rankedContests(account).map(({ date }) => date))];
}

/** Each by its key. */
export function finishedOpenDates(account: Account): string[] {
  return rankedContests(account)
    .filter(({ date }) => !hasClosed(date, account.nowMs()))
    .map(contestKey);
}

export function describeMe(account: Account): Me {
  const { id, name, bot, telemetry, createdAt, recoveryHashes } = account.profile;
  const dates = rankedDates(account);
  const stillOpen = JSON.stringify(dates.filter((date) => !hasClosed(date, account.nowMs())));
  const worthListing =
    "score IS NULL OR (mode IN ('daily', 'callout') AND date IN (SELECT value FROM json_each(?)))";
  return {
    playerId: id,
    name,
    bot,
    telemetry,
    hasRecoveryCode: recoveryHashes.length > 0,
    createdAt,
    streak: streakOf(dates, account.nowMs(), account.profile.voidDates),
    finds: countRows(account.sql, "collection"),
    runs: findRuns(account, worthListing, stillOpen)
      .filter((head) => !isMissed(head, account.nowMs()))
      .map(listingOf),
  };
}

export function playerCard({ sql, profile }: Account): PlayerCard {
  return {
    name: profile.name,
    dailies: countRows(sql, "weeks WHERE mode IN ('daily', 'callout')"),
    finds: countRows(sql, "collection"),
    hasCareer: countRows(sql, "runs WHERE mode = 'career' AND revision > 0") > 0,
    hasProgress: profile.crewIds.length > 0 || countRows(sql, "runs WHERE revision > 0") > 0,
  };
}

export function rerollHandle(account: Account, seed: string): Result<string> {
  account.commit(() => {
    account.saveProfile({ name: newHandle(seed), revision: account.profile.revision + 1 });
    for (const result of recentResults(account)) postToBoard(account, result);
    account.post({ kind: "dare-rename" });
  });
  return okJson<Me>(describeMe(account));
}

export function changeSettings(account: Account, { telemetry }: SettingsRequest): Result<string> {
  account.commit(() => {
    account.saveProfile({ telemetry });
    if (!telemetry) cancelRunLogs(account);
  });
  return okJson<Me>(describeMe(account));
}

/** Signs every device out at once. The object is wiped when the last of these messages has been delivered. */
export function deleteMe(account: Account): void {
  account.commit(() => {
    account.saveProfile({ deleted: true, tokenHashes: [], recoveryHashes: [] });
    account.outbox.cancelKinds("board-entry", "crew-score", "replay-add", "dare-side");
    for (const date of rankedDates(account)) account.post({ kind: "board-forget", date });
    for (const crewId of account.profile.crewIds) account.post({ kind: "crew-leave", crewId });
    dropReplays(account, "true");
    account.post({ kind: "dare-forget" });
    cancelRunLogs(account);
    account.post({ kind: "run-log-forget" });
  });
}

function exportWeeks({ sql }: Account): PlayerExport["weeks"] {
  const rows = sql.exec(
    `SELECT ${RESULT_COLUMN}, replay ->> 'log', replay ->> 'format' FROM weeks ORDER BY seq`,
  );
  return Array.from(rows.raw<[string, string | null, number | null]>(), ([result, log, format]) => ({
    ...JSON.parse(result),
    actions: log === null ? null : actionsIn(log, format ?? FIRST_FORMAT),
  }));
}

export async function exportPlayer(account: Account): Promise<Result<string>> {
  const crews = await listCrews(account);
  if (!crews.ok) return crews;
  const [careerHead] = findRuns(account, "mode = 'career'");
  const career = careerHead ? currentRun(account, careerHead) : ok(null);
  if (!career.ok) return career;
  const { runs: _, ...player } = describeMe(account);
  return okJson<PlayerExport>({
    format: "second-wind-export",
    version: 1,
    exportedAt: account.nowMs(),
    player,
    crews: crews.value,
    runs: findRuns(account, "score IS NULL").map((head) => ({
      ...listingOf(head),
      actions: readLog(account, head.runId).map(([action]) => action),
    })),
    career: career.value?.view ?? null,
    weeks: exportWeeks(account),
    finds: jsonRows(account.sql, "SELECT json FROM collection ORDER BY found_at, id"),
    ledger: jsonRows(account.sql, "SELECT json FROM ledger ORDER BY seq"),
    retired: jsonRows(account.sql, "SELECT json FROM retired ORDER BY seq"),
  });
}
