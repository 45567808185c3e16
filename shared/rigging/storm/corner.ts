import { at, byId } from "../../core/lists.ts";
import type { Fitting } from "../../core/loadout.ts";
import { distance } from "../../core/maths.ts";
import { bracing } from "../preview/margin.ts";
import { panelWindageM2, shareOf, shearFactor } from "../preview/windage.ts";
import type { Rig } from "../schema/rig.ts";
import type { Strain } from "../schema/storm.ts";
import type { Anchor, Range } from "../schema/yard.ts";
import type { Bearing, WeatherStep } from "../weather/weather.ts";
import { droneShare } from "./drones.ts";
import { funnelStrength } from "./hanging.ts";
import type { Corner, Scenario, Site, Storm } from "./state.ts";

/** What loads are measured through. */
const UNBREAKABLE: Fitting = { id: "load-cell", name: "Load cell", price: 0, holdsKn: Number.MAX_VALUE };
/** Half the density of air, so that pressure is 0.613 v² Pa. */
export const KPA_PER_MS_SQUARED = 0.000613;
const KN_PER_KG = 0.00981;

/** Puts a new fitting on a corner. A breakaway fitting is set to go just before its anchor would. */
export function fit({ rigging, sheet }: Site, corner: Corner, fitting: Fitting): void {
  corner.fitting = fitting;
  corner.holdsKn = fitting.holdsKn;
  corner.limitKn = corner.anchorKn * (fitting.breakaway ? rigging.model.letGo.breakawayShare : 1);
  corner.snatchFactor = fitting.snatchFactor ?? 1;
  corner.wearFactor = (fitting.wearFactor ?? 1) * sheet.gear.wearFactor;
  corner.state = "holding";
  corner.wear = 0;
}

/** With no fitting yet, and no load. */
export function bareCorner({ anchor, anchorKn, hang }: Pick<Corner, "anchor" | "anchorKn" | "hang">): Corner {
  return {
    anchor,
    anchorKn,
    limitKn: 0,
    fitting: UNBREAKABLE,
    holdsKn: 0,
    snatchFactor: 1,
    wearFactor: 1,
    sway: anchor.sway,
    hang,
    state: "holding",
    catchM2: 0,
    funnelM2: 0,
    wear: 0,
    windKn: 0,
    loadKn: 0,
    peakKn: 0,
    provenKn: 0,
    needKn: 0,
    snatchShare: 0,
  };
}

export function tieCorner(
  site: Site,
  { ratings }: Scenario,
  rig: Rig,
  anchor: Anchor,
  index: number,
): Corner {
  const { gear } = site.sheet;
  const { fitting, tension } = at(rig.corners, index);
  const anchorKn = ratings ? ratings(anchor) * bracing(gear, rig, anchor.id) : UNBREAKABLE.holdsKn;
  const corner = bareCorner({ anchor, anchorKn, hang: site.tensions[tension ?? rig.tension] });
  fit(site, corner, ratings ? byId(gear.fittings, fitting) : UNBREAKABLE);
  return corner;
}

/** The lower of the worn fitting's rating and the anchor's. */
export function ratingKn({ holdsKn, wear, limitKn }: Corner): number {
  return Math.min(holdsKn * (1 - wear), limitKn);
}

/** Moves each lost corner's wind to those that hold. */
function passOnLostCorners({ corners, held, site }: Storm): void {
  const { toNeighbour, toOpposite, flagShare } = site.model.letGo;
  corners.forEach((lost, index) => {
    if (lost.state === "holding") return;
    for (const [offset, share] of [toNeighbour, toOpposite, toNeighbour].entries()) {
      const corner = at(corners, (index + offset + 1) % corners.length);
      if (corner.state !== "holding") continue;
      corner.catchM2 += lost.catchM2 * share;
      corner.funnelM2 += lost.funnelM2 * share;
    }
  });
  if (held > 2) return;
  for (const corner of corners) {
    corner.catchM2 *= flagShare;
    corner.funnelM2 *= flagShare;
  }
}

/** Shares the panels among the corners for a wind on this bearing. */
function faceWind(storm: Storm, bearing: Bearing): void {
  const { hanging, site } = storm;
  const { funnel, shear } = site.sheet.yard;
  const { dive = 0 } = site.sheet.forecast;
  storm.bearing = bearing;
  storm.funnel = funnelStrength(funnel, bearing.fromDeg);
  const laneSpeed = 1 + storm.funnel * ((funnel?.speedFactor ?? 1) - 1);
  storm.corners.forEach((corner, index) => {
    let catchM2 = 0;
    let laneM2 = 0;
    for (const { panel, inLane } of hanging.panels) {
      const areaM2 = panelWindageM2(panel, bearing.x, bearing.y, dive) * shareOf(panel, index);
      catchM2 += areaM2;
      laneM2 += areaM2 * inLane;
    }
    const outX = corner.anchor.x - hanging.centre.x;
    const outY = corner.anchor.y - hanging.centre.y;
    const upwind = -(outX * bearing.x + outY * bearing.y) / distance(outX, outY);
    const bias = (1 + site.model.windwardBias * upwind) * shearFactor(shear, at(hanging.sail, index).z);
    corner.catchM2 = catchM2 * bias;
    corner.funnelM2 = laneM2 * bias * (laneSpeed * laneSpeed - 1);
  });
  if (storm.held < storm.corners.length) passOnLostCorners(storm);
}

