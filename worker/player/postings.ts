import type { WeekResult } from "../../shared/api/runs.ts";
import { makeIsoDate } from "../../shared/core/calendar.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { DATES_KEPT } from "../crew/roll.ts";
import type { Account } from "./account.ts";
import { findResults } from "./week-rows.ts";

/** The ranked results that a crew would still show. A new name reaches their boards, too. */
export function recentResults(account: Account): WeekResult[] {
  const since = makeIsoDate(dayOfInstant(account.nowMs()) - DATES_KEPT);
  return findResults(account, "ranked AND date > ?", since);
}

export function postToBoard(
  account: Account,
  { ranked, date, score, finishedAt, replayId }: WeekResult,
): void {
  if (!ranked || date === null || replayId === null) return;
  const { id: playerId, revision, bot, name } = account.profile;
  account.post({
    kind: "board-entry",
    date,
    entry: { playerId, revision, bot, name, score, finishedAt, replayId },
  });
}

export function postToCrews(
  account: Account,
  { ranked, date }: WeekResult,
  crewIds: readonly string[],
): void {
  if (!ranked || date === null) return;
  for (const crewId of crewIds) account.post({ kind: "crew-score", crewId, date });
}
