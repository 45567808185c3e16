import type { WeekResult } from "../../shared/api/runs.ts";
import { ok, type Result, refuse } from "../../shared/core/result.ts";
import { reviewWeek } from "../../shared/game/review/review.ts";
import type { Benchmark, Review } from "../../shared/game/review/schema.ts";
import { askDay, benchmarkOf } from "../day/day.ts";
import { Recent } from "../recent.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { noResult } from "./history.ts";
import { type Rerun, rerun } from "./rerun.ts";
import { findRun, RUN_NOT_FOUND } from "./run-rows.ts";
import { findResults } from "./week-rows.ts";

/** By run id. The result page and each of the player's crews ask for the same review at about the same time. */
const reviews = new Recent<Review>(16);
/** By week key, for typed seeds. A date's is kept by its Day. */
const benchmarks = new Recent<Benchmark>(8);

async function benchmarkFor(
  account: Account,
  result: WeekResult,
  { content, week }: Rerun,
): Promise<Result<Benchmark>> {
  const { date, night, runId } = result;
  if (date !== null) {
    const json = await askDay(account.env, date, (day) => day.benchmark(date));
    return json.ok ? ok(JSON.parse(json.value)) : json;
  }
  // With no best rigs to go on, a review solves only the nights that were played.
  if (night !== null) return ok({ par: null, bestRigs: [] });
  const key = findRun(account, runId)?.weekKey;
  return key
    ? ok(benchmarks.get(key) ?? benchmarks.set(key, benchmarkOf(content, week.plan)))
    : RUN_NOT_FOUND;
}

export async function reviewOf(account: Account, result: WeekResult): Promise<Result<Review>> {
  if (result.mode === "career") return refuse("no-review", "Only dailies and practice are reviewed.");
  const cached = reviews.get(result.runId);
  if (cached) return ok(cached);
  const played = await rerun(account, result);
  if (!played.ok) return played;
  const benchmark = await benchmarkFor(account, result, played.value);
  if (!benchmark.ok) return benchmark;
  const { content, week } = played.value;
  return ok(reviews.set(result.runId, reviewWeek(content, week, benchmark.value)));
}

export async function readReview(account: Account, runId: string): Promise<Result<string>> {
  const [result] = findResults(account, "run_id = ?", runId);
  const review = result ? await reviewOf(account, result) : noResult(account, runId);
  return review.ok ? okJson<Review>(review.value) : review;
}
