import { sortBy } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import type { SaleContent } from "./schema/content.ts";
import type { Sale, StockRecord } from "./schema/market.ts";

/** The marked price, which never falls below the record's band. */
export function ticketPrice(ask: number, percentOff: number, bandLow: number): number {
  return Math.max(bandLow, Math.floor((ask * (100 - percentOff)) / 100));
}

/** What keys one shop's tickets. */
export interface Markdown {
  seed: string;
  townId: string;
  day: number;
  percentOff: number;
}

/** The tickets on one shop's records. Each draw is keyed to its record, so no record's fate moves another's. */
export function writeTickets(sale: SaleContent, markdown: Markdown, records: StockRecord[]): Sale["tickets"] {
  const { seed, townId, day, percentOff } = markdown;
  const draw = (purpose: string, recordId: string): number =>
    stream(seed, purpose, townId, day, recordId).next();
  const marked = records.flatMap(({ id, crateId, ask, guide, gem }) => {
    if (gem || !guide) return [];
    const price = ticketPrice(ask, percentOff, guide.low);
    const chosen = crateId === null || draw("ticket", id) < sale.tickets.share;
    return chosen && price < ask ? [{ recordId: id, price }] : [];
  });
  const early = sortBy(marked, ({ recordId }) => draw("thinning", recordId)).slice(
    0,
    Math.floor(marked.length / 2),
  );
  return marked.map((ticket) => ({ ...ticket, sellsEarly: early.includes(ticket) }));
}
