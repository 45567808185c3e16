import { at } from "../../../shared/core/lists.ts";
import { positionOf } from "../../../shared/fleet/preview/orbits.ts";
import type { ShipView } from "../../../shared/fleet/schema/view.ts";
import { content } from "../catalogue.ts";

/** In the map's own units, which run from −200 to 200 with north of the ecliptic towards the viewer. */
export interface Point {
  x: number;
  y: number;
}

export interface Scale {
  /** The outermost port that it shows, which names it. */
  id: string;
  /** The planet at the middle. Null for the Sun. */
  centreId: string | null;
  /** From the middle to the edge. */
  radiusMkm: number;
  /** How far the slider goes, and by what steps. */
  spanHours: number;
  stepHours: number;
}

export const MAP_RADIUS = 200;
export const LONG_SPAN_HOURS = 3 * 365 * 24;

const ABOUT_THE_SUN = { centreId: null, spanHours: LONG_SPAN_HOURS, stepHours: 72 };

export const SCALES: readonly Scale[] = [
  { id: "moon", centreId: "earth", radiusMkm: 0.52, spanHours: 7 * 24, stepHours: 1 },
  { id: "mars", radiusMkm: 290, ...ABOUT_THE_SUN },
  { id: "ceres", radiusMkm: 515, ...ABOUT_THE_SUN },
  { id: "jupiter", radiusMkm: 920, ...ABOUT_THE_SUN },
];

/** The closest view of the Sun's family that holds a ship's port and its destination. */
export function scaleFor({ portId, flight }: ShipView): Scale {
  return (
    SCALES.findLast(({ id, centreId }) => !centreId && (id === portId || id === flight?.to)) ?? at(SCALES, 1)
  );
}

export function mapUnits(scale: Scale, distanceMkm: number): number {
  return (distanceMkm * MAP_RADIUS) / scale.radiusMkm;
}

export function pointOf(scale: Scale, bodyId: string, hour: number): Point {
  const { orbits } = content.fleet;
  const body = positionOf(orbits, bodyId, hour);
  const centre = scale.centreId ? positionOf(orbits, scale.centreId, hour) : { x: 0, y: 0 };
  return { x: mapUnits(scale, body.x - centre.x), y: -mapUnits(scale, body.y - centre.y) };
}

/** The point a given length from one point in the direction of another. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
