import { WEEKDAYS } from "../core/calendar.ts";
import { at, byId } from "../core/lists.ts";
import { stream } from "../core/random.ts";
import { fill } from "../core/words.ts";
import type { SaleContent, WithSale } from "../schema/sale/content.ts";
import type { MarketPlan } from "../schema/sale/market.ts";
import type { Clues, Paper } from "../schema/sale/paper.ts";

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
