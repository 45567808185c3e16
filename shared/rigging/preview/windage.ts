import { at, maxBy } from "../../core/lists.ts";
import { cosDeg, distance, lerp, sinDeg } from "../../core/maths.ts";
import type { Point } from "../schema/yard.ts";
import { type Point3, surfacePoint } from "./sail.ts";

/** The middles of the three strips that the cloth is cut into each way. */
const STRIPS = [1 / 6, 3 / 6, 5 / 6];

/** The force coefficient of cloth that lies along the wind, which still bellies and lifts, and square to it. */
const LYING_FLAT = 0.3;
const SQUARE_ON = 1;

/** The height that a forecast's wind is given at, and about where a sail hangs. */
export const USUAL_HEIGHT_M = 2.7;

/** Windage, in square metres square to the wind, from which each word applies. */
const WINDAGE_WORDS = [
  { fromM2: 12, word: "huge" },
  { fromM2: 8.5, word: "heavy" },
  { fromM2: 5.5, word: "fair" },
] as const;

export interface Panel extends Point {
  /** Where it lies on the surface, as `surfacePoint` counts. */
  u: number;
  v: number;
  areaM2: number;
  /** The level part of its unit normal: nothing for a level panel. */
  leanX: number;
  leanY: number;
}

function panelAt(sail: readonly Point3[], u: number, v: number): Panel {
  const [a, b, c, d] = [at(sail, 0), at(sail, 1), at(sail, 2), at(sail, 3)];
  const ux = lerp(b.x - a.x, c.x - d.x, v);
  const uy = lerp(b.y - a.y, c.y - d.y, v);
  const uz = lerp(b.z - a.z, c.z - d.z, v);
  const vx = lerp(d.x - a.x, c.x - b.x, u);
  const vy = lerp(d.y - a.y, c.y - b.y, u);
  const vz = lerp(d.z - a.z, c.z - b.z, u);
  const normalX = uy * vz - uz * vy;
  const normalY = uz * vx - ux * vz;
  const size = distance(normalX, normalY, ux * vy - uy * vx);
  const { x, y } = surfacePoint(sail, u, v);
  const areaM2 = size / (STRIPS.length * STRIPS.length);
  return { x, y, u, v, areaM2, leanX: normalX / size, leanY: normalY / size };
}

export function panelsOf(sail: readonly Point3[]): Panel[] {
  const panels: Panel[] = [];
  for (const v of STRIPS) for (const u of STRIPS) panels.push(panelAt(sail, u, v));
  return panels;
}

/** The nearer a panel is to a corner, the more of its force that corner takes. */
export function shareOf({ u, v }: Panel, corner: number): number {
  return (corner === 1 || corner === 2 ? u : 1 - u) * (corner >= 2 ? v : 1 - v);
}

/** The way that a wind from this bearing blows, as a unit vector. */
export function downwind(fromDeg: number): Point {
  return { x: -sinDeg(fromDeg), y: -cosDeg(fromDeg) };
}

/** The area, square to the wind, that would catch as much as this panel does. */
export function panelWindageM2(panel: Panel, windX: number, windY: number, dive = 0): number {
  // Cloth that falls away downwind as steeply as the wind dives lies along it.
  const across = panel.leanX * windX + panel.leanY * windY - dive;
  return panel.areaM2 * lerp(LYING_FLAT, SQUARE_ON, Math.abs(across));
}

export function windageM2(sail: readonly Point3[], fromDeg: number, dive = 0): number {
  const wind = downwind(fromDeg);
  return panelsOf(sail).reduce((total, panel) => total + panelWindageM2(panel, wind.x, wind.y, dive), 0);
}

/** How much harder the wind pushes on a corner tied this high, at a site where it grows with height. */
export function shearFactor(shear: number | undefined, heightM: number): number {
  const speed = 1 + (shear ?? 0) * (heightM - USUAL_HEIGHT_M);
  return speed * speed;
}

/** A rough word for how much wind a sail catches. */
export function windageWord(areaM2: number): "light" | "fair" | "heavy" | "huge" {
  return WINDAGE_WORDS.find(({ fromM2 }) => areaM2 >= fromM2)?.word ?? "light";
}

/** The one of these that lies furthest to one side, as the corner that a branch falls on does. */
export function furthestToward<Place extends Point>(
  places: readonly Place[],
  towardDeg: number,
): Place | undefined {
  const away = downwind(towardDeg);
  return maxBy(places, ({ x, y }) => -(x * away.x + y * away.y));
}
