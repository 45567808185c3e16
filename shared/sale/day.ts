import { minBy } from "../core/lists.ts";
import { bagOf, findsInBag } from "./bag.ts";
import { hoursOf } from "./clock.ts";
import { saleTally } from "./docket.ts";
import { percentOffAt } from "./offers.ts";
import type { SaleContent, WithSale } from "./schema/content.ts";
import type { Daytime, Market, MarketPlan } from "./schema/market.ts";
import type { Shop } from "./schema/town.ts";

export function startMarket(): Market {
  return {
    carried: [],
    bag: [],
    lookedUp: [],
    visited: [],
    thinned: [],
    pickedOver: [],
    pastSale: null,
    today: null,
  };
}

/** Leaves the town of this plan with the bag and nothing else. */
export function changeTown(content: WithSale, plan: MarketPlan, market: Market): Market {
  const carried = findsInBag(plan, market.carried, bagOf(content.sale, plan, market));
  return { ...startMarket(), carried, pastSale: saleTally(content, plan, market) };
}

/** A morning, paper in hand, at the door of the first shop to open: on the sale day, the first on the roster. */
export function startDay(content: WithSale, plan: MarketPlan, market: Market, day: number): Market {
  const onSale = plan.town.shops.filter(({ id }) => percentOffAt(plan, id, day) !== null);
  const opensAt = (shop: Shop): number => hoursOf(content.sale, shop.kind).opensAt;
  const first = minBy(onSale.length > 0 ? onSale : plan.town.shops, opensAt);
  const today: Daytime = {
    day,
    phase: "paper",
    now: first ? opensAt(first) : 0,
    shopId: first?.id ?? null,
    crateId: null,
    entered: [],
    opened: [],
    lookUpsUsed: 0,
  };
  const pickedOver = including(market.pickedOver, ...(market.today?.opened ?? []));
  return { ...market, pickedOver, pastSale: saleTally(content, plan, market), today };
}

/** Whether stepping inside at this time would find half the shop's red tickets sold. */
export function arrivesLate(sale: SaleContent, plan: MarketPlan, today: Daytime, shop: Shop): boolean {
  if (today.entered.includes(shop.id) || percentOffAt(plan, shop.id, today.day) === null) return false;
  return today.now >= hoursOf(sale, shop.kind).lateAt;
}

/** The list with each id in it once. */
export function including(ids: readonly string[], ...more: string[]): string[] {
  return [...new Set([...ids, ...more])];
}
