import { targets } from "../../../content/balance/index.ts";
import { at, mean, median, range } from "../../../shared/core/lists.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import type { Content } from "../../../shared/schema/content.ts";
import type { Loadout } from "../../../shared/schema/loadout.ts";
import type { Item } from "../../../shared/schema/workshop.ts";
import { droneItem, levelOf, priceOf } from "../../../shared/workshop/index.ts";
import { withMagnitude } from "../ablate/magnitude.ts";
import { itemNamed, itemsNamed, type Lab, type Seeds } from "../lab.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { type Outcomes, playPaired, trialWeeks } from "../trials/paired.ts";
import {
  atLevel,
  basketFor,
  itemsOfKind,
  loadoutOf,
  type Save,
  saveAt,
  withOneMore,
} from "../trials/saves.ts";

export interface CliffOptions extends Seeds {
  career: number;
  weeks: readonly number[];
  items?: readonly string[];
}

/** One level against the level below it. */
export interface Step {
  level: number;
  /** The median week's takings below this level and at it. */
  takingsBefore: number;
  takings: number;
  /** The mean change a week. */
  nightsWon: number;
}

export interface ItemStep extends Step {
  week: number;
  itemId: string;
  name: string;
}

export interface GreenThumbGrid {
  week: number;
  /** The median week's takings with one level of the ceiling's magnitude. */
  ceilingTakings: number;
  candidates: { magnitude: number; steps: Step[]; passes: boolean }[];
}

export interface Cliffs extends Seeds {
  weeks: readonly number[];
  /** `chosen` is the largest magnitude that passes at every checkpoint, or the smallest if none does. */
  greenThumb: { grids: GreenThumbGrid[]; chosen: number };
  steps: ItemStep[];
  cliffs: ItemStep[];
}

/** A week that took nothing or less cannot be doubled. */
function doubles({ takingsBefore, takings }: Step): boolean {
  return takingsBefore > 0 && takings > targets.cliff.takingsFactor * takingsBefore;
}

export function isCliff(step: Step): boolean {
  return doubles(step) || step.nightsWon > targets.cliff.nightsWon;
}

function medianTakings(outcomes: Outcomes): number {
  return median(outcomes.map(({ takings }) => takings));
}

function stepsOf(ladder: readonly Outcomes[]): Step[] {
  const meanWon = (outcomes: Outcomes): number => mean(outcomes.map(({ nightsWon }) => nightsWon));
  return ladder.slice(1).map((outcomes, below) => ({
    level: below + 1,
    takingsBefore: medianTakings(at(ladder, below)),
    takings: medianTakings(outcomes),
    nightsWon: roundTo(meanWon(outcomes) - meanWon(at(ladder, below)), 3),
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
function ladderFor(content: Content, save: Save, item: Item): Loadout[] {
  const ready = readyFor(content, save, item);
  return range(priceOf(content, item.id).levels + 1).map((level) =>
    loadoutOf(content, atLevel(ready, item, level)),
  );
}

async function climb(
  lab: Lab,
  weeks: readonly TrialWeek[],
  ladders: readonly Loadout[][],
): Promise<Step[][]> {
  const outcomes = await playPaired(lab, weeks, "median", ladders.flat());
  return ladders.map((ladder) => stepsOf(outcomes.splice(0, ladder.length)));
}

/** A magnitude passes if no level doubles the takings, and the top level stays below the ceiling. */
export function judgeGreenThumb(
  ladders: readonly Step[][],
  ceilingTakings: number,
): Omit<GreenThumbGrid, "week"> {
  const { magnitudes } = targets.greenThumb;
  const candidates = magnitudes.map((magnitude, index) => {
    const steps = at(ladders, index);
    return {
      magnitude,
      steps,
      passes: !steps.some(doubles) && at(steps, steps.length - 1).takings < ceilingTakings,
    };
  });
  return { ceilingTakings, candidates };
}

export function chooseMagnitude(grids: readonly Pick<GreenThumbGrid, "candidates">[]): number {
  const { magnitudes } = targets.greenThumb;
  const passing = magnitudes.filter((_, index) =>
    grids.every(({ candidates }) => at(candidates, index).passes),
  );
  return Math.max(Math.min(...magnitudes), ...passing);
}

async function greenThumbGrid(lab: Lab, save: Save, weeks: readonly TrialWeek[]): Promise<GreenThumbGrid> {
  const { itemId, magnitudes, ceiling } = targets.greenThumb;
  const ladderAt = (value: number): Loadout[] =>
    ladderFor(
      withMagnitude(lab.content, { itemId, figure: null, value }),
      save,
      itemNamed(lab.content, itemId),
    );
  const [top = [], ...ladders] = await climb(lab, weeks, [
    ladderAt(ceiling).slice(0, 2),
    ...magnitudes.map(ladderAt),
  ]);
  return { week: save.week, ...judgeGreenThumb(ladders, at(top, 0).takings) };
}

/** Climbs every item's levels, and Green Thumb's candidates, at each checkpoint. */
export async function measureCliffs(lab: Lab, options: CliffOptions): Promise<Cliffs> {
  const { seed0, seeds, career } = options;
  const items = itemsNamed(lab.content, options.items);
  const checkpoints = await Promise.all(
    options.weeks.map(async (week) => {
      const save = await saveAt(lab, career, week);
      const weeks = await trialWeeks(lab, save, options);
      const ladders = await climb(
        lab,
        weeks,
        items.map((item) => ladderFor(lab.content, save, item)),
      );
      const steps = items.flatMap(({ id, name }, index) =>
        at(ladders, index).map((step) => ({ week, itemId: id, name, ...step })),
      );
      return { steps, grid: await greenThumbGrid(lab, save, weeks) };
    }),
  );
  const grids = checkpoints.map(({ grid }) => grid);
  const greenThumb = { grids, chosen: chooseMagnitude(grids) };
  const steps = checkpoints.flatMap((checkpoint) => checkpoint.steps);
  return { seed0, seeds, weeks: options.weeks, greenThumb, steps, cliffs: steps.filter(isCliff) };
}
