import { maxBy, minBy } from "../../shared/core/lists.ts";

// Finds the commonest of many things in a fixed space, by the Space-Saving method of Metwally, Agrawal and El Abbadi
// (2005). Counts are exact until there are more kinds than places. After that, any kind that makes up more than one
// place's share still has a place, and its count is short only of those that came before it took that place.

export const PLACES = 200;

/** A kind, how many of it have been counted, and the most that could have come before it had a place. */
export type Leader = [kind: string, count: number, missed: number];

function mostOf([, count, missed]: Leader): number {
  return count + missed;
}

/** Adds one of a kind, or with −1 takes one out. */
export function countIn(leaders: Leader[], kind: string, change: 1 | -1): void {
  const known = leaders.find(([other]) => other === kind);
  if (known) known[1] = Math.max(0, known[1] + change);
  if (known || change < 0) return;
  const rarest = leaders.length < PLACES ? undefined : minBy(leaders, mostOf);
  if (rarest) leaders[leaders.indexOf(rarest)] = [kind, 1, mostOf(rarest)];
  else leaders.push([kind, 1, 0]);
}

/** Needs a kind to have been counted. */
export function commonestOf(leaders: readonly Leader[]): Leader {
  const commonest = maxBy(leaders, ([, count]) => count);
  if (!commonest) throw new Error("Nothing has been counted");
  return commonest;
}
