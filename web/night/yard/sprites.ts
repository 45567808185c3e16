import type { Bed, BreakableKind } from "../../../shared/rigging/schema/yard.ts";
import type { Sprite } from "./pen.ts";

function dot(x: number, y: number, radius: number, radiusY = radius): string {
  return `M${x - radius} ${y}a${radius} ${radiusY} 0 1 1 0 .01z`;
}

export const BREAKABLES: Record<BreakableKind, Sprite> = {
  gnome: [
    ["#2f6fc4", "M-2.2 0q-.6-4 .8-5h2.8q1.4 1 .8 5z"],
    ["#f3c39b", dot(0, -5.4, 1.5)],
    ["#ffffff", "M-1.6-5.2q1.6 1 3.2 0L0-1.8z"],
    ["#d8322e", "M-1.9-6L.4-10.5 1.9-6z"],
  ],
  pots: [
    ["#3f8f4a", dot(-2.4, -6, 2.6) + dot(2.8, -4.4, 2)],
    ["#f06fa0", dot(-3.2, -7, 0.8) + dot(-1.4, -6, 0.8) + dot(3, -5, 0.8)],
    ["#c8643a", "M-4 0l-.8-4h4.8L-.8 0zM1.6 0L1-3h3.6L4 0z"],
  ],
  birdbath: [
    ["#cfcabb", "M-2.4 0l1.6-1.5V-6Q-4.5-6.5-4.5-8h9Q4.5-6.5.8-6v4.5L2.4 0z"],
    ["#7cc3e6", dot(0, -8, 3.8, 1)],
    ["#20242c", "M1.5-8.6q0-2.6 2-2.4l.6-1 1.4.8-.8.6q0 2-3.2 2z"],
  ],
  barbecue: [
    ["#8d96a3", "M-4 0v-6h8v6H3v-2h-6v2zM-7.5-7h15v1h-15z"],
    ["#2a2f3a", "M-4.5-5v-3q0-3.5 4.5-3.5T4.5-8v3z"],
    ["#d9dde3", "M-2-9h4v.7h-4z"],
  ],
  window: [
    ["#a87c4c", "M-6 0v-3l1-4H5l1 4v3z"],
    ["#fffaf0", "M-6-3l1-4.5H5L6-3z"],
    ["#a9d8d6", "M-5-3.6l.6-3.2h4v3.2zM.4-3.6v-3.2h4L5-3.6z"],
  ],
  glasshouse: [
    ["#f4f7f2", "M-8 0v-11l8-5.5 8 5.5V0z"],
    ["#a9d8d6", "M-7-1v-9h4v9zM-2-1v-9h4v9zM3-1v-9h4v9zM-6-11l6-4 6 4z"],
    ["#4e9c58", dot(-5, -3, 1.8) + dot(5, -3.4, 1.8)],
  ],
  car: [
    ["#20242c", `M-6-6v-5h1.5l.5 4h3v1zM1-6l-1-4 1-.3L2.5-6z${dot(-4, -2.6, 2.6)}${dot(5, -1.8, 1.8)}`],
    ["#d8322e", "M-7-4.5V-7h6l1 2h1.5V-7.5L7-6.5v3H-1z"],
    ["#ffd23f", dot(-4, -2.6, 1) + dot(5, -1.8, 0.7)],
  ],
};

export const WINDOW: Sprite = [
  ["#fffaf0", "M-7-9v-12H7v12z"],
  ["", "M-6-10v-10h5.5v10zM.5-10v-10H6v10z"],
];

export const RUST: Sprite = [["#b0562a", "M-1 0v-5l2 2v3zM1-7v-4l-1.6 1.5zM-1-12v-3l1.4 1z"]];

export const CRACK: Sprite = [["#10151f", "M0-2l-4-4 3 .8-1-5L0-7l4-3-2 4 4 1-4 1 1 4z"]];

const LEAVES = "M0 0Q-4 0-3.8-3.6-1-3.6-.5-1.6-2.2-4.5 0-6.4 2.2-4.5.5-1.6 1-3.6 3.8-3.6 4 0 0 0z";

export const FOLIAGE: Record<Bed["look"], Sprite> = {
  fruit: [["", LEAVES]],
  flower: [["", LEAVES]],
  leaf: [["", dot(-1.6, -1.5, 1.8) + dot(1.6, -1.5, 1.8) + dot(0, -2.9, 2)]],
};

/** What a plant loses first. */
export const CROP: Record<Bed["look"], Sprite> = {
  fruit: [["#ea3b2e", dot(-1.4, -2, 1) + dot(1.3, -3.4, 1)]],
  flower: [
    ["#ff8fc0", dot(0, -5.6, 1.7)],
    ["#ffe066", dot(0, -5.6, 0.7)],
  ],
  leaf: [["#c9f08a", dot(0, -2, 1.2)]],
};

export const CANOPY: Sprite = [
  ["#3f7452", dot(-8, -5, 9, 7) + dot(8, -6, 9, 7) + dot(0, -13, 10, 8)],
  ["#5b9463", dot(-9, -8, 6, 4) + dot(-2, -16, 7, 4.5) + dot(7, -9, 5, 3.5)],
  ["#83b374", dot(-4, -18, 3.5, 2) + dot(-11, -10, 3, 1.6)],
];

export const NORFOLK_PINE: Sprite = [
  ["", "M-.5 0v-6H-8l6-4h-5l5.4-4h-4l4.4-4H-4l3-4h-1.6L0-28l2.6 6H1l3 4H1.2l4.4 4h-4L7-10H2l6 4H.5v6z"],
];

export const CLOUD: Sprite = [["", "M-22 0q1-5 8-5 2-6 9-5 5-5 11 0 7-1 8 5 7 0 8 5z"]];
