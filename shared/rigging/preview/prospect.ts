import { byId, minBy, sortBy, sumBy } from "../../core/lists.ts";
import type { Gear } from "../schema/job.ts";
import type { CornerAhead, LullView } from "../schema/night.ts";
import type { LullMove } from "../schema/rig.ts";

/** More than any strain, so that a corner up always outweighs one. */
const A_CORNER_UP = 1000;

export function isSameMove(one: LullMove, other: LullMove): boolean {
  const [ours, theirs]: [Record<string, unknown>, Record<string, unknown>] = [one, other];
  for (const key in ours) if (ours[key] !== theirs[key]) return false;
  return true;
}

/** The corners that are up after a move at the lull, with these drones launched. */
export function cornersAhead(
  { prospects }: Pick<LullView, "prospects">,
  move: LullMove,
  drones: readonly string[],
): CornerAhead[] {
  // Smaller launches are listed first, and none names a drone that leaves the loads alone.
  const after = (made: LullMove): CornerAhead[] =>
    prospects.findLast((it) => isSameMove(it.move, made) && it.drones.every((id) => drones.includes(id)))
      ?.corners ?? [];
  if (move.kind === "cut") return [];
  const changed = after(move);
  // A re-tie changes every corner's load, and takes one off the anchor that it was on.
  if (move.kind === "retie") return changed;
  return [
    ...changed,
    ...after({ kind: "ride" }).filter(({ anchor }) => !changed.some((it) => it.anchor === anchor)),
  ];
}

/** A corner's worst load as a share of the least that it may hold. */
export function strainOf({ loadKn, holdsKn }: CornerAhead["job"]): number {
  return loadKn.high / holdsKn.low;
}

/** The same, over the job and the squall together. */
export function worstStrainOf({ job, overtime }: CornerAhead): number {
  return Math.max(strainOf(job), strainOf(overtime));
}

/** The refit to suggest: one that raises a corner, then the one that leaves least over the limit, then the cheapest. */
export function bestRefit(
  gear: Gear,
  lull: LullView,
  refits: readonly Extract<LullMove, { kind: "refit" }>[],
): LullMove | undefined {
  const cheapestFirst = sortBy(refits, ({ fitting }) => byId(gear.fittings, fitting).price);
  return minBy(cheapestFirst, (move) =>
    sumBy(cornersAhead(lull, move, []), (corner) => Math.max(1, worstStrainOf(corner)) - A_CORNER_UP),
  );
}
