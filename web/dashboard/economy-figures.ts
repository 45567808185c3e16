import { sumBy } from "../../shared/core/lists.ts";
import { counted } from "../../shared/core/words.ts";
import type { SummaryRow } from "../../shared/telemetry/schema/summaries.ts";
import { dayAndMonth } from "../base/ui/dates.ts";
import { type Drawing, nameOf } from "./figure.ts";
import type { Summaries } from "./report.ts";

const NO_CAREERS = { empty: "This comes from careers, and this selection has no career week." };

export function ticketsFigure({ tickets }: Summaries): Drawing {
  if (tickets.length === 0) return { empty: "No week has got as far as its Red Ticket Day." };
  return {
    heading: "Day",
    categories: tickets.map(({ day, n }) => ({ name: dayAndMonth(day), n })),
    series: [
      { name: "Bought", paint: "red", values: tickets.map(({ bought, n }) => bought / n) },
      { name: "Left in opened crates", paint: "slate", values: tickets.map(({ left, n }) => left / n) },
    ],
    unit: "decimal",
    stacked: true,
    sample: counted(
      sumBy(tickets, ({ n }) => n),
      "sale",
    ),
  };
}

function moneyFigure(money: SummaryRow<"money">[], account: string, weekName: string): Drawing {
  const rows = money.filter((row) => row.account === account);
  const [first] = rows;
  if (!first) return { empty: `Money is counted when a ${weekName} finishes, and none has yet.` };
  return {
    heading: "Kind",
    categories: rows.map(({ kind, n }) => ({ name: nameOf(kind), n })),
    series: [
      {
        name: "Source",
        paint: "green",
        values: rows.map(({ per_week }) => (per_week > 0 ? per_week : null)),
      },
      { name: "Sink", paint: "red", values: rows.map(({ per_week }) => (per_week < 0 ? per_week : null)) },
    ],
    unit: "dollars",
    stacked: true,
    horizontal: true,
    sample: counted(first.n, `finished ${weekName}`),
  };
}

export function walletFigure({ money }: Summaries): Drawing {
  return moneyFigure(money, "wallet", "week");
}

export function savingsFigure({ money, ships }: Summaries): Drawing {
  return ships.length === 0 ? NO_CAREERS : moneyFigure(money, "savings", "career week");
}

export function milestonesFigure({ milestones, ships }: Summaries): Drawing {
  const careers = Math.max(0, ...milestones.map(({ n }) => n));
  if (ships.length === 0) return NO_CAREERS;
  if (careers === 0) return { empty: "No career reached a workshop milestone in this selection." };
  return {
    heading: "Milestone",
    categories: milestones.map(({ name, n }) => ({ name, n })),
    series: [
      { name: "Median week", paint: "blue", values: milestones.map(({ median_week }) => median_week) },
      {
        name: "Target",
        paint: "orange",
        look: "mark",
        values: milestones.map(({ target_week }) => target_week),
      },
      {
        name: "A quarter by",
        paint: "slate",
        look: "table-only",
        values: milestones.map(({ p25_week }) => p25_week),
      },
      {
        name: "Three quarters by",
        paint: "slate",
        look: "table-only",
        values: milestones.map(({ p75_week }) => p75_week),
      },
    ],
    unit: "count",
    horizontal: true,
    labelsSamples: true,
    sample: `up to ${counted(careers, "career")}`,
  };
}

export function shipsFigure({ ships }: Summaries): Drawing {
  if (ships.length === 0) return NO_CAREERS;
  return {
    heading: "Career week",
    categories: ships.map(({ week, n }) => ({ name: `Wk ${week}`, n })),
    series: [
      { name: "Mean", paint: "blue", values: ships.map(({ mean_ships }) => mean_ships) },
      { name: "Most", paint: "orange", look: "line", values: ships.map(({ most_ships }) => most_ships) },
    ],
    unit: "decimal",
    sample: counted(
      sumBy(ships, ({ n }) => n),
      "career week",
    ),
  };
}
