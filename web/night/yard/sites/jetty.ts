import { drawBush } from "../kit/bush.ts";
import { BUN, CAP, figure, SUN_HAT, TROUSERS } from "../kit/figure.ts";
import { ESKY, pottedTree, TINNIE } from "../kit/props.ts";
import { drawSlab, pick, stageOf, steps } from "../kit/stage.ts";
import { cornersOf, dot, type Sprite } from "../pen.ts";
import { clientSpot } from "../people.ts";
import type { Site } from "../site.ts";

const SHED: Sprite = [
  ["#abb", "M-20 0v-23L0-35l20 12V0z"],
  ["#b63", "M-20 0v-12l5 3v-9h5V0zM12-23h8v14l-4-5-4 3z"],
  ["#0003", "M-20-11.5h40", 23, 0.4, 1.4],
  ["#943", "M-23-21.5L0-35.5l23 14", 2.4],
  ["#234", "M-7 0v-16H5V0z"],
  ["", "M9-15h7v6H9z"],
  ["#ffe", "M-12-25h24v7h-24z"],
  ["#fff", dot(-14, -13, 2.6), 1.6],
  ["#e42", dot(-14, -13, 2.6), 1.6, 2, 2],
];

const TRAWLER: Sprite = [
  ["#445", "M3-5v-17L-9-9M3-22l11 15", 0.5],
  ["#ffe", "M-8-5v-7h8v7z"],
  ["", "M-7-9.5h6", 2, 1.6, 0.6],
  ["#c33", "M-13-5H5l11-3q-2 6-6 8h-21z"],
  ["#0233", dot(0, 1, 13, 1.3)],
];

const PELICAN: Sprite = [
  ["#89a", "M-1 0v-3M1 0v-3", 0.7],
  ["#fff", "M-6-4q3-4 7-3-2-6 1-6.5 2 0 2 2-2 1-.5 4Q5-2-1-2.5z"],
  ["#223", "M-7-3.5q3-3 7-2-2 3-7 2M2.3-12.4h.7v.7h-.7z"],
  ["#fba", "M3.5-12.5l6 4q-5 1-6.5-2.5z"],
];

