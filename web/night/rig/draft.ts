import { byId, sortBy } from "../../../shared/core/lists.ts";
import { isAdjustable, makesSail, sharesGroup } from "../../../shared/rigging/preview/sail.ts";
import { fittingsOn, inStock, overdrawn } from "../../../shared/rigging/preview/stock.ts";
import type { Gear } from "../../../shared/rigging/schema/job.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { Rig, RigCorner } from "../../../shared/rigging/schema/rig.ts";
import type { Anchor } from "../../../shared/rigging/schema/yard.ts";
import type { Tie } from "../stage/drag.ts";
import { isStormy } from "../stage/first-night.ts";

// A draft is a rig that may have fewer than four corners, kept in the order they were picked.

/** "Same as last time" hangs the old sail, and leaves alone the Kit that has been picked for tonight. */
export function withLastRig({ cloth, drones }: Rig, lastRig: Rig): Rig {
  return { ...lastRig, cloth: cloth ?? lastRig.cloth, drones };
}

/** The fittings, cheapest first, that the van could still give a corner on this anchor. */
export function fittingsFor(gear: Gear, draft: Rig, anchor: string): Gear["fittings"] {
  const elsewhere = draft.corners.filter((corner) => corner.anchor !== anchor);
  return inStock(gear, fittingsOn(elsewhere));
}

export function withCorner(draft: Rig, anchor: string, change: Partial<RigCorner>): Rig {
  return { ...draft, corners: draft.corners.map((it) => (it.anchor === anchor ? { ...it, ...change } : it)) };
}

/** Null if every corner has this fitting already, or the van has too few of it. */
export function withFittingAllRound(gear: Gear, draft: Rig, fitting: string): Rig | null {
  const corners = draft.corners.map((corner) => ({ ...corner, fitting }));
  const isChange = draft.corners.some((corner) => corner.fitting !== fitting);
  return isChange && !overdrawn(gear, fittingsOn(corners)) ? { ...draft, corners } : null;
}

function withCorners(draft: Rig, corners: RigCorner[]): Rig {
  const stillGuyed = corners.some(({ anchor }) => anchor === draft.guyed);
  return { ...draft, corners, guyed: stillGuyed ? draft.guyed : undefined };
}

/** A mild afternoon starts on the cheapest fitting, and a real storm on the next one up if four can be afforded. A track can make the cheapest the stronger. */
function startingFitting({ sheet, cash }: NightView, draft: Rig, anchor: string): string {
  const [cheapest, better] = fittingsFor(sheet.gear, draft, anchor);
  const isStronger = cheapest && better && better.holdsKn > cheapest.holdsKn;
  const goBetter = isStormy(sheet) && isStronger && better.left === null && better.price * 4 <= cash;
  return (goBetter ? better : cheapest)?.id ?? "";
}

/** Whether these corners make a sail, or could yet. */
function canHang(anchors: readonly Anchor[], corners: readonly { anchor: string }[]): boolean {
  const tied = corners.map(({ anchor }) => byId(anchors, anchor));
  return tied.length < 4 ? !sharesGroup(tied) : makesSail(tied);
}

/**
 * Unhooks an anchor that is in use, and otherwise hooks it. A fifth takes over the nearest corner that leaves a
 * sail. Null when no sail could be made with it.
 */
export function toggleAnchor(view: NightView, draft: Rig, anchor: string): Rig | null {
  const { anchors } = view.sheet.yard;
  const { corners } = draft;
  if (corners.some((it) => it.anchor === anchor))
    return withCorners(
      draft,
      corners.filter((it) => it.anchor !== anchor),
    );

  const target = byId(anchors, anchor);
  const reachM = (corner: RigCorner): number => {
    const { x, y } = byId(anchors, corner.anchor);
    return Math.hypot(x - target.x, y - target.y);
  };
  const options =
    corners.length < 4
      ? [[...corners, { anchor, high: false, fitting: startingFitting(view, draft, anchor) }]]
      : sortBy(corners, reachM).map((moved) => corners.map((it) => (it === moved ? { ...it, anchor } : it)));
  const fitting = options.find((option) => canHang(anchors, option));
  return fitting ? withCorners(draft, fitting) : null;
}

/** Everywhere else that the corner on this anchor could be tied: its other height, and each free anchor's. */
export function tiesFor({ sheet }: NightView, { corners }: Rig, from: string): Tie[] {
  const { anchors } = sheet.yard;
  const others = corners.filter(({ anchor }) => anchor !== from);
  return anchors
    .filter(
      ({ id }) => !others.some((it) => it.anchor === id) && canHang(anchors, [...others, { anchor: id }]),
    )
    .flatMap((it) => (isAdjustable(it) ? [false, true] : [false]).map((high) => ({ anchor: it.id, high })))
    .filter((tie) => !corners.some(({ anchor, high }) => anchor === tie.anchor && high === tie.high));
}

export function withTie(draft: Rig, from: string, { anchor, high }: Tie): Rig {
  return withCorners(draft, withCorner(draft, from, { anchor, high }).corners);
}
