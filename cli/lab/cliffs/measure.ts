import { at } from "../../../shared/core/lists.ts";
import type { Item } from "../../../shared/workshop/schema.ts";
import { itemNamed, itemsNamed, type Lab, type Seeds } from "../lab.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { trialWeeks } from "../trials/paired.ts";
import { type Save, saveAt } from "../trials/saves.ts";
import { chooseMagnitude, type GreenThumbGrid, greenThumbGrid } from "./green-thumb.ts";
import { climb, isCliff, isSuspect, ladderFor, type Step, stepsOf } from "./steps.ts";

/** A second look takes this many times the seeds of the first. */
const SECOND_LOOK = 4;

interface CliffOptions extends Seeds {
  career: number;
  weeks: readonly number[];
  items?: readonly string[];
}

interface ItemStep extends Step {
  week: number;
  itemId: string;
  name: string;
}

export interface Cliffs extends Seeds {
  weeks: readonly number[];
  greenThumb: { grids: GreenThumbGrid[]; chosen: number };
  steps: ItemStep[];
  cliffs: ItemStep[];
}

async function firstLook(
  lab: Lab,
  save: Save,
  weeks: readonly TrialWeek[],
  items: readonly Item[],
): Promise<ItemStep[]> {
  const ladders = await climb(
    lab,
    weeks,
    items.map((item) => ladderFor(lab.content, save, item)),
  );
  return items.flatMap(({ id, name }, index) =>
    stepsOf(at(ladders, index)).map((step) => ({ week: save.week, itemId: id, name, ...step })),
  );
}

/**
 * Among a hundred steps, luck alone takes a few past the limit or keeps them short of it. So each suspect is
 * played again on more seeds, all fresh, and judged on those alone.
 */
export async function secondLook(
  lab: Lab,
  save: Save,
  steps: readonly ItemStep[],
  { seed0, seeds }: Seeds,
): Promise<ItemStep[]> {
  const { content } = lab;
  const suspects = steps.filter(isSuspect);
  if (suspects.length === 0) return [...steps];
  const weeks = await trialWeeks(lab, save, { seed0: seed0 + seeds, seeds: SECOND_LOOK * seeds });
  const pairs = suspects.map(({ itemId, level }) =>
    ladderFor(content, save, itemNamed(content, itemId)).slice(level - 1, level + 1),
  );
  const played = await climb(lab, weeks, pairs);
  return steps.map((step) => {
    const pair = played[suspects.indexOf(step)];
    return pair ? { ...step, ...at(stepsOf(pair), 0), level: step.level } : step;
  });
}

/** Climbs every item's levels, and Green Thumb's candidates, at each checkpoint. */
export async function measureCliffs(lab: Lab, options: CliffOptions): Promise<Cliffs> {
  const { seed0, seeds, career } = options;
  const items = itemsNamed(lab.content, options.items);
  const checkpoints = await Promise.all(
    options.weeks.map(async (week) => {
      const save = await saveAt(lab, career, week);
      const weeks = await trialWeeks(lab, save, options);
      const steps = await secondLook(lab, save, await firstLook(lab, save, weeks, items), options);
      return { steps, grid: await greenThumbGrid(lab, save, weeks) };
    }),
  );
  const grids = checkpoints.map(({ grid }) => grid);
  const greenThumb = { grids, chosen: chooseMagnitude(grids) };
  const steps = checkpoints.flatMap((checkpoint) => checkpoint.steps);
  return { seed0, seeds, weeks: options.weeks, greenThumb, steps, cliffs: steps.filter(isCliff) };
}
