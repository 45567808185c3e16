import { at, byId } from "../../../shared/core/lists.ts";
import { anticlockwise, type Point3, tiePoint } from "../../../shared/rigging/preview/sail.ts";
import { loadShares, pondShare } from "../../../shared/rigging/preview/shares.ts";
import { reachOf, shelteredPatch } from "../../../shared/rigging/preview/shelter.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import { downwind } from "../../../shared/rigging/preview/windage.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import type { Outlook } from "../../../shared/rigging/schema/storm.ts";
import type { Pen } from "./pen.ts";
import { EMPTY_SCENE, type Scene } from "./scene.ts";

/** A rig, whole or in part, on a calm day, with the patch that it would shelter on the forecast. */
export function previewScene(sheet: JobSheet, outlook: Pick<Outlook, "drift">, rig: Rig): Scene {
  const corners = anticlockwise(
    rig.corners.map(({ anchor, high }) => ({ anchor, ...tiePoint(byId(sheet.yard.anchors, anchor), high) })),
  );
  const patch = corners.length === 4 ? shelteredPatch(corners, reachOf(sheet.gear, rig), outlook.drift) : [];
  return { ...EMPTY_SCENE, corners, patch, tension: rig.tension, guyed: rig.guyed };
}

/** Outlines the patch over everything else, and joins it to the corners that cast it. */
export function drawPatchGuide(pen: Pen, { patch, corners }: Scene): void {
  if (patch.length < 4) return;
  pen.ctx.beginPath();
  patch.forEach((point, index) => {
    pen.trace([point, corners[index] ?? point]);
  });
  pen.stroke("#ffffff70", 1, [2, 5]);
  pen.shape("#ffffff00", patch);
  pen.stroke("#ffffffe0", 1.6, [6, 6]);
}

/** The corner that was on `anchor` is in the player's hand, at `to`. */
export interface Drag {
  anchor: string;
  to: Point3;
}

const BREEZE_MS = 4;

/** A rig being hung: clear cloth, ropes by their share of the load, and the place where water would pool. */
export function riggingScene(
  sheet: JobSheet,
  outlook: Pick<Outlook, "drift" | "fromDeg">,
  rig: Rig,
  drag?: Drag | null,
): Scene {
  const { forecast, gear } = sheet;
  const tied = previewScene(sheet, outlook, rig);
  const corners = anticlockwise(
    tied.corners.map((it) => (it.anchor === drag?.anchor ? { ...it, ...drag.to, isDragged: true } : it)),
  );
  const wind = downwind(outlook.fromDeg);
  const scene = { ...tied, corners, wind, windMs: BREEZE_MS, dive: forecast.dive, isClear: true };
  if (corners.length < 4) return scene;
  const shares = loadShares(sheet, corners, outlook.fromDeg);
  const wetness = hasTrait(forecast, "settles") ? 1 : Math.sqrt(forecast.rain / 2);
  return {
    ...scene,
    // A sail dragged down to a line has no area to share out.
    corners: corners.map((corner, index) => ({ ...corner, share: at(shares, index) || 0 })),
    patch: shelteredPatch(corners, reachOf(gear, rig), outlook.drift),
    pool: Math.min(1, (pondShare(corners) || 0) * wetness),
  };
}

export const GUST_SECONDS = 2;

/** A scene so long into a pull's gust, which bellies the cloth and bends the posts. `flog` is the pull's. */
export function gusting(sheet: JobSheet, scene: Scene, sinceSeconds: number, flog = 0.3): Scene {
  if (sinceSeconds <= 0 || sinceSeconds >= GUST_SECONDS) return scene;
  const force = Math.min(1, 1.3 * Math.sin(Math.PI * (sinceSeconds / GUST_SECONDS) ** 0.7));
  // Even a sea breeze is pulled hard enough to see.
  const gustMs = Math.max(18, sheet.forecast.ratedGustMs);
  const shudder = 1 + 0.08 * Math.sin(sinceSeconds * 22);
  return {
    ...scene,
    bends: Object.fromEntries(
      scene.corners.map(({ anchor, share = 0.25 }) => [anchor, Math.min(1, force * share * 3) * shudder]),
    ),
    windMs: Math.max(scene.windMs, gustMs * force),
    flog: flog * force,
  };
}
