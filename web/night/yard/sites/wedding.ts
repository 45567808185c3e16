import { keepsClearOf } from "../../../../shared/rigging/preview/extras.ts";
import { BLOSSOM, drawBush, drawLawn, GUM, TREE } from "../kit/bush.ts";
import { BUN, figure, SKIRT, SUN_HAT, TROUSERS } from "../kit/figure.ts";
import { BULB, board, CAKE, GLASSES, table, wheels } from "../kit/props.ts";
import { drawSlab, pick, stageOf, steps } from "../kit/stage.ts";
import { cornersOf, dot, type Sprite, scatter } from "../pen.ts";
import type { Site } from "../site.ts";

const MARQUEE: Sprite = [
  ["#dcc", "M-36 0v-19h72V0z"],
  [
    "",
    "M-30 0v-10a6 7 0 0 1 12 0V0zM-14 0v-10a6 7 0 0 1 12 0V0zM2 0v-10a6 7 0 0 1 12 0V0zM18 0v-10a6 7 0 0 1 12 0V0z",
  ],
  ["#fff", "M-39-19q15-5 21-20 6 12 18 12t18-12q6 15 21 20z"],
  ["#dde", "M-18-39q6 12 18 12l-7 8q-8-6-11-20M18-39q6 15 21 20H28q-7-6-10-20"],
  ["#f9b", "M-39-18.5h78", 2.4, 3, 0.4],
  ["#e58", "M-18-38v-7l7 2-6.5 2v3M18-38v-7l7 2-6.5 2v3"],
];

const CHAIR: Sprite = [
  ["#fff", "M-1.8 0v-7q1.8-1.5 3.6 0v7M-1.8-3h3.6M0-3v-4", 0.7],
  ["#f9b", "M-2-5.3h4", 1.2],
];

