import { maxBy } from "../../core/lists.ts";
import { furthestToward } from "../preview/windage.ts";
import type { Turn } from "../schema/job.ts";
import type { Yard } from "../schema/yard.ts";
import { settleCloth } from "./cloth.ts";
import { putOut } from "./garden.ts";
import type { Corner, Storm } from "./state.ts";

/** From here on the storm has a sheet of its own, which shows the yard as the turn has left it. */
function changeYard(storm: Storm, change: Partial<Yard>): void {
  const { sheet } = storm.site;
  storm.site = { ...storm.site, sheet: { ...sheet, yard: { ...sheet.yard, ...change } } };
}

function dropBranch(storm: Storm, towardDeg: number): Corner | undefined {
  const struck = furthestToward(storm.hanging.anchors, towardDeg);
  const corner = storm.corners.find(({ anchor }) => anchor.id === struck?.id);
  if (!corner) return undefined;
  corner.state = "torn-out";
  corner.loadKn = 0;
  settleCloth(storm);
  return corner;
}

/** From here on the corner's anchor is known to hold just this much. */
export function rerate(storm: Storm, corner: Corner, holdsKn: number): void {
  const rated = { ...corner.anchor, ratingKn: { low: holdsKn, high: holdsKn }, doubt: null, isRerated: true };
  corner.anchor = rated;
  corner.anchorKn = holdsKn;
  const { anchors } = storm.site.sheet.yard;
  changeYard(storm, { anchors: anchors.map((anchor) => (anchor.id === rated.id ? rated : anchor)) });
}

function loosen(storm: Storm, factor: number): Corner | undefined {
  const corner = maxBy(storm.corners, ({ provenKn }) => provenKn);
  if (!corner) return undefined;
  const holdsKn = Math.min(corner.anchorKn, Math.ceil(corner.provenKn * factor * 10) / 10);
  rerate(storm, corner, holdsKn);
  corner.limitKn = Math.min(corner.limitKn, holdsKn);
  return corner;
}

/** A sail that has already lost a corner is spared a branch or a loose anchor. A wind that backs is in the weather. */
export function takeTurn(storm: Storm, turn: Turn): void {
  let corner: Corner | undefined;
  if (turn.kind === "extra") {
    changeYard(storm, { extras: [...(storm.site.sheet.yard.extras ?? []), turn.extra] });
    storm.garden.extras.push(putOut(turn.extra));
    storm.garden.bearing = null;
  } else if (turn.kind !== "backs") {
    if (storm.held < storm.corners.length) return;
    corner = turn.kind === "branch" ? dropBranch(storm, turn.towardDeg) : loosen(storm, turn.factor);
  }
  const index = corner ? storm.corners.indexOf(corner) : null;
  storm.incidents.push({ kind: "turn", step: storm.step, corner: index, turn: turn.kind });
}
