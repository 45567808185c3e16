import type { SaleContent } from "../schema/sale/content.ts";
import { metresBetween, type Place } from "./clock.ts";

/** Every set that could be the roster: as many shops as may take part, with no pair too far apart. */
export function possibleRosters<Site extends Place>(sale: SaleContent, shops: readonly Site[]): Site[][] {
  const { most, withinM } = sale.roster;
  const sets: Site[][] = [[]];
  for (const shop of shops) {
    const joinable = sets.filter(
      (set) => set.length < most && set.every((other) => metresBetween(shop, other) <= withinM),
    );
    sets.push(...joinable.map((set) => [...set, shop]));
  }
  const largest = Math.max(...sets.map((set) => set.length));
  return sets.filter((set) => set.length === largest);
}
