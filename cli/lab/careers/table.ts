import { targets } from "../../../content/balance/index.ts";
import type { Content } from "../../../shared/game/content.ts";
import { percent, type Table, weekOrNever, wholeDollars } from "../words.ts";
import { type CareerGroup, type PolicyId, targetBand } from "./measure.ts";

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
