import { WEEKDAYS } from "../core/calendar.ts";
import { at, byId } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import { fill } from "../core/words.ts";
import { drawRoster, saleDayOf } from "./plan.ts";
import type { SaleContent, WithSale } from "./schema/content.ts";
import type { Market, MarketPlan } from "./schema/market.ts";
import type { Clues, Paper, Rumour, Town } from "./schema/town.ts";

/** The morning paper. Only the front page and the filler change through the week. */
export function paperFor({ sale }: WithSale, plan: MarketPlan, day: number): Paper {
  const { lines } = sale;
  const { town, clues } = plan;
  const weekly = stream(plan.tag, "paper");
  const daily = stream(plan.tag, "paper", day);
  const front = lines.front[frontPageOn(plan, day)];
  const firstHint = weekly.int(0, lines.hints.length - 1);
  return {
    masthead: fill(stream(town.id, "masthead").pick(lines.mastheads), { town: town.name }),
    day,
    headline: fill(daily.pick(front.headlines), { day: at(WEEKDAYS, plan.saleDay ?? day) }),
    standfirst: daily.pick(front.standfirsts),
    sale: saleNotice(plan, day),
    clues: clues && { ...clues, text: clueText(weekly.pick(lines.clues), clues) },
    hints: plan.wants.map(({ id, shopId, genre }, line) => {
      const { name, keeper } = byId(town.shops, shopId);
      const hint = at(lines.hints, (firstHint + line) % lines.hints.length);
      return { wantId: id, shopId, text: fill(hint, { shop: name, keeper, genre: genre.toLowerCase() }) };
    }),
    filler: daily.pick(lines.fillers),
  };
}

function frontPageOn({ saleDay }: MarketPlan, day: number): keyof SaleContent["lines"]["front"] {
  if (saleDay === null) return "noCrates";
  if (saleDay === day) return "saleToday";
  return saleDay > day ? "saleAhead" : "saleOver";
}

function saleNotice({ sale, town }: MarketPlan, day: number): Paper["sale"] {
  if (!sale || sale.day < day) return null;
  const roster = sale.roster.map((entry) => ({ ...entry, name: byId(town.shops, entry.shopId).name }));
  return { day: sale.day, roster };
}

function clueText(line: string, { label, fromYear, toYear }: Clues): string {
  return fill(line, { label, from: fromYear, to: toYear });
}

export interface Grapevine {
  nextWeekSeed: string;
  towns: readonly Town[];
  /** Where this week is worked. */
  townId: string;
  market: Pick<Market, "visited">;
}

/** True word of next week's sales elsewhere: one rumour from the pub, and one from each keeper met this week. */
export function rumoursHeard(
  { sale }: WithSale,
  { nextWeekSeed, towns, townId, market }: Grapevine,
): Rumour[] {
  const { shops } = byId(towns, townId);
  const tellers = [sale.lines.gossip, ...market.visited.map((shopId) => byId(shops, shopId).keeper)];
  // Nobody gossips about a one-shop sale.
  const worthTelling = towns.filter((town) => town.id !== townId && town.rosterSize > 1);
  const subjects = stream(nextWeekSeed, "rumours", townId).shuffled(worthTelling).slice(0, tellers.length);
  return subjects.flatMap((town, index) => {
    const saleDay = saleDayOf(nextWeekSeed, town);
    if (saleDay === null) return [];
    const percentOff = Math.max(
      ...drawRoster(sale, nextWeekSeed, town, saleDay).map((shop) => shop.percentOff),
    );
    const line = stream(nextWeekSeed, "rumour", town.id).pick(sale.lines.rumours);
    const words = {
      keeper: at(tellers, index),
      town: town.name,
      day: at(WEEKDAYS, saleDay),
      percent: percentOff,
    };
    return [{ townId: town.id, saleDay, percentOff, text: fill(line, words) }];
  });
}
