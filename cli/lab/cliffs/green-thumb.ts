import { targets } from "../../../content/balance/index.ts";
import { at, median } from "../../../shared/core/lists.ts";
import type { Loadout } from "../../../shared/core/loadout.ts";
import { itemNamed, type Lab } from "../lab.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { withMagnitude } from "../trials/magnitude.ts";
import type { Outcomes } from "../trials/paired.ts";
import type { Save } from "../trials/saves.ts";
import { climb, ladderFor, medianTakings, multiplies, type Step, stepsOf } from "./steps.ts";

export interface GreenThumbGrid {
  week: number;
  /** The median week's takings with one level of the ceiling's magnitude. */
  ceilingTakings: number;
  candidates: {
    magnitude: number;
    steps: Step[];
    /** The median of how much less its top level took than the ceiling did in the same week. */
    belowCeiling: number;
    passes: boolean;
  }[];
}

/**
 * A magnitude passes if no level doubles the takings, and the top level stays below the ceiling. That is judged
 * week by week: the gap is a few dollars, which two separate medians would lose in their noise.
 */
export function judgeGreenThumb(
  ladders: readonly Outcomes[][],
  ceiling: Outcomes,
): Omit<GreenThumbGrid, "week"> {
  const candidates = targets.greenThumb.magnitudes.map((magnitude, index) => {
    const ladder = at(ladders, index);
    const steps = stepsOf(ladder);
    const top = at(ladder, ladder.length - 1);
    const belowCeiling = median(top.map(({ takings }, seed) => at(ceiling, seed).takings - takings));
    const doubles = steps.some((step) => multiplies(step, targets.cliff.takingsFactor));
    return { magnitude, steps, belowCeiling, passes: !doubles && belowCeiling > 0 };
  });
  return { ceilingTakings: medianTakings(ceiling), candidates };
}

/** The largest magnitude that passes at every checkpoint, or the smallest if none does. */
export function chooseMagnitude(grids: readonly Pick<GreenThumbGrid, "candidates">[]): number {
  const { magnitudes } = targets.greenThumb;
  const passing = magnitudes.filter((_, index) =>
    grids.every(({ candidates }) => at(candidates, index).passes),
  );
  return Math.max(Math.min(...magnitudes), ...passing);
}

export async function greenThumbGrid(
  lab: Lab,
  save: Save,
  weeks: readonly TrialWeek[],
): Promise<GreenThumbGrid> {
  const { itemId, magnitudes, ceiling } = targets.greenThumb;
  const item = itemNamed(lab.content, itemId);
  const ladderAt = (value: number): Loadout[] =>
    ladderFor(withMagnitude(lab.content, { itemId, figure: null, value }), save, item);
  const [top = [], ...ladders] = await climb(lab, weeks, [
    ladderAt(ceiling).slice(0, 2),
    ...magnitudes.map(ladderAt),
  ]);
  return { week: save.week, ...judgeGreenThumb(ladders, at(top, 1)) };
}
