import { at, byId } from "../core/lists.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { bagOf } from "./bag.ts";
import { doorAt, waitThirds, walkThirds } from "./clock.ts";
import { arrivesLate, including } from "./day.ts";
import { type MarketContext, refusalOf, type Scene, sceneOf } from "./legal.ts";
import { findOf, type Offer } from "./offers.ts";
import { worthOf } from "./record.ts";
import type { MarketRefusalCode, WithSale } from "./schema/content.ts";
import type { Daytime, Market, MarketAction, MarketEvent } from "./schema/market.ts";
import type { FreshFind } from "./schema/record.ts";
import type { Shop } from "./schema/town.ts";

export interface MarketStep {
  market: Market;
  events: MarketEvent[];
  /** To come out of the wallet. */
  spent: number;
  finds: FreshFind[];
}

export function applyMarket(
  { sale }: WithSale,
  context: MarketContext,
  market: Market,
  action: MarketAction,
): Result<MarketStep, MarketRefusalCode> {
  if (!market.today) return refuse("not-digging", sale.lines.refusals["not-digging"]);
  const scene = sceneOf(sale, context, market, market.today);
  const refusal = refusalOf(scene, action);
  return refusal ? refuse(refusal.code, refusal.message) : ok(perform(scene, action));
}

function perform(scene: Scene, action: MarketAction): MarketStep {
  const { sale, plan, market, today, shop } = scene;
  if (action.type === "go-home" || !shop) {
    return free({ ...market, today: { ...today, phase: "docket", crateId: null } }, { type: "went-home" });
  }
  switch (action.type) {
    case "start-digging":
      return reachDoor(scene, shop, { ...today, phase: "digging" });
    case "wait-for-door": {
      const thirds = waitThirds(sale, shop, today.now);
      const waited = { ...today, now: today.now + thirds };
      return reachDoor(scene, shop, waited, { type: "waited", shopId: shop.id, thirds });
    }
    case "walk-to-shop": {
      const to = byId(plan.town.shops, action.shopId);
      const thirds = walkThirds(sale, shop, to);
      const walked = { ...today, now: today.now + thirds, shopId: to.id, crateId: null };
      return reachDoor(scene, to, walked, { type: "walked", shopId: to.id, thirds });
    }
    case "open-crate":
      return openCrate(scene, action.crateId);
    case "look-up":
      return lookUp(scene, byId(scene.inReach, action.recordId));
    case "bag-record":
      return buy(scene, byId(scene.inReach, action.recordId));
  }
}

/** A step that costs no money. */
function free(market: Market, ...events: MarketEvent[]): MarketStep {
  return { market, events, spent: 0, finds: [] };
}

/** Standing at an open door is entering. */
function reachDoor(
  { sale, plan, market }: Scene,
  shop: Shop,
  today: Daytime,
  ...events: MarketEvent[]
): MarketStep {
  if (doorAt(sale, shop, today.now) !== "open") return free({ ...market, today }, ...events);
  const thinned = arrivesLate(sale, plan, today, shop);
  const inside: Market = {
    ...market,
    visited: including(market.visited, shop.id),
    thinned: thinned ? [...market.thinned, shop.id] : market.thinned,
    today: { ...today, entered: including(today.entered, shop.id) },
  };
  return free(inside, ...events, { type: "shop-entered", shopId: shop.id, thinned });
}

export function crateThirds({ sale, today }: Scene, crateId: string): number {
  return today.opened.includes(crateId) ? 0 : sale.clock.crateThirds;
}

function openCrate(scene: Scene, crateId: string): MarketStep {
  const { market, today } = scene;
  const thirds = crateThirds(scene, crateId);
  const digging = { ...today, now: today.now + thirds, crateId, opened: including(today.opened, crateId) };
  return free({ ...market, today: digging }, { type: "crate-opened", crateId, thirds });
}

function lookUp({ market, today }: Scene, offer: Offer): MarketStep {
  const lookedUp = [...market.lookedUp, offer.id];
  return free(
    { ...market, lookedUp, today: { ...today, lookUpsUsed: today.lookUpsUsed + 1 } },
    { type: "looked-up", recordId: offer.id, guide: offer.guide, worth: worthOf(offer) },
  );
}

function buy({ sale, plan, market }: Scene, offer: Offer): MarketStep {
  const after = { ...market, bag: [...market.bag, { recordId: offer.id, day: offer.day }] };
  const { bonus } = at(bagOf(sale, plan, after).purchases, market.bag.length);
  const find = findOf(plan, offer);
  const { paid, worth, gem } = find;
  const ticketed = find.ticket !== null;
  const event: MarketEvent = { type: "record-bagged", recordId: offer.id, paid, worth, bonus, ticketed, gem };
  return { market: after, events: [event], spent: paid, finds: [find] };
}