function pondKn(storm: Storm): number {
  return storm.pondKg * (KN_PER_KG / 4);
}

/** Loads the corners that hold, keeps their peaks, and gives the one furthest past its rating. */
export function loadCorners(storm: Storm, now: WeatherStep): Corner | null {
  const { site, pressureKpa, turbulence } = storm;
  const { fullAtMs, snatch } = site.model.flog;
  if (storm.bearing !== now.bearing) faceWind(storm, now.bearing);
  storm.flog = storm.flogginess * turbulence * Math.min(1, (now.windMs * site.windFactor) / fullAtMs);
  const flogSnatch = storm.flog * snatch;
  const pondedKn = pondKn(storm);
  let worst: Corner | null = null;
  for (const corner of storm.corners) {
    if (corner.state !== "holding") continue;
    const { pretensionKn, leverage } = corner.hang;
    const windKn = pressureKpa * (corner.catchM2 + corner.funnelM2 * turbulence);
    const snatchKn = windKn * (flogSnatch + corner.sway * turbulence) * corner.snatchFactor;
    const loadKn = pretensionKn + leverage * (windKn + snatchKn + pondedKn);
    corner.windKn = windKn;
    corner.loadKn = loadKn;
    if (loadKn > corner.needKn * (1 - corner.wear)) corner.needKn = loadKn / (1 - corner.wear);
    if (loadKn > corner.peakKn) {
      corner.peakKn = loadKn;
      corner.snatchShare = (leverage * snatchKn) / loadKn;
    }
    if (loadKn <= ratingKn(corner)) continue;
    if (!worst || loadKn / ratingKn(corner) > worst.loadKn / ratingKn(worst)) worst = corner;
  }
  return worst;
}

/** What each corner would carry at the top of a ladder's squall, from one end of a range of gusts to the other. */
export function squallLoadsKn(storm: Storm, gustMs: Range): Range[] {
  const { site, scenario, cloth } = storm;
  const { fullAtMs, snatch } = site.model.flog;
  const { bearing } = at(scenario.weather.steps, scenario.weather.endStep);
  if (storm.bearing !== bearing) faceWind(storm, bearing);
  const clothFactor = cloth.windFactor * (1 - droneShare(storm, "decoy"));
  const turbulence = 1 - droneShare(storm, "disruptor");
  const loadAt = ({ hang, catchM2, funnelM2, sway, snatchFactor }: Corner, speedMs: number): number => {
    const windMs = speedMs * site.windFactor;
    const windKn = KPA_PER_MS_SQUARED * windMs * windMs * clothFactor * (catchM2 + funnelM2 * turbulence);
    const flog = storm.flogginess * Math.min(1, windMs / fullAtMs);
    return (
      hang.pretensionKn + hang.leverage * windKn * (1 + (flog * snatch + sway) * turbulence * snatchFactor)
    );
  };
  return storm.corners.map((corner) => ({
    low: loadAt(corner, gustMs.low),
    high: loadAt(corner, gustMs.high),
  }));
}

/** Ends a step for the corners that came through it. Flogging wears each fitting by the wind that it carries. */
export function wearCorners({ corners, flog, site, overtime }: Storm): void {
  const { mostWear } = site.model.flog;
  const wearPerKn = overtime ? 0 : site.model.flog.wearPerKn;
  for (const corner of corners) {
    if (corner.state !== "holding") continue;
    if (corner.loadKn > corner.provenKn) corner.provenKn = corner.loadKn;
    corner.wear = Math.min(mostWear, corner.wear + flog * wearPerKn * corner.windKn * corner.wearFactor);
  }
}

/** The largest extra on an overloaded corner, if the corner would have held without it. */
export function strainOn(storm: Storm, corner: Corner, heldKn: number, wornKn: number): Strain {
  if (storm.held < storm.corners.length) return "cascade";
  const { leverage } = corner.hang;
  const snatchKn = leverage * corner.windKn * corner.snatchFactor;
  const extras: [Strain, number][] = [
    ["funnel", leverage * storm.pressureKpa * corner.funnelM2 * storm.turbulence],
    ["flogging", snatchKn * storm.flog * storm.site.model.flog.snatch + wornKn],
    ["ponding", leverage * pondKn(storm)],
    ["sway", snatchKn * corner.anchor.sway * storm.turbulence],
  ];
  const [strain, extraKn] = extras.reduce((most, extra) => (extra[1] > most[1] ? extra : most));
  // Every sail flogs a little. That is not the story unless it is a real part of the load.
  return corner.loadKn - extraKn <= heldKn && extraKn > corner.loadKn / 5 ? strain : "wind";
}
