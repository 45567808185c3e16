import { at, sortBy } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import type { JobSheet, Rig } from "../../schema/rigging/index.ts";
import { inStock } from "../gear.ts";
import { centreOf } from "../preview/outline.ts";
import { isAdjustable } from "../preview/sail.ts";
import { plantsOf } from "../preview/shelter.ts";
import { outlinesOf, rigOf } from "../shapes.ts";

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
