import { maxBy, range, sumBy } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { counted, dollars, fill } from "../../core/words.ts";
import { type Earnings, expectedEarnings } from "../../rigging/expectation.ts";
import { applyNight, startNight } from "../../rigging/night/apply.ts";
import { type NightContext, playStorm, RIDE, siteFor, trueScenario } from "../../rigging/night/context.ts";
import { viewNight } from "../../rigging/night/view.ts";
import { takings } from "../../rigging/pay.ts";
import type { Job } from "../../rigging/schema/job.ts";
import type { Night, NightResult } from "../../rigging/schema/night.ts";
import { plainSheet } from "../../rigging/sheet.ts";
import { outcomeOf } from "../../rigging/storm/outcome.ts";
import { viewBag } from "../../sale/bag.ts";
import { reviewMarket } from "../../sale/docket.ts";
import { nightContext } from "../week/days.ts";
import type { WeekState } from "../week/schema.ts";
import { summariseWeek } from "../week/summary.ts";
import { bestInReach, judge, type ReviewedContent, solve } from "./best.ts";
import { differenceOf } from "./difference.ts";
import type { Benchmark, JudgedRig, Mark, NightReview, Review, SaleReview, Within } from "./schema.ts";

function walletOnMorningOf({ nights, float }: WeekState, day: number): number {
  return nights.findLast(({ night }) => night <= day)?.invoice.wallet ?? float;
}

/** The best bag must leave the money that the night's rig took, or it would be no fair comparison. */
function reviewSale(
  content: ReviewedContent,
  week: WeekState,
  atTheSale: WeekState = week,
): SaleReview | null {
  const { plan, market, loadout } = atTheSale;
  if (!market.today) return null;
  const { day } = market.today;
  const thatNight = week.nights.find(({ night }) => night === day + 1);
  const keptBack = thatNight ? Math.max(content.week.brokeBelow, thatNight.invoice.spent) : 0;
  const cash = walletOnMorningOf(week, day) - keptBack;
  return {
    ...reviewMarket(content, plan.market, market, { cash, extraBagSlots: loadout.extraBagSlots }),
    bag: viewBag(content, plan.market, market, loadout.extraBagSlots),
    cash,
  };
}

/** For a finished daily or practice. It runs the solver only where the benchmark's rig was out of reach. */
export function reviewWeek(content: ReviewedContent, week: WeekState, benchmark: Benchmark): Review {
  const sale = reviewSale(content, week);
  const nights = week.nights.map((result, index) => {
    const day = result.night - 1;
    const spentThatDay = week.market.today?.day === day ? (sale?.bag.spent ?? 0) : 0;
    const wallet = walletOnMorningOf(week, day) - spentThatDay;
    const context = nightContext({ ...week, day, wallet, nights: week.nights.slice(0, index) }, result);
    // Tracks bend the job, so the best rig for one stereo is not the best for another.
    const isAsDealt = week.plan.callout || !result.story?.tracks.length;
    return reviewNight(content, context, result, isAsDealt ? benchmark.bestRigs[day] : undefined);
  });
  return summedUp(content, week, benchmark, nights, sale);
}

/**
 * A career's gear, wallet and town can change on any day, so each part is reviewed from the week as it then stood.
 * `moments` are its states after each action. An apprentice's night has none, and is left out.
 */
export function reviewCareerWeek(
  content: ReviewedContent,
  moments: readonly WeekState[],
  week: WeekState,
): Review {
  const nights = week.nights.flatMap((result) => {
    const dawn = moments.find(({ night }) => night?.result?.night === result.night);
    return dawn ? reviewNight(content, nightContext(dawn), result, undefined) : [];
  });
  const atTheSale = moments.findLast(
    ({ market, plan, day }) => market.today?.day === day && day === plan.market.saleDay,
  );
  const sale = atTheSale ? reviewSale(content, week, atTheSale) : null;
  return summedUp(content, week, { par: null, bestRigs: [] }, nights, sale);
}

