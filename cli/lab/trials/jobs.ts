import { type ProfileId, playWeekUnwatched } from "../../../shared/bots/week.ts";
import { byId } from "../../../shared/core/lists.ts";
import type { Loadout } from "../../../shared/core/loadout.ts";
import type { Diary } from "../../../shared/game/career/bookings.ts";
import { planCareerWeek } from "../../../shared/game/career/plan.ts";
import { type Content, contentUnder, type WeekContent } from "../../../shared/game/content.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import { catchesIn, planWeek } from "../../../shared/game/week/plan.ts";
import type { RulesetId, WeekMode, WeekPlan, WeekState } from "../../../shared/game/week/schema.ts";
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
  /** A career's stereo. */
  loaded?: WeekState["loaded"];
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
  /** Left out, it is a week at home with no named storm. */
  diary?: Diary | null;
}): WeekPlan {
  const { content, seed, weekNumber, diary } = job;
  return planCareerWeek(content, { seed, weekNumber, townId: content.sale.homeTownId, ...diary }, job);
}

/** A week on the daily's rules, under one catch of its ruleset's. */
export function planDailyTrial(job: {
  content: WeekContent;
  seed: string;
  ruleset: RulesetId;
  catchId: string;
}): WeekPlan {
  const { content, seed, ruleset, catchId } = job;
  const catches = [byId(catchesIn(contentUnder(content, ruleset)), catchId)];
  const { deck } = content.rigging;
  const rigging = { ...content.rigging, catches, ...(deck && { deck: { ...deck, catches } }) };
  return planWeek({ ...content, rigging }, { seed, date: null, ruleset });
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
    const monday = startWeek(content, week.plan, { mode: week.mode, loadout, loaded: week.loaded });
    return outcomeOf(content, playWeekUnwatched(content, monday, profileId, week.botSeed));
  });
}
