import type { ValueTable } from "../../../shared/bots/policies.ts";
import type { ProfileId } from "../../../shared/bots/week.ts";
import { at, median, quantile, range, sum, sumBy } from "../../../shared/core/lists.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import type { LedgerKind } from "../../../shared/game/career/schema.ts";
import type { Content } from "../../../shared/game/content.ts";
import type { Target } from "../goals.ts";
import { type Lab, type Seeds, seedNumbers } from "../lab.ts";
import type { CareerRecord, WeekRecord } from "./job.ts";
import { careerTargets, targetBand } from "./targets.ts";

export const POLICY_IDS = ["tip", "value"] as const;
export type PolicyId = (typeof POLICY_IDS)[number];

export const USUAL_FIRST_SHIP = "lighter";
export const MOST_WEEKS = 45;

interface CareerOptions extends Seeds {
  profileId: ProfileId;
  /** Policy B's tables. With none, the bots follow the tip. */
  tables?: ValueTable[] | null;
  firstPurchase?: string;
  mostWeeks?: number;
}

/** The median career and the middle 80%. Null is "never". */
export interface Spread<Value = number> {
  median: Value;
  low: Value;
  high: Value;
}

export interface CareerGroup {
  profile: ProfileId;
  policy: PolicyId;
  firstPurchase: string;
  careers: number;
  mostWeeks: number;
  /** The median week of each milestone, or null if the median career never gets there. */
  milestones: Record<string, number | null>;
  spreads: Record<string, Spread<number | null> & { reached: number }>;
  /** The median week in which the fleet first has this many ships. */
  shipWeeks: { three: number | null; four: number | null };
  /** At the career card's week, or at the last if that comes first. */
  byWeek: { week: number; rigging: number; freightShare: number; nightsWon: Spread };
  curve: { week: number; spent: Spread; funds: number; takings: number; grade: number }[];
  /** What each career had banked from rigging by that week, in the order of the seeds. */
  banked: number[];
  targets: Target[];
}

function spreadOf(values: readonly number[]): Spread {
  const cut = (share: number): number => roundTo(quantile(values, share), 1);
  return { median: cut(0.5), low: cut(0.1), high: cut(0.9) };
}

export function weekSpread(weeks: readonly (number | undefined)[]): CareerGroup["spreads"][string] {
  const reached = weeks.filter((week) => week !== undefined);
  const ordered = weeks.map((week) => week ?? Number.MAX_SAFE_INTEGER);
  // A career that never got there sorts last, and makes "never" of any quantile that leans on it.
  const cut = (share: number): number | null =>
    Math.ceil(share * (weeks.length - 1)) < reached.length ? roundTo(quantile(ordered, share), 1) : null;
  return { median: cut(0.5), low: cut(0.1), high: cut(0.9), reached: reached.length };
}

function moneyOf({ money }: WeekRecord, ...kinds: LedgerKind[]): number {
  return sum(kinds.map((kind) => money[kind] ?? 0));
}

/** Freight less fuel, as a share of that and all other income. */
function freightShare(week: WeekRecord): number {
  const freight = moneyOf(week, "freight", "fuel");
  return freight / Math.max(1, freight + moneyOf(week, "week", "keeper", "auction", "goal"));
}

function shipWeek(records: readonly CareerRecord[], ships: number): number | null {
  const weeks = records.map(({ weeks }) => weeks.findIndex((week) => week.ships >= ships) + 1 || undefined);
  return weekSpread(weeks).median;
}

function curveOf(records: readonly CareerRecord[]): CareerGroup["curve"] {
  // A career that stopped early had bought everything, so its last week stands for its spending after that.
  return range(Math.max(...records.map(({ weeks }) => weeks.length))).map((index) => {
    const playing = records.flatMap(({ weeks }) => weeks[index] ?? []);
    const latest = records.map(({ weeks }) => at(weeks, Math.min(index, weeks.length - 1)));
    return {
      week: index + 1,
      spent: spreadOf(latest.map((week) => 0 - moneyOf(week, "workshop"))),
      funds: median(playing.map(({ funds }) => funds)),
      takings: median(playing.map(({ outcome }) => outcome.takings)),
      grade: median(playing.map(({ grade }) => grade)),
    };
  });
}

function standingAt(records: readonly CareerRecord[], week: number): CareerGroup["byWeek"] {
  const weeks = records.map(({ weeks }) => at(weeks, week - 1));
  const won = records.map(({ weeks }) => sumBy(weeks.slice(0, week), ({ outcome }) => outcome.nightsWon));
  return {
    week,
    rigging: median(weeks.map((record) => moneyOf(record, "week"))),
    freightShare: roundTo(median(weeks.map(freightShare)), 3),
    nightsWon: spreadOf(won),
  };
}

export async function measureCareers({ content, run }: Lab, options: CareerOptions): Promise<CareerGroup> {
  const { profileId, tables = null, firstPurchase = USUAL_FIRST_SHIP, mostWeeks = MOST_WEEKS } = options;
  const weeks = { least: Math.min(mostWeeks, content.career.cardWeek), most: mostWeeks };
  const job = { content, profileId, tables, firstPurchase, weeks };
  const jobs = seedNumbers(options).map((seedNumber) => ({ ...job, seedNumber }));
  const records = await run("recordCareer", jobs, "Careers");
  const spreads = content.milestones.map(
    ({ id }) => [id, weekSpread(records.map(({ milestones }) => milestones[id]))] as const,
  );
  return {
    profile: profileId,
    policy: tables ? "value" : "tip",
    firstPurchase,
    careers: records.length,
    mostWeeks,
    milestones: Object.fromEntries(spreads.map(([id, spread]) => [id, spread.median])),
    spreads: Object.fromEntries(spreads),
    shipWeeks: { three: shipWeek(records, 3), four: shipWeek(records, 4) },
    byWeek: standingAt(records, weeks.least),
    curve: curveOf(records),
    banked: records.map((record) => moneyOf(at(record.weeks, weeks.least - 1), "week")),
    targets: careerTargets(content, records),
  };
}

/** Whether every milestone that has a target is within its band. */
export function isOnPace(content: Content, milestones: CareerGroup["milestones"]): boolean {
  return content.milestones.every(({ id, targetWeek }) => {
    if (targetWeek === null) return true;
    const { low, high } = targetBand(targetWeek);
    const week = milestones[id] ?? Number.POSITIVE_INFINITY;
    return week >= low && week <= high;
  });
}
