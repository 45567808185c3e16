import { sumBy } from "../../core/lists.ts";
import { bagWorth } from "../../sale/bag.ts";
import type { WeekContent } from "../content.ts";
import type { WeekGrade, WeekState, WeekSummary } from "./schema.ts";

export function summariseWeek(content: WeekContent, week: WeekState): WeekSummary {
  const { wallet, nights } = week;
  const worth = bagWorth(content, week.plan.market, week.market);
  const nightsWon = nights.filter(({ won }) => won).length;
  const id = week.broke ? "broke" : gradeFor(content, nightsWon);
  return {
    score: wallet + worth,
    wallet,
    worth,
    takings: sumBy(nights, ({ invoice }) => invoice.pay - invoice.spent),
    nightsWon,
    grade: { id, ...content.week.grades[id] },
  };
}

function gradeFor({ week: { nightsFor } }: WeekContent, nightsWon: number): WeekGrade {
  if (nightsWon >= nightsFor.clean) return "clean";
  return nightsWon >= nightsFor.scraped ? "scraped" : "solvent";
}
