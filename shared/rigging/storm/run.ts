import { at, byId, sumBy } from "../../core/lists.ts";
import type { LullAnswer, Rig } from "../schema/rig.ts";
import type { WeatherStep } from "../weather/weather.ts";
import { STANDARD_CLOTH, settleCloth } from "./cloth.ts";
import { fit, KPA_PER_MS_SQUARED, loadCorners, tieCorner, wearCorners } from "./corner.ts";
import { droneShare, launch } from "./drones.ts";
import { harmNow, healthOf, meanCover, plantGarden, stepGarden } from "./garden.ts";
import { type Hanging, hang } from "./hanging.ts";
import { letGo } from "./let-go.ts";
import type { Scenario, Site, Storm } from "./state.ts";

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

function stepSail(storm: Storm, now: WeatherStep): void {
  const { site } = storm;
  const { pond } = site.rigging.model;
  const windMs = now.windMs * site.windFactor;
  const undrawn = 1 - droneShare(storm, "decoy");
  storm.pressureKpa = KPA_PER_MS_SQUARED * windMs * windMs * storm.cloth.windFactor * undrawn;
  storm.turbulence = 1 - droneShare(storm, "disruptor");
  const fallenKg = now.rain * pond.rainKg + harmNow(storm, now) * site.iceKg;
  storm.pondKg += storm.pondiness * fallenKg - storm.pondKg * pond.drainShare;
  // Each corner that goes throws its load on the rest within the same gust.
  for (let over = loadCorners(storm, now); over; over = loadCorners(storm, now)) letGo(storm, over);
  wearCorners(storm);
}

/** Runs up to but not including a step. `watch` sees the storm as each step leaves it. */
export function runTo(storm: Storm, step: number, watch?: (storm: Storm, now: WeatherStep) => void): Storm {
  const { steps } = storm.scenario.weather;
  const hasGarden = storm.garden.plants.length > 0;
  for (let now = steps[storm.step]; now && storm.step < step; now = steps[++storm.step]) {
    if (!storm.cut) stepSail(storm, now);
    if (hasGarden) stepGarden(storm, now);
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
    fit(storm.site, at(storm.corners, index), byId(sheet.gear.fittings, move.fitting));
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

/** How a night stands if it ends now. */
export interface Outcome {
  won: boolean;
  /** Won by the rule for a bed beyond saving, and by no other. */
  onSteel: boolean;
  /** A whole number. */
  health: number;
  cover: number;
  held: number;
  /** The price of the hardware on unbroken corners. */
  intact: number;
  collateral: number;
  /** The sail was left up through the squall, and all four corners lasted. */
  overtime: boolean;
}

export function outcomeOf(storm: Storm): Outcome {
  const { rules } = storm.site.rigging;
  const { held, cut } = storm;
  const whole = held === storm.corners.length;
  const health = Math.round(healthOf(storm.garden));
  // Judged as it is shown, in whole per cent.
  const cover = Math.round(meanCover(storm.garden) * 100) / 100;
  const onGarden = !cut && health >= rules.winHealth && held >= rules.winCorners;
  const onSteel = !cut && !onGarden && storm.site.sheet.beyondSaving && whole && cover >= rules.steelCover;
  return {
    won: onGarden || onSteel,
    onSteel,
    health,
    cover,
    held,
    intact: sumBy(storm.corners, ({ state, fitting }) => (state === "holding" ? fitting.price : 0)),
    collateral: sumBy(storm.incidents, (incident) => (incident.kind === "broke" ? incident.cost : 0)),
    overtime: whole && storm.step > storm.scenario.weather.endStep,
  };
}
