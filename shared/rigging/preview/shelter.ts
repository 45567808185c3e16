import { at, mean, range } from "../../core/lists.ts";
import { clamp, distance, lerp } from "../../core/maths.ts";
import type { Gear } from "../schema/job.ts";
import type { Rig } from "../schema/rig.ts";
import type { Bed, Point } from "../schema/yard.ts";
import { centreOf, type Point3 } from "./sail.ts";

/** A plant this wide is half sheltered when the patch's edge runs through its stem. */
const PLANT_WIDTH_M = 0.5;

/** One side of a patch. A point lies `x × inX + y × inY − offsetM` inside it. */
export interface Edge {
  inX: number;
  inY: number;
  offsetM: number;
}

/** Every plant, in the order that a timeline lists their health. */
export function plantsOf(beds: readonly Bed[]): Point[] {
  return beds.flatMap((bed) =>
    range(bed.rows * bed.columns).map((cell) => ({
      x: bed.x + (((cell % bed.columns) + 0.5) * bed.widthM) / bed.columns,
      y: bed.y + ((Math.floor(cell / bed.columns) + 0.5) * bed.depthM) / bed.rows,
    })),
  );
}

/** The share of the outline's width and length that a rig's tensions and cloth shelter. */
export function reachOf(gear: Gear, rig: Pick<Rig, "tension" | "cloth"> & Partial<Rig>): number {
  const tensions = rig.corners?.map(({ tension }) => tension ?? rig.tension) ?? [rig.tension];
  const reach = mean(tensions.map((tension) => gear.tensions.find(({ id }) => id === tension)?.reach ?? 1));
  return reach * (gear.cloths.find(({ id }) => id === rig.cloth)?.reachFactor ?? 1);
}

export function heightOf(sail: readonly Point3[]): number {
  return mean(sail.map(({ z }) => z));
}

/** The sail's outline, shrunk to its reach and shifted by the drift for each metre of its height. */
export function shelteredPatch(sail: readonly Point3[], reach: number, drift: Point): Point[] {
  const centre = centreOf(sail);
  const heightM = heightOf(sail);
  return sail.map(({ x, y }) => ({
    x: lerp(centre.x, x, reach) + drift.x * heightM,
    y: lerp(centre.y, y, reach) + drift.y * heightM,
  }));
}

export function edgesOf(patch: readonly Point[]): Edge[] {
  return patch.map((from, index) => {
    const to = at(patch, (index + 1) % patch.length);
    const lengthM = distance(to.x - from.x, to.y - from.y);
    const inX = (from.y - to.y) / lengthM;
    const inY = (to.x - from.x) / lengthM;
    return { inX, inY, offsetM: from.x * inX + from.y * inY };
  });
}

/** How much of a plant is sheltered, from how far inside the nearest edge it stands. */
export function shelterAtDepth(insideM: number): number {
  return clamp(0.5 + insideM / PLANT_WIDTH_M, 0, 1);
}

/** How far inside the nearest edge a point lies. It is below zero outside. */
export function depthAt(edges: readonly Edge[], x: number, y: number): number {
  let insideM = Number.POSITIVE_INFINITY;
  for (const edge of edges) insideM = Math.min(insideM, x * edge.inX + y * edge.inY - edge.offsetM);
  return insideM;
}

/** How much of the plant at x, y is sheltered, from 0 to 1. */
export function shelterAt(edges: readonly Edge[], x: number, y: number): number {
  return shelterAtDepth(depthAt(edges, x, y));
}

/** The share of the plants that a patch shelters. */
export function coverOf(patch: readonly Point[], plants: readonly Point[]): number {
  const edges = edgesOf(patch);
  let sheltered = 0;
  for (const { x, y } of plants) sheltered += shelterAt(edges, x, y);
  return sheltered / plants.length;
}
