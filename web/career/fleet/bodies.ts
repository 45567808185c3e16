import { at, range } from "../../../shared/core/lists.ts";
import { DAYS_PER_CENTURY, positionOf } from "../../../shared/fleet/preview/orbits.ts";
import type { ShipView } from "../../../shared/fleet/schema/view.ts";
import { content } from "./catalogue.ts";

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

const ORBIT_SEGMENTS = 120;
const RADII: Record<string, number> = { earth: 9, moon: 3.2, mars: 7.5, ceres: 5.5, jupiter: 14 };
const CLOSE_UP_MAGNIFICATION = 4.4;

/** A port as the map draws it: in its true place, but far larger than life. */
export interface Body extends Point {
  id: string;
  radius: number;
  /** A moon seen from afar, set just clear of its planet in its true direction. */
  tucked: boolean;
}

function planetOf(id: string): string | undefined {
  return content.fleet.orbits.moons.find((moon) => moon.id === id)?.planetId;
}

function radiusOf(scale: Scale, id: string): number {
  const magnification = scale.centreId ? CLOSE_UP_MAGNIFICATION : Math.min(1, 0.5 + 200 / scale.radiusMkm);
  return (RADII[id] ?? 6) * magnification;
}

/** From afar, a moon's ships are drawn round its planet. */
export function anchorageAt(scale: Scale, id: string, hour: number): Body {
  return bodyAt(scale, scale.centreId ? id : (planetOf(id) ?? id), hour);
}

/** How far from a body's middle its name and its ships must keep, to clear any moon. */
export function clearanceOf(scale: Scale, { id, radius }: Body): number {
  const moon = content.fleet.orbits.moons.find(({ planetId }) => planetId === id);
  return moon && !scale.centreId ? radius + 2 * radiusOf(scale, moon.id) : radius;
}

export function bodyAt(scale: Scale, id: string, hour: number): Body {
  const radius = radiusOf(scale, id);
  const point = pointOf(scale, id, hour);
  const planetId = planetOf(id);
  if (scale.centreId || !planetId) return { id, radius, tucked: false, ...point };
  const clearance = radiusOf(scale, planetId) + radius + 2;
  return { id, radius, tucked: true, ...towards(pointOf(scale, planetId, hour), point, clearance) };
}

/** One lap of each orbit about the map's middle, as an SVG path. */
export function orbitPaths(scale: Scale, hour: number): string[] {
  const { planets, moons } = content.fleet.orbits;
  const laps = scale.centreId
    ? moons
    : planets.map(({ id, meanLongitudeDeg }) => ({
        id,
        periodDays: (360 * DAYS_PER_CENTURY) / meanLongitudeDeg.perCentury,
      }));
  return laps.map(({ id, periodDays }) => {
    const points = range(ORBIT_SEGMENTS).map((step) =>
      pointOf(scale, id, hour + (24 * periodDays * step) / ORBIT_SEGMENTS),
    );
    return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}z`;
  });
}
