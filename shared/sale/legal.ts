import { byId } from "../core/lists.ts";
import type { Memo } from "../core/memo.ts";
import type { Refusal } from "../core/result.ts";
import { doorAt, walkThirds } from "./clock.ts";
import { type Offer, offersInReach } from "./offers.ts";
import type { MarketRefusalCode, SaleContent, WithSale } from "./schema/content.ts";
import type { Daytime, Market, MarketAction, MarketPlan } from "./schema/market.ts";
import type { Shop } from "./schema/town.ts";

export interface MarketContext {
  plan: MarketPlan;
  wallet: number;
  /** The cash that a purchase must leave. */
  reserve: number;
  /** Roughly what tonight's rig will cost. Null with no job tonight. */
  rigCost: number | null;
  extraBagSlots: number;
  /** Keeps what one view works out for the next. */
  memo?: Memo;
}

/** One moment of a daytime, with all that the rules read. */
export interface Scene extends MarketContext {
  sale: SaleContent;
  market: Market;
  today: Daytime;
  /** Where the player stands. Null in a town with no crates. */
  shop: Shop | null;
  inReach: Offer[];
}

export function sceneOf(sale: SaleContent, context: MarketContext, market: Market, today: Daytime): Scene {
  const shop = today.shopId === null ? null : byId(context.plan.town.shops, today.shopId);
  return { sale, market, today, shop, inReach: offersInReach(context.plan, market, today), ...context };
}

type Objection = MarketRefusalCode | null;

/** The one test of legality, for applying an action, listing moves and barring choices in the view. */
export function refusalOf(scene: Scene, action: MarketAction): Refusal<MarketRefusalCode> | null {
  const code = objectionTo(scene, action);
  return code && { code, message: scene.sale.lines.refusals[code] };
}

function objectionTo(scene: Scene, action: MarketAction): Objection {
  const { sale, today, shop } = scene;
  if (today.phase === "docket") return "not-digging";
  if (action.type === "go-home") return null;
  if (!shop) return "no-crates";
  if (action.type === "start-digging") return today.phase === "paper" ? null : "paper-read";
  if (today.phase === "paper") return "not-digging";
  switch (action.type) {
    case "wait-for-door":
      return doorAt(sale, shop, today.now) === "not-yet" ? null : "nothing-to-wait-for";
    case "walk-to-shop":
      return objectionToWalk(scene, shop, action.shopId);
    case "open-crate":
      return objectionToCrate(scene, shop, action.crateId);
    case "look-up":
    case "bag-record": {
      const offer = scene.inReach.find(({ id }) => id === action.recordId);
      if (!offer) return "not-in-reach";
      return action.type === "look-up" ? objectionToLookUp(scene, offer) : objectionToPurchase(scene, offer);
    }
  }
}

function objectionToWalk({ sale, plan, today }: Scene, from: Shop, shopId: string): Objection {
  const to = plan.town.shops.find(({ id }) => id === shopId);
  if (!to) return "unknown-shop";
  if (to === from) return "already-there";
  return doorAt(sale, to, today.now + walkThirds(sale, from, to)) === "shut" ? "shop-shut" : null;
}

function objectionToCrate({ sale, plan, today }: Scene, shop: Shop, crateId: string): Objection {
  if (!plan.crates.some(({ id, shopId }) => id === crateId && shopId === shop.id)) return "unknown-crate";
  if (crateId === today.crateId) return "crate-in-hand";
  const door = doorAt(sale, shop, today.now);
  if (door === "open") return null;
  return door === "shut" ? "shutter-down" : "door-not-open";
}

function objectionToLookUp({ sale, market, today }: Scene, offer: Offer): Objection {
  if (isGuideKnown(market, offer)) return "guide-known";
  return today.lookUpsUsed < sale.lookUps ? null : "no-look-ups";
}

function objectionToPurchase(
  { sale, market, wallet, reserve, extraBagSlots }: Scene,
  offer: Offer,
): Objection {
  if (isBagged(market, offer)) return "already-bagged";
  if (market.carried.length + market.bag.length >= sale.bagSlots + extraBagSlots) return "bag-full";
  if (offer.price > wallet) return "short-of-cash";
  return wallet - offer.price < reserve ? "keep-reserve" : null;
}

export function isBagged(market: Market, offer: Offer): boolean {
  return market.bag.some(({ recordId }) => recordId === offer.id);
}

export function isGuideKnown(market: Market, offer: Offer): boolean {
  return offer.ticket !== null || market.lookedUp.includes(offer.id) || isBagged(market, offer);
}

/** Every legal action. The first always heads for the docket, where there are none. */
export function marketMoves({ sale }: WithSale, context: MarketContext, market: Market): MarketAction[] {
  if (!market.today) return [];
  const scene = sceneOf(sale, context, market, market.today);
  const candidates: MarketAction[] = [
    { type: "start-digging" },
    { type: "go-home" },
    { type: "wait-for-door" },
    ...context.plan.crates.map(({ id }): MarketAction => ({ type: "open-crate", crateId: id })),
    ...context.plan.town.shops.map(({ id }): MarketAction => ({ type: "walk-to-shop", shopId: id })),
    ...scene.inReach.map(({ id }): MarketAction => ({ type: "bag-record", recordId: id })),
    ...scene.inReach.map(({ id }): MarketAction => ({ type: "look-up", recordId: id })),
  ];
  return candidates.filter((action) => refusalOf(scene, action) === null);
}
