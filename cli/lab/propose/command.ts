import { join } from "node:path";
import { type Command, Option } from "commander";
import { content } from "../../../content/index.ts";
import { dollars, listed } from "../../../shared/core/words.ts";
import type { Content } from "../../../shared/game/content.ts";
import type { Price } from "../../../shared/workshop/schema.ts";
import { countOption } from "../../options.ts";
import { makeTable } from "../../output.ts";
import { careerTable } from "../careers/command.ts";
import type { Lab, Seeds } from "../lab.ts";
import { type LabFlags, measuringCommand, seedOptions } from "../measuring-command.ts";
import { writeWhole } from "../reports-folder.ts";
import { measureSweep, SWEEP_SEEDS } from "../sweep/measure.ts";
import { asText, type Table } from "../words.ts";
import { applyEdits, checkSource, editsFor, makeDiff } from "./edits.ts";
import { type Proposal, propose } from "./measure.ts";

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

interface ProposeFlags extends Seeds {
  sweepSeeds: number;
  content: string;
  apply?: boolean;
}

type Written = Proposal & { diff: string; applied: boolean };

async function writeProposal(lab: Lab, flags: ProposeFlags & Pick<LabFlags, "out">): Promise<Written> {
  checkSource(flags.content, lab.content);
  const sweep = await measureSweep(lab, { seed0: flags.seed0, seeds: flags.sweepSeeds });
  const { proposal, proposed } = await propose(lab, sweep, flags);
  const edits = editsFor(flags.content, lab.content, proposed);
  const diff = join(flags.out, "proposal.diff");
  writeWhole(diff, makeDiff(edits));
  if (flags.apply) applyEdits(flags.content, edits);
  return { ...proposal, diff, applied: Boolean(flags.apply) };
}

function describe(proposal: Written): string {
  const prices = proposal.prices.map((item) => [item.name, priceCell(item.old), priceCell(item.new)]);
  return [
    proposalHeadline(proposal),
    ...(proposal.kind === "prices" ? [makeTable(["Base × growth", "Old", "New"], prices)] : []),
    asText(paceTable(content, proposal)),
    ...questionLines(proposal),
    `The diff is in ${proposal.diff}. ${proposal.applied ? "It has been applied." : "Content changes only under --apply."}`,
  ].join("\n\n");
}

export const proposeCommand: Command = measuringCommand({
  name: "propose",
  description: "work out the prices or the pay rate that put a career on pace, and play them",
  options: [
    ...seedOptions(20, "careers played before and after"),
    countOption("--sweep-seeds <count>", "paired weeks behind each item's gain", 2, SWEEP_SEEDS),
    new Option("--content <folder>", "the source of this build's content").default("content"),
    new Option("--apply", "write the change into that folder"),
  ],
  measure: writeProposal,
  describe,
});