const RIPPLE: Sprite = [["", "M-5 0q1.7 1.2 3.3 0 1.7 1.2 3.4 0Q3.3 1.2 5 0", 0.45]];
const PLANKS = ["#ba9", "#a98", "#cba", "#b98"];

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, far, put, floor, line, strew } = stage;
    stage.ridge("#467", 4.2, 0.45);
    stage.ridge("#365", 2.3, 0.2);
    stage.land("#8cd", "#067");
    floor("#2554", far - 4, far);
    drawBush({ ...stage, far: far + 2 }, 0);
    strew(170, [-18, 18, -7, far - 3], (x, y, roll) =>
      put(RIPPLE, x, y, 0.6 + roll, roll < 0.6 ? "#fff5" : "#0454"),
    );
    for (const y of [back + 6, back + 3.5, 5, 2, -3.2])
      for (const side of [-1, 1]) {
        const from = y > back ? 1 : y < 0 ? 2.6 : edge + 1.5;
        for (const x of steps(from, 20, 0.9)) {
          line("#432", 0.07, [side * x, y], [side * x, y, 0.6]);
          line("#233", 0.2, [side * (x + 0.2), y, 0.15], [side * (x + 0.7), y, 0.15]);
        }
      }
    put(TRAWLER, 3.8, back + 2, 1.35, stage.pane);
    put(TINNIE, -edge - 3, 0.3, 1.3);
    const deck = (west: number, east: number, south: number, north: number): void => {
      floor("#0235", south - 0.7, north, west + 0.1, east + 0.25);
      for (const x of steps(west + 0.15, east, (east - west - 0.31) / Math.ceil((east - west) / 2)))
        line("#432", 0.22, [x, south, -0.6], [x, south]);
      line("#654", 0.2, [west + 0.1, south, -0.1], [east - 0.1, south, -0.1]);
      floor("#554", south, north, west, east);
      for (const y of steps(south, north, 0.36))
        floor(pick(PLANKS, Math.abs(y * 7.3)), y, y + 0.32, west, east);
    };
    const shore = Math.max(0.2, (yard.beds[0]?.y ?? 0) - 1.7);
    deck(-edge + 0.3, edge - 0.9, shore, back + 0.3);
    // What stands off the deck stands on something. These are in the yard's own x, so the stage is left unturned.
    const plain = stageOf(pen, { ...yard, buildings: [] });
    const walk = clientSpot(yard).x - edge;
    for (const y of steps(-9, shore, 0.36)) {
      plain.floor("#0235", y, y + 0.36, walk - 0.9, walk + 1.15);
      plain.floor(pick(PLANKS, Math.abs(y * 7.3)), y, y + 0.32, walk - 0.9, walk + 0.9);
    }
    for (const { x, y } of yard.breakables)
      drawSlab(pen, { x: x - 0.6, y: y - 0.4, widthM: 1.2, depthM: 0.8 }, 0, 0.02, "#654", "#a98");
    for (const anchor of yard.anchors)
      if (anchor.y < shore) pen.sprite([["#fff8", dot(0, 0, 3, 1), 0.4]], anchor);
    put(SHED, -3.2, back, 1, stage.pane);
    stage.letter("OYSTERS", "#246", 0.62, [-3.2, back, 2.27]);
    stage.lamp("#fd67", 3, [-3.2, back, 2]);
    if (!pen.isDark) put(PELICAN, -3.2, back, 0.9, "", 4.25);
  },
  bed: {
    topM: 0.3,
    base(pen, bed) {
      drawSlab(pen, bed, 0.1, 0.3, "#543", "#765");
      const widthM = bed.widthM / 3;
      for (const tray of steps(0, 3, 1))
        pen.shape("#234", cornersOf({ ...bed, x: bed.x + tray * widthM + 0.03, widthM: widthM - 0.06 }, 0.3));
    },
    whole: () => [
      [
        ["#9aa", "M-2.5 0q0-2.5 3-2t2 2q-2 2.5-5 0"],
        ["#ffe", dot(0.2, -0.4, 1.5, 0.9)],
      ],
    ],
    harmed: [["#765", "M-3 0l2-2 1 2zM0 1l1-3 2 2z"]],
  },
  anchors: {
    pile: {
      pole: ["#654", 0.36],
      head: [["#fff", "M-1.5 2v-3.5L0-3l1.5 1.5V2z"]],
      foot: [["#dc9", "M-1.8-5h3.6M-1.8-6.2h3.6", 0.8]],
    },
    stake: { pole: ["#dca", 0.1] },
  },
  things: {
    tinnie: TINNIE,
    esky: ESKY,
    pelican: PELICAN,
    "lemon-tree": pottedTree("#fe3"),
    barbecue: [
      ["#334", "M-3 0v-5M3 0v-5M3-7v-5", 1],
      ["#445", "M-2.5-6h5", 5],
      ["#fff9", "M3-13q-2-2 0-3t0-3", 1.4],
    ],
    "crab pots": [
      ["#344", "M-5 0v-4q4-4 8 0v4zM-2.4 0v-5.5M.4 0v-5.5M-5-3h8", 0.5],
      ["#e53", "M-2-1.5h2", 1.8],
      ["#fd3", dot(4.6, -1.4, 1.5)],
    ],
    outboard: [
      ["#678", "M0-7v6h-2.5v-1 2M2-7h4", 1.2],
      ["#223", "M-3-6v-4q3-2 6 0v4z"],
      ["#e43", "M-2.7-8h5.4", 0.8],
    ],
    "plastic owl": [
      ["#864", "M-2 0q-2-5-.5-9.5L-1-8h2l1.5-1.5Q4-5 2 0z"],
      ["#fd3", "M-1.1-6.3h.1M1.1-6.3h.1", 1.8],
      ["#111", "M-1.1-6.3h.1M1.1-6.3h.1", 0.7],
    ],
  },
  people: [
    figure({
      skin: "#d97",
      hair: "#ddd",
      top: "#b33",
      legs: ["#fb2", TROUSERS],
      over: [
        ["#fb2", "M-1.6-11.5h3.2v4h-3.2z"],
        ["#246", CAP],
      ],
    }),
    figure({
      skin: "#a64",
      hair: "#222",
      top: "#fff",
      legs: ["#264", TROUSERS],
      over: [
        ["#222", BUN],
        ["#db7", SUN_HAT],
      ],
    }),
  ],
} satisfies Site;
