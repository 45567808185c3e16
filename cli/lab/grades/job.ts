import { playWeekUnwatched } from "../../../shared/bots/week.ts";
import { at } from "../../../shared/core/lists.ts";
import { retainersFor } from "../../../shared/game/career/plan.ts";
import type { Content } from "../../../shared/game/content.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import { outcomeOf, planTrial } from "../trials/jobs.ts";

/** Any week after the apprenticeship would do. */
const WEEK = 2;

/** The nights that the strong bot wins, with no upgrades and no tracks, in one week at a licence grade. */
export function wonAtGrade(job: { content: Content; grade: number; seedNumber: number }): number {
  const { content, grade, seedNumber } = job;
  const key = { seed: `grade-${seedNumber}`, weekNumber: WEEK, townId: content.sale.homeTownId };
  const retainers = retainersFor(content, key);
  const plan = planTrial({
    content,
    ...key,
    grade,
    retainerId: at(retainers, seedNumber % retainers.length).id,
  });
  const monday = startWeek(content, plan, { mode: "career" });
  return outcomeOf(content, playWeekUnwatched(content, monday, "strong", `bot-${seedNumber}`)).nightsWon;
}
