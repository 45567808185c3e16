import type { WeekContent } from "../schema/content.ts";
import type { WeekAction, WeekView } from "../schema/week.ts";
import { makeRigger } from "./rigging/index.ts";
import { makeDigger } from "./sale/index.ts";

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
