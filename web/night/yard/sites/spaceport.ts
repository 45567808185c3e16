import { range } from "../../../../shared/core/lists.ts";
import type { Yard } from "../../../../shared/rigging/schema/yard.ts";
import type { Spot } from "../camera.ts";
import { TUFT } from "../kit/bush.ts";
import { BUN, CAP, figure, TROUSERS } from "../kit/figure.ts";
import { BEEHIVE, ESKY, wheels } from "../kit/props.ts";
import { drawSlab, stageOf, steps } from "../kit/stage.ts";
import { dot, type Sprite, scatter } from "../pen.ts";
import type { Site } from "../site.ts";

const HANGAR: Sprite = [
  ["#dde", "M-26 0v-14a26 17 0 0 1 52 0V0z"],
  ["#89a", "M-26-14a26 17 0 0 1 52 0", 1.8],
  ["#0002", "M-26-8h52", 16, 0.4, 1.6],
  ["#345", "M-15 0v-17h30V0z"],
  ["", "M-13-14h26", 2.5, 3.5, 1],
  ["#fc2", "M-15-1h30", 2, 2, 2],
];

const TOWER: Sprite = [
  ["#c32", "M-13 0v-50h6V0l-6-6 6-6-6-6 6-6-6-6 6-6-6-6 6-6M-7-38h4M-7-24h4M-10-50v-6", 0.8],
  ["#778", "M-18 2l3-4h26l3 4z"],
];

const ROCKET: Sprite = [
  ["#235", "M-3-14l-5 9v4l5-3h6l5 3v-4l-5-9z"],
  ["#fff", "M-4-3v-33q0-10 4-16 4 6 4 16v33z"],
  ["#f62", "M-3.2-43Q-2-49 0-52q2 3 3.2 9zM-4-20h8v3h-8z"],
  ["#235", `${dot(0, -35, 1.7)}M-4-29h4v4h4v4H0v-4h-4z`],
  ["#0122", "M1.5-3v-46.5Q4-44 4-36v33z"],
];

const FLAME: Sprite = [
  ["#f82f", "M-4-3Q-8 12 0 36 8 12 4-3z"],
  ["#ffcf", "M-2.5-3Q-4 8 0 20 4 8 2.5-3z"],
];

const DISH: Sprite = [
  ["#bbc", "M-4 0l3-13h3L4 0z"],
  ["#fff", "M-11-24Q-9-6 11-11z"],
  ["#889", "M-8-22l12-3 4 12", 0.5],
];

const KANGAROO: Sprite = [
  [
    "#742",
    "M-11 0q5-1 6-5t6-5l1-2-.5-2.5L3-13l3 2-2.5.8Q3-7 2-6l2 1.5-3-.5q0 2-1.5 4H3v1h-5l-1-2q-3 2.5-8 2",
  ],
];

const MOON: Sprite = [
  ["#fffd", dot(0, 0, 9)],
  ["#9ab5", dot(-3, -2, 2.6) + dot(3, 3, 1.8) + dot(3, -4, 1.2)],
];

const SACK = "M-2.4.6q-.6-3 .4-5h4q1 2 .4 5z";
const SMOKE_SECONDS = 7;

