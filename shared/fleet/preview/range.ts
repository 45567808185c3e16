import { byId } from "../../core/lists.ts";
import { distanceMkm, type HasFleet } from "./orbits.ts";

/** No two ports close or part faster than this, so a search for a window may skip ahead by it. */
export const FASTEST_DRIFT_MKM_PER_DAY = 3;

export interface Hop {
  /** The ship's own range, with upgrades. */
  rangeMkm: number;
  from: string;
  to: string;
}

/** How far a ship can fly from a port. */
export function reachMkm(content: HasFleet, rangeMkm: number, from: string): number {
  return rangeMkm * byId(content.fleet.ports, from).rangeFactor;
}

/** Reach to spare, in million km. A hop is in range at zero or more. */
function spareMkm(content: HasFleet, { rangeMkm, from, to }: Hop, hour: number): number {
  return reachMkm(content, rangeMkm, from) - distanceMkm(content, from, to, hour);
}

export function isInRange(content: HasFleet, hop: Hop, hour: number): boolean {
  return spareMkm(content, hop, hour) >= 0;
}

/** The first whole day on at which a shut window is open, or an open one shut. Null if not by `untilHour`. */
export function windowTurnsAtHour(
  content: HasFleet,
  hop: Hop,
  hour: number,
  untilHour: number,
): number | null {
  let spare = spareMkm(content, hop, hour);
  const startsOpen = spare >= 0;
  for (let probe = hour; ; ) {
    probe += 24 * Math.max(1, Math.floor(Math.abs(spare) / FASTEST_DRIFT_MKM_PER_DAY));
    if (probe > untilHour) return null;
    spare = spareMkm(content, hop, probe);
    if (spare >= 0 !== startsOpen) return probe;
  }
}

/** The spans between two hours in which a hop is in range, to the day. */
export function windowsOf(
  content: HasFleet,
  hop: Hop,
  fromHour: number,
  untilHour: number,
): { opensAtHour: number; shutsAtHour: number }[] {
  const opensAtHour = isInRange(content, hop, fromHour)
    ? fromHour
    : windowTurnsAtHour(content, hop, fromHour, untilHour);
  if (opensAtHour === null) return [];
  const shutsAtHour = windowTurnsAtHour(content, hop, opensAtHour, untilHour);
  if (shutsAtHour === null) return [{ opensAtHour, shutsAtHour: untilHour }];
  return [{ opensAtHour, shutsAtHour }, ...windowsOf(content, hop, shutsAtHour, untilHour)];
}
