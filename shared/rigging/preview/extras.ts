import { at } from "../../core/lists.ts";
import { distance, lerp } from "../../core/maths.ts";
import type { JobSheet } from "../schema/job.ts";
import type { NightView } from "../schema/night.ts";
import type { Plot, Point } from "../schema/yard.ts";
import { centreOf, type Point3 } from "./sail.ts";
import { depthAt, edgesOf, heightOf, shelterAt, shelterAtDepth, shelteredPatch } from "./shelter.ts";

const NO_DRIFT = { x: 0, y: 0 };

/**
 * How much of each of these things a sail shelters, from 0 to 1, as the patch wanders over some drifts. `isUp` says
 * which corners hold.
 */
export function shelterOver(
  sail: readonly Point3[],
  reach: number,
  drifts: readonly Point[],
  things: readonly Point[],
  isUp: (corner: number) => boolean = () => true,
): number[] {
  const patch = shelteredPatch(sail, reach, NO_DRIFT).filter((_, corner) => isUp(corner));
  if (patch.length < 3) return things.map(() => 0);
  const edges = edgesOf(patch);
  const heightM = heightOf(sail);
  const middle = centreOf(drifts);
  let wanderM = 0;
  for (const { x, y } of drifts) wanderM = Math.max(wanderM, distance(x - middle.x, y - middle.y) * heightM);
  return things.map(({ x, y }) => {
    const insideM = depthAt(edges, x - middle.x * heightM, y - middle.y * heightM);
    // Only a thing near the edge is sheltered differently from one drift to the next.
    if (shelterAtDepth(insideM - wanderM) === 1) return 1;
    if (shelterAtDepth(insideM + wanderM) === 0) return 0;
    let sheltered = 0;
    for (const drift of drifts) sheltered += shelterAt(edges, x - drift.x * heightM, y - drift.y * heightM);
    return sheltered / drifts.length;
  });
}

/** How much each extra will have been sheltered by the end of the job, if the second blow finds it sheltered by `late`. */
export function shelteredByKnockOff(
  { outlook, timeline }: Pick<NightView, "outlook" | "timeline">,
  late: readonly number[],
): number[] {
  const { lateShare = 0 } = outlook;
  // The lull's own frame already has any extra that was put out there, which the first blow never touched.
  const soFar = timeline?.frames.at(-2)?.extras ?? [];
  return late.map((share, index) => lerp((soFar[index] ?? 100 * share) / 100, share, lateShare));
}

/** Whether an extra that was sheltered from this share of the harm comes through. It is judged in whole per cent. */
export function comesThrough({ stakes }: Pick<JobSheet, "stakes">, sheltered: number): boolean {
  return Math.round(sheltered * 100) >= Math.round((stakes?.extraCover ?? 1) * 100);
}

function cornersOf({ x, y, widthM, depthM }: Plot): Point[] {
  return [
    { x, y },
    { x: x + widthM, y },
    { x: x + widthM, y: y + depthM },
    { x, y: y + depthM },
  ];
}

/** Whether no part of a sail, whose corners run anticlockwise, hangs over a plot. */
export function keepsClearOf(sail: readonly Point[], plot: Plot): boolean {
  const shapes = [sail, cornersOf(plot)];
  // Two convex shapes are apart exactly when one lies wholly outside some edge of the other.
  return shapes.some((shape, index) =>
    edgesOf(shape).some(({ inX, inY, offsetM }) =>
      at(shapes, 1 - index).every(({ x, y }) => x * inX + y * inY <= offsetM),
    ),
  );
}
