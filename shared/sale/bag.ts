import { byId, sumBy } from "../core/lists.ts";
import { type Memo, recalled } from "../core/memo.ts";
import { findOf, type Offer, offerOn } from "./offers.ts";
import { worthOf } from "./record.ts";
import type { SaleContent, WithSale } from "./schema/content.ts";
import type { Market, MarketPlan } from "./schema/market.ts";
import type { BaggedFind } from "./schema/record.ts";
import type { Want } from "./schema/town.ts";
import type { BagView } from "./schema/view.ts";
import { fills, wantBonus } from "./wants.ts";

export interface Purchase extends Offer {
  /** What it added from the want list. */
  bonus: number;
}

export interface Bag {
  purchases: Purchase[];
  openWants: Want[];
}

/** Prices and bonuses are never stored: they follow from what was bought, and when. */
export function bagOf(sale: SaleContent, plan: MarketPlan, market: Market): Bag {
  return market.bag.reduce<Bag>(
    (bag, { recordId, day }) => withPurchase(sale, bag, offerOn(plan, byId(plan.stock, recordId), day)),
    { purchases: [], openWants: plan.wants },
  );
}

export function withPurchase(sale: SaleContent, bag: Bag, offer: Offer): Bag {
  const want = bag.openWants.find((line) => fills(offer.record, line));
  const bonus = want ? wantBonus(sale, bag.openWants.length) : 0;
  return {
    purchases: [...bag.purchases, { bonus, ...offer }],
    openWants: bag.openWants.filter((line) => line !== want),
  };
}

export function spentOn(purchases: readonly Purchase[]): number {
  return sumBy(purchases, ({ price }) => price);
}

export function scoreFrom(purchases: readonly Purchase[]): number {
  return sumBy(purchases, (purchase) => worthOf(purchase) + purchase.bonus);
}

/** What the records carried out add to the week's score. */
export function bagWorth(content: WithSale, plan: MarketPlan, market: Market): number {
  return viewBag(content, plan, market, 0).worth;
}

export function findsInBag(plan: MarketPlan, carried: BaggedFind[], { purchases }: Bag): BaggedFind[] {
  return [...carried, ...purchases.map((purchase) => ({ ...findOf(plan, purchase), bonus: purchase.bonus }))];
}

export function viewBag(
  { sale }: WithSale,
  plan: MarketPlan,
  market: Market,
  extraBagSlots: number,
  memo?: Memo,
): BagView {
  const inputs = [sale, plan, market.bag, market.carried, extraBagSlots];
  return recalled(memo, "bag", inputs, () => sumUpBag(sale, plan, market, extraBagSlots));
}

function sumUpBag(sale: SaleContent, plan: MarketPlan, market: Market, extraBagSlots: number): BagView {
  const bag = bagOf(sale, plan, market);
  const finds = findsInBag(plan, market.carried, bag);
  return {
    finds,
    slots: sale.bagSlots + extraBagSlots,
    spent: sumBy(finds, ({ paid }) => paid),
    worth: sumBy(finds, ({ worth, bonus }) => worth + bonus),
    tickets: finds.filter(({ ticket }) => ticket).length,
    gems: finds.filter(({ gem }) => gem).length,
    wants: plan.wants.map(({ id, genre, fromYear, toYear, text }) => {
      return { id, genre, fromYear, toYear, text, filled: !bag.openWants.some((line) => line.id === id) };
    }),
    wantBonus: sale.wants.lineBonus,
    fullListBonus: sale.wants.fullListBonus,
  };
}
