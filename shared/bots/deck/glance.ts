import { at, mean, sortBy } from "../../core/lists.ts";
import { distance, lerp } from "../../core/maths.ts";
import { type Random, stream } from "../../core/random.ts";
import { shelterOver } from "../../rigging/preview/extras.ts";
import { middleOf } from "../../rigging/preview/margin.ts";
import { areaM2, centreOf, GOOD_TWIST, type Point3, tiePoint, twistOf } from "../../rigging/preview/sail.ts";
import { heightOf, reachOf } from "../../rigging/preview/shelter.ts";
import { shearFactor, USUAL_HEIGHT_M, windageM2 } from "../../rigging/preview/windage.ts";
import type { RiggingContent } from "../../rigging/schema/content.ts";
import type { Hand } from "../../rigging/schema/deck.ts";
import type { NightView } from "../../rigging/schema/night.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Anchor, Point, Range } from "../../rigging/schema/yard.ts";
import { outlinesOf, rigOf, settingsOf } from "../../rigging/shapes.ts";
import type { Reading, Shelter, Taste } from "../../rigging/solver/appraisal.ts";
import { funnelStrength, laneOf, type Ties } from "../../rigging/storm/hanging.ts";
import { type Site, siteOf } from "../../rigging/storm/state.ts";
import { errorsBySail, ruinCost } from "../rigging/mind.ts";
import { type Allowance, allowanceFor } from "./kit.ts";

// Judging a sail as a person must before a pull: from what lights up under it, its size, its twist and the storm's
// card, by rules of thumb. Nothing here runs a storm.

/** A corner's kN for each square metre of windage and each (m/s)² of gust, for each unit of a tension's leverage. */
const KN_PER_WINDAGE = 0.00017;
/** What flat, slack cloth adds to that by flogging, and the kilograms that a steady rain leaves on each square metre. */
const FLOG_SHARE = 1.1;
const POND_KG_PER_M2 = 6;
const KN_PER_POND_KG = 0.0025;
/** The rise from a sail's lowest corner to its highest that looks as if it would halve the pond. */
const SHEDDING_RISE_M = 0.9;

/** What a bot has to go on for one decision. */
export interface Sight {
  hand: Hand;
  view: Pick<NightView, "sheet" | "outlook" | "cash">;
  site: Site;
  taste: Taste;
  /** Its errors for one purpose, which are the same all night. */
  errors: (purpose: string) => Random;
  /** How far off it judges the sheltered patch to lie, for each metre of a sail's height. */
  aimError: Point;
}

export function sightOf(rigging: RiggingContent, hand: Hand, seed: string, view: Sight["view"]): Sight {
  const { night, yard, forecast } = view.sheet;
  const site = siteOf(rigging, view.sheet);
  const errors = (purpose: string): Random =>
    stream(seed, "hand", night, yard.id, forecast.beforeDeg, purpose);
  const aim = errors("aim");
  const offBy = (): number => (aim.bell() * hand.aimErrorM) / USUAL_HEIGHT_M;
  const ruinAt = (takings: number): number => ruinCost(site, view.cash + takings);
  const taste = { cash: view.cash, ambition: hand.ambition, ruinAt };
  return { hand, view, site, taste, errors, aimError: { x: offBy(), y: offBy() } };
}

/** How much of each plant and each extra a sail seems to shelter, as the patch wanders over some drifts. */
export function seemsToShelter(
  { site, aimError }: Sight,
  sail: readonly Point3[],
  rig: Rig,
  drifts: readonly Point[],
  isUp?: (corner: number) => boolean,
): { plants: number[]; extras: number[] } {
  const { gear, yard } = site.sheet;
  const aimed = drifts.map(({ x, y }) => ({ x: x + aimError.x, y: y + aimError.y }));
  const shares = shelterOver(sail, reachOf(gear, rig), aimed, [...site.plants, ...(yard.extras ?? [])], isUp);
  return { plants: shares.slice(0, site.plants.length), extras: shares.slice(site.plants.length) };
}

