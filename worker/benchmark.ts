import { playWeek } from "../shared/bots/index.ts";
import { startWeek, summariseWeek } from "../shared/game/index.ts";
import { bestRigsOf } from "../shared/game/review/index.ts";
import type { Content } from "../shared/schema/content.ts";
import type { Benchmark } from "../shared/schema/review.ts";
import type { WeekPlan } from "../shared/schema/week.ts";

/** For the bot's own errors of judgement. It has nothing to do with the week's seed. */
const PAR_BOT_SEED = "par";

/** What a review measures against: the strong bot's score, and each night's best rig. Slow. */
export function benchmarkOf(content: Content, plan: WeekPlan): Benchmark {
  const played = playWeek(content, startWeek(content, plan, { mode: "practice" }), "strong", PAR_BOT_SEED);
  return { par: summariseWeek(content, played).score, bestRigs: bestRigsOf(content, plan) };
}
