import { sumBy } from "../../core/lists.ts";
import { plainSheet } from "../../rigging/index.ts";
import { reviewMarket, viewBag } from "../../sale/index.ts";
import type { Benchmark, Review, SaleReview } from "../../schema/review.ts";
import type { WeekState } from "../../schema/week.ts";
import { nightContext } from "../week/contexts.ts";
import { summariseWeek } from "../week/summary.ts";
import { type ReviewedContent, solve } from "./best.ts";
import { reviewNight } from "./night.ts";

function walletOnMorningOf({ nights, float }: WeekState, day: number): number {
  return nights.findLast(({ night }) => night <= day)?.invoice.wallet ?? float;
}

/** The best bag must leave the money that the night's rig took, or it would be no fair comparison. */
function reviewSale(content: ReviewedContent, week: WeekState): SaleReview | null {
  const { plan, market, loadout } = week;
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
export function reviewWeek(content: ReviewedContent, week: WeekState, { par, bestRigs }: Benchmark): Review {
  const sale = reviewSale(content, week);
  const nights = week.nights.map((result, index) => {
    const day = result.night - 1;
    const spentThatDay = week.market.today?.day === day ? (sale?.bag.spent ?? 0) : 0;
    const wallet = walletOnMorningOf(week, day) - spentThatDay;
    const context = nightContext({ ...week, day, wallet, nights: week.nights.slice(0, index) });
    return reviewNight(content, context, result, bestRigs[day]);
  });
  const cancelled = week.broke ? week.plan.jobs.slice(nights.length) : [];
  const forgone = sumBy(cancelled, (job) => {
    const { pay } = bestRigs[job.posting.night - 1] ?? solve(content, plainSheet(content, job));
    return Math.max(0, pay);
  });
  return {
    catch: week.plan.catch,
    score: summariseWeek(content, week).score,
    par: week.onlyNight === null ? par : null,
    nights,
    cancelled: cancelled.length,
    givenUp: sumBy(nights, ({ givenUp }) => givenUp) + forgone,
    luck: sumBy(nights, ({ luck }) => luck),
    sale,
  };
}
