import { at, sortBy } from "../core/lists.ts";
import { distance } from "../core/maths.ts";
import { anticlockwise, centreOf, isAdjustable, isConvex, sharesGroup } from "./preview/sail.ts";
import { plantsOf } from "./preview/shelter.ts";
import { inStock } from "./preview/stock.ts";
import type { JobSheet } from "./schema/job.ts";
import type { Rig, Tension } from "./schema/rig.ts";
import type { Anchor, Yard } from "./schema/yard.ts";
import type { Ties } from "./storm/hanging.ts";

function choose<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    choose(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** Every four of these anchors that make a sail, each anticlockwise. */
export function outlinesOf(anchors: readonly Anchor[]): Anchor[][] {
  return choose(anchors, 4)
    .map(anticlockwise)
    .filter((outline) => isConvex(outline) && !sharesGroup(outline));
}

/** Every way to set an outline's adjustable posts. */
export function settingsOf(outline: readonly Anchor[]): Ties[] {
  return outline.reduce<Ties[]>(
    (settings, anchor) =>
      settings.flatMap((ties) =>
        (isAdjustable(anchor) ? [false, true] : [false]).map((high) => [
          ...ties,
          { anchor: anchor.id, high },
        ]),
      ),
    [[]],
  );
}

/** Every sail that a yard can hang. */
export function shapesOf(yard: Yard): Ties[] {
  return outlinesOf(yard.anchors).flatMap(settingsOf);
}

export function rigOf(ties: Ties, tension: Tension, fittingAt: (corner: number) => string): Rig {
  return {
    corners: ties.map(({ anchor, high }, index) => ({ anchor, high, fitting: fittingAt(index) })),
    tension,
  };
}

/** A sail from the anchors nearest the bed, twisted where the posts allow, on the cheapest fitting. */
export function plainRig({ yard, gear }: JobSheet): Rig {
  const bed = centreOf(plantsOf(yard.beds));
  const nearest = sortBy(yard.anchors, ({ x, y }) => distance(x - bed.x, y - bed.y));
  for (let count = 4; count <= nearest.length; count++) {
    const [outline] = outlinesOf(nearest.slice(0, count));
    if (!outline) continue;
    const ties = outline.map((anchor, index) => ({
      anchor: anchor.id,
      high: index % 2 === 0 && isAdjustable(anchor),
    }));
    const { id: tension } = at(gear.tensions, Math.floor(gear.tensions.length / 2));
    return rigOf(ties, tension, () => at(inStock(gear, []), 0).id);
  }
  throw new Error(`No sail can be hung in the yard "${yard.id}"`);
}
