import { dollars, listed } from "../../../shared/core/words.ts";
import type { Content } from "../../../shared/game/content.ts";
import type { Price } from "../../../shared/workshop/schema.ts";
import { careerTable } from "../careers/table.ts";
import type { Table } from "../words.ts";
import type { Proposal } from "./measure.ts";

export function priceCell({ base, growth, levels }: Price): string {
  return levels === 1 ? dollars(base) : `${dollars(base)} × ${growth}`;
}

export function proposalHeadline({ kind, payRate, onPace, seeds, sweepSeeds }: Proposal): string {
  const change =
    kind === "pay-rate"
      ? `Both milestones are off by the same factor, so multiply a career's pay by ${payRate}.`
      : `Price each item by its gain over ${sweepSeeds} paired weeks.`;
  return `${change} Played on ${seeds} careers, this ${onPace ? "is on pace" : "still misses the pace"}.`;
}

export function paceTable(content: Content, { before, after }: Proposal): Table {
  const { headings, rows } = careerTable(content, [before, after]);
  return { headings: headings.with(1, "Old").with(2, "New"), rows };
}

export function questionLines({ questions }: Proposal): string[] {
  const lines = [
    { swept: true, lead: "Design questions, with no positive effect at any checkpoint" },
    { swept: false, lead: "Never swept, being maxed or dead at every checkpoint" },
  ];
  return lines.flatMap(({ swept, lead }) => {
    const names = questions.filter((item) => item.swept === swept).map(({ name }) => name);
    return names.length > 0 ? `${lead}: ${listed(names)}.` : [];
  });
}
