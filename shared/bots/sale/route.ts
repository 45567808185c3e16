import { byId, maxBy, minBy } from "../../core/lists.ts";
import type { MarketAction } from "../../sale/schema/market.ts";
import type { Want } from "../../sale/schema/town.ts";
import type { Here, MarketView, ShopView } from "../../sale/schema/view.ts";
import type { Digger } from "./mind.ts";

/** Where a route has got to. */
interface Stop {
  shop: ShopView;
  now: number;
  cratesOpened: number;
  late: boolean;
  /** Shops not yet entered. */
  ahead: ShopView[];
  wantsOpen: number;
}

/** The next crate, walk or wait, or going home. */
export function nextErrand(digger: Digger, here: Here): MarketAction {
  const { view } = digger;
  if (here.door === "not-yet") return { type: "wait-for-door" };
  const shop = byId(view.shops, here.shopId);
  const stop: Stop = {
    shop,
    now: view.clock.now,
    cratesOpened: here.crates.filter(({ opened }) => opened).length,
    late: shop.thinned,
    ahead: view.shops.filter((other) => other !== shop && !other.entered),
    wantsOpen: view.bag.wants.filter(({ filled }) => !filled).length,
  };
  const next = digger.happens(digger.plansRoute, "route") ? byPlan(digger, stop) : byHabit(digger, stop);
  if (!next) return { type: "go-home" };
  if (next.shop !== shop) return { type: "walk-to-shop", shopId: next.shop.id };
  const wanted = wantsSoughtAt(digger, shop).map(({ genre }) => genre);
  const fresh = here.crates.filter(({ opened }) => !opened);
  const crate = fresh.find(({ genre }) => wanted.includes(genre)) ?? fresh[0];
  return crate ? { type: "open-crate", crateId: crate.id } : { type: "go-home" };
}

/** The open lines that it hopes to fill at a shop. Without the paper, that is all of them. */
function wantsSoughtAt({ view, readsPaper, happens, followsHints }: Digger, shop: ShopView): Want[] {
  const isHinted = (want: Want): boolean =>
    view.paper.hints.some(({ wantId, shopId }) => wantId === want.id && shopId === shop.id);
  return view.bag.wants.filter(
    (want) => !want.filled && (!readsPaper || isHinted(want)) && happens(followsHints, "hint", want.id),
  );
}

/** A couple of crates in each shop, then on to the nearest. */
function byHabit({ view, lore }: Digger, stop: Stop): Stop | undefined {
  const stay = afterCrate(view, stop);
  if (stay && stop.cratesOpened < lore.cratesPerShop) return stay;
  return minBy(afterWalks(view, stop), ({ now }) => now) ?? stay;
}

/** The first step of the route with the most to gain. */
function byPlan(digger: Digger, start: Stop): Stop | undefined {
  const { view } = digger;
  const sought = new Map(view.shops.map((shop) => [shop, wantsSoughtAt(digger, shop).length]));
  const bestFrom = (stop: Stop): { next: Stop; gain: number } | undefined => {
    const options = afterWalks(view, stop).map((next) => ({ next, gain: 0 }));
    const stay = afterCrate(view, stop);
    if (stay) options.unshift(crateProspect(digger, stay, sought.get(stop.shop) ?? 0));
    const whole = options.map(({ next, gain }) => ({ next, gain: gain + (bestFrom(next)?.gain ?? 0) }));
    return maxBy(whole, ({ gain }) => gain);
  };
  return bestFrom(start)?.next;
}

/** A shop's wanted records are in the first crates that a digger who seeks them opens. */
function crateProspect(digger: Digger, stop: Stop, sought: number): { next: Stop; gain: number } {
  const { lore, readsPaper, view } = digger;
  const ticketsScarce = stop.late || (readsPaper && stop.shop.percentOff === null);
  const gain = ticketsScarce ? lore.thinnedCrateGain : lore.crateGain;
  const hoped = readsPaper ? sought : Math.min(sought, 1);
  if (stop.cratesOpened > hoped || stop.wantsOpen === 0) return { next: stop, gain };
  const bonus = view.bag.wantBonus + (stop.wantsOpen === 1 ? view.bag.fullListBonus : 0);
  return { next: { ...stop, wantsOpen: stop.wantsOpen - 1 }, gain: gain + bonus };
}

function afterCrate(view: MarketView, stop: Stop): Stop | undefined {
  if (stop.now >= stop.shop.shutsAt || stop.cratesOpened >= stop.shop.crateCount) return undefined;
  return { ...stop, now: stop.now + view.clock.crateThirds, cratesOpened: stop.cratesOpened + 1 };
}

/** Standing inside each shop that can still be reached, after any wait at its door. */
function afterWalks(view: MarketView, stop: Stop): Stop[] {
  return stop.ahead.flatMap((shop) => {
    const ends = [stop.shop.id, shop.id];
    const street = view.streets.find(({ from, to }) => ends.includes(from) && ends.includes(to));
    const now = Math.max(shop.opensAt, stop.now + (street?.thirds ?? 0));
    if (now >= shop.shutsAt) return [];
    const ahead = stop.ahead.filter((other) => other !== shop);
    return [{ ...stop, shop, now, cratesOpened: 0, late: now >= shop.lateAt, ahead }];
  });
}
