import { at, byId, sortBy } from "../../core/lists.ts";
import { distance, lerp } from "../../core/maths.ts";
import type { RigCorner } from "../schema/rig.ts";
import type { Anchor, Point, Yard } from "../schema/yard.ts";

/** The sine of the flattest corner allowed. Anything flatter is a triangle with a spare fitting. */
const LEAST_TURN = 0.1;
/** Twist from which a sail counts as twisted, and from which it counts as well twisted. */
export const SOME_TWIST = 0.2;
export const GOOD_TWIST = 0.45;

export function centreOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** Rises from 0 to 4 with the angle anticlockwise from east, and needs no trigonometry. */
function roughAngle(dx: number, dy: number): number {
  const slope = dx / (Math.abs(dx) + Math.abs(dy) || 1);
  return dy >= 0 ? 1 - slope : 3 + slope;
}

/** The points in order round their centre. */
export function anticlockwise<Corner extends Point>(points: readonly Corner[]): Corner[] {
  const centre = centreOf(points);
  return sortBy(points, ({ x, y }) => roughAngle(x - centre.x, y - centre.y));
}

/** Whether points that run anticlockwise turn left at every corner. */
export function isConvex(outline: readonly Point[]): boolean {
  return outline.every((a, index) => {
    const b = at(outline, (index + 1) % outline.length);
    const c = at(outline, (index + 2) % outline.length);
    const cross = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
    return cross > LEAST_TURN * distance(b.x - a.x, b.y - a.y) * distance(c.x - b.x, c.y - b.y);
  });
}

/** Whether two of these anchors are places for the one thing, such as two bays for the van. */
export function sharesGroup(anchors: readonly Partial<Pick<Anchor, "group">>[]): boolean {
  const groups = anchors.flatMap(({ group }) => group ?? []);
  return new Set(groups).size < groups.length;
}

/** Whether a sail can be hung from these anchors, taken in any order. */
export function makesSail(anchors: readonly (Point & Pick<Anchor, "group">)[]): boolean {
  return anchors.length === 4 && !sharesGroup(anchors) && isConvex(anticlockwise(anchors));
}

/** The area of an outline that runs anticlockwise, seen from above. */
export function areaM2(outline: readonly Point[]): number {
  let twice = 0;
  outline.forEach((a, index) => {
    const b = at(outline, (index + 1) % outline.length);
    twice += a.x * b.y - b.x * a.y;
  });
  return twice / 2;
}

export interface Point3 extends Point {
  z: number;
}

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
