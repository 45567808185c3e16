import { sumBy } from "../../core/lists.ts";
import type { Cloth } from "../../core/loadout.ts";
import { lerp } from "../../core/maths.ts";
import { type Edge, edgesOf, shelteredPatch } from "../preview/shelter.ts";
import type { Storm } from "./state.ts";

export const STANDARD_CLOTH: Cloth = {
  id: "standard",
  name: "Shade cloth",
  windFactor: 1,
  flogFactor: 1,
  pondFactor: 1,
  reachFactor: 1,
  leakFactor: 1,
};

const NO_DRIFT = { x: 0, y: 0 };

/** 1 at zero, a half at `halving`, and falling away beyond. */
function easing(value: number, halving: number): number {
  return 1 / (1 + (value * value) / (halving * halving));
}

/** With a corner gone the patch is the triangle that is left. With two gone there is none. */
function patchEdges({ hanging, corners, cloth, held, cut }: Storm): Edge[] | null {
  if (cut || held < 3) return null;
  const reach = (sumBy(corners, ({ hang }) => hang.reach) / corners.length) * cloth.reachFactor;
  const patch = shelteredPatch(hanging.sail, reach, NO_DRIFT);
  return edgesOf(patch.filter((_, index) => corners[index]?.state === "holding"));
}

/** Works out how the cloth hangs. Needed at the start, and whenever a corner or the tension changes. */
export function settleCloth(storm: Storm): void {
  const { hanging, corners, cloth, garden } = storm;
  const { flog, pond, letGo } = storm.site.model;
  storm.held = corners.filter(({ state }) => state === "holding").length;
  const whole = storm.held === corners.length;
  const looseness = sumBy(corners, ({ hang }) => hang.looseness) / corners.length;
  const unsteadiness = lerp(flog.least, 1, easing(hanging.twist, flog.halvingTwist));
  storm.flogginess = Math.min(1, looseness * unsteadiness * cloth.flogFactor + (whole ? 0 : letGo.addedFlog));
  storm.pondiness = hanging.areaM2 * looseness * easing(hanging.slope, pond.halvingSlope) * cloth.pondFactor;
  if (!whole || storm.cut) {
    storm.pondiness = 0;
    storm.pondKg = 0;
  }
  storm.bearing = null;
  garden.edges = patchEdges(storm);
  garden.bearing = null;
}
