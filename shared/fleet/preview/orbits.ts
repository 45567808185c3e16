import { byId } from "../../core/lists.ts";
import { cosDeg, distance, RADIANS_PER_DEGREE, sinDeg } from "../../core/maths.ts";
import type { FleetContent, Orbits, PlanetOrbit } from "../schema/content.ts";

export interface HasFleet {
  fleet: FleetContent;
}

/** Million km from the Sun, with x and y in the ecliptic. */
export interface Position {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const MKM_PER_AU = 149.5978707;
export const JULIAN_DAY_OF_2033 = 2463598.5;
export const DAYS_PER_CENTURY = 36525;

/** Enough for ten decimal places at eccentricities up to 0.1. A fixed count is the same on every engine. */
const NEWTON_STEPS = 3;

/** Solves Kepler's equation, M = E − e sin E, for E. */
function eccentricAnomalyDeg(meanAnomalyDeg: number, eccentricity: number): number {
  const eccentricityDeg = eccentricity / RADIANS_PER_DEGREE;
  let anomalyDeg = meanAnomalyDeg;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const errorDeg = anomalyDeg - eccentricityDeg * sinDeg(anomalyDeg) - meanAnomalyDeg;
    anomalyDeg -= errorDeg / (1 - eccentricity * cosDeg(anomalyDeg));
  }
  return anomalyDeg;
}

function rotated(x: number, y: number, degrees: number): [number, number] {
  const cos = cosDeg(degrees);
  const sin = sinDeg(degrees);
  return [x * cos - y * sin, x * sin + y * cos];
}

function planetPosition(orbit: PlanetOrbit, julianDay: number): Position {
  const centuries = (julianDay - orbit.epochJd) / DAYS_PER_CENTURY;
  const now = (element: PlanetOrbit["eccentricity"]): number =>
    element.atEpoch + element.perCentury * centuries;
  const axisMkm = now(orbit.semiMajorAxisAu) * MKM_PER_AU;
  const eccentricity = now(orbit.eccentricity);
  const perihelionDeg = now(orbit.perihelionLongitudeDeg);
  const nodeDeg = now(orbit.nodeLongitudeDeg);
  const anomalyDeg = eccentricAnomalyDeg(now(orbit.meanLongitudeDeg) - perihelionDeg, eccentricity);

  const [alongNode, acrossNode] = rotated(
    axisMkm * (cosDeg(anomalyDeg) - eccentricity),
    axisMkm * Math.sqrt(1 - eccentricity * eccentricity) * sinDeg(anomalyDeg),
    perihelionDeg - nodeDeg,
  );
  const [flattened, z] = rotated(acrossNode, 0, now(orbit.inclinationDeg));
  const [x, y] = rotated(alongNode, flattened, nodeDeg);
  return { x, y, z };
}

export function positionOf(orbits: Orbits, bodyId: string, hoursSince2033: number): Position {
  const julianDay = JULIAN_DAY_OF_2033 + hoursSince2033 / 24;
  const moon = orbits.moons.find(({ id }) => id === bodyId);
  if (!moon) return planetPosition(byId(orbits.planets, bodyId), julianDay);

  const planet = planetPosition(byId(orbits.planets, moon.planetId), julianDay);
  const longitudeDeg = moon.longitudeDeg + (360 * (julianDay - moon.epochJd)) / moon.periodDays;
  const [x, y] = rotated(moon.radiusMkm, 0, longitudeDeg);
  return { x: planet.x + x, y: planet.y + y, z: planet.z };
}

/** The nearest and furthest that a body can be from the Sun on any date up to `untilHour`, in million km. */
function bandOf(orbits: Orbits, bodyId: string, untilHour: number): { innerMkm: number; outerMkm: number } {
  const moon = orbits.moons.find(({ id }) => id === bodyId);
  const { epochJd, semiMajorAxisAu, eccentricity } = byId(orbits.planets, moon?.planetId ?? bodyId);
  // An element drifts in a straight line, so its extremes are at the two ends of the span.
  const atEnds = ({ atEpoch, perCentury }: PlanetOrbit["eccentricity"]): number[] =>
    [0, untilHour].map(
      (hour) => atEpoch + (perCentury * (JULIAN_DAY_OF_2033 + hour / 24 - epochJd)) / DAYS_PER_CENTURY,
    );
  const axesAu = atEnds(semiMajorAxisAu);
  const stretch = Math.max(...atEnds(eccentricity).map(Math.abs));
  const moonMkm = moon?.radiusMkm ?? 0;
  return {
    innerMkm: Math.min(...axesAu) * MKM_PER_AU * (1 - stretch) - moonMkm,
    outerMkm: Math.max(...axesAu) * MKM_PER_AU * (1 + stretch) + moonMkm,
  };
}

/** The space between two ports' orbits, which no date up to `untilHour` closes. Negative if they overlap. */
export function orbitGapMkm(
  { fleet: { orbits } }: HasFleet,
  from: string,
  to: string,
  untilHour: number,
): number {
  const a = bandOf(orbits, from, untilHour);
  const b = bandOf(orbits, to, untilHour);
  return Math.max(a.innerMkm - b.outerMkm, b.innerMkm - a.outerMkm);
}

/** The straight line between two ports, in million km. Throws for an id that is not a port's. */
export function distanceMkm(content: HasFleet, from: string, to: string, hoursSince2033: number): number {
  const { orbits } = content.fleet;
  for (const { id, planetId, radiusMkm } of orbits.moons) {
    if ((id === from && planetId === to) || (id === to && planetId === from)) return radiusMkm;
  }
  const a = positionOf(orbits, from, hoursSince2033);
  const b = positionOf(orbits, to, hoursSince2033);
  return distance(a.x - b.x, a.y - b.y, a.z - b.z);
}
