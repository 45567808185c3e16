import type { Anchor, Rig, Tension, Yard } from "../schema/rigging/index.ts";
import { anticlockwise, isConvex } from "./preview/outline.ts";
import { isAdjustable } from "./preview/sail.ts";
import type { Ties } from "./storm/hanging.ts";

function choose<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    choose(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** Every four of these anchors that make a sail, each anticlockwise. */
export function outlinesOf(anchors: readonly Anchor[]): Anchor[][] {
  return choose(anchors, 4).map(anticlockwise).filter(isConvex);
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