/** Behind the apron, on the side away from the hangar. */
function padOf({ widthM, depthM, buildings }: Yard): Spot {
  return { x: widthM / 2 + ((buildings[0]?.x ?? 0) > widthM / 2 ? -3.2 : 3.2), y: depthM + 2 };
}

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, far, put, stand, floor } = stage;
    put(MOON, -3.5, far, 1.2, "", 4.2);
    stage.ridge("#a56", 1.5, 0.35);
    stage.land("#e95", "#b42");
    for (const x of [-13, 0, 15])
      put(
        [
          ["#b54", "M-26 0l8-9 2-5H8l3 6 13 8z"],
          ["#0122", "M2-14h6l3 6 13 8H6z"],
        ],
        x,
        far,
      );
    stage.strew(150, [-22, 22, -7, far - 1], (x, y, roll) =>
      put(TUFT, x, y, 0.8 + roll * 1.4, roll < 0.5 ? "#dc7" : "#895"),
    );
    for (const x of [-11, 9, 12.5]) stand(0.8, DISH, x, back + 3);
    floor("#ccc", -1.5, back + 0.6, -edge - 0.8, edge + 0.8);
    for (const along of steps(-6, 11, 2)) {
      if (along < edge + 1) floor("#0002", -1.5, back + 0.6, along, along + 0.04);
      if (along > -1 && along < back) floor("#0002", along, along + 0.04, -edge - 0.8, edge + 0.8);
    }
    floor("#fc2", -1.9, -1.4, -edge - 0.8, edge + 0.8);
    for (const x of steps(-edge - 0.8, edge + 0.5, 0.8)) floor("#223", -1.9, -1.4, x, x + 0.4);
    pen.blob("#0000", { x: edge, y: back * 0.48 }, Math.min(4, back / 2), pen.camera.tilt * 0.85);
    pen.stroke("#fc2", pen.camera.see({ x: 0, y: 0 }).perM * 0.12);
    pen.sprite(TOWER, padOf(yard));
    put(HANGAR, -3.4, back, 1, stage.pane);
    stage.letter("APRON 2", "#235", 0.7, [-3.4, back, 2.4]);
    stage.lamp("#cef7", 4.5, [3.2, back + 2, 2]);
    for (const x of pen.isDark ? [] : [-3.2, -9, 10]) stand(0.7, KANGAROO, x, x < -5 ? 4 : -3.6, 1.2);
  },
  live(pen, yard, { blastSeconds = -1, seconds }) {
    const pad = padOf(yard);
    const flown = Math.max(0, blastSeconds);
    const rocket = { ...pad, z: flown * flown * 1.6 };
    if (blastSeconds >= 0 && flown < SMOKE_SECONDS) {
      pen.sprite(FLAME, rocket, { scale: 1 + Math.sin(seconds * 40) / 12 });
      pen.ctx.beginPath();
      for (const puff of range(10)) {
        const { x, y, perM } = pen.camera.see({
          ...pad,
          x: pad.x + (puff - 4.5) * Math.sqrt(flown) * 0.7,
          z: scatter(puff),
        });
        const radius = perM * Math.min(1.1, 0.3 + flown) * (0.6 + scatter(puff + 9) / 2);
        pen.ctx.moveTo(x + radius, y);
        pen.ctx.arc(x, y, radius, 0, 7);
      }
      pen.ctx.globalAlpha = 1 - flown / SMOKE_SECONDS;
      pen.fill("#fdbf");
      pen.ctx.globalAlpha = 1;
      if (flown < 1.2) {
        pen.blob("#0000", pad, flown * 14, 0.45);
        pen.stroke("#fec8", 8 - flown * 6);
      }
    }
    if (flown < SMOKE_SECONDS) pen.lamplit.stamp(ROCKET, rocket, { reach: 27 });
  },
  bed: {
    topM: 0.2,
    base(pen, bed) {
      const widthM = bed.widthM / 3;
      for (const pallet of range(3))
        drawSlab(
          pen,
          { ...bed, x: bed.x + pallet * widthM + 0.04, widthM: widthM - 0.08 },
          0,
          0.2,
          "#247",
          "#36a",
        );
    },
    whole: () => [
      [
        ["#eca", SACK],
        ["#b96", "M-2-4.4h4", 0.7],
        ["", "M0-.3Q-2-1-1.5-2.8L0-1.6l1.5-1.6Q2-1 0-.3"],
      ],
    ],
    harmed: [
      ["#db4", dot(0.5, 0.5, 3.2, 1.3)],
      ["#975", "M-3 0l.5-3L-1-2l1-1.5L1.5 0z"],
    ],
  },
  anchors: {
    gantry: {
      pole: ["#d43", 0.2],
      head: [["#f33f", "M0-2.2h.1", 1.6]],
      foot: [
        ["#fff", "M0-4v-12", 1.9, 4, 4],
        ["#556", "M-3 1l1-3h4l1 3z"],
      ],
    },
    "tie-down": { pole: ["#fc2", 0.36], foot: [["#223", "M0-2v-9", 3.4, 1.8, 2]] },
  },
  things: {
    beehive: BEEHIVE,
    esky: ESKY,
    rover: [
      ["#789", "M-5-2l2-3h6l2 3M3-7v-5M0-2v-3", 0.7],
      ["#eb3", "M-5-4v-3.5H5V-4z"],
      ["#248", "M-8-8l1-2h8v2z"],
      ["#fff", "M2.5-12.5h2", 2.2],
      ["#223", "M4.5-12.5h.1", 1.2],
      ...wheels(5, 1.7),
      ...wheels(0, 1.7),
    ],
    spacesuit: [
      ["#fff", "M-1.3-1v-8h2.6v8M-2-9l-2 4M2-9l2 4M0-5v-4", 2.3],
      ["#fff", dot(0, -12, 2.8)],
      ["#d92", dot(0, -12, 1.9, 1.5)],
      ["#e43", "M-1-7.5h2", 1.2],
    ],
    mailbag: [
      ["#d33", "M-4 0q-2-6 2.5-8l-1-2h5l-1 2Q6-6 4 0z"],
      ["#fff", "M-2.3-5.5h4.6v3.2h-4.6z"],
      ["#d33", "M-2.3-5.5L0-3.7l2.3-1.8", 0.4],
    ],
    "countdown clock": [
      ["#334", "M-4 0v-5h-2v-6H6v6H4v5H3v-5h-6v5z"],
      ["#f43f", "M-4.5-9.5h2v3h-2zM-1-9.5h2v3h-2zM3.5-9.5v3", 0.6],
    ],
    "baggage tug": [
      ["#334", "M-4-6v-5h5l1 5", 0.7],
      ["#fc2", "M-7-2v-5h3l1 2h3l1-2 6 1v4z"],
      ...wheels(4.2, 1.9),
    ],
    windsock: [
      ["#889", "M0 0v-16", 0.7],
      ["#f62", "M0-16.5l9 2.5v1.5H0z"],
      ["#fff", "M3-15.7l2.5.7v2.5H3z"],
    ],
  },
  people: [
    figure({
      skin: "#eb8",
      hair: "#112",
      top: "#fff",
      legs: ["#fff", "M-2.5-8h5l.6 5h-6.2z"],
      over: [
        ["#112", BUN],
        ["#27c", "M-1-12.5l1 3 1-3", 0.5],
      ],
    }),
    figure({
      skin: "#753",
      hair: "#111",
      top: "#f72",
      legs: ["#235", TROUSERS],
      over: [
        ["#fff", CAP],
        ["#eff", "M-2.2-9h4.4", 0.8],
      ],
    }),
  ],
} satisfies Site;
