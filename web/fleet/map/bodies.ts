import { range } from "../../../shared/core/lists.ts";
import { DAYS_PER_CENTURY } from "../../../shared/fleet/preview/orbits.ts";
import { content } from "../catalogue.ts";
import { type Point, pointOf, type Scale, towards } from "./scales.ts";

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
