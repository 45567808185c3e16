import { byId } from "../core/lists.ts";
import { worthOf } from "./record.ts";
import type { Daytime, Market, MarketPlan, StockRecord } from "./schema/market.ts";
import type { FreshFind, Ticket } from "./schema/record.ts";

/** A record as it is priced on one day. */
export interface Offer extends StockRecord {
  day: number;
  price: number;
  ticket: Ticket | null;
}

/** Null unless the shop is on the roster and this is the day. */
export function percentOffAt(plan: MarketPlan, shopId: string, day: number): number | null {
  if (plan.sale?.day !== day) return null;
  return plan.sale.roster.find((entry) => entry.shopId === shopId)?.percentOff ?? null;
}

export function offerOn(plan: MarketPlan, stock: StockRecord, day: number): Offer {
  const percentOff = percentOffAt(plan, stock.shopId, day);
  const marked = plan.sale?.tickets.find((ticket) => ticket.recordId === stock.id);
  const { id, shopId, crateId, record, ask, guide, gem } = stock;
  const ticket = percentOff !== null && marked ? { was: ask, percentOff } : null;
  const price = ticket && marked ? marked.price : ask;
  // Field by field, since a spread that gains fields is many times slower.
  return { id, shopId, crateId, record, ask, guide, gem, day, price, ticket };
}

/** What is there today among some of the stock. A record bagged today still counts, so a crate keeps its order. */
function offersAmong(plan: MarketPlan, market: Market, day: number, stock: StockRecord[]): Offer[] {
  return stock
    .filter((record) => !isGone(plan, market, day, record))
    .map((record) => offerOn(plan, record, day));
}

function isGone(plan: MarketPlan, market: Market, day: number, record: StockRecord): boolean {
  const bagged = market.bag.find((entry) => entry.recordId === record.id);
  if (bagged) return bagged.day !== day;
  if (record.gem) return record.crateId !== null && market.pickedOver.includes(record.crateId);
  if (!market.thinned.includes(record.shopId)) return false;
  return plan.sale?.tickets.some((ticket) => ticket.recordId === record.id && ticket.sellsEarly) ?? false;
}

/** The crate in hand, and the window of the shop if the player has been inside. */
export function offersInReach(plan: MarketPlan, market: Market, today: Daytime): Offer[] {
  if (today.shopId === null || !today.entered.includes(today.shopId)) return [];
  const stock = plan.stock.filter(
    ({ shopId, crateId }) => shopId === today.shopId && (crateId === null || crateId === today.crateId),
  );
  return offersAmong(plan, market, today.day, stock);
}

/** Every crate opened and window seen today. */
export function offersSeen(plan: MarketPlan, market: Market, today: Daytime): Offer[] {
  const stock = plan.stock.filter(({ shopId, crateId }) =>
    crateId === null ? today.entered.includes(shopId) : today.opened.includes(crateId),
  );
  return offersAmong(plan, market, today.day, stock);
}

export function findOf(plan: MarketPlan, offer: Offer): FreshFind {
  return {
    id: `${plan.tag}-${offer.id}`,
    record: offer.record,
    guide: offer.guide,
    worth: worthOf(offer),
    day: offer.day,
    town: plan.town.name,
    shop: byId(plan.town.shops, offer.shopId).name,
    paid: offer.price,
    ticket: offer.ticket,
    gem: offer.gem,
  };
}
