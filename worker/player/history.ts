import type { PageQuery } from "../../shared/api/common.ts";
import type { Archive, Statistics, Streak } from "../../shared/api/players.ts";
import type { ResultPage, RunResult, WeekResult } from "../../shared/api/runs.ts";
import { dayOfDate, makeIsoDate } from "../../shared/core/calendar.ts";
import { maxBy, mean, range, sortBy } from "../../shared/core/lists.ts";
import { type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { askDay } from "../day/day.ts";
import { hasClosed } from "../day/window.ts";
import { LIVE } from "../frozen-week.ts";
import { newestFirst, readPage } from "../storage/pages.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { dayDestination } from "./messages.ts";
import { hasStarted } from "./run.ts";
import { findRun, findRuns, RUN_NOT_FOUND } from "./run-rows.ts";
import { findResults, RESULT_COLUMN } from "./week-rows.ts";

const RECENT_DAILIES = 30;

type DatedResult = WeekResult & { date: string };

function isDated(result: WeekResult): result is DatedResult {
  return result.date !== null;
}

/** Oldest first. */
function rankedDailies(account: Account): DatedResult[] {
  return sortBy(findResults(account, "ranked").filter(isDated), ({ date }) => dayOfDate(date));
}

export function readStatistics(account: Account): Result<string> {
  const dailies = rankedDailies(account);
  const scores = dailies.map(({ date, score }) => ({ date, score }));
  const nights = Math.max(
    LIVE.classic.content.rigging.ladder.length,
    ...dailies.map((it) => it.nightsWon.length),
  );
  const count = (test: (nightsWon: boolean[]) => unknown): number =>
    dailies.filter(({ nightsWon }) => test(nightsWon)).length;
  return okJson<Statistics>({
    played: dailies.length,
    streak: streakOf(
      dailies.map(({ date }) => date),
      account.nowMs(),
    ),
    best: maxBy(scores, ({ score }) => score) ?? null,
    meanScore: scores.length > 0 ? Math.round(mean(scores.map(({ score }) => score))) : null,
    weeksByNightsWon: range(nights + 1).map((wins) => count((won) => won.filter(Boolean).length === wins)),
    winsByNight: range(nights).map((night) => count((won) => won[night])),
    recent: scores.slice(-RECENT_DAILIES),
  });
}

export function readArchive(account: Account, month: string): Result<string> {
  const inMonth = "substr(date, 1, 7) = ?";
  const wholeWeeks = findResults(account, inMonth, month)
    .filter(isDated)
    .filter(({ night }) => night === null);
  // A later entry replaces an earlier one: practice from its worst score up, and then the daily itself.
  const days = new Map<string, Archive["days"][number]>();
  for (const { date, score } of sortBy(wholeWeeks, (result) => result.score)) {
    days.set(date, { date, status: "practised", runId: null, score });
  }
  for (const { date, runId, score } of findRuns(
    account,
    `mode = 'daily' AND NOT aside AND ${inMonth}`,
    month,
  ).filter(hasStarted)) {
    const ranked = wholeWeeks.some((result) => result.runId === runId && result.ranked);
    const status = score === null ? "unfinished" : ranked ? "ranked" : "late";
    if (date !== null) days.set(date, { date, status, runId, score });
  }
  return okJson<Archive>({ days: sortBy([...days.values()], ({ date }) => dayOfDate(date)) });
}

export function readResults({ sql }: Account, query: PageQuery): Result<string> {
  const page = readPage<WeekResult>(sql, newestFirst("weeks", RESULT_COLUMN), query);
  return page.ok ? okJson<ResultPage>({ results: page.value.items, cursor: page.value.cursor }) : page;
}

export function noResult(account: Account, runId: string): Refused {
  return findRun(account, runId) ? refuse("run-not-finished", "Finish the week first.") : RUN_NOT_FOUND;
}

/** For a career, its latest week. The score never waits on the Day: without it there is only no standing. */
export async function readResult(account: Account, runId: string): Promise<Result<string>> {
  const [sent] = findResults(account, "run_id = ? AND ranked", runId);
  if (sent?.date) await account.outbox.flush(dayDestination(sent.date));
  const [result] = findResults(account, "run_id = ?", runId);
  if (!result) return noResult(account, runId);
  if (!result.ranked || !isDated(result)) return okJson<RunResult>({ ...result, standing: null });
  const playerId = account.profile.id;
  const standing = await askDay(account.env, result.date, (day) => day.standing(playerId, result.date));
  return okJson<RunResult>({ ...result, standing: standing.ok ? JSON.parse(standing.value) : null });
}

/** Counts puzzle dates, so neither the player's zone nor a change of clocks can break it. */
export function streakOf(dates: readonly string[], nowMs: number): Streak {
  const days = dates.map(dayOfDate).sort((a, b) => a - b);
  const streak = { current: 0, best: 0 };
  let length = 0;
  for (const [index, day] of days.entries()) {
    length = days[index - 1] === day - 1 ? length + 1 : 1;
    streak.best = Math.max(streak.best, length);
    // Playing tomorrow's before today's leaves a gap that can still be filled, so the longer run stands.
    if (!hasClosed(makeIsoDate(day + 1), nowMs)) streak.current = Math.max(streak.current, length);
  }
  return streak;
}
