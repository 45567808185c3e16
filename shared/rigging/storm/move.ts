import { at, byId } from "../../core/lists.ts";
import { isAdjustable, isConvex, sharesGroup } from "../preview/sail.ts";
import type { LullAnswer, LullMove, Retie } from "../schema/rig.ts";
import { settleCloth } from "./cloth.ts";
import { fit } from "./corner.ts";
import { launch } from "./drones.ts";
import { hang } from "./hanging.ts";
import { anchorIn, type Storm } from "./state.ts";

function isHigh({ hanging }: Storm, corner: number): boolean {
  return at(hanging.sail, corner).z > at(hanging.anchors, corner).heightM.low;
}

/** The ids of the anchors that have torn out, or have a branch on them. */
function fallenAnchors(storm: Storm): string[] {
  return storm.incidents.flatMap((incident) => {
    const hasFallen =
      (incident.kind === "let-go" && incident.part === "anchor") ||
      (incident.kind === "turn" && incident.turn === "branch");
    return hasFallen && incident.corner !== null ? anchorIn(storm, incident).id : [];
  });
}

/** Every way to move one corner that still has its fitting, and leave the sail a sail with its corners in order. */
export function retiesOf(storm: Storm): Retie[] {
  const tied = storm.corners.map(({ anchor }) => anchor);
  const taken = [...tied.map(({ id }) => id), ...fallenAnchors(storm)];
  const free = storm.site.sheet.yard.anchors.filter(({ id }) => !taken.includes(id));
  return storm.corners.flatMap(({ anchor, state }, index) => {
    if (state === "blown") return [];
    const retie = (to: string, high: boolean): Retie => ({ kind: "retie", anchor: anchor.id, to, high });
    const inPlace =
      state === "holding" && isAdjustable(anchor) ? [retie(anchor.id, !isHigh(storm, index))] : [];
    const inReach = free.filter((to) => isConvex(tied.with(index, to)) && !sharesGroup(tied.with(index, to)));
    return [
      ...inPlace,
      ...inReach.flatMap((to) =>
        (isAdjustable(to) ? [false, true] : [false]).map((high) => retie(to.id, high)),
      ),
    ];
  });
}

function retie(storm: Storm, index: number, move: Retie): void {
  const { site, scenario } = storm;
  const corner = at(storm.corners, index);
  const from = corner.anchor;
  const to = byId(site.sheet.yard.anchors, move.to);
  const ties = storm.corners.map(({ anchor }, each) => ({ anchor: anchor.id, high: isHigh(storm, each) }));
  storm.hanging = hang(site.sheet.yard, ties.with(index, { anchor: to.id, high: move.high }));
  storm.incidents.push({ kind: "retie", step: storm.step, corner: index, from, to, high: move.high });
  if (to.id === from.id) return;
  const { wear } = corner;
  const anchorKn = scenario.ratings?.(to) ?? Number.MAX_VALUE;
  Object.assign(corner, { anchor: to, anchorKn, sway: to.sway, provenKn: 0, peakKn: 0 });
  fit(site, corner, corner.fitting);
  corner.wear = wear;
}

/** Carries out a legal move, at the lull or before a squall. */
export function makeMove(storm: Storm, move: LullMove): void {
  const { tensions, sheet } = storm.site;
  if (move.kind === "tension") {
    storm.tension = move.tension;
    for (const corner of storm.corners) corner.hang = tensions[move.tension];
  } else if (move.kind === "cut") {
    storm.cut = true;
    storm.flog = 0;
    for (const corner of storm.corners) corner.loadKn = 0;
  } else if (move.kind !== "ride") {
    const index = storm.corners.findIndex(({ anchor }) => anchor.id === move.anchor);
    if (move.kind === "retie") {
      retie(storm, index, move);
    } else {
      fit(storm.site, at(storm.corners, index), byId(sheet.gear.fittings, move.fitting));
      storm.incidents.push({ kind: "refit", step: storm.step, corner: index, by: "hand" });
    }
  }
  settleCloth(storm);
}

/** Carries out a legal answer to the lull, but for overtime, which is a matter of how far the storm is run. */
export function answerLull(storm: Storm, { move, drones }: LullAnswer): void {
  makeMove(storm, move);
  if (drones) launch(storm, drones);
}