const SWAN = "M-5-4l3 1q3-2 4 0 1-1 0-3t1-3l2 1.5H3.5Q6 0 1 0h-3z";
const PLATE: Sprite = [
  ["#db6", dot(0, 0, 2.1, 1.3)],
  ["#fff", dot(0, 0, 1.5, 0.9)],
];

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, far, put, stand, strew, garland } = stage;
    stage.ridge("#56a", 3.4, 0.5);
    stage.ridge("#368", 1.7, 0.3);
    stage.land("#8b6", "#285");
    drawBush(stage, 0);
    stage.floor("#8bd", back + 3.5, far - 2);
    strew(40, [-22, 22, back + 4, far - 3], (x, y) => stage.line("#fff6", 0.04, [x, y], [x + 1, y]));
    for (const x of [5, 6, -9]) put([["#223", SWAN]], x, back + 5, 0.6);
    drawLawn(stage, "#274");
    for (const x of [-13, -7, 7.4, 12]) stand(2, GUM, x, back + 1, 1.15);
    stand(4, MARQUEE, -0.8, back + 0.6, 1.05, pen.isDark ? stage.pane : "#a89");
    stage.lamp("#fc66", 5, [-0.8, back, 1]);
    for (const side of [-1, 1]) {
      garland(BULB, ["#fe9f"], [side * 7.2, back + 1, 3.6], [side * 1.9 - 0.8, back + 0.6, 4.4]);
      garland(BULB, ["#fe9f"], [side * 7.2, back + 1, 3.6], [side * 12.5, back + 1, 3.6]);
      for (const x of steps(4, 18, 1.2)) put(BLOSSOM, side * x, back + 0.2, 0.75, "#fbc");
      for (const y of steps(-back + 2, 0, 1.4))
        for (const x of steps(1, 4.5, 0.7)) stand(0.25, CHAIR, side * (edge + x), -y);
    }
    if (!pen.isDark) {
      for (const x of [-4.9, -4.2, 2.9, 3.6, 4.7]) {
        const frock = pick(["#c9e", "#345", "#fb5", "#5bc", "#456"], scatter(x));
        const guest = figure({
          skin: x > 3 ? "#a75" : "#eb9",
          hair: "#532",
          top: frock,
          legs: [frock, SKIRT],
          over: [["#fde", SUN_HAT]],
        });
        stand(0.3, guest.waiting, x, back - 0.1, 0.8);
      }
    }
    for (const y of [-1.8, -2.7])
      for (const x of steps(1.2, 5, 0.7)) for (const side of [-1, 1]) stand(0.25, CHAIR, side * x, y);
    strew(40, [-15, 15, -5.5, -3.8], (x, y, roll) =>
      put(BLOSSOM, x, y, 0.9, pick(["#fff", "#fbc", "#e58"], roll)),
    );
    const { clearway } = yard;
    if (!clearway) return;
    drawSlab(pen, clearway, 0, 0.01, "#a23", "#c34");
    for (const petal of steps(0, 40, 1)) {
      const { x, y, widthM, depthM } = clearway;
      pen.blob(
        petal % 2 ? "#fff" : "#fbc",
        { x: x + scatter(petal) * widthM, y: y + scatter(petal + 50) * depthM },
        0.05,
      );
    }
  },
  /** The aisle is edged in gold while it is clear, and crossed out when there is cloth over it. */
  live(pen, { clearway }, { corners }) {
    if (!clearway || corners.length < 4) return;
    const isClear = keepsClearOf(corners, clearway);
    const [a, b, c, d] = cornersOf(clearway);
    pen.line(isClear ? "#fe7f" : "#311c", 0.07, isClear ? [a, b, c, d, a] : [a, c, b, d, a, b, c, d]);
  },
  bed: {
    topM: 0.6,
    base(pen, bed) {
      const { x, y, widthM, depthM } = bed;
      for (const along of steps(0.35, widthM, 0.7))
        pen.sprite(CHAIR, { x: x + along, y: y + depthM + 0.3 }, { scale: 1.2 });
      drawSlab(pen, bed, 0.08, 0.6, "#dde", "#fff");
      pen.shape("#fbc", cornersOf({ ...bed, y: y + depthM / 3, depthM: depthM / 3 }, 0.6));
      for (const along of steps(0.35, widthM, 0.7))
        pen.sprite([["#e8a", "M-3.5 0q3.5 4 7 0", 0.8]], { x: x + along, y: y - 0.08, z: 0.55 });
    },
    whole: ({ columns }) => [
      ...steps(0, columns, 1).map(() => PLATE),
      ...steps(0, columns, 1).map(
        (place): Sprite =>
          place % 2
            ? [
                ["", "M-2-1.5h4M0 0v-3", 2],
                ["#e47", "M-1.3-3h.1M1.3-2.6h.1M0-4.3h.1", 2],
              ]
            : [
                ["#db6", "M0 0v-4.5", 0.9],
                ["#f92f", "M0-5.5v-.6", 1.2],
              ],
      ),
    ],
    harmed: [
      ["#935", dot(0, 0, 3, 1.6)],
      ["#ccd", "M-3-1l2-2 1 2zM1 1l1-3 2 2z"],
    ],
  },
  anchors: {
    tree: TREE,
    marquee: {
      pole: ["#fff", 0.15],
      head: [["#db5", "M0-2v-1", 1.6]],
      foot: [["#f9b", "M0-12l-2.5-1.5v3l5-3v3zl-1.5 5M0-12l1.5 5", 0.8]],
    },
    arbour: {
      foot: [
        ["#fff", "M-6 0v-17a6 6.5 0 0 1 12 0V0", 1.2],
        ["#485", "M-6-3v-14a6 6.5 0 0 1 12 0v14", 3, 2.5, 1.5],
        ["#e58", "M-6-6h.1M-6.5-13h.1M-5-20h.1M3-22.5h.1M6-17h.1M6.3-9h.1", 2.2],
      ],
    },
  },
  things: {
    cake: CAKE,
    champagne: GLASSES,
    gifts: [
      ...table("#fff"),
      ["#6bd", "M-4.5-5.5v-4H0v4z"],
      ["#e58", "M.5-5.5v-6h4v6z"],
      ["#fd5", "M-2.2-5.8v-4l-1-1h2l-1 1M2.5-5.8v-6l-1-1h2l-1 1", 0.7],
    ],
    harp: [
      ["#ffe", "M-2-3v-10M-.5-4v-8M1-6v-5M2.5-8v-3", 0.3],
      ["#eb3", "M-4 0h4M-3.5 0v-14q3-1 4.5 1.5t4 .5L-2-1", 1.3],
    ],
    pram: [
      ["#445", "M-3-2l5-3M3-2l-5-3M4-7l2-3h1", 0.6],
      ["#fbc", "M-5-8h9.5q0 4-4.5 4t-5-4"],
      ["#e7a", "M-5-8q0-4.5 5-4.5V-8z"],
      ...wheels(2.8, 1.7),
    ],
    "ice swan": [
      ["#dde", "M-5 0v2H5V0z"],
      ["#cff", SWAN],
      ["#fff", "M-3-2.5q2 1 4 0", 0.6],
    ],
    "urn of lilies": [
      ["#485", "M0-5l-3-5M0-5v-7M0-5l3-5", 0.6],
      ["#fff", "M-3-10l-.5-1M0-12v-1M3-10l.5-1", 2],
      ["#ccb", "M-2 0l1.4-2Q-3-3-3-6.5h6Q3-3 .6-2L2 0z"],
    ],
    "seating plan": board("#fff", "#c8a"),
  },
  people: [
    figure({
      skin: "#b85",
      hair: "#322",
      top: "#fff",
      legs: ["#fff", "M-2.3-8.5h4.6Q4-5 5 0H-6q3-4 3.7-8.5"],
      over: [
        ["#322", BUN],
        ["#fffa", "M-1-18.5Q-6-15-6-7l3-1q-1-6 2-10"],
        ["#e58", "M0-8.5h.1", 2.4],
      ],
    }),
    figure({
      skin: "#fca",
      hair: "#b52",
      top: "#235",
      legs: ["#235", TROUSERS],
      over: [["#fff", "M-1.2-12.8h2.4L0-8.5z"]],
    }),
  ],
} satisfies Site;
