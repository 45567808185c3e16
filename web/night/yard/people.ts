import { maxBy, range } from "../../../shared/core/lists.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Spot } from "./camera.ts";

const HEAD_M = 2.1;

/** The top of the client's head. They stand at the front of the yard, wherever they are least in the way. */
export function clientSpot(yard: Yard): Required<Spot> {
  const { widthM, anchors, breakables, clearway } = yard;
  const others = [...anchors, ...breakables, ...(clearway ? [{ ...clearway, x: clearway.x + 0.6 }] : [])];
  const spots = range(9).map((step) => ({ x: widthM * (0.22 + step * 0.07), y: -0.1, z: HEAD_M }));
  const room = ({ x }: Spot): number => Math.min(...others.map((it) => Math.hypot(it.x - x, it.y / 2)));
  return maxBy(spots, room) ?? { x: 0, y: 0, z: HEAD_M };
}
