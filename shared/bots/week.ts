import { unwrap } from "../core/result.ts";
import type { WeekContent } from "../game/content.ts";
import { applyWeek } from "../game/week/apply.ts";
import { marketContext, nightContext } from "../game/week/days.ts";
import type { WeekAction, WeekState, WeekView } from "../game/week/schema.ts";
import { viewNight } from "../rigging/night/view.ts";
import { viewMarket } from "../sale/view.ts";
import { makeRigger } from "./rigging/rigger.ts";
import { makeDigger } from "./sale/digger.ts";

export const PROFILE_IDS = ["weak", "median", "strong"] as const;
export type ProfileId = (typeof PROFILE_IDS)[number];

/** All that a bot reads of a week's view. */
export type WeekSight = Pick<WeekView, "phase" | "day" | "saleDay" | "night" | "market">;

export interface WeekBotOptions {
  /** Whether it follows the morning paper's clues and hints. It does by default. */
  readsPaper?: boolean;
}

/** A bot for one week. In a career it digs on the sale day and skips the other daytimes. */
export function makeWeekBot(
  content: WeekContent,
  profileId: ProfileId,
  seed: string,
  { readsPaper = true }: WeekBotOptions = {},
): (view: WeekSight) => WeekAction {
  const rigger = makeRigger(content, profileId, seed);
  const digger = makeDigger(content, profileId, seed, { readsPaper });
  return ({ phase, night, market, day, saleDay }) => {
    if (phase === "morning") return { type: day === saleDay ? "go-digging" : "skip-daytime" };
    if (night && night.phase !== "invoice") return rigger(night);
    return market && market.phase !== "docket" ? digger(market) : { type: "next" };
  };
}

/** Only the parts of the view that a bot reads: no paper, bag, invoice or docket. */
function sightOf(content: WeekContent, week: WeekState): WeekSight {
  const { phase, day, night, market } = week;
  const isDigging = phase === "market" && market.today?.phase !== "docket";
  return {
    phase,
    day,
    saleDay: week.plan.market.saleDay,
    night: night && !night.result ? viewNight(content, nightContext(week), night) : null,
    market: isDigging ? viewMarket(content, marketContext(content, week), market) : null,
  };
}

/** Ends as `playWeek` does, by the same actions, but sooner. */
export function playWeekUnwatched(
  content: WeekContent,
  monday: WeekState,
  profileId: ProfileId,
  seed: string,
): WeekState {
  const bot = makeWeekBot(content, profileId, seed);
  let week = monday;
  while (week.phase !== "done") week = unwrap(applyWeek(content, week, bot(sightOf(content, week)))).week;
  return week;
}
