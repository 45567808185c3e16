import type { WeekResult } from "../../shared/api/runs.ts";
import { ok, type Result, refuse } from "../../shared/core/result.ts";
import { reviewWeek } from "../../shared/game/review/review.ts";
import type { Benchmark, Review } from "../../shared/game/review/schema.ts";
import { askDay } from "../day/day.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { seededBenchmark } from "./frozen.ts";
import { noResult } from "./history.ts";
import { type Rerun, rerun } from "./rerun.ts";
import { findResults } from "./week-rows.ts";

async function benchmarkFor(
  account: Account,
  result: WeekResult,
  { edition, week }: Rerun,
): Promise<Result<Benchmark>> {
  const { date, night, runId } = result;
  if (date !== null) {
    const json = await askDay(account.env, date, (day) => day.benchmark(date));
    return json.ok ? ok(JSON.parse(json.value)) : json;
  }
  // With no best rigs to go on, a review solves only the nights that were played.
  if (night !== null) return ok({ par: null, bestRigs: [] });
  return ok(seededBenchmark(account, runId, { edition, plan: week.plan }));
}

export async function reviewOf(account: Account, result: WeekResult): Promise<Result<Review>> {
  if (result.mode === "career") return refuse("no-review", "Only dailies and practice are reviewed.");
  const played = await rerun(account, result);
  if (!played.ok) return played;
  const benchmark = await benchmarkFor(account, result, played.value);
  if (!benchmark.ok) return benchmark;
  const { edition, week } = played.value;
  return ok(reviewWeek(edition.content, week, benchmark.value));
}

export async function readReview(account: Account, runId: string): Promise<Result<string>> {
  const [result] = findResults(account, "run_id = ?", runId);
  const review = result ? await reviewOf(account, result) : noResult(account, runId);
  return review.ok ? okJson<Review>(review.value) : review;
}
