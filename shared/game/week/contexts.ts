import { at } from "../../core/lists.ts";
import { type NightContext, typicalRigCost } from "../../rigging/index.ts";
import type { MarketContext } from "../../sale/index.ts";
import type { WeekContent } from "../../schema/content.ts";
import type { WeekState } from "../../schema/week.ts";
import { tonightsJob } from "./days.ts";

// What each system is told of the week around it.

export function nightContext({ plan, day, loadout, wallet, nights, mode }: WeekState): NightContext {
  return { job: at(plan.jobs, day), loadout, wallet, past: nights, freePulls: mode === "practice" };
}

export function marketContext(content: WeekContent, week: WeekState): MarketContext {
  const job = tonightsJob(week);
  return {
    plan: week.plan.market,
    wallet: week.wallet,
    reserve: job ? content.week.brokeBelow : 0,
    rigCost: job && typicalRigCost(content, job),
    extraBagSlots: week.loadout.extraBagSlots,
  };
}
