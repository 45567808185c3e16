import { WEEKDAYS } from "../core/calendar.ts";
import { at, byId } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import { fill } from "../core/words.ts";
import type { WithSale } from "../schema/sale/content.ts";
import type { Market } from "../schema/sale/market.ts";
import type { Rumour, Town } from "../schema/sale/town.ts";
import { drawRoster, saleDayOf } from "./plan.ts";

export interface Grapevine {
  nextWeekSeed: string;
  towns: readonly Town[];
  /** Where this week is worked. */
  townId: string;
  market: Pick<Market, "visited">;
}

/** True word of next week's sales elsewhere: one rumour from the pub, and one from each keeper met this week. */
export function rumoursHeard(
  { sale }: WithSale,
  { nextWeekSeed, towns, townId, market }: Grapevine,
): Rumour[] {
  const { shops } = byId(towns, townId);
  const tellers = [sale.lines.gossip, ...market.visited.map((shopId) => byId(shops, shopId).keeper)];
  // Nobody gossips about a one-shop sale.
  const worthTelling = towns.filter((town) => town.id !== townId && town.rosterSize > 1);
  const subjects = stream(nextWeekSeed, "rumours", townId).shuffled(worthTelling).slice(0, tellers.length);
  return subjects.flatMap((town, index) => {
    const saleDay = saleDayOf(nextWeekSeed, town);
    if (saleDay === null) return [];
    const percentOff = Math.max(
      ...drawRoster(sale, nextWeekSeed, town, saleDay).map((shop) => shop.percentOff),
    );
    const line = stream(nextWeekSeed, "rumour", town.id).pick(sale.lines.rumours);
    const words = {
      keeper: at(tellers, index),
      town: town.name,
      day: at(WEEKDAYS, saleDay),
      percent: percentOff,
    };
    return [{ townId: town.id, saleDay, percentOff, text: fill(line, words) }];
  });
}
