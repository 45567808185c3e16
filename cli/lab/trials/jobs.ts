import { type ProfileId, playWeekUnwatched } from "../../../shared/bots/week.ts";
import type { Loadout } from "../../../shared/core/loadout.ts";
import { planCareerWeek } from "../../../shared/game/career/plan.ts";
import type { Content, WeekContent } from "../../../shared/game/content.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import { planWeek } from "../../../shared/game/week/plan.ts";
import type { WeekMode, WeekPlan, WeekState } from "../../../shared/game/week/schema.ts";
import { summariseWeek } from "../../../shared/game/week/summary.ts";

export interface WeekOutcome {
  takings: number;
  nightsWon: number;
  /** Of the records carried out. */
  worth: number;
  wallet: number;
  /** Each night's takings. */
  nights: number[];
}

/** A week that every arm plays, with the same errors from the bot. */
export interface TrialWeek {
  plan: WeekPlan;
  mode: WeekMode;
  botSeed: string;
}

export function outcomeOf(content: WeekContent, week: WeekState): WeekOutcome {
  const { takings, nightsWon, worth, wallet } = summariseWeek(content, week);
  const nights = week.nights.map(({ invoice }) => invoice.pay - invoice.spent);
  return { takings, nightsWon, worth, wallet, nights };
}

export function planTrial(job: {
  content: Content;
  seed: string;
  weekNumber: number;
  grade: number;
  retainerId: string;
}): WeekPlan {
  const { content, seed, weekNumber } = job;
  return planCareerWeek(content, { seed, weekNumber, townId: content.sale.homeTownId }, job);
}

/** A week on the daily's rules. A catch that the content lacks leaves the seed to draw one. */
export function planDailyTrial(job: {
  content: WeekContent;
  seed: string;
  catchId: string | null;
}): WeekPlan {
  const { content, seed, catchId } = job;
  const named = content.rigging.catches.filter(({ id }) => id === catchId);
  const rigging = named.length > 0 ? { ...content.rigging, catches: named } : content.rigging;
  return planWeek({ ...content, rigging }, { seed, date: null });
}

/** Plays one week once for each loadout. */
export function playArms(job: {
  content: WeekContent;
  week: TrialWeek;
  profileId: ProfileId;
  arms: readonly Loadout[];
}): WeekOutcome[] {
  const { content, week, profileId } = job;
  return job.arms.map((loadout) => {
    const monday = startWeek(content, week.plan, { mode: week.mode, loadout });
    return outcomeOf(content, playWeekUnwatched(content, monday, profileId, week.botSeed));
  });
}
