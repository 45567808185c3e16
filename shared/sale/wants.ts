import { at } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import { fill } from "../core/words.ts";
import type { SaleContent } from "./schema/content.ts";
import type { MarketPlan } from "./schema/market.ts";
import type { Pressing } from "./schema/record.ts";
import type { Town, Want } from "./schema/town.ts";

const DECADE = 10;

/** Each line goes to a different shop, as far as the town's shops go round. */
export function planWants(sale: SaleContent, seed: string, town: Town): MarketPlan["wants"] {
  if (town.shops.length === 0) return [];
  const random = stream(seed, "wants", town.id);
  const shops = random.shuffled(town.shops);
  const genres = random.shuffled(sale.records.genres).slice(0, sale.wants.lines);
  return genres.map((genre, line) => {
    const lastDecade = Math.floor((sale.stock.lastYear + 1) / DECADE) - 1;
    const fromYear = random.int(Math.ceil(genre.fromYear / DECADE), lastDecade) * DECADE;
    return {
      id: `want-${line + 1}`,
      genre: genre.name,
      fromYear,
      toYear: fromYear + DECADE - 1,
      text: fill(sale.lines.want, { genre: genre.name, decade: fromYear }),
      shopId: at(shops, line % shops.length).id,
    };
  });
}

export function fills(record: Pick<Pressing, "genre" | "year">, want: Want): boolean {
  return record.genre === want.genre && record.year >= want.fromYear && record.year <= want.toYear;
}

/** What the next line filled will add, with so many still open. The last brings the bonus for the whole list. */
export function wantBonus(sale: SaleContent, linesOpen: number): number {
  return sale.wants.lineBonus + (linesOpen === 1 ? sale.wants.fullListBonus : 0);
}
