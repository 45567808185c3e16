import { sortBy } from "../../core/lists.ts";
import type { Gear } from "../schema/job.ts";
import type { LullMove, Rig } from "../schema/rig.ts";

// A week's catch can ration a fitting. Whatever offers, chooses or checks a fitting asks here.

export type StockedFitting = Gear["fittings"][number];

/** Whether the van has another of this fitting, once those with these ids have been taken. */
export function hasSpare({ id, left }: StockedFitting, taken: readonly string[]): boolean {
  return left === null || left > taken.filter((other) => other === id).length;
}

/** The fittings still in the van once these are taken, cheapest first. */
export function inStock(gear: Gear, taken: readonly string[]): StockedFitting[] {
  return sortBy(
    gear.fittings.filter((fitting) => hasSpare(fitting, taken)),
    ({ price }) => price,
  );
}

/** A fitting that this list asks for more often than the van holds it, if there is one. */
export function overdrawn(gear: Gear, wanted: readonly string[]): StockedFitting | undefined {
  return gear.fittings.find((fitting) =>
    wanted.some((id, index) => id === fitting.id && !hasSpare(fitting, wanted.slice(0, index))),
  );
}

export function fittingsOn(corners: readonly { fitting: string }[]): string[] {
  return corners.map(({ fitting }) => fitting);
}

/** The fittings that a rig and the night's moves have taken from the van. */
export function fittingsTaken(rig: Rig, moves: readonly LullMove[]): string[] {
  return [
    ...fittingsOn(rig.corners),
    ...moves.flatMap((move) => (move.kind === "refit" ? move.fitting : [])),
  ];
}
