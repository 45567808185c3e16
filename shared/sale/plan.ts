import { WEEKDAYS } from "../core/calendar.ts";
import { childSeed, stream } from "../core/random.ts";
import type { SaleContent, WithSale } from "./schema/content.ts";
import type { MarketPlan, Sale } from "./schema/market.ts";
import type { Town } from "./schema/town.ts";
import { planStock } from "./stock.ts";
import { writeTickets } from "./ticket.ts";
import { planDailyTown, possibleRosters } from "./towns.ts";

const TAG_LENGTH = 16;

export function planDailyMarket(content: WithSale, seed: string): MarketPlan {
  const town = planDailyTown(content.sale, seed);
  return planMarketOn(content, seed, town, stream(seed, "calendar").pick(content.sale.dailySaleDays));
}

export function planMarket(content: WithSale, weekSeed: string, town: Town): MarketPlan {
  return planMarketOn(content, weekSeed, town, saleDayOf(weekSeed, town));
}

/** A town's week with its sale on a chosen day, or with the sale off. */
export function planMarketOn({ sale }: WithSale, seed: string, town: Town, day: number | null): MarketPlan {
  const plan = { tag: tagOf(seed, town.id), town, ...planStock(sale, seed, town), saleDay: day };
  if (day === null) return { ...plan, sale: null };
  const roster = drawRoster(sale, seed, town, day);
  const tickets = roster.flatMap(({ shopId, percentOff }) => {
    const records = plan.stock.filter((record) => record.shopId === shopId);
    return writeTickets(sale, { seed, townId: town.id, day, percentOff }, records);
  });
  return { ...plan, sale: { day, roster, tickets } };
}

/** A name for one seed's records in one place, from which the seed cannot be had. */
export function tagOf(seed: string, placeId: string): string {
  return childSeed(seed, "tag", placeId).slice(0, TAG_LENGTH);
}

/** Null for a town with no crates. */
export function saleDayOf(weekSeed: string, town: Town): number | null {
  return town.shops.length === 0 ? null : stream(weekSeed, "calendar", town.id).int(0, WEEKDAYS.length - 1);
}

export function drawRoster(sale: SaleContent, seed: string, town: Town, day: number): Sale["roster"] {
  const shops = stream(seed, "roster", town.id, day).pick(possibleRosters(sale, town.shops));
  return shops.map(({ id }) => ({
    shopId: id,
    percentOff: stream(seed, "depth", town.id, day, id).pick(sale.tickets.percentsOff),
  }));
}
