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
import type { WeekPlan } from "../week/schema.ts";
import type { CareerState, CareerView } from "./schema.ts";

/** A week's seed depends on these alone, so nothing that the player owns or did can move a storm. */
type WeekKey = Pick<CareerState, "seed" | "weekNumber">;

function weekSeed({ seed, weekNumber }: WeekKey): string {
  return childSeed(seed, "week", weekNumber);
}

export function marketSeed(key: WeekKey): string {
  return childSeed(weekSeed(key), "market");
}

export function retainersOffered(content: Content, key: WeekKey): Content["rigging"]["retainers"] {
  const shuffled = stream(weekSeed(key), "retainers").shuffled(content.rigging.retainers);
  return shuffled.slice(0, content.career.retainersOffered);
}

/** The next named storm, from its announcement to the end of its week. Names are used in turn. */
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

export function planCareerWeek(
  content: Content,
  career: WeekKey & Pick<CareerState, "townId">,
  { retainerId, grade }: { retainerId: string; grade: number },
): WeekPlan {
  const storm = namedStormAhead(content, career);
  const namedStormId = storm?.week === career.weekNumber ? storm.id : undefined;
  return {
    format: SAVE_FORMAT,
    rules: rulesIn({ ...content.week, ruleset: "classic" }),
    date: makeIsoDate(firstMondayOf(career.weekNumber - 1)),
    catch: cardOf(byId(content.rigging.retainers, retainerId)),
    grade,
    jobs: planJobs(content, childSeed(weekSeed(career), "jobs"), { grade, retainerId, namedStormId }),
    market: planTownWeek(content, career, career.townId),
  };
}
