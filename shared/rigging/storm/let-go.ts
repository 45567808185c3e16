import { distance } from "../../core/maths.ts";
import { settleCloth } from "./cloth.ts";
import { fit, ratingKn, strainOn } from "./corner.ts";
import { flying } from "./drones.ts";
import type { Corner, LetGo, Storm } from "./state.ts";
import { rerate } from "./turn.ts";

/** Nothing is charged for twice. */
function breakOnce(storm: Storm, corner: number, thing: string | null, name: string, cost: number): void {
  const already = storm.incidents.some(
    (past) => past.kind === "broke" && past.thing === thing && past.name === name,
  );
  if (!already) storm.incidents.push({ kind: "broke", step: storm.step, corner, thing, name, cost });
}

function whip(storm: Storm, { anchor }: Corner, index: number): void {
  for (const { id, name, cost, x, y } of storm.site.sheet.yard.breakables) {
    const inReach = distance(x - anchor.x, y - anchor.y) <= storm.site.rigging.model.letGo.whipM;
    if (inReach) breakOnce(storm, index, id, name, cost);
  }
}

/**
 * A logistics drone catches one blown fitting a night, before it can whip, and clips on one of its own. In a job from
 * the deck it screws the anchor down as well, and so can catch one that is tearing out.
 */
function refitByDrone(storm: Storm, corner: Corner, index: number, part: LetGo["part"]): boolean {
  const drone = flying(storm, "logistics");
  if (!drone || storm.incidents.some((past) => past.kind === "refit" && past.by === "drone")) return false;
  if (storm.site.sheet.stakes && drone.power > corner.anchorKn) rerate(storm, corner, drone.power);
  else if (part === "anchor") return false;
  fit(storm.site, corner, { id: drone.effect, name: `${drone.name} clip`, price: 0, holdsKn: drone.power });
  storm.incidents.push({ kind: "refit", step: storm.step, corner: index, by: "drone" });
  return true;
}

/** Lets an overloaded corner go, with whatever that breaks. */
export function letGo(storm: Storm, corner: Corner): void {
  const index = storm.corners.indexOf(corner);
  const heldKn = ratingKn(corner);
  const part = heldKn === corner.anchorKn ? "anchor" : "fitting";
  const wornKn = Math.min(corner.holdsKn, corner.limitKn) - heldKn;
  storm.incidents.push({
    kind: "let-go",
    step: storm.step,
    corner: index,
    part,
    fitting: corner.fitting.name,
    loadKn: corner.loadKn,
    ratingKn: heldKn,
    anchorBound: heldKn === corner.limitKn,
    strain: strainOn(storm, corner, heldKn, wornKn),
  });
  if (refitByDrone(storm, corner, index, part)) return;
  const { collateral } = corner.anchor;
  if (part === "anchor" && collateral) breakOnce(storm, index, null, collateral.name, collateral.cost);
  if (!corner.fitting.breakaway) whip(storm, corner, index);
  corner.state = part === "anchor" ? "torn-out" : "blown";
  corner.loadKn = 0;
  settleCloth(storm);
}
