import { clamp } from "../../../shared/core/maths.ts";
import type { Point, Yard } from "../../../shared/rigging/schema/yard.ts";

/** A place in the yard, in metres. With no height it is on the lawn. */
export interface Spot extends Point {
  z?: number;
}

/** A place on the canvas, and how many pixels a metre spans there. */
export interface Pixel extends Point {
  perM: number;
}

/** Pixels at each edge that something is laid over. The picture runs on beneath, but the yard keeps clear. */
export interface Insets {
  top?: number;
  bottom?: number;
  left?: number;
  right?: number;
}

export interface Camera {
  width: number;
  height: number;
  /** How far down the canvas the sky ends, in pixels. */
  horizon: number;
  /** How long a metre of the lawn's depth looks, beside a metre of its width. */
  tilt: number;
  see: (spot: Spot) => Pixel;
}

type Framed = Pick<Yard, "widthM" | "depthM"> & { anchors?: readonly Point[]; breakables?: readonly Point[] };

/** How much of an upright metre shows from above the front fence. */
export const RISE = 0.85;
/** How far behind the lawn the horizon lies. */
export const HORIZON_M = 12;

/** How much smaller things look for each metre further back. */
const SHRINK_PER_M = 0.024;
/** The land behind the lawn is seen from lower down, which leaves room for a sky. */
const FAR_TILT = 0.36;
/** Half a touch target. */
const SIDE_MARGIN_PX = 24;
const FRONT_MARGIN_M = 0.5;
/** From the back of the lawn to the top inset: what a roof needs, and what a sky is given before the lawn is stretched. */
const HEADROOM_M = { least: 3.3, wanted: 4.6 };
/** The share of a tall canvas's spare height that goes in front of the lawn. The rest is sky. */
const FOREGROUND_SHARE = 0.2;

function scaleAt(y: number): number {
  return 1 / (1 + Math.max(y, -25) * SHRINK_PER_M);
}

/** Looks north over the lawn, as close as keeps every anchor in reach, and from higher up on a tall canvas. */
export function makeCamera(yard: Framed, width: number, height: number, insets: Insets = {}): Camera {
  const { top = 0, bottom = 0, left = 0, right = 0 } = insets;
  const roomX = Math.max(width - left - right, width / 3);
  const roomY = Math.max(height - top - bottom, height / 3);
  const offsetsM = [...(yard.anchors ?? []), ...(yard.breakables ?? [])].map(
    ({ x, y }) => (x - yard.widthM / 2) * scaleAt(y),
  );
  const westM = Math.min(-yard.widthM * 0.36, ...offsetsM);
  const eastM = Math.max(yard.widthM * 0.36, ...offsetsM);
  const widest = (roomX - Math.min(2 * SIDE_MARGIN_PX, roomX / 6)) / (eastM - westM);

  const lawnM = yard.depthM * scaleAt(yard.depthM);
  const tilt = clamp((roomY / widest - HEADROOM_M.wanted - FRONT_MARGIN_M) / lawnM, 0.62, 1.15);
  const tallM = lawnM * tilt + FRONT_MARGIN_M;
  const frontPerM = Math.min(widest, roomY / (tallM + HEADROOM_M.least));
  const sparePx = Math.max(0, roomY - (tallM + HEADROOM_M.wanted) * frontPerM);
  const front = Math.min(height, top + roomY) - FRONT_MARGIN_M * frontPerM - sparePx * FOREGROUND_SHARE;
  const middle = left + roomX / 2 - ((westM + eastM) / 2) * frontPerM;

  const see = ({ x, y, z = 0 }: Spot): Pixel => {
    const scale = scaleAt(y);
    const perM = frontPerM * scale;
    const backM = y > yard.depthM ? lawnM * tilt + (y * scale - lawnM) * FAR_TILT : y * scale * tilt;
    return { x: middle + (x - yard.widthM / 2) * perM, y: front - backM * frontPerM - z * RISE * perM, perM };
  };
  return { width, height, tilt, see, horizon: see({ x: 0, y: yard.depthM + HORIZON_M }).y };
}