/** What a plant is left with, once this share of the night's harm has fallen on it. */
export function healthAfter(
  { sheet }: Site,
  gear: Allowance,
  health: number,
  shelter: number,
  share: number,
): number {
  const { odds, leak, healthFloor } = sheet.forecast;
  const open = (1 - shelter * (1 - leak * gear.cloth.leakFactor)) * (1 - gear.guarded) * gear.harm;
  const harmed = Math.max(healthFloor, health - 100 * share * middleOf(odds.harm) * open);
  return Math.min(100, harmed + share * gear.regrown);
}

function loosenessOf({ tensions }: Site, { corners, tension }: Rig): number {
  return mean(corners.map((corner) => tensions[corner.tension ?? tension].looseness));
}

/** What can be seen of a sail, whatever its tension and the gear that goes with it. */
interface Shape {
  anchors: readonly Anchor[];
  sail: Point3[];
  areaM2: number;
  windageM2: number;
  /** What its twist leaves of the flogging, and its rise, as a share of one that would halve the pond. */
  flatness: number;
  shedding: number;
  /** How much harder a lane of fast wind makes each corner's share. */
  funnelled: number[];
}

function shapeOf({ site, view }: Sight, anchors: readonly Anchor[], ties: Ties): Shape {
  const { yard, forecast } = site.sheet;
  const sail = anchors.map((anchor, index) => tiePoint(anchor, at(ties, index).high));
  const heightsM = sail.map(({ z }) => z);
  const laneSpeed = lerp(1, yard.funnel?.speedFactor ?? 1, funnelStrength(yard.funnel, view.outlook.fromDeg));
  const inLane = laneOf(yard.funnel);
  const middle = centreOf(sail);
  return {
    anchors,
    sail,
    areaM2: areaM2(sail),
    windageM2: windageM2(sail, view.outlook.fromDeg, forecast.dive),
    flatness: lerp(1, 0.25, Math.min(1, twistOf(sail) / GOOD_TWIST)),
    shedding: (Math.max(...heightsM) - Math.min(...heightsM)) / SHEDDING_RISE_M,
    funnelled: anchors.map(({ x, y }) =>
      lerp(1, laneSpeed * laneSpeed, inLane({ x: (x + middle.x) / 2, y: (y + middle.y) / 2 })),
    ),
  };
}

type Cover = Pick<Shelter, "health" | "cover" | "sheltered">;

function coverByEye(sight: Sight, sail: Point3[], rig: Rig, gear: Allowance): Cover {
  const { site, view } = sight;
  const { plants, extras } = seemsToShelter(sight, sail, rig, view.outlook.drifts ?? [view.outlook.drift]);
  return {
    health: mean(plants.map((shelter) => healthAfter(site, gear, 100, shelter, 1))),
    cover: mean(plants),
    sheltered: extras.map((shelter) => shelter + gear.guarded * (1 - shelter)),
  };
}

