import { BLOSSOM, TREE, TUFT } from "../kit/bush.ts";
import { BUN, figure, SHORTS, SKIRT, SUN_HAT } from "../kit/figure.ts";
import { BARBECUE, BULB, ESKY, GNOME, KENNEL, TINNIE, VAN } from "../kit/props.ts";
import { drawSlab, pick, stageOf, steps } from "../kit/stage.ts";
import { cornersOf, dot, type Sprite } from "../pen.ts";
import type { AnchorArt, Site } from "../site.ts";

function caravan(paint: string): Sprite {
  return [
    ["#556", "M28-4h9v4M-10-25v-7M-14-31h8", 0.8],
    ["#ffe", "M-27-3q-5-12 0-18 3-4 12-4h26q18 0 19 14l-2 8z"],
    [paint, "M-27-3l-2-8H8l6 4 4-4h12l-2 8z"],
    ["", "M-22-17h6M17-16h4", 6.5],
    ["#223", dot(-15, -3, 3.6)],
    ["#eee", dot(-15, -3, 1.7)],
    [paint, "M-6-3v-17h8v17z"],
    ["", dot(-2, -15, 2)],
    ["#fff", "M-11-21.5h24", 4.5, 24, 0],
    ["#e54", "M-11-21.5h24", 4.5, 2.67, 2.67],
  ];
}

const PALM: Sprite = [
  ["#a86", "M0 0q4-22-1-44", 2.4],
  ["#375", "M-1-44q-11-7-19 6 9-7 19-6-11 0-13 14 5-10 13-14 9 3 10 15 4-13-10-15 11-1 19 8-4-15-19-8"],
  ["#6a5", "M-1-44q-5-12-16-7 10 0 16 7 2-14 14-11-9 3-14 11"],
];

const BIG_PRAWN: Sprite = [
  ["#889", "M-3 0v-14M5 0v-12", 1],
  ["#f75", "M-9-27Q8-36 11-22 11-12 0-13", 8],
  ["#fca", "M-2-30Q9-32 11-22 11-12 0-13", 8, 0.8, 3.6],
  ["#e54", "M-11-31l-10 6 11 2zM-1-14l-10-5 2 6-2 6z"],
  ["#e54", "M-13-29q-4-13 16-14M-14-28q-10-12 2-17M-7-23l1 4M-3-24l1 4M1-24v4", 0.6],
  ["#112", dot(-10, -29, 1.2)],
];

const PARKING: Sprite = [
  ["#ccd", "M0 0v-19", 0.8],
  ["#26c", "M-3-18h6v6h-6z"],
  ["#fff", "M-1-13.2v-3.6h1.2a1 1 0 0 1 0 2.2H-1", 0.8],
];

/** The van is in whichever bay has a corner on it, or had one torn off. An empty bay shows its sign, and where the van would go. */
const BAY: AnchorArt = {
  draw(pen, anchor, _, { corners, broken }) {
    const isParked = anchor.id in broken || corners.some((corner) => corner.anchor === anchor.id);
    pen.ctx.globalAlpha = isParked ? 1 : 0.4;
    if (isParked || corners.length === 0) pen.stamp(VAN, anchor, { scale: 1.15, reach: 13 });
    pen.ctx.globalAlpha = 1;
    if (!isParked) pen.stamp(PARKING, { ...anchor, x: anchor.x + 1.3 }, { scale: 0.7 });
  },
};

function potted(flower: string): Sprite {
  return [
    ["", "M-1.3-3.3h2.6M0-4.5v1", 2.6],
    [flower, "M-1.3-4.3h.1M1.3-3.8h.1M0-5.7h.1", 1.7],
    ["#c63", "M-1.3.5l-.6-3h3.8l-.6 3z"],
  ];
}

