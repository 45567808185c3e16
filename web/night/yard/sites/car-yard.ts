import { drawBush } from "../kit/bush.ts";
import { BUN, figure, SKIRT, TROUSERS } from "../kit/figure.ts";
import { BARBECUE, BOLT, board, coupe, PENNANT, scooter, wheels } from "../kit/props.ts";
import { drawSlab, pick, stageOf, steps } from "../kit/stage.ts";
import { dot, type Sprite } from "../pen.ts";
import type { Site } from "../site.ts";

const PAINTS = ["#e43", "#eee", "#39d", "#fc3", "#4b8", "#a6c"];
const BUNTING = ["#e33", "#fd3", "#fff", "#28d"];

const SHOWROOM: Sprite = [
  ["#eee", "M-45 0v-28h90V0z"],
  ["", "M-43-10.5h86", 19, 13.5, 1],
  ["#fff4", "M-38-1l10-19h6L-32-1zM6-1l10-19h9L15-1z"],
  ["#d22", "M-49-24l-2-5 102-4-2 9z"],
  ["#d22", "M-33-29v-15h66v15z"],
  ["#fd3f", "M-31.5-30v-12.5h63V-30z"],
  ["#d22", "M38-54l2.5 6 6.5-1-4 5 4 5-6.5-1-2.5 6-2-6-7 1 4-5-4-5 7 1z"],
];

const UTE: Sprite = [
  ["#146", "M-17-8l1.5-3H-3v3z"],
  ["#19e", "M-17.5-2.5V-8.5h14l1.5-6h7.5l4 5.5 7 1 1 2v3.5z"],
  ["#7cf", "M-17-8.3h13M-1.5-14.3h6.5M10-8.7l6 .9", 0.7],
  ["#def", "M-1.8-9l1-4.3h5.6L7.8-9z"],
  ["#fff", "M-17-5.5h33M-6-9l1-4h2M16.5-7h.3", 0.9],
  ["#ccd", "M-18-3h3M15-3h3v-5", 1.1],
  ...wheels(10.5, 3),
  ["#e22", "M2-15l-4-3v3.5l8-3.5v3.5z"],
];

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, pane, put, stand, floor, garland } = stage;
    stage.ridge("#a86", 1.6, 0.45);
    stage.land("#cb8", "#aa6");
    drawBush(stage, 12);
    floor("#667", -2, back + 3);
    stage.strew(30, [-14, 14, -1, back], (x, y, roll) => put([["#0011", dot(0, 0, 6, 2)]], x, y, 0.4 + roll));
    for (const x of steps(-18, 18, 2))
      for (const y of [-1.6, back - 2]) floor("#eeda", y, y + 1.7, x, x + 0.07);
    put(SHOWROOM, 0, back, 1, pane);
    for (const x of [-2.8, 2.6]) put(coupe(x < 0 ? "#e43" : "#eee"), x, back, 1.1);
    stage.letter("HONEST TREV'S", "#c11f", 1.05, [0, back, 3.83]);
    stage.lamp("#fd65", 5, [0, back, 3]);
    for (const side of [-1, 1]) {
      for (const y of steps(-back - 1, 0, 1.7))
        for (const x of [1.6, 4.4, 7.2])
          stand(1.2, coupe(pick(PAINTS, Math.abs(y * 0.37 + x * side * 0.31))), side * (edge + x), -y, 1.1);
      stage.line("#ccd", 0.12, [side * 10, back], [side * 10, back, 6]);
      garland(PENNANT, BUNTING, [side * 3.3, back, 5.1], [side * 10, back, 6]);
      garland(PENNANT, BUNTING, [side * 4.9, back, 3.2], [side * 10, back, 4.4]);
    }
    floor("#ccb", -2.3, -2);
    floor("#334", -20, -2.9);
    for (const x of steps(-20, 20, 2.4)) floor("#fd5", -4.5, -4.36, x, x + 1.3);
    for (const x of steps(-15, 15, 6)) {
      stage.line("#eee", 0.09, [x, -2.4], [x, -2.4, 1.2]);
      garland(PENNANT, BUNTING, [x, -2.4, 1.2], [x + 6, -2.4, 1.2]);
    }
  },
  bed: {
    topM: 0.25,
    base(pen, bed) {
      drawSlab(pen, bed, 0.15, 0.25, "#ccd", "#c23");
      pen.sprite(UTE, { x: bed.x + bed.widthM / 2, y: bed.y + 0.15, z: 0.25 }, { scale: bed.widthM / 3.5 });
    },
    whole: () => [
      [],
      [],
      [],
      [],
      [["#ffff", "M0-2l.4 1.6L2 0 .4.4 0 2-.4.4-2 0-.4-.4z"]],
      [],
      [],
      [],
      [],
      [],
      [],
    ],
    harmed: [
      ["#123a", dot(0, 0, 2, 1.5)],
      ["#fffc", "M-1.5.8q1.5 1.2 3 0", 0.5],
    ],
  },
  anchors: {
    wall: BOLT,
    "light-pole": {
      pole: ["#dde", 0.12],
      head: [
        ["#dde", "M0 0q0-4 4-4", 0.8],
        ["#ffbf", "M3-3.6h2.5", 1.4],
      ],
    },
    pylon: {
      pole: ["#d22", 0.3],
      head: [
        ["#fd3f", dot(0, -6, 5)],
        ["#d22f", "M1.8-8.2q-3.6-1.3-3.6.8 0 1.2 1.8 1.4t1.8 1.5q0 2-3.8.8M0-9.8v7.6", 0.9],
      ],
    },
  },
  things: {
    monaro: coupe("#f71"),
    "trade-in": [...coupe("#a97"), ["#843", "M-9-3h2M2-3h2l1-1", 1.3]],
    scooter: [...scooter("#d22"), ["#fd3", "M-7-7v-3h4v3z"]],
    barbecue: [...BARBECUE, ["#c63", "M-7-8h2M-6.5-9h2", 0.9], ["#fff8", "M0-12q-2-2 0-3t0-3", 1]],
    "price board": board("#fd3", "#d22"),
    kombi: [
      ["#ffe", "M-9-5v-4q0-2 3-2H6q3 0 3 6z"],
      ["#3bb", "M-9-1.5V-6H5l4 2v2.5z"],
      ["#357", "M-7.5-8.3h15", 2.6, 3.1, 0.8],
      ...wheels(5.2, 1.9),
    ],
    "jet-ski": [
      ["#fff", "M-7-3H8Q6 0 2 0h-8z"],
      ["#c3b", "M-6-3l1-2h5l2-3q4 1 6 5z"],
      ["#223", "M-4.5-5.5h4M2-8l-1.5-1", 1.2],
    ],
    "tube man": [
      ["#5d4", "M0-1q-2-6 1-10t0-7", 2.8],
      ["#5d4", "M1-12q-4 0-5-4M1-12q4 1 6-3", 1.2],
      ["#fff", "M.8-17h.1M2.2-17h.1", 1.1],
      ["#223", "M-2 0v-2h4v2z"],
    ],
  },
  people: [
    figure({
      skin: "#e97",
      hair: "#432",
      top: "#fb3",
      legs: ["#eee", TROUSERS],
      over: [
        ["#d22", "M0-12.5v3.5", 1],
        ["#112", "M-1.4-15.1h2.8", 1],
      ],
    }),
    figure({ skin: "#fca", hair: "#ec6", top: "#d25", legs: ["#223", SKIRT], over: [["#ec6", BUN]] }),
  ],
} satisfies Site;
