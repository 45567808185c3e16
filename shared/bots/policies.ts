import { byId, maxBy, minBy, sumBy } from "../core/lists.ts";
import type { CareerView } from "../game/career/schema.ts";

/** The id of the workshop item to buy now, for no more than `budget`, or null to wait. */
export type BuyingPolicy = (view: CareerView, budget: number) => string | null;

/** What a sweep found worth buying, for a save that had spent this much in the workshop. */
export interface ValueTable {
  spent: number;
  /** Only items that gained something. `value` is dollars a week. */
  values: { itemId: string; value: number }[];
}

/** Policy A. Once its advice runs out, the tip is the cheapest level that would work. */
export const followTheTip: BuyingPolicy = ({ workshop: { tip, cards } }, budget) => {
  const price = tip === null ? null : byId(cards, tip).price;
  return price !== null && price <= budget ? tip : null;
};

/** What must be bought, in order, for an item's next level to work. Empty if it cannot be had. */
function basketFor({ workshop: { cards } }: CareerView, itemId: string): { id: string; price: number }[] {
  const card = byId(cards, itemId);
  const owned = (wanted: string): number => sumBy(cards, ({ kind, level }) => (kind === wanted ? level : 0));
  const needsSlot = card.kind === "drone" && owned("drone") >= owned("slots");
  const slot = needsSlot ? cards.filter(({ kind }) => kind === "slots") : [];
  const isDead = card.caution !== null && !card.carried && card.kind !== "slots" && slot.length === 0;
  if (isDead || card.price === null || card.refusal?.code === "not-imported") return [];
  return [...slot, card].map(({ id, price }) => ({ id, price: price ?? 0 }));
}

/** Kit gains nothing from the shelf, where it stays if the van is full of pieces that its owner likes better. */
function wouldStayBehind(
  { levels, workshop }: CareerView,
  vanOrder: readonly string[],
  itemId: string,
): boolean {
  const likedBetter = vanOrder.slice(0, Math.max(0, vanOrder.indexOf(itemId)));
  return likedBetter.filter((id) => levels[id]).length >= workshop.vanPlaces;
}

/**
 * Policy B. It saves for the best value per dollar, and follows the tip once nothing of value is left. `vanOrder` is
 * the buyer's liking for each piece of Kit, best first.
 */
export function buyByValue(tables: readonly ValueTable[], vanOrder: readonly string[] = []): BuyingPolicy {
  return (view, budget) => {
    const spent = -(view.totals.money.workshop ?? 0);
    const values = minBy(tables, (table) => Math.abs(table.spent - spent))?.values ?? [];
    const wanted = values.flatMap(({ itemId, value }) => {
      const basket = wouldStayBehind(view, vanOrder, itemId) ? [] : basketFor(view, itemId);
      const price = sumBy(basket, (line) => line.price);
      return basket[0] ? [{ first: basket[0].id, price, perDollar: value / Math.max(1, price) }] : [];
    });
    const best = maxBy(wanted, ({ perDollar }) => perDollar);
    if (!best) return followTheTip(view, budget);
    return best.price <= budget ? best.first : null;
  };
}
