import { sum, sumBy } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import type { JobSheet } from "../schema/job.ts";
import { funnelStrength, laneOf } from "../storm/hanging.ts";
import { centreOf, type Point3 } from "./sail.ts";
import { downwind, panelsOf, panelWindageM2, shareOf, shearFactor } from "./windage.ts";

// The view does not carry the model, so these two repeat its figures. A test holds them to the storm's.
const WINDWARD_BIAS = 0.3;
const POND_HALVING_SLOPE = 0.1;

/** The share of the wind's force that each corner takes, for a wind from this bearing. They add up to 1. */
export function loadShares(
  { yard, forecast }: Pick<JobSheet, "yard" | "forecast">,
  sail: readonly Point3[],
  fromDeg: number,
): number[] {
  const wind = downwind(fromDeg);
  const centre = centreOf(sail);
  const panels = panelsOf(sail);
  const inLane = laneOf(yard.funnel);
  const laneSpeed = 1 + funnelStrength(yard.funnel, fromDeg) * ((yard.funnel?.speedFactor ?? 1) - 1);
  const catchesM2 = sail.map(({ x, y, z }, corner) => {
    const areaM2 = sumBy(
      panels,
      (panel) =>
        panelWindageM2(panel, wind.x, wind.y, forecast.dive) *
        shareOf(panel, corner) *
        (1 + inLane(panel) * (laneSpeed * laneSpeed - 1)),
    );
    const [outX, outY] = [x - centre.x, y - centre.y];
    const upwind = -(outX * wind.x + outY * wind.y) / distance(outX, outY);
    return areaM2 * (1 + WINDWARD_BIAS * upwind) * shearFactor(yard.shear, z);
  });
  return catchesM2.map((areaM2) => areaM2 / sum(catchesM2));
}

/** The share of a level sail's pond that this one would hold. */
export function pondShare(sail: readonly Point3[]): number {
  const panels = panelsOf(sail);
  const steepness =
    sumBy(panels, ({ leanX, leanY }) => distance(leanX, leanY)) / panels.length / POND_HALVING_SLOPE;
  return 1 / (1 + steepness * steepness);
}
