import { type Command, Option } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { content } from "../../../content/index.ts";
import { PROFILE_IDS, type ProfileId } from "../../../shared/bots/week.ts";
import { at } from "../../../shared/core/lists.ts";
import type { Content } from "../../../shared/game/content.ts";
import { countOption, listOption, oneOf } from "../../options.ts";
import { makeTable } from "../../output.ts";
import { measureCliffs } from "../cliffs/measure.ts";
import { atMost, type Target, target, targetsTable } from "../goals.ts";
import { describeSeeds, type Lab, type Seeds } from "../lab.ts";
import { measuringCommand, seedOptions } from "../measuring-command.ts";
import { measureSweep, SWEEP_SEEDS, valueTables } from "../sweep/measure.ts";
import { percent, type Table, weekOrNever, wholeDollars } from "../words.ts";
import { LINE_SEEDS, type LineEffect, linesTable, linesTarget, measureLines } from "./lines.ts";
import {
  type CareerGroup,
  MOST_WEEKS,
  measureCareers,
  POLICY_IDS,
  type PolicyId,
  USUAL_FIRST_SHIP,
} from "./measure.ts";
import { rankingTarget, targetBand } from "./targets.ts";

export const POLICY_NAMES: Record<PolicyId, string> = {
  tip: "Policy A: follow the tip",
  value: "Policy B: buy by value per dollar",
};

const { freightShare } = targets.fleet;
const FREIGHT_TARGET = `${percent(freightShare.low)}–${percent(freightShare.high)}`;

function milestoneCell({ spreads, careers, mostWeeks }: CareerGroup, id: string): string {
  const spread = spreads[id];
  if (!spread || spread.median === null) {
    return `not by week ${mostWeeks} (${spread?.reached ?? 0} of ${careers} did)`;
  }
  return `${spread.median} (${weekOrNever(spread.low)}–${weekOrNever(spread.high)})`;
}

/** One policy's figures: a column for each group of careers, and the target last. */
export function careerTable(content: Content, groups: readonly CareerGroup[]): Table {
  const row = (name: string, cell: (group: CareerGroup) => string, target = ""): string[] => [
    name,
    ...groups.map(cell),
    target,
  ];
  const milestones = content.milestones.map(({ id, name, targetWeek }) => {
    const band = targetWeek === null ? null : targetBand(targetWeek);
    return row(name, (group) => milestoneCell(group, id), band ? `${band.low}–${band.high}` : "");
  });
  const week = groups[0]?.byWeek.week;
  return {
    headings: [
      "Median week (middle 80%)",
      ...groups.map((g) => `${g.profile}, ${g.firstPurchase} first`),
      "Target",
    ],
    rows: [
      ...milestones,
      row("Three ships", ({ shipWeeks }) => weekOrNever(shipWeeks.three)),
      row("Four ships", ({ shipWeeks }) => weekOrNever(shipWeeks.four)),
      row(`Banked from rigging by week ${week}`, ({ byWeek }) => wholeDollars(byWeek.rigging)),
      row(`Freight's share by week ${week}`, ({ byWeek }) => percent(byWeek.freightShare), FREIGHT_TARGET),
      row(`Nights won by week ${week}`, ({ byWeek: { nightsWon: n } }) => `${n.median} (${n.low}–${n.high})`),
      row("Careers played", ({ careers }) => String(careers)),
    ],
  };
}

interface CareersFlags extends Seeds {
  profile: ProfileId[];
  policy: PolicyId[];
  firstShip: string[];
  weeks: number;
  sweepSeeds: number;
  allTargets?: boolean;
  lineSeeds: number;
}

export interface CareersResult extends Seeds {
  /** The first group's. */
  milestones: CareerGroup["milestones"];
  groups: CareerGroup[];
  /** The first group's, and then any that compare the policies or weigh the workshop. */
  targets: Target[];
  lines?: LineEffect[];
}

const LETTERS: Record<string, PolicyId> = { a: "tip", b: "value" };

function parsePolicy(text: string): PolicyId {
  return oneOf(POLICY_IDS)(LETTERS[text.toLowerCase()] ?? text);
}

export function careersResult({ seed0, seeds }: Seeds, groups: CareerGroup[]): CareersResult {
  const { milestones, targets: own, profile, firstPurchase } = at(groups, 0);
  const [byTip, byValue] = POLICY_IDS.map((policy) =>
    groups.find((it) => it.policy === policy && it.profile === profile && it.firstPurchase === firstPurchase),
  );
  const ranking = byTip && byValue ? [rankingTarget(byTip.banked, byValue.banked)] : [];
  return { seed0, seeds, milestones, groups, targets: [...own, ...ranking] };
}

async function measure(lab: Lab, flags: CareersFlags): Promise<CareersResult> {
  const { seed0, seeds, weeks: mostWeeks } = flags;
  const policies = flags.allTargets ? POLICY_IDS : flags.policy;
  const sweep =
    policies.includes("value") && (await measureSweep(lab, { seed0: 0, seeds: flags.sweepSeeds }));
  const groups = policies.flatMap((policy) => {
    const tables = sweep && policy === "value" ? valueTables(sweep) : null;
    return flags.profile.flatMap((profileId) =>
      flags.firstShip.map((firstPurchase) =>
        measureCareers(lab, { seed0, seeds, profileId, tables, firstPurchase, mostWeeks }),
      ),
    );
  });
  const result = careersResult(flags, await Promise.all(groups));
  if (!flags.allTargets) return result;
  const lines = await measureLines(lab, { seed0, seeds: flags.lineSeeds });
  const { cliffs } = await measureCliffs(lab, { seed0, seeds, career: 0, weeks: targets.checkpointWeeks });
  const steepest = target("Levels that are cliffs", cliffs.length, atMost(0), "levels");
  return { ...result, lines, targets: [...result.targets, linesTarget(lines), steepest] };
}

function describe(result: CareersResult): string {
  const tables = POLICY_IDS.flatMap((policy) => {
    const groups = result.groups.filter((group) => group.policy === policy);
    const { headings, rows } = careerTable(content, groups);
    return groups.length > 0 ? `${POLICY_NAMES[policy]}\n${makeTable(headings, rows)}` : [];
  });
  const effects = result.lines ? [linesTable(result.lines)] : [];
  return [...tables, ...effects, targetsTable(result.targets), `Bots, on ${describeSeeds(result)}.`].join(
    "\n\n",
  );
}

export const careersCommand: Command = measuringCommand({
  name: "careers",
  description: "play whole careers, and report the week of each workshop milestone and the career's targets",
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
    new Option(
      "--all-targets",
      "also play policy B, every line of the workshop and the cliffs, which takes far longer",
    ),
    countOption("--line-seeds <count>", "with --all-targets, paired weeks for each line", 2, LINE_SEEDS),
  ],
  measure,
  describe,
});
