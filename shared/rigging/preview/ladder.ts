import { at } from "../../core/lists.ts";
import { clamp } from "../../core/maths.ts";
import type { Stakes } from "../schema/job.ts";
import type { Range } from "../schema/yard.ts";

// A squall is dry and too short to wear anything, so a corner's load in one rests on its gust alone.

/** The gust at which a corner lets go, given its loads at the two ends of a range of gusts. */
export function limitGustMs(loadKn: Range, { low, high }: Range, holdsKn: number): number {
  if (loadKn.high <= loadKn.low) return holdsKn >= loadKn.high ? Number.MAX_VALUE : 0;
  // Load goes with the square of the gust, on top of the pretension.
  const share = (holdsKn - loadKn.low) / (loadKn.high - loadKn.low);
  return Math.sqrt(Math.max(0, low * low + share * (high * high - low * low)));
}

/** The chance that a gust from this range stays within a limit. */
export function chanceUnder({ low, high }: Range, limitMs: number): number {
  return high > low ? clamp((limitMs - low) / (high - low), 0, 1) : Number(limitMs >= high);
}

/** The pot after this many squalls. */
export function potAfter({ pots }: Stakes, squalls: number): number {
  return squalls === 0 ? 0 : at(pots, squalls - 1);
}

/** What is left of that pot if the next squall takes a corner. */
export function potSaved(stakes: Stakes, squalls: number): number {
  return Math.round(stakes.potKept * potAfter(stakes, squalls));
}

/**
 * What the ladder pays on average to someone who means to stay for no more squalls, one more, two more and so on.
 * `chances` are those of lasting each squall to come, and `atRisk` is what a lost corner costs besides the pot.
 */
export function ladderPays(stakes: Stakes, chances: readonly number[], atRisk: number, lasted = 0): number[] {
  const pays = [potAfter(stakes, lasted)];
  let standing = 1;
  let ended = 0;
  for (let squalls = lasted; squalls < stakes.pots.length; squalls++) {
    const chance = at(chances, squalls - lasted);
    // Someone who is shown the gust banks before the squall that would have taken a corner.
    const ifBeaten = stakes.foresight ? potAfter(stakes, squalls) : potSaved(stakes, squalls) - atRisk;
    ended += standing * (1 - chance) * ifBeaten;
    standing *= chance;
    pays.push(ended + standing * potAfter(stakes, squalls + 1));
  }
  return pays;
}
