import { at } from "../../shared/core/lists.ts";
import { lerp } from "../../shared/core/maths.ts";
import { centreOf, type Point3, surfacePoint } from "../../shared/rigging/preview/sail.ts";
import { heightOf } from "../../shared/rigging/preview/shelter.ts";
import type { Tension } from "../../shared/rigging/schema/rig.ts";
import type { Scene, SceneCorner } from "./scene.ts";

/** How far the middle hangs, and how far the edges curve in as a share of the width. */
const CUT: Record<Tension, { sagM: number; scallop: number }> = {
  slack: { sagM: 0.6, scallop: 0.26 },
  firm: { sagM: 0.22, scallop: 0.17 },
  tight: { sagM: 0.02, scallop: 0.1 },
};

const FULL_BELLY_MS = 26;

/** Where a corner that has let go is flying, or lying once the wind has dropped. */
function whipped(scene: Scene, corner: SceneCorner, index: number): Point3 {
  const { wind, seconds, corners } = scene;
  const looseSeconds = corner.looseSeconds ?? 0;
  const holding = corners.filter((it) => it.looseSeconds === undefined);
  const root = centreOf(holding.length > 0 ? holding : corners);
  const lift = Math.min(1, scene.windMs / 14);
  const lastLoose = Math.min(...corners.map((it) => it.looseSeconds ?? Number.POSITIVE_INFINITY));
  const streamM = holding.length === 0 ? lastLoose * lastLoose * 9 : (4 - holding.length) * lift * 0.5;
  const phase = seconds * 13 + index * 2;
  const free = {
    x: lerp(root.x, corner.x, 0.7) + wind.x * streamM + Math.sin(phase) * lift,
    y: lerp(root.y, corner.y, 0.7) + wind.y * streamM + Math.cos(phase * 0.7) * lift * 0.7,
    z:
      lerp(0.1, heightOf(corners) * 0.7 + Math.sin(phase * 1.3) * 1.3, lift) +
      (holding.length === 0 ? streamM / 2 : 0),
  };
  const share = Math.min(1, looseSeconds * 5);
  return {
    x: lerp(corner.x, free.x, share),
    y: lerp(corner.y, free.y, share),
    z: lerp(corner.z, free.z, share),
  };
}

export type Surface = (u: number, v: number) => Point3;

/** The cloth at this moment: the model's twisted surface, with the sag, belly and ripple that the eye expects. */
export function clothSurface(scene: Scene): Surface {
  const { wind, seconds } = scene;
  const tips = scene.corners.map((it, index) =>
    it.looseSeconds === undefined ? it : whipped(scene, it, index),
  );
  const isLoose = tips.some((tip, index) => tip !== at(scene.corners, index));
  const { sagM, scallop } = CUT[isLoose ? "slack" : scene.tension];
  const blow = Math.min(1.3, (scene.windMs / FULL_BELLY_MS) ** 2);
  const bellyM = blow * (0.6 + sagM) * (1 + 0.3 * Math.sin(seconds * 5));
  const pondM = Math.min(1.3, Math.sqrt(scene.pondKg) / 9);
  const rippleM = Math.min(0.1, scene.windMs / 180) + (isLoose ? Math.min(1, blow * 3) : scene.flog) * 0.3;
  return (u, v) => {
    const [acrossU, acrossV] = [4 * u * (1 - u), 4 * v * (1 - v)];
    const flat = surfacePoint(tips, lerp(u, 0.5, scallop * acrossV), lerp(v, 0.5, scallop * acrossU));
    const give = (acrossU + acrossV) / 2;
    const downwindM = flat.x * wind.x + flat.y * wind.y;
    const wave = Math.sin(downwindM * 2.4 - seconds * 15) + 0.5 * Math.sin((u - v) * 7 + seconds * 9);
    return {
      x: flat.x + wind.x * bellyM * give * 0.6,
      y: flat.y + wind.y * bellyM * give * 0.6,
      z: Math.max(0.05, flat.z + (bellyM - sagM + wave * rippleM) * give - pondM * acrossU * acrossV),
    };
  };
}
