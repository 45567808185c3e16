import { dollars, fill } from "../../core/words.ts";
import { type Expectation, expectedPay } from "../../rigging/expectation.ts";
import { rigCost } from "../../rigging/preview/margin.ts";
import { fittingsOn, overdrawn } from "../../rigging/preview/stock.ts";
import type { JobSheet } from "../../rigging/schema/job.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import { plainSheet } from "../../rigging/sheet.ts";
import { bestRig } from "../../rigging/solver/best-rig.ts";
import { withTracks } from "../../rigging/tracks.ts";
import type { WeekContent } from "../content.ts";
import type { WeekPlan } from "../week/schema.ts";
import type { JudgedRig, ReviewContent, ReviewLine } from "./schema.ts";

export type ReviewedContent = WeekContent & { review: ReviewContent };

function judged({ gear, stakes }: JobSheet, rig: Rig, expected: Expectation): JudgedRig {
  const { pay, overtime, holdChance, health, squalls, extras } = expected;
  // Adding zero turns −0 into 0, as JSON would.
  const wholePay = Math.round(pay) + 0;
  return {
    rig,
    cost: rigCost(gear, rig),
    pay: wholePay,
    overtime,
    holdChance,
    health: Math.round(health),
    ...(stakes && { squalls, extras }),
  };
}

export function judge(content: WeekContent, sheet: JobSheet, rig: Rig): JudgedRig {
  return judged(sheet, rig, expectedPay(content, sheet, rig));
}

export function solve(content: WeekContent, sheet: JobSheet, budget?: number): JudgedRig {
  const best = bestRig(content, sheet, budget);
  return judged(sheet, best.rig, best);
}

/** Each night's best rig for someone with a full van, and the stereo as it was dealt. Slow, and the same for everyone. */
export function bestRigsOf(content: WeekContent, plan: WeekPlan): JudgedRig[] {
  const playing = plan.stereo?.tracks.filter(({ id }) => id === plan.callout?.track) ?? [];
  // In a week it has cash to spare, since players come to each night with different sums.
  return plan.jobs.map((job) =>
    solve(content, plainSheet(content, withTracks(job, playing)), plan.callout?.float),
  );
}

/** The day's best rig if this player could have hung it. If not, the best that they could, and why. */
export function bestInReach(
  content: ReviewedContent,
  sheet: JobSheet,
  cash: number,
  daysBest: JudgedRig | undefined,
): { best: JudgedRig; limit: string | null } {
  if (!daysBest) return { best: solve(content, sheet, cash), limit: null };
  const gaps = { cash: dollars(cash), cost: dollars(daysBest.cost), pay: dollars(daysBest.pay) };
  const solveAgain = (reason: ReviewLine): { best: JudgedRig; limit: string } => ({
    best: solve(content, sheet, cash),
    limit: fill(content.review.lines[reason], gaps),
  });
  if (daysBest.cost > cash) return solveAgain("limit-cash");
  if (overdrawn(sheet.gear, fittingsOn(daysBest.rig.corners))) return solveAgain("limit-stock");
  const asKnown = judge(content, sheet, daysBest.rig);
  const isKnownWorse = daysBest.pay - asKnown.pay > content.review.within.best;
  return isKnownWorse ? solveAgain("limit-anchors") : { best: asKnown, limit: null };
}
