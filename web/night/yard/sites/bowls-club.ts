import { BLOSSOM, drawBush, MAGPIE } from "../kit/bush.ts";
import { BUN, figure, SKIRT, SUN_HAT, TROUSERS } from "../kit/figure.ts";
import { BOLT, board, KEG, pots, scooter, table } from "../kit/props.ts";
import { drawSlab, stageOf, steps } from "../kit/stage.ts";
import { dot, type Sprite } from "../pen.ts";
import type { Site } from "../site.ts";

const CLUBHOUSE: Sprite = [
  ["#eda", "M-45 0v-28h23v-7h14a8 8 0 0 1 16 0h14v7h23V0z"],
  ["#a54", "M-45 0v-6h90v6z"],
  ["", "M-42-12h84", 11, 8.5, 2.3],
  ["#264", "M-5 0v-18H5V0zM-46-29h24v1.5h-24zM22-29h24v1.5H22z"],
  ["#fd4", "M-46-20h92", 5, 99, 0],
  ["#275", "M-46-20h92", 5, 4, 4],
  ["#fff", dot(0, -37, 3.6)],
  ["#234", "M0-39.5v2.5h2", 0.6],
];

const NORFOLK_PINE: Sprite = [
  ["#543", "M0 0v-58", 1.4],
  [
    "#254",
    steps(0, 9, 1)
      .map(
        (tier) =>
          `M${tier * 1.4 - 14} ${-16 - tier * 5.2}Q0 ${-11 - tier * 5.4} ${14 - tier * 1.4} ${-16 - tier * 5.2}`,
      )
      .join(""),
    2.4,
  ],
];

const BENCH: Sprite = [
  ["#eee", "M-6 0v-7M6 0v-7", 0.9],
  ["#b33", "M-7.5-3h15M-7.5-5.3h15M-7.5-7h15", 1.1],
];

function bowl(colour: string): Sprite {
  return [
    [colour, dot(0, -1, 1.7)],
    ["#fffb", dot(-0.5, -1.4, 0.6)],
  ];
}

const HAT: Sprite = [
  ["#fff", SUN_HAT],
  ["#275", "M-2-17.2h4", 0.6],
];
const JAN = figure({
  skin: "#eb9",
  hair: "#ccd",
  top: "#fff",
  legs: ["#fff", SKIRT],
  over: [["#ccd", BUN], ...HAT],
});
const MERV = figure({ skin: "#d97", hair: "#bbb", top: "#fff", legs: ["#eed", TROUSERS], over: HAT });
const HEAD: Record<number, Sprite> = {
  3: bowl("#223"),
  8: bowl("#a23"),
  16: bowl("#223"),
  17: [["#fff", dot(0, -1, 1)]],
  19: bowl("#25a"),
  25: bowl("#a23"),
  29: bowl("#25a"),
};

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, far, put, stand, floor } = stage;
    stage.land("#28b", "#6cc");
    floor("#7a5", -20, far - 6);
    drawBush({ ...stage, far: far - 6.5 }, 0);
    for (const x of [-16, -11.5, -6.6, -3, 5.9, 8.6, 14])
      put(NORFOLK_PINE, x, back + 3, 1 + Math.sin(x * 3) / 7);
    floor("#dcb", -2.6, back + 0.5);
    floor("#a85", -1.3, back - 0.5);
    floor("#8d6", -1, back - 0.8);
    for (const x of steps(-21, 21, 2.8)) {
      floor("#7c5", -1, back - 0.8, x, x + 1.4);
      floor("#fff9", -1, back - 0.8, x - 0.02, x + 0.02);
    }
    stage.boards(["#fff", "#fff0"], 0.14, 0.9, [-24, back + 0.3], [24, back + 0.3]);
    put(CLUBHOUSE, 0, back, 1, stage.pane);
    stage.letter("BOWLING CLUB", "#264", 0.72, [0, back, 3.15]);
    stage.lamp("#fd65", 5, [0, back, 1.5]);
    for (const x of steps(-15, 16, 3.75)) {
      stand(0.8, BENCH, x, -2.2);
      if (Math.abs(x) > 5) put(BENCH, x, back - 0.2);
    }
    stage.strew(50, [-16, 16, -6, -3.4], (x, y, roll) =>
      put(BLOSSOM, x, y, 0.85, roll < 0.6 ? "#e33" : "#fd4"),
    );
    if (pen.isDark) return;
    stage.strew(8, [1.2, 6, 1, back - 1], (x, y, roll) => {
      const out = (edge + x) * (roll < 0.5 ? -1 : 1);
      stand(0.4, (x < 3.5 ? JAN : MERV)[roll < 0.3 ? "pleased" : "waiting"], out, y, 0.9);
      put(bowl("#223"), out + 0.8, y - 0.6);
    });
    put(MAGPIE, 3.4, back, 1.1, "", 3.4);
  },
  bed: {
    topM: 0.04,
    base(pen, bed) {
      drawSlab(pen, bed, 0.1, 0.04, "#ccb", "#fff");
      drawSlab(pen, bed, 0, 0.04, "#2a5", "#2a5");
    },
    whole: () => steps(0, 35, 1).map((cell) => HEAD[cell] ?? []),
    harmed: [
      ["#a85", dot(0, 0, 2.8, 1.9)],
      ["#643", dot(0.3, 0, 1.7, 1)],
    ],
  },
  anchors: {
    wall: BOLT,
    floodlight: {
      pole: ["#366", 0.18],
      head: [
        ["#344", "M-4-6h8v4h-8z"],
        ["#ffcf", "M-2-4h.1M2-4h.1", 2.8],
      ],
    },
    scoreboard: {
      foot: [
        ["#eee", "M-5 0v-12M5 0v-12M0-20v-2", 1],
        ["#143", "M-7-20.5H7V-9H-7z"],
        ["#fff", "M-5-18h10M-5-16v4M-3-16h2v4M2-16h3v4H2v-2h3", 0.8],
      ],
    },
  },
  things: {
    keg: KEG,
    scooter: [...scooter("#a23"), ["#432", "M-5.5-6v-4", 1.4], ["#f81", "M-7-4v-12l4 1.5-3.6 1.5v9z"]],
    "club geraniums": pots("#fff", "#e22"),
    "honour board": board("#532", "#fc4"),
    trophy: [
      ["#532", "M-3 0v-3h6v3z"],
      ["#fc2", "M-2-3l1.4-2.5Q-3.5-7-3.5-12h7Q3.5-7 .6-5.5L2-3z"],
      ["#da2", "M-3.5-11q-4 0 1 4M3.5-11q4 0-1 4", 0.7],
      ["#ffd", "M-2-11q0 2 1 3.5", 0.7],
    ],
    "meat-tray": [
      ...table("#fff"),
      ["#223", "M-5.5-5.5l1-5h9l1 5z"],
      ["#d44", "M-3-8.5l1 1M0-9v2", 2.2],
      ["#e98", "M2.3-9.3v2.8M3.7-9.3v2.8", 1],
    ],
    urn: [
      ...table("#8cb"),
      ["#cdd", "M-3-5.5v-7q2.5-2 5 0v7z"],
      ["#334", "M-.5-14h.1M2-8h1v.6", 1],
      ["#fff", "M3.8-6.2h.1", 1.6],
    ],
    "green roller": [
      ["#334", "M0-3l-7-8h-2", 0.9],
      ["#9aa", "M-2-3h6", 6],
      ["#c33", "M-3-6h8v-2h-8z"],
      ["#566", dot(4, -3, 2)],
    ],
  },
  people: [JAN, MERV],
} satisfies Site;
