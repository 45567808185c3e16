import { range, sumBy } from "../core/lists.ts";
import { power } from "../core/maths.ts";
import type { Levels, Price, WorkshopContent } from "./schema.ts";

export interface HasWorkshop {
  workshop: WorkshopContent;
}

export function priceOf({ workshop }: HasWorkshop, itemId: string): Price {
  const price = workshop.prices[itemId];
  if (!price) throw new Error(`The workshop has no price for "${itemId}"`);
  return price;
}

export function levelOf(levels: Levels, itemId: string): number {
  return levels[itemId] ?? 0;
}

export function withLevel(levels: Levels, itemId: string): Levels {
  return { ...levels, [itemId]: levelOf(levels, itemId) + 1 };
}

function levelPrice({ base, growth }: Price, owned: number): number {
  return Math.round(base * power(growth, owned));
}

/** Null once every level is owned. */
export function nextPrice(content: HasWorkshop, levels: Levels, itemId: string): number | null {
  const price = priceOf(content, itemId);
  const owned = levelOf(levels, itemId);
  return owned < price.levels ? levelPrice(price, owned) : null;
}

/** What these levels cost at today's prices. */
export function costOf(content: HasWorkshop, levels: Levels): number {
  return sumBy(Object.entries(levels), ([itemId, owned]) =>
    sumBy(range(owned), (level) => levelPrice(priceOf(content, itemId), level)),
  );
}
