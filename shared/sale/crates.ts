import { at, range } from "../core/lists.ts";
import { type Random, stream } from "../core/random.ts";
import type { SaleContent } from "../schema/sale/content.ts";
import type { Crate, MarketPlan } from "../schema/sale/market.ts";
import type { Want } from "../schema/sale/paper.ts";
import type { Shop, Town } from "../schema/sale/town.ts";

/** A place for one record, and the part that record must play. */
export interface Slot {
  id: string;
  shopId: string;
  /** Null in the window. */
  crate: Crate | null;
  role: "ordinary" | "grail" | "gem" | Want;
}

type Wants = MarketPlan["wants"];

/** No two of a shop's crates lead with one genre. Its wanted genres come first, then the town's own. */
export function planCrates(sale: SaleContent, seed: string, town: Town, wants: Wants): Crate[] {
  return town.shops.flatMap((shop) => {
    const random = stream(seed, "crates", town.id, shop.id);
    const wanted = wants.filter((want) => want.shopId === shop.id).map((want) => want.genre);
    const others = random.shuffled(sale.records.genres).map((genre) => genre.name);
    const genres = [...new Set([...wanted, town.genre, ...others])].slice(0, shop.crateCount);
    return random
      .shuffled(genres)
      .map((genre, index) => ({ id: `${shop.id}${index + 1}`, shopId: shop.id, genre }));
  });
}

/** Every place in town, with the wanted records and the gems dealt among them. */
export function planSlots(
  sale: SaleContent,
  seed: string,
  town: Town,
  crates: Crate[],
  wants: Wants,
): Slot[] {
  const slots = crates.flatMap((crate) => slotsOf(sale, crate));
  const roles = new Map<Slot, Slot["role"]>();
  const deal = (role: Slot["role"], count: number, among: Slot[], random: Random): void => {
    const free = random.shuffled(among.filter((slot) => !roles.has(slot)));
    for (const slot of free.slice(0, count)) roles.set(slot, role);
  };
  for (const want of wants) {
    const inShop = crates.filter((crate) => crate.shopId === want.shopId);
    const home = inShop.find((crate) => crate.genre === want.genre) ?? at(inShop, 0);
    const among = slots.filter((slot) => slot.crate === home);
    deal(want, sale.wants.copies, among, stream(seed, "wanted", town.id, want.id));
  }
  // At least one, so that the paper's clues always point at something.
  const gems = stream(seed, "gems", town.id);
  deal("gem", Math.max(1, Math.floor(slots.length / sale.gems.oneIn + gems.next())), slots, gems);
  const dealt = slots.map((slot) => ({ ...slot, role: roles.get(slot) ?? slot.role }));
  return [...dealt, ...town.shops.map(windowOf)];
}

function slotsOf(sale: SaleContent, crate: Crate): Slot[] {
  return range(sale.stock.sleevesPerCrate).map((index) => ({
    id: `${crate.id}-${index + 1}`,
    shopId: crate.shopId,
    crate,
    role: "ordinary",
  }));
}

function windowOf(shop: Shop): Slot {
  return { id: `${shop.id}-window`, shopId: shop.id, crate: null, role: "grail" };
}
