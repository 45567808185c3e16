import type { PageQuery } from "../../shared/api/common.ts";
import type { ContestMode } from "../../shared/api/days.ts";
import type { Archive, ArchiveQuery, Statistics } from "../../shared/api/players.ts";
import type { ResultPage, RunResult, WeekResult } from "../../shared/api/runs.ts";
import { dayOfDate } from "../../shared/core/calendar.ts";
import { maxBy, mean, range, sortBy } from "../../shared/core/lists.ts";
import { type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { dayOf, type Place } from "../day/day.ts";
import { LIVE } from "../frozen-week.ts";
import { askObject } from "../objects.ts";
import { newestFirst, readPage } from "../storage/pages.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { dayDestination } from "./messages.ts";
import { contestOf, hasStarted } from "./run.ts";
import { findRun, findRuns, RUN_NOT_FOUND } from "./run-rows.ts";
import { streakOf } from "./streak.ts";
import { stillRanks } from "./void-dates.ts";
import { findResults, RESULT_COLUMN } from "./week-rows.ts";

const RECENT_DAILIES = 30;

type DatedResult = WeekResult & { date: string };

function isDated(result: WeekResult): result is DatedResult {
  return result.date !== null;
}

/** Oldest first. */
function rankedIn(account: Account, mode: ContestMode): DatedResult[] {
  return sortBy(findResults(account, "ranked AND mode = ?", mode).filter(isDated), ({ date }) =>
    dayOfDate(date),
  );
}

function figuresOf(results: readonly DatedResult[]): Pick<Statistics, "played" | "best" | "meanScore"> {
  const best = maxBy(results, ({ score }) => score);
  return {
    played: results.length,
    best: best ? { date: best.date, score: best.score } : null,
    meanScore: best ? Math.round(mean(results.map(({ score }) => score))) : null,
  };
}

export function readStatistics(account: Account): Result<string> {
  const played = [...rankedIn(account, "daily"), ...rankedIn(account, "callout")];
  const standing = played.filter((result) => stillRanks(account, result));
  const dailies = standing.filter(({ mode }) => mode === "daily");
  const callouts = standing.filter(({ mode }) => mode === "callout");
  const nights = Math.max(
    LIVE.classic.content.rigging.ladder.length,
    ...dailies.map((it) => it.nightsWon.length),
  );
  const count = (test: (nightsWon: boolean[]) => unknown): number =>
    dailies.filter(({ nightsWon }) => test(nightsWon)).length;
  return okJson<Statistics>({
    ...figuresOf(dailies),
    streak: streakOf(
      played.map(({ date }) => date),
      account.nowMs(),
      account.profile.voidDates,
    ),
    weeksByNightsWon: range(nights + 1).map((wins) => count((won) => won.filter(Boolean).length === wins)),
    winsByNight: range(nights).map((night) => count((won) => won[night])),
    recent: dailies.slice(-RECENT_DAILIES).map(({ date, score }) => ({ date, score })),
    callouts: { ...figuresOf(callouts), won: callouts.filter(({ nightsWon }) => nightsWon[0]).length },
  });
}

export function readArchive(account: Account, { month, mode }: ArchiveQuery): Result<string> {
  const inMonth = "substr(date, 1, 7) = ?";
  const wholeWeeks = findResults(account, inMonth, month)
    .filter(isDated)
    .filter((result) => result.night === null && contestOf(result)?.mode === mode);
  // A later entry replaces an earlier one: practice from its worst score up, and then the daily itself.
  const days = new Map<string, Archive["days"][number]>();
  for (const { date, score } of sortBy(wholeWeeks, (result) => result.score)) {
    days.set(date, { date, status: "practised", runId: null, score });
  }
  for (const { date, runId, score } of findRuns(
    account,
    `mode = ? AND NOT aside AND ${inMonth}`,
    mode,
    month,
  ).filter(hasStarted)) {
    const inTime = wholeWeeks.find((result) => result.runId === runId && (result.ranked || result.struck));
    const status = score === null ? "unfinished" : inTime ? "ranked" : "late";
    const isWithdrawn = inTime && !stillRanks(account, inTime);
    if (date !== null)
      days.set(date, { date, status, runId, score, ...(isWithdrawn && { withdrawn: true }) });
  }
  return okJson<Archive>({ days: sortBy([...days.values()], ({ date }) => dayOfDate(date)) });
}

export function readResults(account: Account, query: PageQuery): Result<string> {
  const page = readPage<WeekResult>(account.sql, newestFirst("weeks", RESULT_COLUMN), query);
  if (!page.ok) return page;
  const results = page.value.items.map((result) => ({ ...result, ranked: stillRanks(account, result) }));
  return okJson<ResultPage>({ results, cursor: page.value.cursor });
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
  const contest = contestOf(result);
  const unplaced = okJson<RunResult>({ ...result, standing: null });
  // Another ruleset's week, or one night of any, has no board to stand on. Nor has a struck score.
  if (!contest || result.struck || result.night !== null || (result.aside && contest.mode === "daily"))
    return unplaced;
  const { id, bot } = account.profile;
  const { date, mode } = contest;
  const place = await askObject<Place>(`day ${date}`, () => {
    const day = dayOf(account.env, date);
    return result.ranked ? day.standing(id, date, mode) : day.wouldStand(result.score, bot, date, mode);
  });
  if (!place.ok) return unplaced;
  if (place.voided)
    return okJson<RunResult>({ ...result, ranked: false, standing: null, voided: place.voided });
  const standing = JSON.parse(place.value);
  return okJson<RunResult>({
    ...result,
    ...(result.ranked ? { standing } : { standing: null, wouldStand: standing }),
  });
}
