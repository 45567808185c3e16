import { at, mean, sortBy } from "../../core/lists.ts";
import { distance, lerp } from "../../core/maths.ts";
import { type Random, stream } from "../../core/random.ts";
import { shelterOver } from "../../rigging/preview/extras.ts";
import { middleOf } from "../../rigging/preview/margin.ts";
import { areaM2, centreOf, GOOD_TWIST, type Point3, tiePoint, twistOf } from "../../rigging/preview/sail.ts";
import { reachOf } from "../../rigging/preview/shelter.ts";
import { shearFactor, USUAL_HEIGHT_M, windageM2 } from "../../rigging/preview/windage.ts";
import type { RiggingContent } from "../../rigging/schema/content.ts";
import type { Hand } from "../../rigging/schema/deck.ts";
import type { NightView } from "../../rigging/schema/night.ts";
import type { Rig, RigCorner } from "../../rigging/schema/rig.ts";
import type { Anchor, Point, Range } from "../../rigging/schema/yard.ts";
import { outlinesOf, rigOf, settingsOf } from "../../rigging/shapes.ts";
import type { Reading, Shelter, Taste } from "../../rigging/solver/appraisal.ts";
import { funnelStrength, laneOf } from "../../rigging/storm/hanging.ts";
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

function shelterByEye(sight: Sight, sail: Point3[], rig: Rig, gear: Allowance): Shelter {
  const { site, view } = sight;
  const { plants, extras } = seemsToShelter(sight, sail, rig, view.outlook.drifts ?? [view.outlook.drift]);
  const heightsM = sail.map(({ z }) => z);
  const shedding = (Math.max(...heightsM) - Math.min(...heightsM)) / SHEDDING_RISE_M;
  const wetness = site.sheet.forecast.rain + (site.iceKg > 0 ? 1 : 0);
  const level = (loosenessOf(site, rig) * gear.cloth.pondFactor) / (1 + shedding * shedding);
  return {
    sail,
    health: mean(plants.map((shelter) => healthAfter(site, gear, 100, shelter, 1))),
    cover: mean(plants),
    sheltered: extras.map((shelter) => shelter + gear.guarded * (1 - shelter)),
    pondKg: 2 * POND_KG_PER_M2 * wetness * areaM2(sail) * level,
  };
}

/** `misjudged` scales every load. */
export function readByEye(
  sight: Sight,
  rig: Rig,
  anchors: readonly Anchor[],
  misjudged = 1,
  gear: Allowance = allowanceFor(sight.site, rig),
): Reading {
  const { site, view, hand } = sight;
  const { yard, forecast } = site.sheet;
  const sail = anchors.map((anchor, index) => tiePoint(anchor, at(rig.corners, index).high));
  const shelter = shelterByEye(sight, sail, rig, gear);
  const looseness = loosenessOf(site, rig) * gear.cloth.flogFactor;
  const flog = FLOG_SHARE * looseness * lerp(1, 0.25, Math.min(1, twistOf(sail) / GOOD_TWIST));
  const windage = windageM2(sail, view.outlook.fromDeg, forecast.dive);
  const laneSpeed = lerp(1, yard.funnel?.speedFactor ?? 1, funnelStrength(yard.funnel, view.outlook.fromDeg));
  const inLane = laneOf(yard.funnel);
  const middle = centreOf(sail);
  const peakMs = {
    ...view.outlook.peakMs,
    high: Math.max(view.outlook.peakMs.high, forecast.blast?.gustMs ?? 0),
  };
  // It knows that its eye is not to be trusted, and allows for that.
  const doubt = hand.loadError / 2;
  const corners = anchors.map(({ sway, x, y }, index) => {
    const funnelled = lerp(
      1,
      laneSpeed * laneSpeed,
      inLane({ x: (x + middle.x) / 2, y: (y + middle.y) / 2 }),
    );
    const { pretensionKn, leverage } = site.tensions[at(rig.corners, index).tension ?? rig.tension];
    const loadsAt = ({ low, high }: Range, pondKg: number, when: "job" | "squall"): Range => {
      const snatch = gear.snatch[when];
      const steady = windage * lerp(1, funnelled, snatch) * shearFactor(yard.shear, at(sail, index).z);
      const catches = steady * (1 + (flog + sway) * snatch) * gear.wind[when];
      const loadAt = (gustMs: number): number =>
        misjudged *
        (pretensionKn + leverage * (KN_PER_WINDAGE * catches * gustMs * gustMs + KN_PER_POND_KG * pondKg));
      return { low: loadAt(low) * (1 - doubt), high: loadAt(high) * (1 + doubt) };
    };
    const loadKn = loadsAt(peakMs, shelter.pondKg, "job");
    const wear = Math.min(0.5, 0.04 * flog * loadKn.high * site.sheet.gear.wearFactor);
    return { loadKn, squallKn: loadsAt(forecast.odds.squallGustMs, 0, "squall"), snatchShare: 0, wear };
  });
  return Object.assign(shelter, { rig, anchors, corners });
}

/** How far out it is in a sail's loads: much the same all night, and the same whatever the cloth or tension. */
export function misjudgingOf(sight: Sight): (ties: readonly Pick<RigCorner, "anchor" | "high">[]) => number {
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
  return outlines.flatMap((outline) =>
    settingsOf(outline).flatMap((ties) => {
      const misjudged = misjudging(ties);
      return gear.tensions.map(({ id }) =>
        readByEye(
          sight,
          Object.assign(
            rigOf(ties, id, () => ""),
            kit,
          ),
          outline,
          misjudged,
          allowance,
        ),
      );
    }),
  );
}
