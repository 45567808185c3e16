import { join } from "node:path";
import { type Command, Option } from "commander";
import { content } from "../../../content/index.ts";
import { makeTable } from "../../table.ts";
import { writeWhole } from "../files.ts";
import type { Lab, Seeds } from "../lab.ts";
import { countOption, type LabFlags, measuringCommand, seedOptions } from "../shell.ts";
import { measureSweep, SWEEP_SEEDS } from "../sweep/measure.ts";
import { asText } from "../words.ts";
import { applyEdits, checkSource, editsFor, makeDiff } from "./edits.ts";
import { type Proposal, propose } from "./measure.ts";
import { paceTable, priceCell, proposalHeadline, questionLines } from "./table.ts";

export interface ProposeFlags extends Seeds {
  sweepSeeds: number;
  content: string;
  apply?: boolean;
}

type Written = Proposal & { diff: string; applied: boolean };

export async function writeProposal(lab: Lab, flags: ProposeFlags & Pick<LabFlags, "out">): Promise<Written> {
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
