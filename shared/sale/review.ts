import { maxBy, sortBy } from "../core/lists.ts";
import type { SaleContent, WithSale } from "../schema/sale/content.ts";
import type { MarketReview } from "../schema/sale/docket.ts";
import type { Market, MarketPlan } from "../schema/sale/market.ts";
import { type Bag, bagOf, type Purchase, scoreFrom, spentOn, withPurchase } from "./bag.ts";
import { docketFor } from "./docket.ts";
import { findOf, type Offer, offersSeen } from "./offers.ts";
import { fills } from "./wants.ts";
import { worthOf } from "./worth.ts";

export interface Means {
  /** What could have been spent that day: the morning's wallet, less the reserve. */
  cash: number;
  extraBagSlots: number;
}

/** The latest daytime's bag beside the best that the same crates held, with every guide in sight. */
export function reviewMarket(
  { sale }: WithSale,
  plan: MarketPlan,
  market: Market,
  means: Means,
): MarketReview {
  const { today } = market;
  if (!today) return { gain: 0, best: { finds: [], spent: 0, worth: 0, gain: 0 }, gemsMissed: [] };
  const earlier = bagOf(sale, plan, { ...market, bag: market.bag.filter(({ day }) => day !== today.day) });
  const slots = sale.bagSlots + means.extraBagSlots - market.carried.length - earlier.purchases.length;
  const start = { purchases: [], openWants: earlier.openWants };
  const best = bestPurchases(sale, start, offersSeen(plan, market, today), { cash: means.cash, slots });
  const { worth, spent, gemsMissed } = docketFor(sale, plan, market, today);
  return {
    gain: worth - spent,
    best: {
      finds: best.map((purchase) => findOf(plan, purchase)),
      spent: spentOn(best),
      worth: scoreFrom(best),
      gain: gainFrom(best),
    },
    gemsMissed,
  };
}

function gainFrom(purchases: readonly Purchase[]): number {
  return scoreFrom(purchases) - spentOn(purchases);
}

/** An exact knapsack: each offer in turn is added to every bag that is still in the running. */
function bestPurchases(
  sale: SaleContent,
  start: Bag,
  offers: Offer[],
  limits: { cash: number; slots: number },
): Purchase[] {
  const useful = offers.filter(
    (offer) => worthOf(offer) > offer.price || start.openWants.some((want) => fills(offer.record, want)),
  );
  let bags = [start];
  for (const offer of useful) {
    const roomy = bags.filter(
      ({ purchases }) => purchases.length < limits.slots && spentOn(purchases) + offer.price <= limits.cash,
    );
    bags = unbeaten([...bags, ...roomy.map((bag) => withPurchase(sale, bag, offer))]);
  }
  return maxBy(bags, ({ purchases }) => gainFrom(purchases))?.purchases ?? [];
}

/** Of bags alike in size and wants filled, a dearer one stays in the running only if it gains more. */
function unbeaten(bags: Bag[]): Bag[] {
  const bestGains = new Map<string, number>();
  return sortBy(bags, ({ purchases }) => spentOn(purchases)).filter(({ purchases, openWants }) => {
    const kind = [purchases.length, ...openWants.map(({ id }) => id)].join();
    const gain = gainFrom(purchases);
    const isBest = gain > (bestGains.get(kind) ?? Number.NEGATIVE_INFINITY);
    if (isBest) bestGains.set(kind, gain);
    return isBest;
  });
}
