import { byId } from "../../core/lists.ts";
import { hasTrait } from "../preview/traits.ts";
import type { Rig } from "../schema/rig.ts";
import type { WeatherStep } from "../weather/weather.ts";
import { STANDARD_CLOTH, settleCloth } from "./cloth.ts";
import { KPA_PER_MS_SQUARED, loadCorners, tieCorner, wearCorners } from "./corner.ts";
import { droneShare, launch } from "./drones.ts";
import { harmNow, plantGarden, stepGarden } from "./garden.ts";
import { type Hanging, hang } from "./hanging.ts";
import { letGo } from "./let-go.ts";
import { knockOff, outcomeOf } from "./outcome.ts";
import type { Scenario, Site, Storm } from "./state.ts";
import { takeTurn } from "./turn.ts";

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
    garden: plantGarden(site.plants, site.sheet.yard.extras),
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
    deepestPondKg: 0,
    flights: [],
    harmEndsStep: scenario.weather.steps.length,
    incidents: [],
    overtime: null,
  };
  settleCloth(storm);
  if (rig.drones) launch(storm, rig.drones);
  return storm;
}

function stepSail(storm: Storm, now: WeatherStep): void {
  const { site } = storm;
  const { pond } = site.rigging.model;
  const windMs = storm.overtime?.spilled ? 0 : now.windMs * site.windFactor;
  const undrawn = 1 - droneShare(storm, "decoy");
  storm.pressureKpa = KPA_PER_MS_SQUARED * windMs * windMs * storm.cloth.windFactor * undrawn;
  storm.turbulence = 1 - droneShare(storm, "disruptor");
  const fallenKg = now.rain * pond.rainKg + harmNow(storm, now) * site.iceKg;
  storm.pondKg += storm.pondiness * fallenKg - storm.pondKg * pond.drainShare;
  if (storm.pondKg > storm.deepestPondKg) storm.deepestPondKg = storm.pondKg;
  // Each corner that goes throws its load on the rest within the same gust, but on a ladder they are let fly.
  for (let over = loadCorners(storm, now); over; over = loadCorners(storm, now)) {
    letGo(storm, over);
    if (!storm.overtime || storm.held === storm.corners.length) continue;
    storm.overtime.spilled = true;
    storm.pressureKpa = 0;
  }
  wearCorners(storm);
}

/** Runs up to but not including a step. `watch` sees the storm as each step leaves it. */
export function runTo(storm: Storm, step: number, watch?: (storm: Storm, now: WeatherStep) => void): Storm {
  const { weather, turn } = storm.scenario;
  const { steps, lullStep, endStep } = weather;
  const knockOffStep = hasTrait(storm.site.sheet.forecast, "ladder") ? endStep : null;
  const hasGarden = storm.garden.plants.length > 0;
  for (let now = steps[storm.step]; now && storm.step < step; now = steps[++storm.step]) {
    if (!storm.cut) stepSail(storm, now);
    if (hasGarden) stepGarden(storm, now);
    if (turn && storm.step + 1 === lullStep) takeTurn(storm, turn);
    watch?.(storm, now);
    if (storm.step + 1 === knockOffStep) knockOff(storm);
  }
  return storm;
}

/** The step that a night stops at, with no overtime or with one squall of it. */
export function lastStep({ weather }: Scenario, overtime: boolean): number {
  return Math.min(weather.steps.length, weather.endStep + (overtime ? weather.squallSteps : 0));
}

/** Whether a storm that has stopped at knock-off, or after a squall, may go on into one more. */
export function canStay(storm: Storm): boolean {
  const { overtime, site, held, corners } = storm;
  const rungs = site.sheet.stakes?.pots.length ?? 0;
  return overtime !== null && overtime.squalls < rungs && held === corners.length && outcomeOf(storm).won;
}

export function runSquall(storm: Storm, watch?: (storm: Storm, now: WeatherStep) => void): void {
  runTo(storm, storm.step + storm.scenario.weather.squallSteps, watch);
  if (storm.overtime && !storm.overtime.spilled) storm.overtime.squalls++;
}
