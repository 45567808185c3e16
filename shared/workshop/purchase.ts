import { ok, type Result, refuse } from "../core/result.ts";
import { dollars } from "../core/words.ts";
import type { Item, Levels } from "../schema/workshop.ts";
import { isCarried } from "./loadout.ts";
import { type HasWorkshop, levelOf, nextPrice } from "./price.ts";

export interface Buyer {
  levels: Levels;
  savings: number;
  /** The ports where a ship of theirs has landed. */
  landedAt: readonly string[];
}

/** The one check on buying an item's next level. */
export function checkPurchase(
  content: HasWorkshop,
  { levels, savings, landedAt }: Buyer,
  itemId: string,
): Result<{ item: Item; price: number }> {
  const item = content.workshop.items.find(({ id }) => id === itemId);
  if (!item) return refuse("unknown-item", "The workshop sells no such thing.");
  const price = nextPrice(content, levels, itemId);
  if (price === null) return refuse("top-level", `You have all the ${item.name} there is.`);
  if (item.from && !landedAt.includes(item.from.port)) {
    return refuse("not-imported", `On sale once one of your ships has landed at ${item.from.name}.`);
  }
  if (price > savings) return refuse("not-enough-savings", `You are ${dollars(price - savings)} short.`);
  return ok({ item, price });
}

export function checkVan(
  { workshop }: HasWorkshop,
  levels: Levels,
  van: readonly string[],
): Result<string[]> {
  if (van.length > workshop.vanPlaces) return refuse("van-full", `The van has ${workshop.vanPlaces} places.`);
  if (new Set(van).size < van.length) return refuse("bad-van", "Each piece of Kit goes in the van once.");
  const owned = workshop.items.filter((item) => isCarried(item) && levelOf(levels, item.id) > 0);
  if (!van.every((id) => owned.some((item) => item.id === id))) {
    return refuse("bad-van", "Only Kit that you own can go in the van.");
  }
  return ok([...van]);
}
