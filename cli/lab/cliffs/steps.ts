import { targets } from "../../../content/balance/index.ts";
import { at, mean, median, range } from "../../../shared/core/lists.ts";
import type { Loadout } from "../../../shared/core/loadout.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import type { Content } from "../../../shared/game/content.ts";
import { droneItem } from "../../../shared/workshop/loadout.ts";
import { levelOf, priceOf } from "../../../shared/workshop/price.ts";
import type { Item } from "../../../shared/workshop/schema.ts";
import type { Lab } from "../lab.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { type Outcomes, playPaired } from "../trials/paired.ts";
import { atLevel, basketFor, itemsOfKind, loadoutOf, type Save, withOneMore } from "../trials/saves.ts";

/** A step that gets this share of the way to either limit may be a cliff that was unlucky. */
const SUSPECT_SHARE = 0.6;

/** One level against the level below it. */
export interface Step {
  level: number;
  /** The median week's takings below this level and at it. */
  takingsBefore: number;
  takings: number;
  /** The mean change a week. */
  nightsWon: number;
  /** How many paired weeks these come from. */
  seeds: number;
}

/** A week that took nothing or less cannot be multiplied. */
export function multiplies({ takingsBefore, takings }: Step, factor: number): boolean {
  return takingsBefore > 0 && takings > factor * takingsBefore;
}

export function isCliff(step: Step): boolean {
  return multiplies(step, targets.cliff.takingsFactor) || step.nightsWon > targets.cliff.nightsWon;
}

export function isSuspect(step: Step): boolean {
  const { takingsFactor, nightsWon } = targets.cliff;
  return (
    multiplies(step, 1 + SUSPECT_SHARE * (takingsFactor - 1)) || step.nightsWon > SUSPECT_SHARE * nightsWon
  );
}

export function medianTakings(outcomes: Outcomes): number {
  return median(outcomes.map(({ takings }) => takings));
}

/** For a ladder that starts from no level at all. */
export function stepsOf(ladder: readonly Outcomes[]): Step[] {
  const meanWon = (outcomes: Outcomes): number => mean(outcomes.map(({ nightsWon }) => nightsWon));
  return ladder.slice(1).map((outcomes, below) => ({
    level: below + 1,
    takingsBefore: medianTakings(at(ladder, below)),
    takings: medianTakings(outcomes),
    nightsWon: roundTo(meanWon(outcomes) - meanWon(at(ladder, below)), 3),
    seeds: outcomes.length,
  }));
}

/** The save with the slot and the drone that an item needs before it can do anything. */
function readyFor(content: Content, save: Save, item: Item): Save {
  const { effect } = item;
  if (!["drone", "drone-stat", "recharge", "slots"].includes(effect.kind)) return save;
  const named = "drone" in effect ? effect.drone : undefined;
  const drone = named ? droneItem(content, named) : at(itemsOfKind(content, "drone"), 0);
  return levelOf(save.levels, drone.id) > 0
    ? save
    : basketFor(content, save, drone).reduce(withOneMore, save);
}

/** The save with none of an item, and then with each of its levels. */
export function ladderFor(content: Content, save: Save, item: Item): Loadout[] {
  const ready = readyFor(content, save, item);
  return range(priceOf(content, item.id).levels + 1).map((level) =>
    loadoutOf(content, atLevel(ready, item, level)),
  );
}

/** Plays every rung of every ladder on the same weeks. */
export async function climb(
  lab: Lab,
  weeks: readonly TrialWeek[],
  ladders: readonly Loadout[][],
): Promise<Outcomes[][]> {
  const outcomes = await playPaired(lab, weeks, "median", ladders.flat());
  return ladders.map((ladder) => outcomes.splice(0, ladder.length));
}
