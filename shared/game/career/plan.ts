import { firstMondayOf, makeIsoDate } from "../../core/calendar.ts";
import { at, byId } from "../../core/lists.ts";
import { childSeed, stream } from "../../core/random.ts";
import { planJobs } from "../../rigging/generator/plan.ts";
import { planMarket } from "../../sale/plan.ts";
import type { MarketPlan } from "../../sale/schema/market.ts";
import { planTown } from "../../sale/towns.ts";
import type { Content } from "../content.ts";
import { SAVE_FORMAT } from "../migrations.ts";
import { cardOf } from "../week/plan.ts";
import { rulesIn } from "../week/rulesets.ts";
import type { RulesetId, WeekPlan } from "../week/schema.ts";
import { type Diary, dealCareerJobs, nightsAhead } from "./bookings.ts";
import { hasSeasons, type Seasonal } from "./progress.ts";
import type { CareerState, CareerView } from "./schema.ts";
import type { NightAhead } from "./seasons-schema.ts";

/** A week's seed depends on these alone, so nothing that the player owns or did can move a storm. */
type WeekKey = Pick<CareerState, "seed" | "weekNumber">;

function weekSeed({ seed, weekNumber }: WeekKey): string {
  return childSeed(seed, "week", weekNumber);
}

export function marketSeed(key: WeekKey): string {
  return childSeed(weekSeed(key), "market");
}

type Booked = WeekKey & Diary & { progress?: { career?: number } | undefined };

/** The first week of a player's first career is the Classic ladder, as an apprenticeship. */
function isFromDeck(content: Content, { weekNumber, progress }: Booked): content is Seasonal {
  return hasSeasons(content) && (weekNumber > 1 || (progress?.career ?? 1) > 1);
}

/** A site from the deck has no room for a second bed. */
export function retainersFor(content: Content, career: Booked): Content["rigging"]["retainers"] {
  const isDeck = isFromDeck(content, career);
  return content.rigging.retainers.filter(({ conditions }) => !(isDeck && conditions.secondBed));
}

export function retainersOffered(content: Content, career: Booked): Content["rigging"]["retainers"] {
  const shuffled = stream(weekSeed(career), "retainers").shuffled(retainersFor(content, career));
  return shuffled.slice(0, content.career.retainersOffered);
}

/** Without seasons: the next named storm, from its announcement to the end of its week. Names are used in turn. */
export function namedStormAhead(content: Content, { seed, weekNumber }: WeekKey): CareerView["namedStorm"] {
  const { namedStormEveryWeeks, namedStormNoticeWeeks } = content.career;
  const turn = Math.ceil(weekNumber / namedStormEveryWeeks);
  const week = turn * namedStormEveryWeeks;
  if (week - weekNumber > namedStormNoticeWeeks) return null;
  const storms = stream(seed, "named-storms").shuffled(content.rigging.namedStorms);
  return { ...cardOf(at(storms, (turn - 1) % storms.length)), week };
}

export function planTownWeek(content: Content, key: WeekKey, townId: string): MarketPlan {
  return planMarket(content, marketSeed(key), planTown(content, key.seed, townId));
}

export function weekAhead(content: Content, career: Booked): NightAhead[] | undefined {
  return isFromDeck(content, career)
    ? nightsAhead(content, childSeed(weekSeed(career), "deck"), career)
    : undefined;
}

export function planCareerWeek(
  content: Content,
  career: Booked,
  { retainerId, grade }: { retainerId: string; grade: number },
): WeekPlan {
  const retainer = byId(content.rigging.retainers, retainerId);
  const planned = (ruleset: RulesetId, dealt: Pick<WeekPlan, "jobs">): WeekPlan => ({
    format: SAVE_FORMAT,
    rules: rulesIn({ ...content.week, ruleset }),
    date: makeIsoDate(firstMondayOf(career.weekNumber - 1)),
    catch: cardOf(retainer),
    grade,
    ...dealt,
    market: planTownWeek(content, career, career.townId),
  });
  if (isFromDeck(content, career)) {
    const seed = childSeed(weekSeed(career), "deck");
    return planned("standard", dealCareerJobs(content, seed, career, grade, retainer.conditions));
  }
  const storm = namedStormAhead(content, career);
  const namedStormId = storm?.week === career.weekNumber ? storm.id : undefined;
  const jobs = planJobs(content, childSeed(weekSeed(career), "jobs"), { grade, retainerId, namedStormId });
  return planned("classic", { jobs });
}
