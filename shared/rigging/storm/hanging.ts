import { byId, sumBy } from "../../core/lists.ts";
import { clamp, distance, turnDeg } from "../../core/maths.ts";
import { centreOf, type Point3, tiePoint, twistOf } from "../preview/sail.ts";
import { heightOf } from "../preview/shelter.ts";
import { downwind, type Panel, panelsOf } from "../preview/windage.ts";
import type { RigCorner } from "../schema/rig.ts";
import type { Anchor, Funnel, Point, Yard } from "../schema/yard.ts";

/** The funnel's lane fades out over this much ground at each side. */
const LANE_EDGE_M = 1;

/** Where a sail is tied: four corners, anticlockwise. */
export type Ties = readonly Pick<RigCorner, "anchor" | "high">[];

/** A sail's geometry, which no tension, fitting or storm changes. */
export interface Hanging {
  anchors: Anchor[];
  sail: Point3[];
  centre: Point;
  heightM: number;
  areaM2: number;
  twist: number;
  /** The cloth's mean slope, which is what sheds water. */
  slope: number;
  /** `inLane` is how much of a panel lies in the funnel's lane. */
  panels: { panel: Panel; inLane: number }[];
}

/** How much of a point lies in the funnel's lane, from 0 to 1. */
export function laneOf(funnel: Funnel | null): (point: Point) => number {
  if (!funnel) return () => 0;
  const along = downwind(funnel.fromDeg);
  return ({ x, y }) => {
    const asideM = Math.abs((x - funnel.x) * along.y - (y - funnel.y) * along.x);
    return clamp(0.5 + (funnel.widthM / 2 - asideM) / LANE_EDGE_M, 0, 1);
  };
}

/** How hard a funnel blows in a wind from this bearing: 1 straight down it, 0 beyond its spread. */
export function funnelStrength(funnel: Funnel | null, fromDeg: number): number {
  if (!funnel) return 0;
  if (funnel.whirl) return 1;
  const off = turnDeg(funnel.fromDeg, fromDeg) / funnel.spreadDeg;
  return Math.max(0, 1 - off * off);
}

export function hang(yard: Yard, ties: Ties): Hanging {
  const sail = ties.map(({ anchor, high }) => tiePoint(byId(yard.anchors, anchor), high));
  const panels = panelsOf(sail);
  const inLane = laneOf(yard.funnel);
  return {
    anchors: ties.map(({ anchor }) => byId(yard.anchors, anchor)),
    sail,
    centre: centreOf(sail),
    heightM: heightOf(sail),
    areaM2: sumBy(panels, ({ areaM2 }) => areaM2),
    twist: twistOf(sail),
    slope: sumBy(panels, ({ leanX, leanY }) => distance(leanX, leanY)) / panels.length,
    panels: panels.map((panel) => ({ panel, inLane: inLane(panel) })),
  };
}
