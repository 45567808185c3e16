import { minBy } from "../core/lists.ts";
import type { Refusal } from "../core/result.ts";
import { counted } from "../core/words.ts";
import { dateOfHour, HOURS_PER_YEAR } from "./clock.ts";
import { spoken } from "./ports.ts";
import type { HasFleet } from "./preview/orbits.ts";
import { type Hop, isInRange, windowTurnsAtHour } from "./preview/range.ts";

/** A ship standing in a port, and the ports that it might leave for. */
export interface Berth {
  rangeMkm: number;
  portId: string;
  knownIds: readonly string[];
}

function waysOut({ rangeMkm, portId, knownIds }: Berth): Hop[] {
  return knownIds.filter((to) => to !== portId).map((to) => ({ rangeMkm, from: portId, to }));
}

export function canLeave(content: HasFleet, berth: Berth, hour: number): boolean {
  return waysOut(berth).some((hop) => isInRange(content, hop, hour));
}

export function wouldStrand(content: HasFleet, berth: Berth, arrivesAtHour: number): boolean {
  return !canLeave(content, berth, arrivesAtHour + content.fleet.rules.strandHours);
}

export function strandRefusal(content: HasFleet, portId: string): Refusal {
  const message = `It could not leave ${spoken(content, portId)}: no port you know would be in range.`;
  return { code: "would-strand", message };
}

/** For a ship that cannot leave now. Null if no window opens in as many years as the market surveys. */
export function reopensAtHour(content: HasFleet, berth: Berth, hour: number): number | null {
  const untilHour = hour + content.fleet.rules.surveyYears * HOURS_PER_YEAR;
  const openings = waysOut(berth).flatMap((hop) => windowTurnsAtHour(content, hop, hour, untilHour) ?? []);
  return minBy(openings, (opening) => opening) ?? null;
}

/** When a ship's last way out shuts, and how long it would then be stuck. */
export function closureWords(content: HasFleet, berth: Berth, shutsAt: number): string {
  const reopensAt = reopensAtHour(content, berth, shutsAt);
  const days = reopensAt === null ? null : Math.round((reopensAt - shutsAt) / 24);
  const shuts = `The way out of ${spoken(content, berth.portId)} shuts on ${dateOfHour(shutsAt)}`;
  if (days === null)
    return `${shuts}, for over ${counted(content.fleet.rules.surveyYears, "year")} on these tanks.`;
  return `${shuts}, for ${days < 60 ? counted(days, "day") : `about ${Math.round((days * 24 * 12) / HOURS_PER_YEAR)} months`}.`;
}

/** For a ship that can leave at `hour`: the day its last way out shuts, if it is shut at `byHour`. */
export function shutsAtHour(content: HasFleet, berth: Berth, hour: number, byHour: number): number | null {
  if (byHour <= hour || canLeave(content, berth, byHour)) return null;
  const closings = waysOut(berth)
    .filter((hop) => isInRange(content, hop, hour))
    .map((hop) => windowTurnsAtHour(content, hop, hour, byHour) ?? byHour);
  return Math.max(hour, ...closings);
}
