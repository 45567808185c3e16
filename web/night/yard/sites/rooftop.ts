import { SHRUB } from "../kit/bush.ts";
import { BUN, figure, TROUSERS } from "../kit/figure.ts";
import { BEEHIVE, BOLT, BULB, GLASSES, KEG, pottedTree, table } from "../kit/props.ts";
import { drawSlab, pick, stageOf, steps } from "../kit/stage.ts";
import { cornersOf, dot, type Sprite } from "../pen.ts";
import type { Site } from "../site.ts";

/** It runs on down, far below the roof. */
function tower(wall: string, height: number): Sprite {
  return [
    [wall, `M-9 200V${-height}h5v-3h7v3h6V200z`],
    ["#0123", `M5 200V${-height}h4V200z`],
    ["", `M-6 ${3 - height}V200M-2 ${3 - height}V200M2 ${3 - height}V200`, 2.2, 2, 2, 2, 2, 2, 6],
  ];
}

const HARBOUR: Sprite = [
  ["#567", "M-30-2Q0-36 30-2M-30-12Q0-34 30-12M-46-7h92", 1.1],
  [
    "#567",
    "M-22-7v-10l5 3v-6l6 3.5V-22l5.5 3.5V-23L0-19l5.5-4v4.5L11-22v5.5l6-3.5v6l5-3v10M-11-7v-9M0-7v-12M11-7v-9",
    0.5,
  ],
  ["#cba", "M-35 0l1-16h4l1 16zM29 0l1-16h4l1 16z"],
];

const OPERA: Sprite = [
  ["#ca8", "M-15 0v-2h30v2z"],
  ["#fff", "M-12-2q0-4-3-7 6 0 9 5 0-6-3-9 7 1 10 8 0-7-2-11 8 3 9 12 3-5 8-4-3 3-3 6z"],
  ["#9ab", "M-6-4l-1 2M1-5L0-2M8-4L7-2", 0.5],
];

const BAR: Sprite = [
  ["#234", "M-20 0v-27h40V0z"],
  ["#0003", "M-20-13.5h40", 27, 0.5, 1.5],
  ["#fb6f", "M-16-9v-10h32v10z"],
  ["#275", "M-14-11.5h28", 5, 1.4, 3.6],
  ["#a32", "M-11.5-12h26", 6, 1.4, 3.6],
  ["#c96", "M-18-9h36M-10 0v-5h-2 4M0 0v-5h-2 4M10 0v-5H8h4", 1.2],
];

const PARASOL: Sprite = [
  ["#eed", "M0 0v-20M-4-7h8", 0.8],
  ["#e68", "M-11-17L0-23l11 6z"],
  ["#fff", "M-4-17l4-6 4 6z"],
];

