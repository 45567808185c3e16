import { targets } from "../../../content/balance/index.ts";
import { at, median, range, sumBy } from "../../../shared/core/lists.ts";
import { clamp, roundTo } from "../../../shared/core/maths.ts";
import type { SeasonRules } from "../../../shared/game/career/seasons-schema.ts";
import type { Content } from "../../../shared/game/content.ts";
import { milestonesReached } from "../../../shared/workshop/milestones.ts";
import { costOf, priceOf, withLevel } from "../../../shared/workshop/price.ts";
import { tipFor } from "../../../shared/workshop/purchase.ts";
import type { Item, Levels, Price, WorkshopContent } from "../../../shared/workshop/schema.ts";
import { gainOf } from "../sweep/checkpoint.ts";
import { isPositive, rowsOf, type Sweep } from "../sweep/measure.ts";

/** A milestone with a target, and what the median career can have spent by that week. */
export interface Budget {
  milestoneId: string;
  funds: number;
}

/** However strong or weak an item is, its levels cost within this factor of its group's usual one. */
const MOST_FROM_USUAL = 2;
const GROWTH = { least: 1.3, most: 2 };
const PRICE_STEP = 5;
/** The groups' scales lean on each other a little, as the tip mixes their items. */
const PASSES = 3;

/** An item's mean gain a week at each level that showed one. */
function gainsOf(sweep: Sweep, item: Item): { level: number; gain: number }[] {
  return rowsOf(sweep, item.id)
    .filter(isPositive)
    .map((row) => ({ level: row.level, gain: gainOf(row).mean }));
}

/** Prices rise from level to level as the gains do, where two levels showed one. */
function growthFor(sweep: Sweep, item: Item, { growth }: Price): number {
  const gains = gainsOf(sweep, item);
  const [first, last] = [gains[0], gains.at(-1)];
  if (!first || !last || last.level <= first.level) return growth;
  return roundTo(
    clamp((last.gain / first.gain) ** (1 / (last.level - first.level)), GROWTH.least, GROWTH.most),
    1,
  );
}

/** Prices on a scale where the usual level costs 1. A level's price goes with the square root of its gain. */
function relativePrices(content: Content, sweep: Sweep, items: readonly Item[]): Map<string, Price> {
  const gains = items.map((item) => Math.max(0, ...gainsOf(sweep, item).map(({ gain }) => gain)));
  const positive = gains.filter((gain) => gain > 0);
  const usual = positive.length > 0 ? median(positive) : 1;
  return new Map(
    items.map((item, index) => {
      const { levels } = priceOf(content, item.id);
      const growth = growthFor(sweep, item, priceOf(content, item.id));
      const weight = clamp(Math.sqrt(at(gains, index) / usual), 1 / MOST_FROM_USUAL, MOST_FROM_USUAL);
      const base = (weight * levels) / sumBy(range(levels), (level) => growth ** level);
      return [item.id, { base, growth, levels }];
    }),
  );
}

export function withPrices(content: Content, prices: WorkshopContent["prices"]): Content {
  return { ...content, workshop: { ...content.workshop, prices: { ...content.workshop.prices, ...prices } } };
}

/** What someone who follows the tip has spent on reaching a milestone. */
export function costToReach(content: Content, milestoneId: string): number {
  let levels: Levels = {};
  for (let tip = tipFor(content, levels); tip; tip = tipFor(content, levels)) {
    levels = withLevel(levels, tip);
    if (milestonesReached(content, levels).includes(milestoneId)) break;
  }
  return costOf(content, levels);
}

/** Scales one group of prices so that its milestone costs its budget. Cost is near enough linear in the scale. */
function fitted(content: Content, relative: Map<string, Price>, { milestoneId, funds }: Budget): Content {
  const scaled = (scale: number): Content => {
    const prices = [...relative].map(([id, price]) => {
      const base = PRICE_STEP * Math.max(1, Math.round((scale * price.base) / PRICE_STEP));
      return [id, { ...price, base }];
    });
    return withPrices(content, Object.fromEntries(prices));
  };
  const probe = 1000;
  const [once, twice] = [
    costToReach(scaled(probe), milestoneId),
    costToReach(scaled(2 * probe), milestoneId),
  ];
  return scaled(probe * (1 + (funds - once) / Math.max(1, twice - once)));
}

/** New prices, dearer where the gain is high, for every item but the fixed ones and Imports. Earliest budget first. */
export function repriced(content: Content, sweep: Sweep, budgets: readonly Budget[]): Content {
  const groupOf = ({ tab }: Item): Budget | undefined =>
    budgets.find(({ milestoneId }) =>
      content.milestones.some(({ id, tabs }) => id === milestoneId && tabs.includes(tab)),
    );
  const open = content.workshop.items.filter(({ id }) => !targets.fixedPrices.includes(id));
  const groups = budgets.map((budget) => ({
    budget,
    relative: relativePrices(
      content,
      sweep,
      open.filter((item) => groupOf(item) === budget),
    ),
  }));
  return range(PASSES)
    .flatMap(() => groups)
    .reduce((next, { budget, relative }) => fitted(next, relative, budget), content);
}

const PAY_FACTORS = ["fee", "garden", "clean", "extras"] as const;

type Grade = SeasonRules["licences"][number];

/** No grade comes to pay less than the first, which has no factors of its own because it is the daily's pay. */
function paying(grade: Grade, rate: number): Grade {
  if (!grade.conditions.factors) return grade;
  const factors = { ...grade.conditions.factors };
  for (const name of PAY_FACTORS) {
    const factor = factors[name];
    if (factor !== undefined) factors[name] = Math.max(1, roundTo(factor * rate, 2));
  }
  return { ...grade, conditions: { ...grade.conditions, factors } };
}

/** The content with a career's pay scaled: freight, and rigging above the first grade. */
export function withPayRate(content: Content, rate: number): Content {
  const { career, fleet } = content;
  const seasons = career.seasons && {
    ...career.seasons,
    licences: career.seasons.licences.map((grade) => paying(grade, rate)),
  };
  return {
    ...content,
    career: { ...career, seasons },
    fleet: { ...fleet, freight: { ...fleet.freight, payRate: roundTo(fleet.freight.payRate * rate, 2) } },
  };
}
