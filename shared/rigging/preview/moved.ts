import type { LullMove, Rig } from "../schema/rig.ts";
import type { StormEvent } from "../schema/storm.ts";

/** The rig as a move leaves it. Each corner keeps its place in the list. */
export function afterMove(rig: Rig, move: LullMove): Rig {
  if (move.kind === "tension") {
    return { ...rig, tension: move.tension, corners: rig.corners.map(({ tension: _, ...corner }) => corner) };
  }
  if (move.kind !== "refit" && move.kind !== "retie") return rig;
  const change = move.kind === "refit" ? { fitting: move.fitting } : { anchor: move.to, high: move.high };
  return {
    ...rig,
    corners: rig.corners.map((corner) => (corner.anchor === move.anchor ? { ...corner, ...change } : corner)),
  };
}

/** Where the corners are tied at a step of a timeline. */
export function tiesAt(rig: Rig, events: readonly StormEvent[], step: number): Rig["corners"] {
  return rig.corners.map((corner, index) => {
    const last = events.findLast(
      (event) => event.kind === "retie" && event.corner === index && event.step <= step,
    );
    return last?.kind === "retie" ? { ...corner, anchor: last.anchor, high: last.high } : corner;
  });
}
