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

export interface Camera {
  width: number;
  height: number;
  see: (spot: Spot) => Pixel;
}

/** How much smaller things look for each metre further back. */
const SHRINK_PER_M = 0.024;
/** How much of an upright metre shows from above the front fence. */
const RISE = 0.72;
const SIDE_MARGIN_M = 0.5;
const FRONT_MARGIN_M = 0.5;
/** From the back of the lawn to the top of the picture. */
const HEADROOM_M = 4.1;

/** Looks north over the lawn, from higher up on a tall canvas so that the yard fills it. */
export function makeCamera(yard: Pick<Yard, "widthM" | "depthM">, width: number, height: number): Camera {
  const scaleAt = (y: number): number => 1 / (1 + y * SHRINK_PER_M);
  const lawnM = yard.depthM * scaleAt(yard.depthM) + FRONT_MARGIN_M;
  const widest = width / (yard.widthM + 2 * SIDE_MARGIN_M);
  const tilt = clamp((height / widest - HEADROOM_M) / lawnM, 0.6, 1.1);
  const frontPerM = Math.min(widest, height / (lawnM * tilt + HEADROOM_M * 0.85));
  const front = height - FRONT_MARGIN_M * frontPerM;
  return {
    width,
    height,
    see: ({ x, y, z = 0 }) => {
      const perM = frontPerM * scaleAt(y);
      return { x: width / 2 + (x - yard.widthM / 2) * perM, y: front - (y * tilt + z * RISE) * perM, perM };
    },
  };
}
