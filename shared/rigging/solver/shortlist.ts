import { at, sortBy } from "../../core/lists.ts";
import { bonusesFor } from "../preview/bonuses.ts";
import { chanceUnder, ladderPays, limitGustMs } from "../preview/ladder.ts";
import { bracing } from "../preview/margin.ts";
import { inStock } from "../preview/stock.ts";
import type { Site } from "../storm/state.ts";
import {
  type Plan,
  planFor,
  type Reading,
  reachInto,
  type Taste,
  takingsUnder,
  winChanceOf,
} from "./appraisal.ts";

// The best few of hundreds of sails, found without choosing fittings for those that could not be among them.

/**
 * Gives a pay that `planFor` cannot beat: every anchor is sound, a lost corner breaks nothing, and each corner has the
 * fitting that holds most, at the price of the cheapest that would hold at all.
 */
export function payCeiling(site: Site, { ambition }: Taste): (reading: Reading) => number {
  const { terms, stakes, forecast, gear, tracks = [] } = site.sheet;
  const stock = inStock(gear, []);
  const braced = bracing(gear, { guyed: "" }, "");
  const lostFee = site.rigging.rules.pay.lostShare * terms.fee;
  return (reading) => {
    const { anchors, corners, sail, pondKg, health } = reading;
    let [reach, limitMs, price] = [1, Number.MAX_VALUE, 0];
    for (const [index, { loadKn, squallKn, snatchShare, wear }] of corners.entries()) {
      const anchorKn = braced * at(anchors, index).ratingKn.high;
      let mostKn = 0;
      for (const fitting of stock) {
        const softened = 1 - snatchShare * (1 - (fitting.snatchFactor ?? 1));
        const asIfKn =
          Math.min(anchorKn, fitting.holdsKn * (1 - wear * (fitting.wearFactor ?? 1))) / softened;
        if (mostKn <= loadKn.low && asIfKn > loadKn.low) price += fitting.price;
        mostKn = Math.max(mostKn, asIfKn);
      }
      reach = Math.min(reach, reachInto(loadKn, mostKn));
      limitMs = Math.min(limitMs, limitGustMs(squallKn, forecast.odds.squallGustMs, mostKn));
    }
    const half = ((terms.gardenMax * health) / 100 + terms.cleanBonus) / 2;
    const fallenAt = (cost: number): number => lostFee + half - (1 - terms.refundShare) * cost;
    const hopeless = fallenAt(corners.length * at(stock, 0).price);
    if (reach <= 0) return hopeless;
    const { tags, fullHouse, clearway } = takingsUnder(site, reading);
    const fittings = anchors.map(() => "carabiner");
    const showing = { sail, pondKg, health, fullHouse, anchors, fittings, nearLimit: anchors.length };
    const odds = forecast.squallsMs?.map((gustMs) => chanceUnder(gustMs, limitMs));
    const pot = stakes && odds ? Math.max(...ladderPays(stakes, odds, 0)) : 0;
    const onTop = terms.fee - lostFee + clearway + ambition * (tags + bonusesFor(tracks, showing) + pot);
    return Math.max(hopeless, fallenAt(price) + reach * (half + winChanceOf(site, reading, true) * onTop));
  };
}

export function bestFirst(plans: readonly Plan[]): Plan[] {
  return sortBy(plans, ({ pay }) => -pay);
}

/** Best first, with ties in the readings' own order. */
export function shortlist(site: Site, readings: readonly Reading[], taste: Taste, count: number): Plan[] {
  const ceilings = readings.map(payCeiling(site, taste));
  const plans: (Plan | undefined)[] = readings.map(() => undefined);
  const pays: number[] = [];
  for (const index of sortBy([...readings.keys()], (place) => -at(ceilings, place))) {
    if (at(ceilings, index) < (pays[count - 1] ?? Number.NEGATIVE_INFINITY)) break;
    const plan = planFor(site, at(readings, index), taste);
    plans[index] = plan;
    pays.splice(pays.findLastIndex((pay) => pay >= plan.pay) + 1, 0, plan.pay);
    pays.length = Math.min(pays.length, count);
  }
  return bestFirst(plans.filter((plan) => plan !== undefined)).slice(0, count);
}
