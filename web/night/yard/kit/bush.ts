import { range } from "../../../../shared/core/lists.ts";
import { swayOf } from "../garden.ts";
import { dot, type Sprite, scatter } from "../pen.ts";
import type { AnchorArt } from "../site.ts";
import type { Stage } from "./stage.ts";

type Clump = readonly [x: number, y: number, radius: number];

/** Leaves in clumps, from the shade's tone to the sun's. The sun is to the west. */
export function foliage(tones: readonly string[], ...clumps: Clump[]): Sprite {
  return tones.map((tone, lift) => {
    const leaves = clumps.flatMap(([x, y, radius]) =>
      range(22 - lift * 6).map((leaf) => {
        const [out, angle] = [Math.sqrt(leaf / 22) * radius, leaf * 2.4 + x];
        const size = radius * (0.2 + scatter(leaf + y) * 0.16 - lift * 0.04);
        const rise = lift * radius * 0.2;
        return dot(
          x + Math.cos(angle) * out - rise * 0.6,
          y + Math.sin(angle) * out * 0.52 - rise,
          size,
          size * 0.75,
        );
      }),
    );
    return [tone, leaves.join("")];
  });
}

const GUM_LEAF = ["#465", "#686", "#9b8"];

/** A ghost gum's crown, from its fork. */
export function crown(tones: readonly string[]): Sprite {
  return [
    ["#dcb", "M0 0q-2-6-10-10M0 0q4-5 11-7M0 0q2-9-1-17M1-8l7-8", 1.3],
    ...foliage(tones, [-12, -12, 6], [12, -9, 5.5], [-2, -22, 7], [9, -18, 5]),
  ];
}

const CROWN = crown(GUM_LEAF);

export const GUM: Sprite = [
  ["#edc", "M-2.5 0q2-12 0-20L-12-33h1l10 10q2-10-1-22h1q4 8 3 20l10-12h1L2-21q-1 9 1 21"],
  ["#a98", "M1 0q-1-9 0-20l1-1q-1 9 1 21M-1-5v-6l1 3"],
  ...foliage(GUM_LEAF, [-14, -35, 8], [14, -39, 8], [-3, -49, 10], [9, -52, 6], [-19, -43, 4]),
];

export const SHRUB: Sprite = foliage(["#364", "#584", "#8b5"], [-4, -3, 6], [4, -3, 6], [0, -7, 6]);

/** A shrub in flower, in whatever colour it is given. */
export const BLOSSOM: Sprite = [
  ...SHRUB,
  ["", "M-7-4h.1M-3-8h.1M-2-3h.1M1-10h.1M2-6h.1M6-7h.1M7-3h.1M-6-8h.1M3-2h.1", 1.9],
];

export const TUFT: Sprite = [["", "M0 0l-1.4-2L-.2-.8 0-3l.6 2.2L2-2 1 0"]];

export const MAGPIE: Sprite = [
  ["#112", "M-5-1l3-3q2-1 2.5-2t2.3 0Q3-2 .6-1.4V0H.2v-1.4z"],
  ["#fff", "M.4-5.8l.8 1.3-1.5.4zM-3-2.5l2.5-1.3.5.8zM2.7-6l1.6.5-1.5.4z"],
];

/** A gum to tie to. Its crown is moved and never turned, which is far quicker to draw. */
export const TREE: AnchorArt = {
  pole: ["#edc", 0.36],
  draw(pen, anchor, top, scene) {
    // The bed has to show through a tree that stands in front of it.
    pen.ctx.globalAlpha = anchor.y < 3.5 && Math.abs(anchor.x - 5.5) < 3.5 ? 0.55 : 1;
    pen.stamp(CROWN, { ...top, x: top.x + swayOf(scene, anchor.x) * 0.4 }, { scale: 0.8, reach: 18 });
    pen.ctx.globalAlpha = 1;
  },
};

/** Scrub along the horizon, and a few gums before it. */
export function drawBush({ strew, put, far }: Stage, gums: number): void {
  strew(70, [-26, 26, far - 2, far], (x, y, roll) => put(SHRUB, x, y, 0.5 + roll * 0.5));
  strew(gums, [-24, 24, far - 6, far - 2], (x, y, roll) => put(GUM, x, y, 0.4 + roll * 0.3));
}

/** Mown stripes over the yard and the ground before it, and tufts everywhere. */
export function drawLawn({ floor, strew, put, edge, back }: Stage, tuft: string): void {
  for (let x = -edge; x < edge - 1; x += 2) floor("#ffffff12", -12, back, x, x + 1);
  strew(260, [-15, 15, -7, back], (x, y, roll) => put(TUFT, x, y, 0.4 + roll * 0.5, tuft));
}
