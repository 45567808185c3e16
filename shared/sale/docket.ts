import { maxBy, sortBy, sumBy } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import { type Bag, bagOf, type Purchase, scoreFrom, spentOn, withPurchase } from "./bag.ts";
import { isBagged } from "./legal.ts";
import { findOf, type Offer, offersSeen } from "./offers.ts";
import { worthOf } from "./record.ts";
import type { SaleContent, WithSale } from "./schema/content.ts";
import type { Daytime, Market, MarketPlan, SaleTally } from "./schema/market.ts";
import type { Docket, MarketReview } from "./schema/view.ts";
import { fills } from "./wants.ts";

export function docketFor(sale: SaleContent, plan: MarketPlan, market: Market, today: Daytime): Docket {
  const bought = bagOf(sale, plan, market).purchases.filter(({ day }) => day === today.day);
  const left = offersSeen(plan, market, today).filter((offer) => !isBagged(market, offer));
  return {
    ticketsBought: bought.filter(({ ticket }) => ticket).length,
    saved: sumBy(bought, ({ ticket, price }) => (ticket ? ticket.was - price : 0)),
    spent: spentOn(bought),
    worth: scoreFrom(bought),
    ticketsLeft: left.filter(({ ticket, crateId }) => ticket && crateId !== null).length,
    shopsMissed: plan.town.shops.filter(({ id }) => !today.entered.includes(id)).map(({ name }) => name),
    gemsFound: bought.filter(({ gem }) => gem).length,
    gemsMissed: left.filter(({ gem }) => gem).map((offer) => findOf(plan, offer)),
    remark: stream(plan.tag, "remark", today.day).pick(sale.lines.remarks[verdictOn(bought)]),
  };
}

/** What was missed at the latest sale that the player went to this week. Null until there is one. */
export function saleTally({ sale }: WithSale, plan: MarketPlan, market: Market): SaleTally | null {
  if (market.today?.day !== plan.saleDay) return market.pastSale;
  const { ticketsLeft, shopsMissed, gemsMissed } = docketFor(sale, plan, market, market.today);
  return { ticketsLeft, shopsMissed: shopsMissed.length, gemsMissed: gemsMissed.length };
}

function verdictOn(bought: Purchase[]): keyof SaleContent["lines"]["remarks"] {
  if (bought.length === 0) return "empty";
  if (bought.some(({ gem }) => gem)) return "gem";
  return scoreFrom(bought) > spentOn(bought) ? "gain" : "loss";
}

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
