import type { ReplayNight, ReplaySteps } from "../api/runs.ts";
import { type ProfileId, playWeekUnwatched } from "../bots/week.ts";
import type { Result } from "../core/result.ts";
import { ok, refuse } from "../core/result.ts";
import { ViewCache } from "../game/career/view.ts";
import type { Content, WeekContent } from "../game/content.ts";
import { view, weekOf } from "../game/play.ts";
import { bestRigsOf } from "../game/review/best.ts";
import { reviewCareerWeek, reviewWeek } from "../game/review/review.ts";
import type { Benchmark, Review } from "../game/review/schema.ts";
import type { GameState } from "../game/schema.ts";
import { nightContext, startWeek } from "../game/week/days.ts";
import { planWeek } from "../game/week/plan.ts";
import type { WeekPlan } from "../game/week/schema.ts";
import { summariseWeek } from "../game/week/summary.ts";
import { viewNight } from "../rigging/night/view.ts";
import { type BotsNight, predictNights } from "./prediction.ts";
import type { Recording } from "./rerun.ts";
import { rerun } from "./rerun.ts";

// The work that takes too long to be done where actions are served. A job carries all that it needs, as JSON, so
// that it can be done in any other thread or isolate.

export type AnalysisJob =
  | { kind: "deal"; content: WeekContent; seed: string; date: string | null }
  | { kind: "benchmark"; content: Content; plan: WeekPlan }
  | { kind: "predict"; content: WeekContent; plan: WeekPlan; profile: ProfileId; nights: number }
  | { kind: "review"; recording: Recording; benchmark: Benchmark }
  | { kind: "steps"; recording: Recording; from: number; limit: number }
  | { kind: "night"; recording: Recording; night: number };

/** Each kind has a queue of its own, so that a rush for pars holds up no deal. This many may wait in it. */
export const QUEUE_LENGTHS: Readonly<Record<AnalysisJob["kind"], number>> = {
  deal: 200,
  benchmark: 8,
  predict: 8,
  review: 100,
  steps: 100,
  night: 100,
};

/** For the bot's own errors of judgement. It has nothing to do with the week's seed. */
const PAR_BOT_SEED = "par";

/** What a review measures against: the strong bot's score, and each night's best rig. */
function benchmarkOf(content: Content, plan: WeekPlan): Benchmark {
  const played = playWeekUnwatched(
    content,
    startWeek(content, plan, { mode: "practice" }),
    "strong",
    PAR_BOT_SEED,
  );
  return { par: summariseWeek(content, played).score, bestRigs: bestRigsOf(content, plan) };
}

function dawnOf(
  content: Content,
  steps: readonly { state: GameState }[],
  night: number,
): Result<ReplayNight> {
  const week = steps.map(({ state }) => weekOf(state)).find((each) => each?.night?.result?.night === night);
  return week?.night
    ? ok({ view: viewNight(content, nightContext(week), week.night) })
    : refuse("night-not-worked", `Night ${night} was not worked that week.`);
}

function answerTo(
  job: AnalysisJob,
): Result<WeekPlan | Benchmark | Review | ReplaySteps | ReplayNight | BotsNight[]> {
  if (job.kind === "deal") return ok(planWeek(job.content, job));
  if (job.kind === "benchmark") return ok(benchmarkOf(job.content, job.plan));
  if (job.kind === "predict") return ok(predictNights(job.content, job.plan, job.profile, job.nights));
  const played = rerun(job.recording);
  if (!played.ok) return played;
  const { content } = job.recording;
  const { steps, week } = played.value;
  if (job.kind === "review") {
    const moments = steps.flatMap(({ state }) => weekOf(state) ?? []);
    return ok(
      week.mode === "career"
        ? reviewCareerWeek(content, moments, week)
        : reviewWeek(content, week, job.benchmark),
    );
  }
  if (job.kind === "night") return dawnOf(content, steps, job.night);
  const cache = new ViewCache();
  const page = steps.slice(job.from, job.from + job.limit);
  return ok({
    from: job.from,
    total: steps.length,
    steps: page.map(({ action, events, state }) => ({ action, events, view: view(content, state, cache) })),
  });
}

/** Takes a job as JSON text, and gives its answer as an HTTP reply: 409 for a refusal, and 500 for a bug. */
export function analyse(jobJson: string): { status: 200 | 409 | 500; body: string } {
  try {
    const answer = answerTo(JSON.parse(jobJson));
    return { status: answer.ok ? 200 : 409, body: JSON.stringify(answer.ok ? answer.value : answer.error) };
  } catch (error) {
    return { status: 500, body: String(error instanceof Error ? error.stack : error) };
  }
}
