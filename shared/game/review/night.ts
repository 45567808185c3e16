import { unwrap } from "../../core/result.ts";
import { dollars, fill } from "../../core/words.ts";
import { applyNight, type NightContext, startNight, viewNight } from "../../rigging/index.ts";
import type { JudgedRig, Mark, NightReview, ReviewContent } from "../../schema/review.ts";
import type { Night, NightResult } from "../../schema/rigging/index.ts";
import { bestInReach, judge, type ReviewedContent } from "./best.ts";
import { differenceOf } from "./difference.ts";

const WON_MARKS = ["best", "close", "fair"] as const;

export function markFor({ within }: ReviewContent, won: boolean, givenUp: number): Mark {
  return won ? (WON_MARKS.find((mark) => givenUp <= within[mark]) ?? "rough") : "lost";
}

function takingsOf({ invoice }: NightResult): number {
  return invoice.pay - invoice.spent;
}

/**
 * Expected pay supposes that the lull is ridden out, so any other answer shows up as luck. This plays the real
 * storm that way too, and says what the player's own answer changed.
 */
function lullRemark(
  content: ReviewedContent,
  context: NightContext,
  beforeLockIn: Night,
  result: NightResult,
  yours: JudgedRig,
): string | null {
  if (!result.lull) return null;
  const { night } = unwrap(applyNight(content, context, beforeLockIn, { type: "lock-in", rig: result.rig }));
  const ride = (overtime: boolean): NightResult | null => {
    const step = applyNight(content, context, night, { type: "lull", move: { kind: "ride" }, overtime });
    return step.ok ? step.value.night.result : null;
  };
  // Overtime is refused to a sail that has already lost a corner.
  const ridden = ride(yours.overtime) ?? ride(false);
  const swing = ridden ? takingsOf(result) - takingsOf(ridden) : 0;
  if (swing === 0) return null;
  const { lines } = content.review;
  return fill(lines[swing > 0 ? "lull-gained" : "lull-cost"], {
    amount: dollars(Math.abs(swing)),
    standing: lines[ridden?.lull?.overtime ? "ride-overtime" : "ride"],
  });
}

/** Both rigs are judged on the sheet as the player knew it at lock-in, so no secret counts for or against them. */
export function reviewNight(
  content: ReviewedContent,
  context: NightContext,
  result: NightResult,
  daysBest: JudgedRig | undefined,
): NightReview {
  const beforeLockIn = { ...startNight(), inspected: result.inspected };
  const { sheet, outlook } = viewNight(content, context, beforeLockIn);
  const yours = judge(content, sheet, result.rig);
  const inReach = bestInReach(content, sheet, context.wallet, daysBest);
  // The search is not exhaustive, and a player can beat it.
  const best = inReach.best.pay > yours.pay ? inReach.best : yours;
  const givenUp = best.pay - yours.pay;
  return {
    night: result.night,
    sheet,
    drift: outlook.drift,
    yours,
    best,
    won: result.won,
    cause: result.cause,
    actual: takingsOf(result),
    givenUp,
    luck: takingsOf(result) - yours.pay,
    mark: markFor(content.review, result.won, givenUp),
    overtimeSurvived: result.invoice.overtime > 0,
    difference: differenceOf(content.review, { sheet, yours, best }),
    limit: inReach.limit,
    lull: lullRemark(content, context, beforeLockIn, result, yours),
  };
}
