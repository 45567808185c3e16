import { targets } from "../../../content/balance/index.ts";
import { at, mean, sortBy } from "../../../shared/core/lists.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import { type Content, hashContent } from "../../../shared/game/content.ts";
import { priceOf } from "../../../shared/workshop/price.ts";
import type { Price } from "../../../shared/workshop/schema.ts";
import { type CareerGroup, isOnPace, measureCareers } from "../careers/measure.ts";
import type { Lab, Seeds } from "../lab.ts";
import { isPositive, rowsOf, type Sweep } from "../sweep/measure.ts";
import { type Budget, costToReach, repriced, withPayRate } from "./prices.ts";

/** Milestones are off by the same factor when their factors are within this share of each other. */
const SAME_FACTOR = 0.1;
/** New prices move income as well, so a proposal that misses is refitted to its own careers this often. */
const REFITS = 2;

export interface Proposal extends Seeds {
  sweepSeeds: number;
  kind: "pay-rate" | "prices";
  /** 1 for a proposal of prices. */
  payRate: number;
  prices: { itemId: string; name: string; old: Price; new: Price }[];
  /** Careers played on today's content, and on the proposed. */
  before: CareerGroup;
  after: CareerGroup;
  onPace: boolean;
  /** Items with no positive effect at any checkpoint. No price mends that. */
  questions: { itemId: string; name: string; swept: boolean }[];
  proposedHash: string;
}

function pacedMilestones(content: Content): { id: string; targetWeek: number }[] {
  const paced = content.milestones.flatMap(({ id, targetWeek }) =>
    targetWeek === null ? [] : { id, targetWeek },
  );
  return sortBy(paced, ({ targetWeek }) => targetWeek);
}

function budgetsOf(content: Content, { curve }: CareerGroup): Budget[] {
  return pacedMilestones(content).map(({ id, targetWeek }) => ({
    milestoneId: id,
    funds: at(curve, Math.min(targetWeek, curve.length) - 1).funds,
  }));
}

/** Whether every milestone is early, or every one late, by much the same factor, and at least one too much so. */
export function isOffByOneFactor(content: Content, milestones: CareerGroup["milestones"]): boolean {
  const factors = pacedMilestones(content).map(
    ({ id, targetWeek }) => (milestones[id] ?? Number.NaN) / targetWeek,
  );
  return !isOnPace(content, milestones) && Math.max(...factors) / Math.min(...factors) <= 1 + SAME_FACTOR;
}

function rateNeeded(content: Content, careers: CareerGroup): number {
  return mean(
    budgetsOf(content, careers).map(
      ({ milestoneId, funds }) => costToReach(content, milestoneId) / Math.max(1, funds),
    ),
  );
}

function questionsOf(content: Content, sweep: Sweep): Proposal["questions"] {
  return content.workshop.items.flatMap(({ id, name }) => {
    const rows = rowsOf(sweep, id);
    return rows.some(isPositive) ? [] : { itemId: id, name, swept: rows.length > 0 };
  });
}

/** Works out a change that would put the median career on pace, and plays it on the same seeds. */
export async function propose(
  lab: Lab,
  sweep: Sweep,
  { seed0, seeds }: Seeds,
): Promise<{ proposal: Proposal; proposed: Content }> {
  const { content } = lab;
  const play = (edition: Content): Promise<CareerGroup> =>
    measureCareers({ ...lab, content: edition }, { seed0, seeds, profileId: "median" });
  const before = await play(content);
  const kind = isOffByOneFactor(content, before.milestones) ? "pay-rate" : "prices";
  let [proposed, after, payRate] = [content, before, 1];
  for (let fit = 0; fit === 0 || (fit <= REFITS && !isOnPace(content, after.milestones)); fit++) {
    if (kind === "pay-rate") payRate = roundTo(payRate * rateNeeded(content, after), 2);
    proposed =
      kind === "prices" ? repriced(content, sweep, budgetsOf(content, after)) : withPayRate(content, payRate);
    after = await play(proposed);
  }
  const prices = content.workshop.items
    .filter(({ id, from }) => !from && !targets.fixedPrices.includes(id))
    .map(({ id, name }) => ({ itemId: id, name, old: priceOf(content, id), new: priceOf(proposed, id) }));
  const proposal: Proposal = {
    seed0,
    seeds,
    sweepSeeds: sweep.seeds,
    kind,
    payRate,
    prices,
    before,
    after,
    onPace: isOnPace(content, after.milestones),
    questions: questionsOf(content, sweep),
    proposedHash: hashContent(proposed),
  };
  return { proposal, proposed };
}
