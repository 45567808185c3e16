import type { Command } from "commander";
import { content } from "../../../content/index.ts";
import { PROFILE_IDS, type ProfileId } from "../../../shared/bots/week.ts";
import { at } from "../../../shared/core/lists.ts";
import { makeTable } from "../../table.ts";
import { describeSeeds, type Lab, type Seeds } from "../lab.ts";
import { countOption, listOption, measuringCommand, oneOf, seedOptions } from "../shell.ts";
import { measureSweep, SWEEP_SEEDS, valueTables } from "../sweep/measure.ts";
import {
  type CareerGroup,
  MOST_WEEKS,
  measureCareers,
  POLICY_IDS,
  type PolicyId,
  USUAL_FIRST_SHIP,
} from "./measure.ts";
import { careerTable, POLICY_NAMES } from "./table.ts";

interface CareersFlags extends Seeds {
  profile: ProfileId[];
  policy: PolicyId[];
  firstShip: string[];
  weeks: number;
  sweepSeeds: number;
}

export interface CareersResult extends Seeds {
  /** The first group's. */
  milestones: CareerGroup["milestones"];
  groups: CareerGroup[];
}

const LETTERS: Record<string, PolicyId> = { a: "tip", b: "value" };

function parsePolicy(text: string): PolicyId {
  return oneOf(POLICY_IDS)(LETTERS[text.toLowerCase()] ?? text);
}

export function careersResult({ seed0, seeds }: Seeds, groups: CareerGroup[]): CareersResult {
  return { seed0, seeds, milestones: at(groups, 0).milestones, groups };
}

async function measure(lab: Lab, flags: CareersFlags): Promise<CareersResult> {
  const { seed0, seeds, weeks: mostWeeks } = flags;
  const sweep =
    flags.policy.includes("value") && (await measureSweep(lab, { seed0: 0, seeds: flags.sweepSeeds }));
  const groups = flags.policy.flatMap((policy) => {
    const tables = sweep && policy === "value" ? valueTables(sweep) : null;
    return flags.profile.flatMap((profileId) =>
      flags.firstShip.map((firstPurchase) =>
        measureCareers(lab, { seed0, seeds, profileId, tables, firstPurchase, mostWeeks }),
      ),
    );
  });
  return careersResult(flags, await Promise.all(groups));
}

function describe(result: CareersResult): string {
  const tables = POLICY_IDS.flatMap((policy) => {
    const groups = result.groups.filter((group) => group.policy === policy);
    const { headings, rows } = careerTable(content, groups);
    return groups.length > 0 ? `${POLICY_NAMES[policy]}\n${makeTable(headings, rows)}` : [];
  });
  return [...tables, `Bots, on ${describeSeeds(result)}.`].join("\n\n");
}

export const careersCommand: Command = measuringCommand({
  name: "careers",
  description: "play whole careers, and report the week of each workshop milestone",
  options: [
    listOption("--profile <ids>", `any of ${PROFILE_IDS.join(",")}`, oneOf(PROFILE_IDS), ["median"]),
    listOption("--policy <ids>", "tip (A), value (B) or tip,value", parsePolicy, ["tip"]),
    listOption(
      "--first-ship <ids>",
      "the model that each fleet buys first",
      oneOf(content.fleet.models.map(({ id }) => id)),
      [USUAL_FIRST_SHIP],
    ),
    ...seedOptions(20, "careers for each profile, policy and first ship"),
    countOption("--weeks <count>", "give up on a milestone after this many weeks", 1, MOST_WEEKS),
    countOption("--sweep-seeds <count>", "paired seeds in the sweep that policy B reads", 2, SWEEP_SEEDS),
  ],
  measure,
  describe,
});
