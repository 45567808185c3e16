import { at, byId } from "../../core/lists.ts";
import type { Anchor, LullAnswer, Rig } from "../../schema/rigging/index.ts";
import { bracing } from "../preview/margin.ts";
import type { WeatherStep } from "../weather/weather.ts";
import { STANDARD_CLOTH, settleCloth } from "./cloth.ts";
import { droneShare, launch } from "./drones.ts";
import { harmNow, plantGarden, stepGarden } from "./garden.ts";
import { type Hanging, hang } from "./hanging.ts";
import { letGo, ratingKn } from "./let-go.ts";
import { faceWind, KPA_PER_MS_SQUARED, loadCorner, windKn } from "./loads.ts";
import type { Scenario, Site } from "./site.ts";
import type { Corner, Storm } from "./state.ts";

/** What loads are measured through. */
const UNBREAKABLE = { id: "unbreakable", name: "Load cell", price: 0, holdsKn: Number.POSITIVE_INFINITY };

function tieCorner(
  { rigging, sheet }: Site,
  { ratings }: Scenario,
  rig: Rig,
  anchor: Anchor,
  index: number,
): Corner {
  const { fitting, tension } = at(rig.corners, index);
  return {
    anchor,
    anchorKn: ratings ? ratings(anchor) * bracing(sheet.gear, rig, anchor.id) : UNBREAKABLE.holdsKn,
    fitting: ratings ? byId(sheet.gear.fittings, fitting) : UNBREAKABLE,
    hang: rigging.model.tensions[tension ?? rig.tension],
    state: "holding",
    catchM2: 0,
    funnelM2: 0,
    wear: 0,
    loadKn: 0,
    peakKn: 0,
    needKn: 0,
    snatchShare: 0,
  };
}

/** For a legal rig with its corners anticlockwise. Pass its hanging when running it more than once. */
export function startStorm(
  site: Site,
  scenario: Scenario,
  rig: Rig,
  hanging: Hanging = hang(site.sheet.yard, rig.corners),
): Storm {
  const storm: Storm = {
    site,
    scenario,
    hanging,
    cloth: rig.cloth === undefined ? STANDARD_CLOTH : byId(site.sheet.gear.cloths, rig.cloth),
    tension: rig.tension,
    corners: hanging.anchors.map((anchor, index) => tieCorner(site, scenario, rig, anchor, index)),
    garden: plantGarden(site.plants),
    step: 0,
    bearing: null,
    held: rig.corners.length,
    cut: false,
    flogginess: 0,
    pondiness: 0,
    pressureKpa: 0,
    funnel: 0,
    flog: 0,
    turbulence: 1,
    pondKg: 0,
    flights: [],
    harmEndsStep: scenario.weather.steps.length,
    incidents: [],
  };
  settleCloth(storm);
  if (rig.drones) launch(storm, rig.drones);
  return storm;
}

/** Loads the corners that hold, and gives the one furthest past its rating. */
function loadCorners(storm: Storm, now: WeatherStep, windMs: number): Corner | null {
  if (storm.bearing !== now.bearing) faceWind(storm, now.bearing);
  storm.flog =
    storm.flogginess * storm.turbulence * Math.min(1, windMs / storm.site.rigging.model.flog.fullAtMs);
  let worst: Corner | null = null;
  let worstShare = 1;
  for (const corner of storm.corners) {
    if (corner.state !== "holding") continue;
    loadCorner(storm, corner);
    const share = corner.loadKn / ratingKn(storm, corner);
    if (share > worstShare) {
      worst = corner;
      worstShare = share;
    }
  }
  return worst;
}

function stepSail(storm: Storm, now: WeatherStep): void {
  const { site } = storm;
  const { flog, pond } = site.rigging.model;
  const windMs = now.windMs * site.windFactor;
  const undrawn = 1 - droneShare(storm, "decoy");
  storm.pressureKpa = KPA_PER_MS_SQUARED * windMs * windMs * storm.cloth.windFactor * undrawn;
  storm.turbulence = 1 - droneShare(storm, "disruptor");
  const ice = site.sheet.forecast.threat === "ice" ? harmNow(storm, now) : 0;
  storm.pondKg +=
    storm.pondiness * (now.rain * pond.rainKg + ice * pond.iceKg) - storm.pondKg * pond.drainShare;
  // Each corner that goes throws its load on the rest within the same gust.
  for (let over = loadCorners(storm, now, windMs); over; over = loadCorners(storm, now, windMs)) {
    letGo(storm, over);
  }
  const wearPerKn = storm.flog * flog.wearPerKn * site.sheet.gear.wearFactor;
  for (const corner of storm.corners) {
    if (corner.state !== "holding") continue;
    const wear = corner.wear + wearPerKn * windKn(storm, corner) * (corner.fitting.wearFactor ?? 1);
    corner.wear = Math.min(flog.mostWear, wear);
  }
}

/** Runs up to but not including a step. `watch` sees the storm as each step leaves it. */
export function runTo(storm: Storm, step: number, watch?: (storm: Storm, now: WeatherStep) => void): Storm {
  const { steps } = storm.scenario.weather;
  for (; storm.step < step; storm.step++) {
    const now = at(steps, storm.step);
    if (!storm.cut) stepSail(storm, now);
    stepGarden(storm, now);
    watch?.(storm, now);
  }
  return storm;
}

/** Carries out a legal answer to the lull, but for overtime, which is a matter of how far the storm is run. */
export function answerLull(storm: Storm, { move, drones }: LullAnswer): void {
  const { rigging, sheet } = storm.site;
  if (move.kind === "tension") {
    storm.tension = move.tension;
    for (const corner of storm.corners) corner.hang = rigging.model.tensions[move.tension];
  } else if (move.kind === "refit") {
    const index = storm.corners.findIndex(({ anchor }) => anchor.id === move.anchor);
    const corner = at(storm.corners, index);
    corner.fitting = byId(sheet.gear.fittings, move.fitting);
    corner.state = "holding";
    corner.wear = 0;
    storm.incidents.push({ kind: "refit", step: storm.step, corner: index, by: "hand" });
  } else if (move.kind === "cut") {
    storm.cut = true;
    storm.flog = 0;
    for (const corner of storm.corners) corner.loadKn = 0;
  }
  settleCloth(storm);
  if (drones) launch(storm, drones);
}

/** The step that a night stops at. */
export function lastStep({ weather }: Scenario, overtime: boolean): number {
  return overtime ? weather.steps.length : weather.endStep;
}
