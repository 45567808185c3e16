import { playWeek, type Turn } from "../../../shared/bots/play.ts";
import { makeRigger } from "../../../shared/bots/rigging/rigger.ts";
import { isShortOfCash, makeDigger } from "../../../shared/bots/sale/digger.ts";
import type { ProfileId } from "../../../shared/bots/week.ts";
import type { Content } from "../../../shared/game/content.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import type { WeekPlan } from "../../../shared/game/week/schema.ts";
import { viewWeek } from "../../../shared/game/week/view.ts";
import { rigCost } from "../../../shared/rigging/preview/margin.ts";

const NO_LIMIT = 10_000;

/** How one bot's daily went. */
export interface WeekDepth {
  nightsWon: number;
  broke: boolean;
  /** The bag's worth less what it cost. */
  saleGain: number;
  /** With more cash it would have bought another record, or a dearer rig on the night of the sale. */
  cashBound: boolean;
}

function cashWatcher(
  content: Content,
  profileId: ProfileId,
  seed: string,
  readsPaper: boolean,
): (turn: Turn) => boolean {
  const digger = makeDigger(content, profileId, seed, { readsPaper });
  const rigger = makeRigger(content, profileId, seed);
  return ({ seen, action }) => {
    if (seen.kind !== "week") return false;
    if (seen.market) return seen.market.phase === "digging" && isShortOfCash(digger, seen.market);
    if (!seen.night || action.type !== "lock-in" || seen.day !== seen.saleDay) return false;
    const rich = rigger({ ...seen.night, cash: NO_LIMIT });
    return "rig" in rich && rigCost(seen.night.sheet.gear, rich.rig) > seen.night.cash;
  };
}

export function weekDepth(
  content: Content,
  plan: WeekPlan,
  profileId: ProfileId,
  seed: string,
  readsPaper = true,
): WeekDepth {
  const isBound = cashWatcher(content, profileId, seed, readsPaper);
  let cashBound = false;
  const week = playWeek(content, startWeek(content, plan, { mode: "daily" }), profileId, seed, {
    readsPaper,
    onTurn: (turn) => {
      cashBound ||= isBound(turn);
    },
  });
  const { bag, nights, broke } = viewWeek(content, week);
  return {
    nightsWon: nights.filter(({ won }) => won).length,
    broke,
    saleGain: bag.worth - bag.spent,
    cashBound,
  };
}