const HERB = "M0 0l-2-3.5M0 0v-5M0 0l2-3.5";

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, far, put, floor, boards, garland, strew } = stage;
    const glass = pen.isDark ? "#fd7c" : "#def8";
    const [west, east] = [-edge - 0.15, edge + 0.15];
    stage.ridge("#578", 0.7, 0.45);
    stage.land("#49c", "#135");
    put(HARBOUR, -3.2, far, 1.25);
    put(OPERA, 4.6, far - 3, 1.25);
    for (const side of [-1, 1]) {
      strew(9, [8.5, 24, back + 2, far - 3], (x, y, roll) =>
        put(tower(pick(["#79b", "#9ab", "#68a"], roll), 20 + roll * 34), side * x, y, 1, glass),
      );
      strew(9, [7.5, 18, -3, back], (x, y, roll) =>
        put(tower(pick(["#457", "#a87", "#568"], roll), roll * 14 - 4), side * x, y, 1.3, glass),
      );
    }
    floor("#b85", -1.4, back + 0.6, west, east);
    for (const y of steps(-1.4, back + 0.3, 0.35)) {
      const joint = ((y * 23 + 99) % 7) - 4;
      floor(pick(["#c96", "#b85", "#c85", "#a74"], Math.abs(joint)), y, y + 0.31, west, joint);
      floor(pick(["#b85", "#c96", "#b75"], Math.abs(joint)), y, y + 0.31, joint + 0.04, east);
    }
    const brick = ["#a54", "#b65", "#a55"];
    boards(brick, 0.5, 0.9, [west, back + 0.6], [east, back + 0.6]);
    for (const x of [west, east]) boards(brick, 0.5, 0.9, [x, back + 0.6], [x, -1.4]);
    put(BAR, 0, back);
    stage.lamp("#f5a8", 2.4, [0, back, 3.6]);
    stage.lamp("#fb67", 3, [0, back, 1.5]);
    stage.letter("HIGH TIMES", "#f6bf", 0.62, [0, back, 2.45]);
    for (const side of [-1, 1]) {
      put(SHRUB, side * 2.7, back, 0.7);
      stage.line("#223", 0.08, [side * edge, back], [side * edge, back, 3.5]);
      garland(BULB, ["#fe9f"], [side * 2, back, 3.1], [side * edge, back, 3.5]);
    }
    put(PARASOL, -3.9, back - 0.2, 0.9);
    const wide = east * 10;
    const storeys = steps(16, 130, 22)
      .map((down) => `M${6 - wide} ${down}H${wide}`)
      .join("");
    put(
      [
        ["#944", `M${-wide}-5H${wide}V200H${-wide}z`],
        ["#0002", "M0-5V200", wide * 2, 0.3, 1.7],
        ["#dcb", `M${-wide}-5H${wide}M${-wide} 3H${wide}`, 2],
        ["#dcb", storeys, 15, 10, 6.2],
        ["", storeys, 12, 0, 1, 3.7, 0.6, 3.7, 7.2],
      ],
      0,
      -1.4,
      1,
      stage.pane,
    );
  },
  bed: {
    topM: 0.55,
    grows: true,
    base(pen, bed) {
      drawSlab(pen, bed, 0.1, 0.55, "#334", "#556");
      pen.shape("#321", cornersOf(bed, 0.55));
      for (const along of steps(0.25, bed.widthM, 0.5))
        pen.sprite([["#6b5", "M0 0v2.5M-1.2 0v1.3M1.2 0v3.5", 1.1]], {
          x: bed.x + along,
          y: bed.y - 0.1,
          z: 0.5,
        });
    },
    whole: () => [
      [["", HERB, 2]],
      [
        ["", HERB, 1],
        ["#a8e", "M-2-3.5l-.5-1M0-5v-1.5M2-3.5l.5-1", 1.3],
      ],
      [
        ["", HERB, 2.6],
        ["#cf9", "M-1-3h.1M1-4h.1", 1.2],
      ],
      [["", HERB, 1.4]],
    ],
    harmed: [["", HERB, 0.9]],
  },
  anchors: {
    wall: BOLT,
    parapet: { pole: ["#556", 0.24] },
    festoon: {
      pole: ["#223", 0.14],
      head: [
        ["#223", "M0 0v-3h3v1", 0.6],
        ["#fe95", dot(3, -0.5, 2.8)],
        ["#fe9f", dot(3, -0.8, 1.2)],
      ],
      foot: [["#445", "M-2 1v-3h4v3z"]],
    },
  },
  things: {
    champagne: GLASSES,
    beehive: BEEHIVE,
    keg: KEG,
    "lemon-tree": pottedTree("#cf6"),
    "olive in a pot": pottedTree("#334"),
    decks: [
      ...table("#223"),
      ["#ccd", "M-6-5.5l1-4H5l1 4z"],
      ["#112", dot(-2.7, -7.5, 2.2, 1.4) + dot(2.7, -7.5, 2.2, 1.4)],
      ["#f5af", "M-2.7-7.5h.1M2.7-7.5h.1M-3.5-2.5h7", 1],
    ],
    "neon sign": [
      ["#223", "M-4.5 0v-13h9V0z"],
      ["#5fff", "M-3-11h6L0-7zM0-7v4.5M-2-2.5h4", 0.7],
      ["#f6bf", "M.5-9.5l2-3", 0.8],
    ],
    "patio heater": [
      ["#bcc", "M-2 0v-5h1.5v-9h1v9H2v5zM-4.5-16q4.5-3 9 0z"],
      ["#f73f", "M0-14v-1", 2.2],
    ],
  },
  people: [
    figure({ skin: "#eb8", hair: "#112", top: "#fff", legs: ["#264", TROUSERS], over: [["#112", BUN]] }),
    figure({
      skin: "#964",
      hair: "#211",
      top: "#223",
      legs: ["#446", TROUSERS],
      over: [
        ["#e83", "M-2.5-16.3q0-3.3 2.5-3.3t2.5 3.3z"],
        ["#ca7", "M-1.6-11.5h3.2l.8 7h-4.8z"],
      ],
    }),
  ],
} satisfies Site;
