import { minBy } from "../core/lists.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { dollars } from "../core/words.ts";
import { droneItem, isCarried } from "./loadout.ts";
import { type HasWorkshop, levelOf, nextPrice } from "./price.ts";
import type { Item, Levels } from "./schema.ts";

export interface Buyer {
  levels: Levels;
  savings: number;
  /** The ports where a ship of theirs has landed. */
  landedAt: readonly string[];
  /** Left out, it is the content's. */
  vanPlaces?: number;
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
  places: number = workshop.vanPlaces,
): Result<string[]> {
  if (van.length > places) return refuse("van-full", `The van has ${places} places.`);
  if (new Set(van).size < van.length) return refuse("bad-van", "Each piece of Kit goes in the van once.");
  const owned = workshop.items.filter((item) => isCarried(item) && levelOf(levels, item.id) > 0);
  if (!van.every((id) => owned.some((item) => item.id === id))) {
    return refuse("bad-van", "Only Kit that you own can go in the van.");
  }
  return ok([...van]);
}

/** Why an item's next level would do nothing yet, or null if it would work at once. */
export function whyInert(content: HasWorkshop, levels: Levels, { effect }: Item): string | null {
  const owned = (kind: string): number =>
    content.workshop.items.reduce(
      (total, item) => total + (item.effect.kind === kind ? levelOf(levels, item.id) : 0),
      0,
    );
  if (effect.kind === "drone") return owned("slots") === 0 ? "It needs a launch slot to fly." : null;
  if (effect.kind === "drone-stat" && effect.drone) {
    const drone = droneItem(content, effect.drone);
    return levelOf(levels, drone.id) === 0 ? `It does nothing until you own the ${drone.name} drone.` : null;
  }
  if (effect.kind === "drone-stat" || effect.kind === "recharge") {
    return owned("drone") === 0 ? "It does nothing until you own a drone." : null;
  }
  return null;
}

/**
 * The item to buy next: the first piece of advice not yet taken, and after that the cheapest level that would
 * work, the earlier entry on a tie. Imports are never tipped. Null once the rest of the workshop is owned.
 */
export function tipFor(content: HasWorkshop, levels: Levels): string | null {
  const { advice, items } = content.workshop;
  const advised = advice.find(
    (id, place) => levelOf(levels, id) < advice.slice(0, place + 1).filter((other) => other === id).length,
  );
  if (advised) return advised;
  const useful = items.flatMap((item) => {
    const price = nextPrice(content, levels, item.id);
    return price === null || item.from || whyInert(content, levels, item) ? [] : [{ id: item.id, price }];
  });
  return minBy(useful, ({ price }) => price)?.id ?? null;
}
