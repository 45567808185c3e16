import { sortBy } from "../../core/lists.ts";
import { shelterAt } from "../preview/shelter.ts";
import type { Point } from "../schema/yard.ts";
import type { WeatherStep } from "../weather/weather.ts";
import { droneShare } from "./drones.ts";
import type { Garden, Sheltering, Storm } from "./state.ts";

const FULL_HEALTH = 100;

export function putOut({ x, y }: Point): Sheltering {
  return { x, y, shelter: 0, coveredHarm: 0, totalHarm: 0 };
}

export function plantGarden(plants: readonly Point[], extras: readonly Point[] = []): Garden {
  return {
    extras: extras.map(putOut),
    plants: plants.map(({ x, y }) => ({ x, y, health: FULL_HEALTH, exposure: 1 })),
    edges: null,
    bearing: null,
    slant: 0,
    guarded: 0,
    cover: 0,
    coveredHarm: 0,
    totalHarm: 0,
    calmHours: 0,
  };
}

export function healthOf({ plants }: Garden): number {
  let total = 0;
  for (const plant of plants) total += plant.health;
  return total / plants.length;
}

/** The share of the bed, or of an extra, that was sheltered, averaged over the harm so far. */
export function meanCover({ coveredHarm, totalHarm }: Garden | Sheltering): number {
  return totalHarm === 0 ? 0 : coveredHarm / totalHarm;
}

/** An interceptor guards the plants with the most to lose, and not the ones already dead. */
function guard({ plants, guarded }: Garden): void {
  const mostExposed = sortBy(plants, ({ health, exposure }) => (health > 0 ? -exposure : 0));
  for (const plant of mostExposed.slice(0, Math.round(guarded * plants.length))) plant.exposure = 0;
}

function expose(storm: Storm, { harmBearing, slant }: WeatherStep, guarded: number): void {
  const { garden, hanging, site } = storm;
  const stopped = 1 - Math.min(1, site.sheet.forecast.leak * storm.cloth.leakFactor);
  const shiftX = harmBearing.x * slant * hanging.heightM;
  const shiftY = harmBearing.y * slant * hanging.heightM;
  let sheltered = 0;
  for (const plant of garden.plants) {
    const shelter = garden.edges ? shelterAt(garden.edges, plant.x - shiftX, plant.y - shiftY) : 0;
    plant.exposure = 1 - shelter * stopped;
    sheltered += shelter;
  }
  for (const extra of garden.extras) {
    const shelter = garden.edges ? shelterAt(garden.edges, extra.x - shiftX, extra.y - shiftY) : 0;
    // An interceptor takes its share of whatever the sail leaves open.
    extra.shelter = shelter + guarded * (1 - shelter);
  }
  garden.cover = sheltered / garden.plants.length;
  garden.bearing = harmBearing;
  garden.slant = slant;
  garden.guarded = guarded;
  if (guarded > 0) guard(garden);
}

/** Green Thumb: the longer the calm, the faster the garden mends. */
function regrow({ garden, site, scenario }: Storm): void {
  const { base, perHour, most, scale } = site.model.regrowth;
  const { stepHours } = scenario.weather;
  const gain = site.regrowth * Math.min(base + perHour * garden.calmHours, most) * scale * stepHours;
  garden.calmHours += stepHours;
  for (const plant of garden.plants) plant.health = Math.min(FULL_HEALTH, plant.health + gain);
}

/** The hail, ice or sun that is falling in this step, from 0 to 1. */
export function harmNow(storm: Storm, now: WeatherStep): number {
  return storm.step < storm.harmEndsStep ? now.harm : 0;
}

export function stepGarden(storm: Storm, now: WeatherStep): void {
  const { garden, site } = storm;
  const harm = harmNow(storm, now);
  if (harm === 0) {
    // A job that has a ladder is judged at knock-off.
    if (site.regrowth > 0 && garden.totalHarm > 0 && !storm.overtime) regrow(storm);
    return;
  }
  const guarded = droneShare(storm, "interceptor");
  if (garden.bearing !== now.harmBearing || garden.slant !== now.slant || garden.guarded !== guarded) {
    expose(storm, now, guarded);
  }
  const dose = harm * storm.scenario.weather.dose * site.damageFactor;
  const floor = site.healthFloor;
  for (const plant of garden.plants) {
    plant.health = Math.max(floor, plant.health - dose * plant.exposure);
  }
  for (const extra of garden.extras) {
    extra.coveredHarm += extra.shelter * harm;
    extra.totalHarm += harm;
  }
  garden.coveredHarm += garden.cover * harm;
  garden.totalHarm += harm;
  garden.calmHours = 0;
}
