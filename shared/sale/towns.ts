import { at, byId, range } from "../core/lists.ts";
import { type Random, stream } from "../core/random.ts";
import { metresBetween, type Place } from "./clock.ts";
import type { SaleContent, WithSale } from "./schema/content.ts";
import type { Shop, ShopKind, Town, TownView } from "./schema/town.ts";

const MOST_LAYOUTS = 10_000;

/** A career's towns, north to south, without their streets and shops. */
export function viewTowns({ sale }: WithSale, careerSeed: string): TownView[] {
  const deck = rosterDeck(sale, careerSeed);
  return sale.towns.map((town) => ({
    ...town,
    ...sizeOf(sale, deck, town.id, stream(careerSeed, "town", town.id)),
  }));
}

/** A career's towns, north to south. */
export function planTowns(content: WithSale, careerSeed: string): Town[] {
  return content.sale.towns.map(({ id }) => planTown(content, careerSeed, id));
}

export function planTown({ sale }: WithSale, careerSeed: string, townId: string): Town {
  const random = stream(careerSeed, "town", townId);
  const { rosterSize, shopCount } = sizeOf(sale, rosterDeck(sale, careerSeed), townId, random);
  const kinds = townId === sale.homeTownId ? mixedKinds(sale, random) : drawKinds(sale, random, shopCount);
  return { ...byId(sale.towns, townId), shops: layShops(sale, random, kinds, rosterSize), rosterSize };
}

/** Any town on the coast, with a full roster. */
export function planDailyTown(sale: SaleContent, seed: string): Town {
  const random = stream(seed, "daily-town");
  const rosterSize = sale.roster.most;
  const town = random.pick(sale.towns);
  return { ...town, shops: layShops(sale, random, mixedKinds(sale, random), rosterSize), rosterSize };
}

/** Sizes are dealt from one deck, so that every coast has the same spread. Home has had a full roster from it. */
function rosterDeck(sale: SaleContent, careerSeed: string): number[] {
  const deck = sale.rosterSizes.flatMap(({ size, towns }) =>
    range(size === sale.roster.most ? towns - 1 : towns).map(() => size),
  );
  return stream(careerSeed, "roster-sizes").shuffled(deck);
}

/** It takes the first draw of the town's stream, so the coast can be listed without laying out a street. */
function sizeOf(
  sale: SaleContent,
  deck: readonly number[],
  townId: string,
  random: Random,
): Pick<TownView, "rosterSize" | "shopCount"> {
  if (townId === sale.homeTownId) return { rosterSize: sale.roster.most, shopCount: sale.roster.most };
  const seat = sale.towns.filter(({ id }) => id !== sale.homeTownId).findIndex(({ id }) => id === townId);
  const rosterSize = at(deck, seat % deck.length);
  const hasOutlier = rosterSize > 0 && random.chance(sale.outlierChance);
  return { rosterSize, shopCount: rosterSize + Number(hasOutlier) };
}

function drawKinds(sale: SaleContent, random: Random, count: number): ShopKind[] {
  return range(count).map(() => (random.chance(sale.stallShare) ? "stall" : "record-shop"));
}

function mixedKinds(sale: SaleContent, random: Random): ShopKind[] {
  return ["stall", ...drawKinds(sale, random, sale.roster.most - 2), "record-shop"];
}

function layShops(sale: SaleContent, random: Random, kinds: ShopKind[], rosterSize: number): Shop[] {
  const places = layStreets(sale, random, kinds.length, rosterSize);
  const keepers = random.shuffled(sale.keepers);
  const names = {
    stall: random.shuffled(sale.shopNames.stall),
    "record-shop": random.shuffled(sale.shopNames["record-shop"]),
  };
  return kinds.map((kind, index) => ({
    id: "abcdefgh".charAt(index),
    name: at(names[kind], index),
    kind,
    keeper: at(keepers, index),
    ...at(places, index),
    crateCount: random.int(sale.shops[kind].crates.low, sale.shops[kind].crates.high),
  }));
}

/** Draws street corners until the roster rule gives the size that the town was dealt. */
function layStreets(sale: SaleContent, random: Random, count: number, rosterSize: number): Place[] {
  const { blockM, blocksEast, blocksSouth, outlierBlocksEast, nearestM } = sale.streets;
  const east = count > rosterSize ? outlierBlocksEast : blocksEast;
  for (let tries = 0; tries < MOST_LAYOUTS; tries++) {
    const places = range(count).map(() => ({
      xM: random.int(-east, east) * blockM,
      yM: random.int(-blocksSouth, blocksSouth) * blockM,
    }));
    const crowded = places.some((a) => places.some((b) => a !== b && metresBetween(a, b) < nearestM));
    if (!crowded && at(possibleRosters(sale, places), 0).length === rosterSize) return places;
  }
  throw new Error(`The streets have no room for ${count} shops with a roster of ${rosterSize}`);
}

/** Every set that could be the roster: as many shops as may take part, with no pair too far apart. */
export function possibleRosters<Site extends Place>(sale: SaleContent, shops: readonly Site[]): Site[][] {
  const { most, withinM } = sale.roster;
  const sets: Site[][] = [[]];
  for (const shop of shops) {
    const joinable = sets.filter(
      (set) => set.length < most && set.every((other) => metresBetween(shop, other) <= withinM),
    );
    sets.push(...joinable.map((set) => [...set, shop]));
  }
  const largest = Math.max(...sets.map((set) => set.length));
  return sets.filter((set) => set.length === largest);
}
