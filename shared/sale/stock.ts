import { at, range } from "../core/lists.ts";
import { type Random, stream } from "../core/random.ts";
import { firstTurn, genreNamed, type Imprint, press } from "./record.ts";
import type { SaleContent } from "./schema/content.ts";
import type { Crate, MarketPlan, StockRecord } from "./schema/market.ts";
import type { Guide } from "./schema/record.ts";
import type { Clues, Shop, Town, Want } from "./schema/town.ts";
import { fills, planWants } from "./wants.ts";

type Stock = Pick<MarketPlan, "crates" | "stock" | "clues" | "wants">;

/** A town's records for the week, at full price. Nothing here knows whether there is a sale. */
export function planStock(sale: SaleContent, seed: string, town: Town): Stock {
  const wants = planWants(sale, seed, town);
  const crates = planCrates(sale, seed, town, wants);
  if (crates.length === 0) return { crates, stock: [], clues: null, wants };
  const clues = drawClues(sale, stream(seed, "clues", town.id));
  const turn = firstTurn(seed, town.id);
  const stock = planSlots(sale, seed, town, crates, wants).map((slot, place): StockRecord => {
    // A stream to each record: one sleeve shows too little of it to tell its guide, or anything of another.
    const random = stream(seed, "record", town.id, slot.id);
    const elsewhere = wants.filter((want) => want.shopId !== slot.shopId);
    let imprint = drawImprint(sale, random, slot, clues);
    while (elsewhere.some((want) => fills({ genre: imprint.genre.name, year: imprint.year }, want))) {
      imprint = drawImprint(sale, random, slot, clues);
    }
    return {
      id: slot.id,
      shopId: slot.shopId,
      crateId: slot.crate?.id ?? null,
      record: press(sale, random, imprint, turn + place),
      ...drawValue(sale, random, slot),
      gem: slot.role === "gem",
    };
  });
  return { crates, stock, clues, wants };
}

function drawClues(sale: SaleContent, random: Random): Clues {
  const fromYear = random.int(sale.gems.clueFromYear.low, sale.gems.clueFromYear.high);
  return { label: random.pick(sale.records.labels), fromYear, toYear: fromYear + sale.gems.clueYears - 1 };
}

function drawImprint(sale: SaleContent, random: Random, { crate, role }: Slot, clues: Clues): Imprint {
  const label = random.pick(sale.records.labels);
  if (typeof role === "object") {
    return { genre: genreNamed(sale, role.genre), label, year: random.int(role.fromYear, role.toYear) };
  }
  const leads = crate && random.chance(sale.stock.leadingGenreShare);
  const genre = leads ? genreNamed(sale, crate.genre) : random.pick(sale.records.genres);
  const plain = { genre, label, year: random.int(genre.fromYear, sale.stock.lastYear) };
  if (role !== "gem") return plain;
  const year = random.int(clues.fromYear, clues.toYear);
  if (random.chance(sale.gems.bothCluesShare)) return { genre, label: clues.label, year };
  return random.chance(0.5) ? { ...plain, label: clues.label } : { ...plain, year };
}

function drawValue(sale: SaleContent, random: Random, { role }: Slot): Pick<StockRecord, "ask" | "guide"> {
  const { bands, askUpperPercent, noGuideShare } = sale.stock;
  const askIn = ({ low, high }: Guide): number =>
    random.int(high - Math.floor(((high - low) * askUpperPercent) / 100), high);
  const listed = ({ low, high }: Guide): Pick<StockRecord, "ask" | "guide"> => ({
    ask: askIn({ low, high }),
    guide: { low, high },
  });
  if (typeof role === "object") return listed(at(bands, random.pick(sale.wants.bands)));
  if (role === "grail") return listed(at(bands, bands.length - 1));
  if (role === "gem") {
    const kind = random.weighted(sale.gems.kinds, ({ share }) => share);
    return { ...listed(at(bands, kind.band)), ask: askIn(at(bands, kind.stickerBand)) };
  }
  const value = listed(random.weighted(bands, ({ share }) => share));
  return random.chance(noGuideShare) ? { ...value, guide: null } : value;
}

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
function planCrates(sale: SaleContent, seed: string, town: Town, wants: Wants): Crate[] {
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
function planSlots(sale: SaleContent, seed: string, town: Town, crates: Crate[], wants: Wants): Slot[] {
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
