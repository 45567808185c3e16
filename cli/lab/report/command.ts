import { join } from "node:path";
import type { Command } from "commander";
import { hashContent } from "../../../shared/game/content.ts";
import { countOption } from "../../options.ts";
import type { Calibration } from "../calibrate/measure.ts";
import { type CareersResult, careersResult } from "../careers/command.ts";
import { type CareerGroup, measureCareers } from "../careers/measure.ts";
import type { Cliffs } from "../cliffs/measure.ts";
import type { Lab, Seeds } from "../lab.ts";
import { type LabFlags, measuringCommand, seedOptions } from "../measuring-command.ts";
import { type Proposal, propose } from "../propose/measure.ts";
import { savedResult, saveResult, writeWhole } from "../reports-folder.ts";
import { measureSweep, SWEEP_SEEDS, type Sweep } from "../sweep/measure.ts";
import type { Check } from "../words.ts";
import { checksTable } from "../words.ts";
import { checksOf, type Findings, makeReport } from "./page.ts";

type ReportFlags = Seeds & LabFlags & { sweepSeeds: number };

function isPaced({ profile, policy }: CareerGroup): boolean {
  return profile === "median" && policy === "tip";
}

/** What the other commands last found on this content. Careers, a sweep or a proposal that is missing is made. */
async function gather(lab: Lab, flags: ReportFlags): Promise<Findings> {
  const { out, seed0, seeds, sweepSeeds } = flags;
  const hash = hashContent(lab.content);
  const current = <Result>(name: string): Result | null => {
    const saved = savedResult<Result>(out, name);
    return saved?.contentHash === hash ? saved : null;
  };
  const kept = <Result extends object>(name: string, result: Result): Result => {
    saveResult(out, name, result);
    return result;
  };

  const savedCareers = current<CareersResult>("careers");
  const paced =
    savedCareers?.groups.find(isPaced) ?? (await measureCareers(lab, { seed0, seeds, profileId: "median" }));
  const careers = savedCareers?.groups.includes(paced)
    ? savedCareers
    : kept("careers", careersResult(flags, [paced]));
  const savedSweep = current<Sweep>("sweep");
  const sweep = savedSweep?.full
    ? savedSweep
    : kept("sweep", await measureSweep(lab, { seed0, seeds: sweepSeeds, recheck: true }));
  // A proposal that has been applied was made on the content before this.
  const last = savedResult<Proposal>(out, "propose");
  const isRelevant = last && [last.contentHash, last.proposedHash].includes(hash);
  const proposal = isRelevant ? last : kept("propose", (await propose(lab, sweep, flags)).proposal);
  return {
    careers,
    paced,
    sweep,
    proposal,
    cliffs: current<Cliffs>("cliffs"),
    calibration: current<Calibration>("calibrate"),
  };
}

interface Written {
  page: string;
  checks: Check[];
  calibrated: boolean;
}

async function writeReport(lab: Lab, flags: ReportFlags): Promise<Written> {
  const findings = await gather(lab, flags);
  const page = join(flags.out, "balance.html");
  writeWhole(page, makeReport(lab.content, findings));
  return { page, checks: checksOf(lab.content, findings), calibrated: findings.calibration !== null };
}

function describe({ page, checks, calibrated }: Written): string {
  return `${checksTable(checks)}\n\n${calibrated ? "" : "The profiles are uncalibrated. "}The report is in ${page}.`;
}

export const reportCommand: Command = measuringCommand({
  name: "report",
  description: "write one HTML page from the latest results, measuring any that are missing",
  options: [
    ...seedOptions(20, "careers, if they must be played"),
    countOption("--sweep-seeds <count>", "paired weeks, if a sweep must be run", 2, SWEEP_SEEDS),
  ],
  measure: writeReport,
  describe,
});
