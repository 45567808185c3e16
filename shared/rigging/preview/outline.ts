import { at, sortBy } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import type { Point } from "../../schema/rigging/yard.ts";

/** The sine of the flattest corner allowed. Anything flatter is a triangle with a spare fitting. */
const LEAST_TURN = 0.1;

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

/** Whether a sail can be hung from these anchors, taken in any order. */
export function makesSail(anchors: readonly Point[]): boolean {
  return anchors.length === 4 && isConvex(anticlockwise(anchors));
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
