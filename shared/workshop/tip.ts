import { minBy } from "../core/lists.ts";
import type { Item, Levels } from "../schema/workshop.ts";
import { droneItem } from "./loadout.ts";
import { type HasWorkshop, levelOf, nextPrice } from "./price.ts";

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
