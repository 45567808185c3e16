import { byId } from "../../core/lists.ts";
import type { DroneEffect } from "../../core/loadout.ts";
import { hasTrait } from "../preview/traits.ts";
import type { Flight, Storm } from "./state.ts";

export function isFlying(flight: Flight, step: number): boolean {
  return step >= flight.fromStep && step < flight.toStep;
}

/** The drone of this class that is in the air now, if any. */
export function flying(storm: Storm, effect: DroneEffect): Flight | undefined {
  for (const flight of storm.flights) {
    if (flight.effect === effect && isFlying(flight, storm.step)) return flight;
  }
  return undefined;
}

/** The share of something that a drone of this class is taking away now. */
export function droneShare(storm: Storm, effect: DroneEffect): number {
  return storm.flights.length === 0 ? 0 : Math.min(1, flying(storm, effect)?.power ?? 0);
}

/** Takes a share of the hail that a bomber will fly through off the hail's end. It is no use against sun. */
function bomb(storm: Storm, flight: Flight): void {
  if (!hasTrait(storm.site.sheet.forecast, "falls")) return;
  const ahead = storm.scenario.weather.steps.flatMap(({ harm }, step) =>
    harm > 0 && step >= storm.step ? [step] : [],
  );
  const flown = ahead.filter((step) => isFlying(flight, step)).length;
  const cutSteps = Math.round(flown * Math.min(1, flight.power));
  storm.harmEndsStep = ahead[ahead.length - cutSteps] ?? storm.harmEndsStep;
}

/** A drone that is up as one of a ladder's squalls begins sees it out, so that the odds shown for it are exact. */
function landingStep({ site, scenario }: Storm, step: number): number {
  const { endStep, squallSteps } = scenario.weather;
  if (step <= endStep || !hasTrait(site.sheet.forecast, "ladder")) return step;
  return endStep + squallSteps * Math.ceil((step - endStep) / squallSteps);
}

/** Drones launched before the wind change wait for it. */
export function launch(storm: Storm, droneIds: readonly string[]): void {
  const { changeStep, stepHours } = storm.scenario.weather;
  const fromStep = Math.max(storm.step, changeStep);
  for (const id of droneIds) {
    const { effect, name, power, lifespanHours } = byId(storm.site.sheet.gear.drones, id);
    const flight = {
      effect,
      name,
      power,
      fromStep,
      toStep: landingStep(storm, fromStep + Math.round(lifespanHours / stepHours)),
    };
    storm.flights.push(flight);
    if (effect === "bomber") bomb(storm, flight);
  }
}