function summedUp(
  content: ReviewedContent,
  week: WeekState,
  { par, bestRigs }: Benchmark,
  nights: NightReview[],
  sale: SaleReview | null,
): Review {
  const cancelled = week.broke ? week.plan.jobs.slice(week.nights.length) : [];
  const forgone = sumBy(cancelled, (job) => {
    const { pay } = bestRigs[job.posting.night - 1] ?? solve(content, plainSheet(content, job));
    return Math.max(0, pay);
  });
  return {
    catch: week.plan.catch,
    ...(week.plan.title !== undefined && { title: week.plan.title }),
    score: summariseWeek(content, week).score,
    par: week.onlyNight === null || week.plan.callout ? par : null,
    nights,
    cancelled: cancelled.length,
    givenUp: sumBy(nights, ({ givenUp }) => givenUp) + forgone,
    luck: sumBy(nights, ({ luck }) => luck),
    sale,
  };
}

const WON_MARKS = ["best", "close", "fair"] as const;

export function markFor(within: Within, won: boolean, givenUp: number): Mark {
  return won ? (WON_MARKS.find((mark) => givenUp <= within[mark]) ?? "rough") : "lost";
}

function takingsOf({ invoice }: NightResult): number {
  return invoice.pay - invoice.spent;
}

/**
 * As below, for a night from the deck: against making no move, and staying for as many squalls as the rig was good
 * for. Expected pay knows nothing of a turn either, so this also plays the storm without it.
 */
function callsRemark(
  content: ReviewedContent,
  context: NightContext,
  beforeLockIn: Night,
  result: NightResult,
  { squalls = 0, cost }: JudgedRig,
): string | null {
  const { deckLines: lines, within } = content.review;
  if (!lines) return null;
  const site = siteFor(content, context, beforeLockIn);
  const calls = { move: RIDE, overtime: false, stays: range(squalls).map(() => RIDE) };
  const riddenOut = (job: Job): number => {
    const storm = playStorm(site, trueScenario(site, { ...context, job }), result.rig, calls);
    return takings(storm.site, outcomeOf(storm), cost);
  };
  const { job } = context;
  const ridden = riddenOut(job);
  const standing = fill(lines[squalls > 0 ? "standing-stay" : "standing-bank"], {
    squalls: counted(squalls, "squall"),
  });
  const remark = (what: "turn" | "calls", swing: number): string[] =>
    Math.abs(swing) > within.best
      ? [
          fill(lines[`${what}-${swing > 0 ? "gained" : "cost"}`], {
            amount: dollars(Math.abs(swing)),
            standing,
          }),
        ]
      : [];
  const remarks = [
    ...remark("turn", ridden - riddenOut({ ...job, secret: { ...job.secret, turn: undefined } })),
    ...remark("calls", takingsOf(result) - ridden),
  ];
  return remarks.join(" ") || null;
}

function survivedOvertime({ story, invoice, cornersHeld, rig }: NightResult): boolean {
  if (story) return story.squalls > 0 && story.squalls === story.stays.length;
  return invoice.overtime > 0 && cornersHeld === rig.corners.length;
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
  if (result.story) return callsRemark(content, context, beforeLockIn, result, yours);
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
  // The search leaves cloths and drones out, so its rig is tried with the player's.
  const { cloth, drones } = result.rig;
  const kitted = cloth || drones ? [judge(content, sheet, { ...inReach.best.rig, cloth, drones })] : [];
  // It is not exhaustive, and a player can beat it.
  const best = maxBy([yours, inReach.best, ...kitted], ({ pay }) => pay) ?? yours;
  const givenUp = best.pay - yours.pay;
  const earningsOf = ({ rig, overtime, squalls = Number(overtime) }: JudgedRig): Earnings =>
    expectedEarnings(content, sheet, rig, squalls);
  const earnings = { yours: earningsOf(yours), best: earningsOf(best) };
  return {
    night: result.night,
    sheet,
    drift: outlook.drift,
    yours,
    best,
    won: result.won,
    cause: result.cause,
    actual: takingsOf(result),
    spent: result.invoice.spent,
    givenUp,
    luck: takingsOf(result) - yours.pay,
    mark: markFor((sheet.stakes && content.review.deckWithin) ?? content.review.within, result.won, givenUp),
    overtimeSurvived: survivedOvertime(result),
    difference: differenceOf(content, { sheet, yours, best, earnings }, result.won),
    limit: inReach.limit,
    lull: lullRemark(content, context, beforeLockIn, result, yours),
    ...(result.story && { story: result.story }),
  };
}
