import { BLOSSOM, drawLawn, GUM, MAGPIE } from "../kit/bush.ts";
import { BUN, CAP, figure, SKIRT, TROUSERS } from "../kit/figure.ts";
import { pots, pottedTree, scooter, table, VAN } from "../kit/props.ts";
import { pick, stageOf, steps } from "../kit/stage.ts";
import { cottage, drawOutbuildings, GARDEN_THINGS, HOUSE_ANCHORS, VEGETABLES } from "../kit/suburb.ts";
import { dot, type Sprite } from "../pen.ts";
import type { Site } from "../site.ts";

function flats(brick: string): Sprite {
  const storeys = "M-15-12h30M-15-26h30M-15-40h30M-15-54h30";
  return [
    [brick, "M-19 0v-64h38V0z"],
    ["#0123", "M14 0v-64h5V0z"],
    ["", storeys, 7, 6, 4.5],
    ["#eed", "M-20-64h40M-17-7h18M-17-21h18M-17-35h18M-17-49h18", 2.6, 99, 0],
    ["#445", "M5-65v-8M1-72h8M2-70h6", 0.5],
  ];
}

const TRAIN: Sprite = [
  ["#976", "M-300-6h600", 12, 4, 14],
  ["#a87", "M-300-13h600", 4, 600, 0],
  ["#cdd", "M-90-20H90", 10, 44, 1.3],
  ["", "M-88-22H88M-88-18H88", 2, 3, 1.5],
  ["#fc2", "M-90-20H90", 9, 3, 19.6],
];

const ARCHES: Sprite = [
  ["#fff", "M-14 0v-24h28V0z"],
  ["#743", "M-12 0v-15a5 5 0 0 1 10 0V0zM2 0v-15a5 5 0 0 1 10 0V0z"],
  ["", "M4.5-9v-7h5v7z"],
  ["#fff", "M-34-3.5h22M12-3.5h22", 7, 1, 1.4],
  ["#fff", "M-34-7h22M12-7h22", 1.2],
];

const BIN: Sprite = [
  ["#264", "M-2.4 0L-3-8h6L2.4 0z"],
  ["", "M-3-8.3h6", 1.4],
];

const POWER_POLE: Sprite = [
  ["#654", "M0 0v-58M-7-53H7M-5-48H5", 1.5],
  ["#334", "M-200-56Q-100-38-6-54 100-38 200-56M-200-51Q-100-33 4-49 100-33 200-51", 0.25],
];

export default {
  scenery(pen, yard) {
    const flatsNextDoor = yard.buildings.find(({ kind }) => kind === "neighbour");
    const stage = stageOf(pen, yard, flatsNextDoor);
    const { edge, back, far, pane, put, stand, floor, boards } = stage;
    const [house = { x: 2, widthM: 7 }] = yard.buildings;
    stage.ridge("#679", 1.2, 0.5);
    stage.land("#bb9", "#bb5");
    put(TRAIN, 4, far, 1.1, pane);
    for (const x of [-17, 13, 19]) put(flats(x > 15 ? "#b65" : "#dca"), x, back + 5, 0.8, pane);
    put(GUM, 9, back + 3);
    put(flats("#dba"), -10, back + 2, 0.9, pane);
    put(flats("#b54"), -5.2, back + 1.5, 1.05, pane);
    put(POWER_POLE, 5.6, back + 1);
    drawLawn(stage, "#993");
    floor("#ccb", -2.7, back, edge, edge + 1.5);
    floor("#ccb", -2.7, -1.3);
    floor("#556", -20, -2.7);
    floor("#556", -3, back + 6, edge + 1.5, edge + 6);
    for (const along of steps(-20, 20, 2)) {
      floor("#eed", -5, -4.88, along, along + 1);
      floor("#0002", -2.7, -1.3, along, along + 0.04);
      if (along > -3 && along < back) floor("#eed", along, along + 1, edge + 3.7, edge + 3.82);
    }
    boards(["#687", "#576"], 0.15, 1.6, [-24, back], [edge, back]);
    boards(["#687", "#576"], 0.15, 1.5, [-edge, back], [-edge, -1.2]);
    const front = [...cottage(house.widthM * 5, "#eb7", "#d63"), ...ARCHES];
    pen.sprite(front, { x: house.x + house.widthM / 2, y: back }, { colour: pane });
    stage.lamp("#fc67", 2.5, [0.5, back, 2]);
    boards(["#b64", "#c75"], 0.4, 0.6, [edge, back], [edge, -1.2], [-edge, -1.2]);
    for (const x of steps(-edge, edge + 1, edge / 2))
      put([["#fff", `M-2 0v-7h4v7z${dot(0, -8.5, 1.7)}`]], x, -1.2);
    drawOutbuildings(pen, yard);
    stage.strew(6, [edge + 7, edge + 12, 0, back], (x, y) => stand(1, BLOSSOM, x, y, 1.2, "#f6a"));
    for (const bin of [0, 1, 2])
      stand(0.4, BIN, 2.7 + bin * 0.75, -2.5, 1, pick(["#d33", "#fd3", "#8c4"], bin / 3));
    stand(1.8, VAN, -2.5, -4, 1.25);
    put(
      [
        ["#9aa", "M0 0v-24", 0.8],
        ["#fff", "M-8-26H8v4H-8z"],
      ],
      edge + 1,
      -2,
    );
    stage.letter("STATION ST", "#123", 0.32, [edge + 1, -2, 2.7]);
    if (!pen.isDark) put(MAGPIE, 5.2, back + 1, 1, "", 6.3);
  },
  bed: VEGETABLES,
  anchors: HOUSE_ANCHORS,
  things: {
    ...GARDEN_THINGS,
    "fig-tree": pottedTree("#748"),
    scooter: scooter("#7dc"),
    "olive tins": pots("#db3", "#6b5"),
    passata: [...table("#fff"), ["#d21", "M-4.5-7.5h9", 4, 1.7, 0.7], ["#b21", "M-4-10.3h9", 2, 0.7, 1.7]],
    pigeons: [
      ["#754", "M-3 0v-5M3 0v-5", 0.9],
      ["#7ab", "M-5-4v-6l5-3 5 3v6z"],
      ["#223", "M-3-6v-2M0-6v-2M3-6v-2", 1.7],
      ["#dde", "M-3-13l3-1q1-3 2.5-1l1 .3-1 .4q0 2-3 1.6z"],
    ],
    "concrete lion": [
      ["#bba", "M-4 0v-2h8v2zM-3.5-2q0-4 4-5l2.5 1v4z"],
      ["#998", dot(1.3, -7.5, 2.8)],
      ["#ddc", dot(1.7, -7.3, 1.6)],
      ["#444", "M1.1-7.7h.1M2.4-7.7h.1M1.7-6.7h.1", 0.5],
    ],
    "pizza oven": [
      ["#b54", "M-5 0v-4H5v4zM1-8v-5h2v5z"],
      ["#edc", "M-5-4a5 6 0 0 1 10 0z"],
      ["#f82f", "M-2-4a2 3 0 0 1 4 0z"],
    ],
  },
  people: [
    figure({
      skin: "#da8",
      hair: "#ddd",
      top: "#334",
      legs: ["#334", SKIRT],
      over: [
        ["#ddd", BUN],
        ["#fff", "M-1.5-10h3l.8 6h-4.6z"],
      ],
    }),
    figure({ skin: "#c96", hair: "#777", top: "#fff", legs: ["#654", TROUSERS], over: [["#555", CAP]] }),
  ],
} satisfies Site;
