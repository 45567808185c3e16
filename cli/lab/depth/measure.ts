import type { ProfileId } from "../../../shared/bots/week.ts";
import { childSeed } from "../../../shared/core/random.ts";
import type { Content } from "../../../shared/game/content.ts";
import { planWeek } from "../../../shared/game/week/plan.ts";
import { type NightDepth, nightDepth } from "./rigs.ts";
import { type WeekDepth, weekDepth } from "./weeks.ts";

/** Everything that the targets need from one daily. */
export interface SeedDepth {
  nights: NightDepth[];
  /** `paperless` is the median bot ignoring the morning paper. */
  weeks: Record<ProfileId | "paperless", WeekDepth>;
}

export function measureSeed(content: Content, seedNumber: number): SeedDepth {
  const seed = childSeed("depth", seedNumber);
  const plan = planWeek(content, { seed, date: null });
  const botSeed = childSeed("depth-bot", seedNumber);
  return {
    nights: plan.jobs.map((job) => nightDepth(content, job, seed)),
    weeks: {
      weak: weekDepth(content, plan, "weak", botSeed),
      median: weekDepth(content, plan, "median", botSeed),
      strong: weekDepth(content, plan, "strong", botSeed),
      paperless: weekDepth(content, plan, "median", botSeed, false),
    },
  };
}
