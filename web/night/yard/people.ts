import { maxBy, range } from "../../../shared/core/lists.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Spot } from "./camera.ts";
import { type Pen, SHADOW } from "./pen.ts";
import type { Scene } from "./scene.ts";
import type { Person } from "./site.ts";

const HEAD_M = 2.1;
const APART_M = 0.75;
/** Wind that sends the client under an umbrella. */
const BLOWY_MS = 12;

/** The top of the client's head. They stand at the front of the yard, wherever they are least in the way. */
export function clientSpot(yard: Yard): Required<Spot> {
  const { widthM, anchors, breakables, clearway } = yard;
  const others = [...anchors, ...breakables, ...(clearway ? [{ ...clearway, x: clearway.x + 0.6 }] : [])];
  const spots = range(9).map((step) => ({ x: widthM * (0.22 + step * 0.07), y: -0.1, z: HEAD_M }));
  const room = ({ x }: Spot): number => Math.min(...others.map((it) => Math.hypot(it.x - x, it.y / 2)));
  return maxBy(spots, room) ?? { x: 0, y: 0, z: HEAD_M };
}

export function drawPeople(pen: Pen, people: readonly Person[], { x, y }: Spot, scene: Scene): void {
  const { windMs, wind, seconds, client = windMs > BLOWY_MS ? "sheltering" : "waiting" } = scene;
  people.forEach((person, index) => {
    const spot = { x: x + (index - (people.length - 1) / 2) * APART_M, y };
    const hopM = client === "pleased" ? Math.abs(Math.sin(seconds * 6 + index)) * 0.2 : 0;
    // They lean into the wind.
    const lean = client === "sheltering" ? (windMs / -160) * (wind.x + Math.sin(seconds * 8 + index) / 5) : 0;
    pen.blob(SHADOW, spot, 0.38, 0.3);
    pen.stamp(person[client], { ...spot, z: hopM }, { lean });
  });
}
