import { at, maxBy, median, range, sumBy } from "../../../shared/core/lists.ts";
import type { Loadout } from "../../../shared/core/loadout.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import type { Content } from "../../../shared/game/content.ts";
import { costOf, levelOf, nextPrice } from "../../../shared/workshop/price.ts";
import { whyInert } from "../../../shared/workshop/purchase.ts";
import type { Item } from "../../../shared/workshop/schema.ts";
import type { Lab } from "../lab.ts";
import type { Change } from "../statistics.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { compare, type Outcomes, playPaired } from "../trials/paired.ts";
import {
  atLevel,
  basketFor,
  loadoutOf,
  repacked,
  type Save,
  spareSlots,
  withOneMore,
} from "../trials/saves.ts";

/** What one more level of an item did to the week. */
export interface SweepRow {
  itemId: string;
  name: string;
  level: number;
  /** With the slot, for a drone that needed one. */
  price: number;
  takings: Change;
  nightsWon: Change;
  /** Only for an item whose gain can be in records. */
  worth: Change | null;
  /** The median change in takings for each dollar of its price. Null if there is no measurable effect. */
  valuePerDollar: number | null;
  /** For Kit: the nights on which it took more than the save did, and than any other piece tried. */
  bestOnNights: number | null;
}

export interface Checkpoint {
  save: Save;
  spent: number;
  baseTakings: number;
  nights: number;
  /** Ranked, and then those with no measurable effect. */
  rows: SweepRow[];
  skipped: { itemId: string; name: string; reason: "maxed" | "dead" }[];
  /** What the last level of each maxed item does, found by taking it away. */
  owned: SweepRow[];
}

/** A bigger bag holds more records, and a bigger float buys more. */
const GAINS_IN_RECORDS: readonly Item["effect"]["kind"][] = ["bag", "float"];

function whySkipped(content: Content, save: Save, item: Item): "maxed" | "dead" | null {
  if (nextPrice(content, save.levels, item.id) === null) return "maxed";
  if (item.effect.kind === "drone") return null;
  const isEmptySlot = item.effect.kind === "slots" && spareSlots(content, save) >= 0;
  return isEmptySlot || whyInert(content, save.levels, item) ? "dead" : null;
}

/** New Kit has to earn a place in the van, so what is measured is what its buyer would gain. */
export function armFor(content: Content, save: Save, item: Item): Loadout {
  return loadoutOf(content, repacked(content, basketFor(content, save, item).reduce(withOneMore, save)));
}

/** The change that counts for an item: its takings, or failing that the worth of its records. */
export function gainOf({ takings, worth }: Pick<SweepRow, "takings" | "worth">): Change {
  return takings.verdict !== "positive" && worth?.verdict === "positive" ? worth : takings;
}

export function changesOf(
  item: Item,
  before: Outcomes,
  after: Outcomes,
): Pick<SweepRow, "takings" | "nightsWon" | "worth"> {
  const { worth, ...changes } = compare(before, after);
  return { ...changes, worth: GAINS_IN_RECORDS.includes(item.effect.kind) ? worth : null };
}

/** For every night played, the arm that alone took the most, or −1. */
function soleWinners(base: Outcomes, arms: readonly Outcomes[]): number[] {
  return base.flatMap(({ nights }, seed) =>
    nights.map((plain, night) => {
      const takings = arms.map((arm) => at(arm, seed).nights[night] ?? 0);
      const best = maxBy(range(arms.length), (arm) => at(takings, arm)) ?? -1;
      const most = takings[best] ?? plain;
      return most > plain && takings.lastIndexOf(most) === best ? best : -1;
    }),
  );
}

function rowFor(content: Content, save: Save, item: Item, before: Outcomes, after: Outcomes): SweepRow {
  const price = sumBy(basketFor(content, save, item), ({ id }) => nextPrice(content, save.levels, id) ?? 0);
  const changes = changesOf(item, before, after);
  const isRanked = changes.takings.verdict !== "no measurable effect";
  return {
    itemId: item.id,
    name: item.name,
    level: levelOf(save.levels, item.id) + 1,
    price,
    ...changes,
    valuePerDollar: isRanked ? roundTo(changes.takings.median / Math.max(1, price), 4) : null,
    bestOnNights: null,
  };
}

/** Best value first. An item that helps in under half its weeks has a median of zero, so means break ties. */
export function byValue(a: SweepRow, b: SweepRow): number {
  const meanValue = ({ takings, price }: SweepRow): number => takings.mean / Math.max(1, price);
  const unranked = Number(a.valuePerDollar === null) - Number(b.valuePerDollar === null);
  return unranked || (b.valuePerDollar ?? 0) - (a.valuePerDollar ?? 0) || meanValue(b) - meanValue(a);
}

export async function sweepCheckpoint(
  lab: Lab,
  save: Save,
  weeks: readonly TrialWeek[],
  items: readonly Item[],
): Promise<Checkpoint> {
  const { content } = lab;
  const tried = items.filter((item) => !whySkipped(content, save, item));
  // An item can be worth more beside what was bought after it, as a charger is beside five drones.
  const maxed = items.filter((item) => whySkipped(content, save, item) === "maxed");
  const without = (item: Item): Save =>
    repacked(content, atLevel(save, item, levelOf(save.levels, item.id) - 1));
  const arms = [
    loadoutOf(content, save),
    ...tried.map((item) => armFor(content, save, item)),
    ...maxed.map((item) => loadoutOf(content, without(item))),
  ];
  const outcomes = await playPaired(lab, weeks, "median", arms);
  const base = at(outcomes, 0);
  const armOf = (item: Item): Outcomes => at(outcomes, [...tried, ...maxed].indexOf(item) + 1);
  const kit = tried.filter(({ tab }) => tab === "kit");
  const winners = soleWinners(base, kit.map(armOf));
  const rows = tried.map((item) => ({
    ...rowFor(content, save, item, base, armOf(item)),
    bestOnNights: kit.includes(item) ? winners.filter((arm) => kit[arm] === item).length : null,
  }));
  return {
    save,
    spent: costOf(content, save.levels),
    baseTakings: median(base.map(({ takings }) => takings)),
    nights: winners.length,
    rows: rows.sort(byValue),
    owned: maxed.map((item) => rowFor(content, without(item), item, armOf(item), base)).sort(byValue),
    skipped: items.flatMap((item) => {
      const reason = whySkipped(content, save, item);
      return reason ? [{ itemId: item.id, name: item.name, reason }] : [];
    }),
  };
}
