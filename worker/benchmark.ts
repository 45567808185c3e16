import { playWeek } from "../shared/bots/play.ts";
import type { Content } from "../shared/game/content.ts";
import { bestRigsOf } from "../shared/game/review/best.ts";
import type { Benchmark } from "../shared/game/review/schema.ts";
import { startWeek } from "../shared/game/week/days.ts";
import type { WeekPlan } from "../shared/game/week/schema.ts";
import { summariseWeek } from "../shared/game/week/summary.ts";

/** For the bot's own errors of judgement. It has nothing to do with the week's seed. */
const PAR_BOT_SEED = "par";

/** What a review measures against: the strong bot's score, and each night's best rig. Slow. */
export function benchmarkOf(content: Content, plan: WeekPlan): Benchmark {
  const played = playWeek(content, startWeek(content, plan, { mode: "practice" }), "strong", PAR_BOT_SEED);
  return { par: summariseWeek(content, played).score, bestRigs: bestRigsOf(content, plan) };
}
