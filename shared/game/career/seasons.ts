import type { Content } from "../content.ts";
import { cardOf } from "../week/plan.ts";
import type { WeekState } from "../week/schema.ts";
import { payApprentice, viewApprentice } from "./apprentice.ts";
import { dealGoals, meetGoals, viewGoals } from "./goals.ts";
import { reckonStorm, viewStorms, withSeasonsStorm } from "./named-storms.ts";
import { perksOf, prizesOffered } from "./perks.ts";
import {
  advance,
  forSeason,
  hasSeasons,
  progressOf,
  report,
  type Seasonal,
  say,
  seasonOf,
} from "./progress.ts";
import { viewRegulars, visitRegular } from "./regulars.ts";
import type { CareerState } from "./schema.ts";
import type { Progress, SeasonRules, SeasonView } from "./seasons-schema.ts";
import type { CareerStep } from "./step.ts";
import { shelveWornRecords, viewCareerStereo } from "./stereo.ts";

// The order of a season: how a career joins one, what a banked week does to it, and how the next begins.

export function seasonAt(content: Seasonal, weekNumber: number): SeasonRules["seasons"][number] {
  return forSeason(content.career.seasons.seasons, seasonOf(content, weekNumber));
}

/** A career that has no season yet joins the one that its week falls in, and keeps all that it has. */
export function joined(content: Content, career: CareerState, from: Partial<Progress> = {}): CareerState {
  if (!hasSeasons(content) || career.progress) return career;
  const progress: Progress = {
    career: 1,
    tradeId: null,
    goals: dealGoals(content, career),
    goalsMet: 0,
    tallies: {},
    storms: withSeasonsStorm(content, career, []),
    beaten: [],
    prizesDue: 0,
    perkIds: [],
    regulars: {},
    stereo: [],
    apprentice: false,
    news: [],
    ...from,
  };
  const topGrade = Math.max(career.topGrade, seasonAt(content, career.weekNumber).opensGrade);
  return { ...career, topGrade, progress };
}

/** What the week being banked did for the season. */
export function reckonWeek(content: Seasonal, step: CareerStep, week: WeekState): CareerStep {
  const banked = step.state.weekNumber;
  let next = payApprentice(content, advance(step, { news: [] }), week);
  next = reckonStorm(content, next, week, banked);
  next = visitRegular(content, next, week);
  return shelveWornRecords(content, next);
}

/** At the depot, once the ships are in: the goals that have been met, and the next season if this one is over. */
export function turnSeason(content: Seasonal, step: CareerStep, week: WeekState): CareerStep {
  const { weekNumber } = step.state;
  const next = meetGoals(content, step, week, weekNumber - 1);
  const number = seasonOf(content, weekNumber);
  if (number === seasonOf(content, weekNumber - 1)) return next;
  const career = next.state;
  const { name, blurb } = seasonAt(content, weekNumber);
  const storms = withSeasonsStorm(content, career, progressOf(career).storms);
  const title = say(content, "season-title", { number, name });
  return report(
    advance(next, { goals: dealGoals(content, career), storms }),
    { kind: "season", of: String(number), title, text: blurb },
    { type: "season-began", season: number },
  );
}

/** The highest licence that a player holds after a week. `earned` is what that week's wins would give them. */
export function gradeAfterWeek(
  content: Content,
  { weekNumber, topGrade }: CareerState,
  earned: number,
): number {
  if (!hasSeasons(content)) return Math.min(earned, content.rigging.grades.length);
  const allowed = Math.min(earned, seasonAt(content, weekNumber).topGrade);
  return Math.max(topGrade, allowed, seasonAt(content, weekNumber + 1).opensGrade);
}

export function heirloomsOf(content: Seasonal, career: CareerState): SeasonView["heirlooms"] {
  const kit = content.workshop.items.filter(
    ({ id, tab }) => career.levels[id] && ["kit", "imports"].includes(tab),
  );
  return [...perksOf(content, career), ...kit].map(cardOf);
}

export function viewSeason(content: Seasonal, career: CareerState): SeasonView {
  const { weeks, trades } = content.career.seasons;
  const number = seasonOf(content, career.weekNumber);
  const { name, blurb, topGrade } = seasonAt(content, career.weekNumber);
  const progress = progressOf(career);
  return {
    career: progress.career,
    number,
    name,
    blurb,
    firstWeek: (number - 1) * weeks + 1,
    lastWeek: number * weeks,
    topGrade,
    goals: viewGoals(content, career, number),
    storms: viewStorms(content, career),
    prizes: prizesOffered(content, career).map(cardOf),
    perks: perksOf(content, career).map(cardOf),
    regulars: viewRegulars(content, career),
    stereo: viewCareerStereo(content, career),
    apprentice: viewApprentice(content, career),
    news: progress.news,
    trades: trades.map(cardOf),
    heirlooms: heirloomsOf(content, career),
  };
}
