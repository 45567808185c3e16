import { sumBy } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import type { SaleContent, WithSale } from "../schema/sale/content.ts";
import type { Docket } from "../schema/sale/docket.ts";
import type { Daytime, Market, MarketPlan, SaleTally } from "../schema/sale/market.ts";
import { bagOf, type Purchase, scoreFrom, spentOn } from "./bag.ts";
import { isBagged } from "./legal.ts";
import { findOf, offersSeen } from "./offers.ts";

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
