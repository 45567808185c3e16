import { byId } from "../../core/lists.ts";
import { stream } from "../../core/random.ts";
import type { DiggerLore, DiggerProfile, WithSale } from "../../sale/schema/content.ts";
import type { MarketView } from "../../sale/schema/view.ts";

export interface DiggerOptions {
  /** True unless told otherwise. */
  readsPaper?: boolean;
}

/** A bot at one moment. It has no memory: what it notices is keyed, so it notices the same on every look. */
export interface Digger extends DiggerProfile {
  lore: DiggerLore;
  readsPaper: boolean;
  view: MarketView;
  /** What it thinks that a track would add to the nights ahead. */
  trackWorth(id: string): number;
  happens(chance: number, ...label: (string | number)[]): boolean;
}

export function diggerAt(
  { sale }: WithSale,
  profileId: string,
  seed: string,
  { readsPaper = true }: DiggerOptions,
  view: MarketView,
): Digger {
  // The want list tells one week from the next, for a bot that keeps its seed through a career.
  const today = [view.town, view.day, ...view.bag.wants.map(({ text }) => text)];
  return {
    ...byId(sale.diggers.profiles, profileId),
    lore: sale.diggers.lore,
    readsPaper,
    view,
    trackWorth: () => 0,
    happens: (chance, ...label) =>
      chance >= 1 || (chance > 0 && stream(seed, ...today, ...label).chance(chance)),
  };
}