const POTTED = ["#f6a", "#fd3", "#fff", "#e33", "#a8f"].map(potted);

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, far, pane, put, stand, floor, strew } = stage;
    stage.land("#fea", "#db7");
    floor("#17b", back + 7, far);
    floor("#3bc", back + 4, back + 7.1);
    strew(60, [-24, 24, back + 3.8, back + 8], (x, y, roll) =>
      stage.line("#fff", 0.07, [x, y], [x + 0.5 + roll * 2, y]),
    );
    put(BIG_PRAWN, 5, back + 2.5, 1.15);
    for (const x of [-13, -6.4, -4.2, 9, 14]) put(PALM, x, back + 1.5, 1.1 + Math.sin(x) / 6);
    strew(26, [-15, 15, -1, back], (x, y, roll) =>
      put([["#ab6", dot(0, 0, 12, 4) + dot(7, 3, 9, 3)]], x, y, 0.5 + roll),
    );
    strew(160, [-15, 15, -6, back + 2], (x, y, roll) => put(TUFT, x, y, 0.5 + roll, "#894"));
    floor("#bba", -3.9, -1.7);
    for (const x of steps(-16, 16, 1.6)) put([["#fff", "M-1.5 0q0-2.4 1.5-2.4T1.5 0z"]], x, -1.6);
    stage.letter("SLOW  5  KIDS", "#ffe", 1, [0, -3.2]);
    stand(3, caravan("#4cb"), -0.3, back, 1.1, pane);
    stage.lamp("#fd67", 3.5, [0, back, 1.5]);
    for (const side of [-1, 1]) {
      stage.garland(BULB, ["#f66f", "#fe6f", "#6cff"], [side * 2, back, 3.1], [side * 7.5, back + 1.5, 3.6]);
      for (const y of [back - 1, 2.5])
        stand(
          2.5,
          caravan(pick(["#f9a", "#fc4", "#7ae"], y / 7 + side / 3 + 1)),
          side * (edge + 4.2),
          y,
          0.85,
          pane,
        );
    }
    strew(22, [-15, 15, -6.5, -4.8], (x, y) => put(BLOSSOM, x, y, 0.9, "#f45"));
    for (const { x, y, group } of yard.anchors) {
      if (!group) continue;
      pen.shape("#aa9", cornersOf({ x: x - 1.5, y: y - 0.45, widthM: 3, depthM: 1.1 }));
      pen.stroke("#ffe", 1.5, [5, 4]);
    }
  },
  bed: {
    topM: 0.05,
    grows: true,
    base: (pen, bed) => drawSlab(pen, bed, 0.15, 0.05, "#253", "#285"),
    whole: () => POTTED,
    harmed: [
      ["", "M0-2l-2-3M0-2l1-3", 1],
      ["#a53", "M-1.5.5l-.6-3 2 1 2-1-.6 3z"],
    ],
  },
  anchors: {
    tree: TREE,
    van: BAY,
    awning: {
      pole: ["#cdd", 0.11],
      foot: [
        ["#765", "M0-12L-5 1M0-12L5 1", 0.25],
        ["#e54", "M0-7v-2", 1.4],
      ],
    },
  },
  things: {
    tinnie: TINNIE,
    esky: ESKY,
    kennel: KENNEL,
    "camp kitchen": BARBECUE,
    "gnome collection": [
      ["#3a5", "M-3.5-1v-2M3.5-1v-2", 2.6],
      ["#fca", "M-3.5-4h.1M3.5-4h.1", 2],
      ["#fc2", "M-5-4.5l1.5-3.5L-2-4.5zM2-4.5L3.5-8 5-4.5z"],
      ...GNOME,
    ],
    flamingo: [
      ["#445", "M0 0v-6", 0.4],
      ["#f7a", dot(-0.5, -6.5, 3, 1.7)],
      ["#f7a", "M2-7q2-1 .5-3t1.5-2", 1],
      ["#223", "M4.3-11.8l.6 1", 0.7],
    ],
    budgie: [
      ["#5d4", "M.3-9.5L-.7-7l-1 1.5", 2],
      ["#fe4", dot(0.6, -10, 1.2)],
      ["#a72", "M-2.5 0h5M0 0v-4.5M-3.5-4.5v-6a3.5 3.5 0 0 1 7 0v6zM-1.7-4.5v-9M1.7-4.5v-9", 0.45],
    ],
    television: [
      ["#445", "M-3 0l1-3M3 0L2-3M-3-14l3 3.5 3-4", 0.6],
      ["#853", "M-5.5-3v-8h11v8z"],
      ["#8dff", "M-4.5-4v-6h7.5v6z"],
      ["#5c5f", "M-4.5-4v-2.5h7.5V-4z"],
    ],
  },
  people: [
    figure({ skin: "#d96", hair: "#dbe", top: "#f7a", legs: ["#fff", SKIRT], over: [["#dbe", BUN]] }),
    figure({
      skin: "#d85",
      hair: "#ccc",
      top: "#2ab",
      legs: ["#346", SHORTS],
      over: [
        ["#fff", SUN_HAT],
        ["#fe6", "M-1.3-11h.1M1.3-10h.1M-.7-8.5h.1", 1.1],
      ],
    }),
  ],
} satisfies Site;
