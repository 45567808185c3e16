import type { Recording } from "../../shared/analysis/rerun.ts";
import type { StepsQuery, WeekResult } from "../../shared/api/runs.ts";
import type { Result } from "../../shared/core/result.ts";
import { ok, refuse } from "../../shared/core/result.ts";
import type { Benchmark } from "../../shared/game/review/schema.ts";
import { askAnalyst } from "../analyst.ts";
import { askDay } from "../day/day.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { dealtWeekOf, editionUnder, seededBenchmark } from "./frozen.ts";
import { noResult } from "./history.ts";
import { parseLog } from "./run.ts";
import { findRun, RUN_NOT_FOUND } from "./run-rows.ts";
import { findResults, openReplay } from "./week-rows.ts";

// A finished week's review and steps. This gathers what the analyst needs, and shares its answers.

const NO_REVIEW = refuse("no-review", "That week's moves are no longer kept, so it cannot be reviewed.");

async function recordingOf(
  account: Account,
  { runId, replayId, score }: WeekResult,
): Promise<Result<Recording>> {
  const opened = (replayId && openReplay(account, "replay_id = ?", replayId)) || RUN_NOT_FOUND;
  if (!opened.ok) return opened;
  const { snapshot, contentHash, log, format, view } = opened.value;
  const played = { log: parseLog(log, format), score, closingView: view };
  if (snapshot) {
    const edition = editionUnder(account, contentHash);
    if (!edition.ok) return edition;
    return ok({ ...played, content: edition.value.content, opening: { save: snapshot } });
  }
  const head = findRun(account, runId);
  if (!head) return RUN_NOT_FOUND;
  const week = await dealtWeekOf(account, head);
  if (!week.ok) return week;
  const { edition, plan } = week.value;
  return ok({
    ...played,
    content: edition.content,
    opening: { plan, mode: head.mode, onlyNight: head.night },
  });
}

export function stepsOf(
  account: Account,
  result: WeekResult,
  { from, limit }: StepsQuery,
): Promise<Result<string>> {
  return account.analyses.once(`steps ${result.replayId} ${from} ${limit}`, async () => {
    const recording = await recordingOf(account, result);
    return recording.ok
      ? askAnalyst(account.env, { kind: "steps", recording: recording.value, from, limit })
      : recording;
  });
}

export function nightOf(account: Account, result: WeekResult, night: number): Promise<Result<string>> {
  return account.analyses.once(`night ${result.replayId} ${night}`, async () => {
    const recording = await recordingOf(account, result);
    return recording.ok
      ? askAnalyst(account.env, { kind: "night", recording: recording.value, night })
      : recording;
  });
}

async function benchmarkFor(
  account: Account,
  { mode, date, night, runId, ruleset }: WeekResult,
): Promise<Result<string>> {
  if (date !== null) return askDay(account.env, date, (day) => day.benchmark(date, ruleset));
  // With no best rigs to go on, a review solves only the nights that were played.
  return night === null && mode !== "career"
    ? seededBenchmark(account, runId)
    : okJson<Benchmark>({ par: null, bestRigs: [] });
}

/** As JSON text. The result page and each of the player's crews ask for it at about the same time. */
export async function reviewOf(account: Account, result: WeekResult): Promise<Result<string>> {
  if (result.replayId === null) return NO_REVIEW;
  return account.analyses.once(`review ${result.replayId}`, async () => {
    const recording = await recordingOf(account, result);
    if (!recording.ok) return recording;
    const benchmark = await benchmarkFor(account, result);
    if (!benchmark.ok) return benchmark;
    return askAnalyst(account.env, {
      kind: "review",
      recording: recording.value,
      benchmark: JSON.parse(benchmark.value),
    });
  });
}

export async function readReview(account: Account, runId: string, week?: number): Promise<Result<string>> {
  const condition = "run_id = ?1 AND (?2 IS NULL OR result ->> 'week' = ?2)";
  const [result] = findResults(account, condition, runId, week ?? null);
  return result ? reviewOf(account, result) : noResult(account, runId);
}