/** `misjudged` scales every load. */
function readingOf(
  { site, view: { outlook }, hand }: Sight,
  rig: Rig,
  shape: Shape,
  { health, cover, sheltered }: Cover,
  misjudged: number,
  gear: Allowance,
): Reading {
  const { yard, forecast } = site.sheet;
  const { anchors, sail, shedding } = shape;
  const looseness = loosenessOf(site, rig);
  const wetness = forecast.rain + (site.iceKg > 0 ? 1 : 0);
  const level = (looseness * gear.cloth.pondFactor) / (1 + shedding * shedding);
  const pondKg = 2 * POND_KG_PER_M2 * wetness * shape.areaM2 * level;
  const flog = FLOG_SHARE * (looseness * gear.cloth.flogFactor) * shape.flatness;
  const peakMs = {
    low: outlook.peakMs.low,
    high: Math.max(outlook.peakMs.high, forecast.blast?.gustMs ?? 0),
  };
  // It knows that its eye is not to be trusted, and allows for that.
  const doubt = hand.loadError / 2;
  const loadsOn = (corner: number, gustMs: Range, heldKg: number, snatch: number, wind: number): Range => {
    const { pretensionKn, leverage } = site.tensions[at(rig.corners, corner).tension ?? rig.tension];
    const steady =
      shape.windageM2 *
      lerp(1, at(shape.funnelled, corner), snatch) *
      shearFactor(yard.shear, at(sail, corner).z);
    const perGust = KN_PER_WINDAGE * (steady * (1 + (flog + at(anchors, corner).sway) * snatch) * wind);
    const pondKn = KN_PER_POND_KG * heldKg;
    return {
      low: misjudged * (pretensionKn + leverage * (perGust * gustMs.low * gustMs.low + pondKn)) * (1 - doubt),
      high:
        misjudged * (pretensionKn + leverage * (perGust * gustMs.high * gustMs.high + pondKn)) * (1 + doubt),
    };
  };
  const corners = anchors.map((_, corner) => {
    const loadKn = loadsOn(corner, peakMs, pondKg, gear.snatch.job, gear.wind.job);
    const squallKn = loadsOn(corner, forecast.odds.squallGustMs, 0, gear.snatch.squall, gear.wind.squall);
    const wear = Math.min(0.5, 0.04 * flog * loadKn.high * site.sheet.gear.wearFactor);
    return { loadKn, squallKn, snatchShare: 0, wear };
  });
  return { rig, sail, anchors, health, cover, sheltered, pondKg, corners };
}

export function readByEye(sight: Sight, rig: Rig, anchors: readonly Anchor[], misjudged: number): Reading {
  const gear = allowanceFor(sight.site, rig);
  const shape = shapeOf(sight, anchors, rig.corners);
  return readingOf(sight, rig, shape, coverByEye(sight, shape.sail, rig, gear), misjudged, gear);
}

/** How far out it is in a sail's loads: much the same all night, and the same whatever the cloth or tension. */
export function misjudgingOf(sight: Sight): (ties: Ties) => number {
  const loadError = errorsBySail(sight, "load");
  const tonight = sight.errors("loads").bell();
  return (ties) => Math.max(0.3, 1 + sight.hand.loadError * (0.8 * tonight + 0.6 * loadError(ties)));
}

/** Each sail on the outlines that seem to lie upwind of the bed, at each tension. */
export function glances(
  sight: Sight,
  kit: Pick<Rig, "cloth" | "drones"> = {},
  count = sight.hand.glances,
): Reading[] {
  const { hand, site, view } = sight;
  const { yard, gear } = site.sheet;
  const bed = centreOf(site.plants);
  const aim = {
    x: bed.x - view.outlook.drift.x * USUAL_HEIGHT_M,
    y: bed.y - view.outlook.drift.y * USUAL_HEIGHT_M,
  };
  const [glanceError, misjudging] = [errorsBySail(sight, "glance"), misjudgingOf(sight)];
  const outlines = sortBy(outlinesOf(yard.anchors), (outline) => {
    const { x, y } = centreOf(outline);
    const ties = outline.map(({ id }) => ({ anchor: id, high: false }));
    return distance(x - aim.x, y - aim.y) + glanceError(ties) * 2 * hand.aimErrorM;
  }).slice(0, count);
  const allowance = allowanceFor(site, kit);
  const readings: Reading[] = [];
  for (const outline of outlines) {
    // On one outline, what is sheltered rests only on the sail's mean height and its tension.
    const covers = new Map<number, Cover[]>();
    for (const ties of settingsOf(outline)) {
      const shape = shapeOf(sight, outline, ties);
      const rigs = gear.tensions.map(({ id }) =>
        Object.assign(
          rigOf(ties, id, () => ""),
          kit,
        ),
      );
      const heightM = heightOf(shape.sail);
      const cover = covers.get(heightM) ?? rigs.map((rig) => coverByEye(sight, shape.sail, rig, allowance));
      covers.set(heightM, cover);
      const misjudged = misjudging(ties);
      readings.push(
        ...rigs.map((rig, index) => readingOf(sight, rig, shape, at(cover, index), misjudged, allowance)),
      );
    }
  }
  return readings;
}
