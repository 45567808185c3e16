import { byId } from "../../core/lists.ts";
import { hasTrait } from "../preview/traits.ts";
import type { Rig } from "../schema/rig.ts";
import type { WeatherStep } from "../weather/weather.ts";
import { STANDARD_CLOTH, settleCloth } from "./cloth.ts";
import { bareCorner, KPA_PER_MS_SQUARED, loadCorners, tieCorner, wearCorners } from "./corner.ts";
import { droneShare, launch } from "./drones.ts";
import { harmNow, plantGarden, putOut, stepGarden } from "./garden.ts";
import { type Hanging, hang } from "./hanging.ts";
import { letGo } from "./let-go.ts";
import { knockOff, outcomeOf } from "./outcome.ts";
import type { Garden, Scenario, Site, Storm } from "./state.ts";
import { takeTurn } from "./turn.ts";

type Setting = Pick<Storm, "site" | "scenario" | "hanging" | "cloth" | "tension" | "corners" | "garden">;

function calmStorm({ site, scenario, hanging, cloth, tension, corners, garden }: Setting): Storm {
  return {
    site,
    scenario,
    hanging,
    cloth,
    tension,
    corners,
    garden,
    step: 0,
    bearing: null,
    held: corners.length,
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
}

/**
 * A copy that can be run on without changing the original. Its parts are made as a new storm's are, and then filled
 * in. V8 lays a spread copy out differently, and once it has seen both layouts every storm runs at half the speed.
 */
export function copyOf(storm: Storm, garden: Garden = storm.garden): Storm {
  const { corners, flights, incidents, overtime } = storm;
  return Object.assign(calmStorm(storm), storm, {
    corners: corners.map((corner) => Object.assign(bareCorner(corner), corner)),
    garden: Object.assign(plantGarden([]), garden, {
      plants: garden.plants.map(({ x, y, health, exposure }) => ({ x, y, health, exposure })),
      extras: garden.extras.map((extra) => Object.assign(putOut(extra), extra)),
    }),
    flights: [...flights],
    incidents: [...incidents],
    overtime: overtime && { ...overtime },
  });
}

/** For a legal rig with its corners anticlockwise. Pass its hanging when running it more than once. */
export function startStorm(
  site: Site,
  scenario: Scenario,
  rig: Rig,
  hanging: Hanging = hang(site.sheet.yard, rig.corners),
): Storm {
  const storm = calmStorm({
    site,
    scenario,
    hanging,
    cloth: rig.cloth === undefined ? STANDARD_CLOTH : byId(site.sheet.gear.cloths, rig.cloth),
    tension: rig.tension,
    corners: hanging.anchors.map((anchor, index) => tieCorner(site, scenario, rig, anchor, index)),
    garden: plantGarden(site.plants, site.sheet.yard.extras),
  });
  settleCloth(storm);
  if (rig.drones) launch(storm, rig.drones);
  return storm;
}

function stepSail(storm: Storm, now: WeatherStep): void {
  const { site } = storm;
  const { pond } = site.model;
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
