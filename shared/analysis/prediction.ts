import { type ProfileId, playWeekUnwatched } from "../bots/week.ts";
import { range } from "../core/lists.ts";
import type { WeekContent } from "../game/content.ts";
import { startWeek } from "../game/week/days.ts";
import type { WeekPlan } from "../game/week/schema.ts";
import type { NightStory } from "../rigging/schema/night.ts";

export type BotsNight = Partial<NightStory> & { night: number; won: boolean };

/** Has one kind of bot play a plan again and again, each time with other errors of judgement. */
export function predictNights(
  content: WeekContent,
  plan: WeekPlan,
  profile: ProfileId,
  nights: number,
): BotsNight[] {
  const monday = startWeek(content, plan, { mode: "practice" });
  return range(Math.ceil(nights / plan.jobs.length))
    .flatMap((play) => playWeekUnwatched(content, monday, profile, `prediction ${play}`).nights)
    .map(({ night, won, story }) => ({ night, won, ...story }));
}
