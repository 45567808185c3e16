import { range } from "../../../shared/core/lists.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import { type Pen, type Sprite, scatter } from "../yard/pen.ts";
import type { Scene } from "../yard/scene.ts";
import { alongLane, LANE_M } from "../yard/wind.ts";

// What the wind carries. The harder it blows, the more goes past, and the bigger it is.

const LEAF: Sprite = [["", "M-2.2 0Q0-1.6 2.2 0 0 .7-2.2 0z"]];
const LEAF_COLOURS = ["#8fb36aff", "#c9b24aff", "#b9764aff"];
/** No leaf lifts below this. */
const STIRRING_MS = 9;
const MOST_LEAVES = 34;

/** Each takes to the air from a gust of so many metres a second: a towel, a bin lid, a chair, roofing iron, a trampoline. */
const FLOTSAM: readonly (readonly [fromMs: number, Sprite])[] = [
  [
    19,
    [
      ["#f2f2e8ff", "M-4-2q2-2 4 0t4 0v4q-2 2-4 0t-4 0z"],
      ["#e0524aff", "M-4-.5q2-2 4 0t4 0v1q-2 2-4 0t-4 0z"],
    ],
  ],
  [
    23,
    [
      ["#f5c928ff", "M-3.5-3h7l.5 6h-8z"],
      ["#b8900fff", "M-2-3.8h4v1h-4z"],
    ],
  ],
  [26, [["#dfe6e0ff", "M-3-7h1.2v6H3v7H2V.5h-4V6h-1z"]]],
  [
    29,
    [
      ["#aeb8c0ff", "M-9-4h18v8H-9z"],
      ["#76828eff", "M-9-2.8h18v.8H-9zM-9-.4h18v.8H-9zM-9 2h18v.8H-9z"],
    ],
  ],
  [
    34,
    [
      ["#3b7dddff", "M-14 0a14 5 0 1028 0 14 5 0 10-28 0M-11 2h1v8h-1zM10 2h1v8h-1z"],
      ["#141a24ff", "M-11 0a11 3.4 0 1022 0 11 3.4 0 10-22 0"],
    ],
  ],
];

export function paintDebris(pen: Pen, yard: Yard, { wind, windMs, seconds }: Scene): void {
  const fly = (sprite: Sprite, index: number, crossings: number, colour?: string): void => {
    const turn = seconds * crossings + scatter(index);
    const seed = index + Math.floor(turn) * 53;
    const [alongM, asideM] = [((turn % 1) - 0.5) * 24, (scatter(seed) - 0.5) * 13];
    const spot = {
      x: yard.widthM / 2 + wind.x * alongM + wind.y * asideM,
      y: yard.depthM / 2 + wind.y * alongM - wind.x * asideM,
      z: 1 + scatter(seed + 7) * 4 + Math.sin(alongM * 0.6 + index) * 0.6,
    };
    pen.sprite(sprite, spot, { lean: turn * 17, colour });
  };
  const leaves = Math.min(MOST_LEAVES, Math.max(0, windMs - STIRRING_MS) ** 2 / 14);
  for (let index = 0; index < pen.crowd(leaves); index++)
    fly(LEAF, index, 0.6 + scatter(index + 90) * 0.5, LEAF_COLOURS[index % LEAF_COLOURS.length]);
  FLOTSAM.forEach(([fromMs, sprite], index) => {
    if (windMs > fromMs) fly(sprite, index + 200, 0.55 - index * 0.04);
  });
}

/** A willy-willy, on its way down its path. */
export function paintWhirl(pen: Pen, { funnel }: Yard, strength: number, seconds: number): void {
  if (!funnel?.whirl) return;
  const foot = alongLane(funnel, ((seconds * 0.22) % 1) * LANE_M);
  pen.ctx.globalAlpha = Math.min(1, strength * 2);
  for (const coil of range(13)) {
    const spot = { ...foot, x: foot.x + Math.sin(seconds * 5 + coil * 0.55) * coil * 0.045, z: coil * 0.5 };
    const radiusM = 0.3 + coil * coil * 0.012;
    pen.blob(coil % 2 ? "#b06f38d0" : "#7a4420d0", spot, radiusM, 0.38);
    pen.hairline("#ffe0b0c0");
    const angle = seconds * 9 + coil * 2.4;
    const rim = { ...spot, x: spot.x + Math.cos(angle) * radiusM * 1.4, y: spot.y + Math.sin(angle) * 0.5 };
    pen.sprite(LEAF, rim, { lean: angle, colour: LEAF_COLOURS[coil % LEAF_COLOURS.length] });
  }
  pen.ctx.globalAlpha = 1;
}
