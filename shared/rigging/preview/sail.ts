import { at, byId } from "../../core/lists.ts";
import { lerp } from "../../core/maths.ts";
import type { RigCorner } from "../../schema/rigging/rig.ts";
import type { Anchor, Point, Yard } from "../../schema/rigging/yard.ts";
import { anticlockwise, areaM2 } from "./outline.ts";

export interface Point3 extends Point {
  z: number;
}

/** Twist from which a sail counts as twisted, and from which it counts as well twisted. */
export const SOME_TWIST = 0.2;
export const GOOD_TWIST = 0.45;

export function isAdjustable(anchor: Anchor): boolean {
  return anchor.heightM.high > anchor.heightM.low;
}

export function tiePoint(anchor: Anchor, high: boolean): Point3 {
  return { x: anchor.x, y: anchor.y, z: high ? anchor.heightM.high : anchor.heightM.low };
}

/** The sail's corners, anticlockwise. For a rig that the server sent, that is the rig's own order. */
export function sailCorners(yard: Yard, corners: readonly Pick<RigCorner, "anchor" | "high">[]): Point3[] {
  return anticlockwise(corners.map(({ anchor, high }) => tiePoint(byId(yard.anchors, anchor), high)));
}

/** A point on the twisted surface. `u` runs from corner 0 to corner 1, and `v` from corner 0 to corner 3. */
export function surfacePoint(sail: readonly Point3[], u: number, v: number): Point3 {
  const [a, b, c, d] = [at(sail, 0), at(sail, 1), at(sail, 2), at(sail, 3)];
  return {
    x: lerp(lerp(a.x, b.x, u), lerp(d.x, c.x, u), v),
    y: lerp(lerp(a.y, b.y, u), lerp(d.y, c.y, u), v),
    z: lerp(lerp(a.z, b.z, u), lerp(d.z, c.z, u), v),
  };
}

/** How far one pair of opposite corners stands above the other, for the sail's size. Zero is flat. */
export function twistOf(sail: readonly Point3[]): number {
  const warpM = at(sail, 0).z - at(sail, 1).z + at(sail, 2).z - at(sail, 3).z;
  return Math.abs(warpM) / Math.sqrt(areaM2(sail));
}

export function twistWord(twist: number): "flat" | "some" | "good" {
  if (twist < SOME_TWIST) return "flat";
  return twist < GOOD_TWIST ? "some" : "good";
}
