import { maxBy, range } from "../../core/lists.ts";
import { clamp, distance, roundTo, wrapDeg } from "../../core/maths.ts";
import { type Random, stream } from "../../core/random.ts";
import { centreOf } from "../preview/sail.ts";
import { plantsOf } from "../preview/shelter.ts";
import { downwind } from "../preview/windage.ts";
import type { Conditions } from "../schema/conditions.ts";
import type { Bed, Breakable, Funnel, Layout, Plot, Point, Yard, YardModel } from "../schema/yard.ts";
import { type DrawnAnchors, drawAnchors, type SiteModel } from "./anchors.ts";
import { factorOf } from "./conditions.ts";

/** How far a breakable stands from its anchor, and how far anything keeps from a bed or the fence. */
const BESIDE_M = 1.2;
const CLEARANCE_M = 0.4;
const COMPASS = range(16).map((point) => downwind(point * 22.5));

export interface DrawnYard extends Omit<DrawnAnchors, "anchors"> {
  yard: Yard;
  spareSpot: Point;
}

function mirrored(layout: Layout): Layout {
  const point = <Thing extends Point>(thing: Thing): Thing => ({
    ...thing,
    x: roundTo(layout.widthM - thing.x, 2),
  });
  const plot = <Thing extends Plot>(thing: Thing): Thing => point({ ...thing, x: thing.x + thing.widthM });
  return {
    ...layout,
    anchors: layout.anchors.map(point),
    bed: plot(layout.bed),
    secondBed: plot(layout.secondBed),
    buildings: layout.buildings.map(plot),
    funnel: layout.funnel && { ...point(layout.funnel), fromDeg: wrapDeg(-layout.funnel.fromDeg) },
  };
}

function drawBeds(model: YardModel, layout: Layout, conditions: Conditions, random: Random): Bed[] {
  const scale = factorOf(conditions, "bed");
  const shiftX = random.between(-model.bedNudgeM, model.bedNudgeM);
  const shiftY = random.between(-model.bedNudgeM, model.bedNudgeM);
  return (conditions.secondBed ? [layout.bed, layout.secondBed] : [layout.bed]).map((plot, index) => {
    const grown = index === 0 ? scale : 1;
    const widthM = roundTo(plot.widthM * grown, 2);
    const depthM = roundTo(plot.depthM * grown, 2);
    return {
      x: roundTo(plot.x + shiftX - (widthM - plot.widthM) / 2, 2),
      y: roundTo(plot.y + shiftY - (depthM - plot.depthM) / 2, 2),
      widthM,
      depthM,
      ...random.pick(model.crops),
      columns: Math.round(widthM / model.plantSpacingM),
      rows: Math.round(depthM / model.plantSpacingM),
    };
  });
}

/** Of the spots on the lawn this far from a centre, the one with the most room round it. */
function roomiestSpot(layout: Layout, centre: Point, awayM: number, others: readonly Point[]): Point {
  const spots = COMPASS.map((way) => ({
    x: roundTo(clamp(centre.x + way.x * awayM, CLEARANCE_M, layout.widthM - CLEARANCE_M), 2),
    y: roundTo(clamp(centre.y + way.y * awayM, CLEARANCE_M, layout.depthM - CLEARANCE_M), 2),
  }));
  const room = (spot: Point): number =>
    others.reduce(
      (least, { x, y }) => Math.min(least, distance(x - spot.x, y - spot.y)),
      Number.POSITIVE_INFINITY,
    );
  return maxBy(spots, room) ?? centre;
}

function drawBreakables(
  model: YardModel,
  layout: Layout,
  yard: Pick<Yard, "anchors" | "beds">,
  conditions: Conditions,
  random: Random,
): Breakable[] {
  const count = model.breakableCount + (conditions.extraBreakables ?? 0);
  const taken: Point[] = [...yard.anchors, ...plantsOf(yard.beds)];
  let unused = model.breakables;
  return random
    .shuffled(yard.anchors)
    .slice(0, Math.min(count, unused.length))
    .map((anchor) => {
      const { kind, name, cost } = random.weighted(unused, ({ weight }) => weight);
      const spot = roomiestSpot(layout, anchor, BESIDE_M, taken);
      unused = unused.filter((other) => other.kind !== kind);
      taken.push(spot);
      return { id: kind, kind, name, cost: Math.round(cost * factorOf(conditions, "collateral")), ...spot };
    });
}

/** A gap in the fence line, whose lane runs past the beds. */
export function funnelOnto(lane: Omit<Funnel, "x" | "y" | "fromDeg">, yard: Yard, fromDeg: number): Funnel {
  const middle = centreOf(plantsOf(yard.beds));
  const along = downwind(fromDeg);
  const toFenceM = Math.min(yard.widthM / 2 / Math.abs(along.x), yard.depthM / 2 / Math.abs(along.y));
  const asideM = lane.widthM / 2;
  return {
    x: roundTo(middle.x - along.x * toFenceM + along.y * asideM, 2),
    y: roundTo(middle.y - along.y * toFenceM - along.x * asideM, 2),
    fromDeg: wrapDeg(Math.round(fromDeg)),
    ...lane,
  };
}

export function drawYard(
  model: SiteModel,
  site: Yard["site"],
  layouts: readonly Layout[],
  conditions: Conditions,
  seed: string,
): DrawnYard {
  const random = stream(seed, "yard");
  const picked = random.pick(layouts);
  const layout = random.chance(0.5) ? mirrored(picked) : picked;
  const { anchors, ratingsKn, remarks } = drawAnchors(model, layout, conditions, seed);
  const beds = drawBeds(model, layout, conditions, random);
  const breakables = drawBreakables(model, layout, { anchors, beds }, conditions, random);
  const plants = plantsOf(beds);
  const { id, widthM, depthM, buildings, funnel } = layout;
  return {
    yard: { id, site, widthM, depthM, anchors, beds, buildings, breakables, funnel },
    spareSpot: roomiestSpot(layout, centreOf(plants), model.spareSpotM, [
      ...anchors,
      ...breakables,
      ...plants,
    ]),
    ratingsKn,
    remarks,
  };
}
