import { at, maxBy, mean, sortBy, sumBy } from "../../core/lists.ts";
import type { Cloth } from "../../core/loadout.ts";
import { distance, lerp } from "../../core/maths.ts";
import { middleOf } from "../../rigging/preview/margin.ts";
import { centreOf, GOOD_TWIST, isAdjustable, tiePoint, twistOf } from "../../rigging/preview/sail.ts";
import { coverOf, shelteredPatch } from "../../rigging/preview/shelter.ts";
import { USUAL_HEIGHT_M, windageM2 } from "../../rigging/preview/windage.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Anchor } from "../../rigging/schema/yard.ts";
import { outlinesOf, rigOf } from "../../rigging/shapes.ts";
import { STANDARD_CLOTH } from "../../rigging/storm/cloth.ts";
import { funnelStrength, laneOf } from "../../rigging/storm/hanging.ts";
import { errorsBySail, type Mind } from "./mind.ts";

// Judging a sail from what the editor shows as it is drawn: cover, twist, windage and the anchors' ratings.

/** How far off the aim an outline may look and still get a glance, for each unit of a bot's eye error. */
const AIM_ERROR_M = 3;
/** A rule of thumb: a corner's kN for each square metre of windage and each (m/s)² of gust. */
const KN_PER_WINDAGE = 0.00046;
/** What an anchor is taken to hold by someone who has not looked. */
const ASSUMED_KN = 6;
/** Cover beyond what is needed stops mattering much past this. */
const COMFORTABLE_COVER = 0.18;
const DOLLARS_PER_APPEAL = 80;

export interface Sighting {
  /** Its fittings are not yet chosen. */
  rig: Rig;
  /** Its load against its weakest anchor, by rule of thumb. */
  strain: number;
  appeal: number;
}

/** Posts all low, all high, and twisted each way. */
function settingsToTry(outline: readonly Anchor[]): boolean[][] {
  const settings = [
    () => false,
    () => true,
    (index: number) => index % 2 === 0,
    (index: number) => index % 2 === 1,
  ].map((isHigh) => outline.map((anchor, index) => isAdjustable(anchor) && isHigh(index)));
  return [...new Map(settings.map((highs) => [highs.join(), highs])).values()];
}

/** What the outline's weakest corner seems good for, with the funnel counted against it. */
function seemsToHoldKn({ profile, view }: Mind, outline: readonly Anchor[]): number {
  const { funnel } = view.sheet.yard;
  const holds = outline.map(
    ({ ratingKn, doubt, sway }) => lerp(ratingKn.low, ratingKn.high, doubt?.soundChance ?? 0) / (1 + sway),
  );
  const [weakest = 0, next = 0] = holds.toSorted((a, b) => a - b);
  const guy = view.sheet.gear.props.find((prop) => prop.effect === "guy-wire");
  const inLane =
    mean([...outline, centreOf(outline)].map(laneOf(funnel))) * funnelStrength(funnel, view.outlook.fromDeg);
  const funnelled = lerp(1, funnel?.speedFactor ?? 1, inLane);
  const holdsKn = Math.min(ASSUMED_KN, next, weakest * (guy?.ratingFactor ?? 1)) / (funnelled * funnelled);
  return lerp(ASSUMED_KN, holdsKn, profile.siteSense);
}

/** What the outline's doubtful anchors stand to cost, in the units of appeal. */
function dread({ profile }: Mind, outline: readonly Anchor[]): number {
  const dollars = sumBy(
    outline,
    ({ doubt, collateral }) => (1 - (doubt?.soundChance ?? 1)) * (collateral?.cost ?? 0),
  );
  return (profile.siteSense * dollars) / DOLLARS_PER_APPEAL;
}

/** The cover that a cloth needs, given how much more or less it lets through. */
function coverNeededWith({ view, site }: Mind, cloth: Cloth): number {
  const { forecast, beyondSaving } = view.sheet;
  if (beyondSaving) return view.outlook.coverNeeded;
  const spared = (1 - site.damageFactor) / 2;
  return ((view.outlook.coverNeeded - spared) * (1 - forecast.leak)) / (1 - forecast.leak * cloth.leakFactor);
}

function sight(mind: Mind, outline: readonly Anchor[], highs: readonly boolean[], holdsKn: number): Sighting {
  const { sheet, outlook } = mind.view;
  const sail = outline.map((anchor, index) => tiePoint(anchor, at(highs, index)));
  const { id: tension, reach } = at(sheet.gear.tensions, Math.floor(sheet.gear.tensions.length / 2));
  const gustMs = middleOf(outlook.peakMs) * mind.site.windFactor;
  const loadKn = KN_PER_WINDAGE * windageM2(sail, outlook.fromDeg) * gustMs * gustMs;
  const flatness = 1 - Math.min(1, twistOf(sail) / GOOD_TWIST);
  const ties = outline.map(({ id }, index) => ({ anchor: id, high: at(highs, index) }));
  const rig = rigOf(ties, tension, () => at(sheet.gear.fittings, 0).id);
  const sightings = [STANDARD_CLOTH, ...sheet.gear.cloths].map((cloth) => {
    const cover = coverOf(shelteredPatch(sail, reach * cloth.reachFactor, outlook.drift), mind.site.plants);
    const strain = (loadKn * cloth.windFactor * (1 + 0.4 * flatness * cloth.flogFactor)) / holdsKn;
    const shelter = 3 * Math.min(cover - coverNeededWith(mind, cloth), COMFORTABLE_COVER) + 0.6 * cover;
    const appeal = shelter - 0.3 * strain - 1.5 * Math.max(0, strain - 0.8) - dread(mind, outline);
    return { rig: cloth === STANDARD_CLOTH ? rig : { ...rig, cloth: cloth.id }, strain, appeal };
  });
  return maxBy(sightings, ({ appeal }) => appeal) ?? at(sightings, 0);
}

/** The sails that look best, best first, from the outlines that seem to lie upwind of the bed. */
export function shortlist(mind: Mind): Sighting[] {
  const { profile, view, site } = mind;
  const aimErrorOf = errorsBySail(mind, "aim");
  const appealErrorOf = errorsBySail(mind, "appeal");
  const bed = centreOf(site.plants);
  const aimX = bed.x - view.outlook.drift.x * USUAL_HEIGHT_M;
  const aimY = bed.y - view.outlook.drift.y * USUAL_HEIGHT_M;
  const glanced = sortBy(outlinesOf(view.sheet.yard.anchors), (outline) => {
    const { x, y } = centreOf(outline);
    const ties = outline.map(({ id }) => ({ anchor: id, high: false }));
    return distance(x - aimX, y - aimY) + aimErrorOf(ties) * AIM_ERROR_M * profile.eyeError;
  }).slice(0, profile.glances);
  const sightings = glanced.flatMap((outline) => {
    const holdsKn = seemsToHoldKn(mind, outline);
    return settingsToTry(outline).map((highs) => sight(mind, outline, highs, holdsKn));
  });
  const ranked = sortBy(
    sightings,
    ({ rig, appeal }) => appealErrorOf(rig.corners) * profile.eyeError - appeal,
  );
  return ranked.slice(0, profile.shortlist);
}
