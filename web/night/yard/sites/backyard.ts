import { range } from "../../../../shared/core/lists.ts";
import { BLOSSOM, drawBush, drawLawn, foliage, GUM, MAGPIE } from "../kit/bush.ts";
import { BUN, figure, SHORTS, SKIRT, SUN_HAT } from "../kit/figure.ts";
import { coupe, KENNEL, pottedTree } from "../kit/props.ts";
import { pick, stageOf } from "../kit/stage.ts";
import { cottage, drawOutbuildings, GARDEN_THINGS, HOUSE_ANCHORS, VEGETABLES } from "../kit/suburb.ts";
import { dot, type Sprite } from "../pen.ts";
import type { AnchorArt, Site } from "../site.ts";

const JACARANDA: Sprite = [
  ["#543", "M0 0v-14l-12-16M0-14l11-17M0-14l-1-24", 2.2],
  ...foliage(["#65a", "#87c", "#bae"], [-13, -31, 11], [13, -33, 11], [0, -43, 13]),
];

const TANK: Sprite = [
  ["#754", "M-6 0v-7H6v7M-6 0L6-7", 1],
  ["#bcc", "M-8-7v-16l8-3 8 3v16z"],
  ["#899", "M0-7v-16", 16, 0.6, 1.2],
  ["#0123", "M3-7v-18l5 2v16z"],
];

const VERANDAH: Sprite = [
  ["#fff", "M-6 0v-20H6V0z"],
  ["#266", "M-4.7 0v-19h9.4V0z"],
  ["", "M-3-17h6v7h-6z"],
  ["#bba", "M-8 1.5v-2H8v2z"],
];

const DOG: Sprite = [
  ["#789", "M-3 0v-4h5v4M-3-4l-2.5-2.5", 1.3],
  ["#789", "M-2.5-4H2l1-2.5", 3],
  ["#234", "M1.5-7l.3-3 1.4 1.5L4.5-10v3z"],
  ["#c96", "M4-6.3h1.6M2.2-.3h.6M-2.8-.3h.6", 1.3],
  ["#111", "M6.1-6.6h.1M3.8-7.2h.1", 0.7],
];

/** Its head turns until one arm points at the tie. */
const HOIST: AnchorArt = {
  draw(pen, anchor, top, { wind, windMs, seconds }) {
    const hub = { ...(anchor.hub ?? anchor), z: top.z - 0.15 };
    const [dx, dy] = [top.x - hub.x, top.y - hub.y];
    const round = (out: number): (typeof hub)[] =>
      range(5).map((arm) => {
        const [cos, sin] = [Math.cos((arm * Math.PI) / 2) * out, Math.sin((arm * Math.PI) / 2) * out];
        return {
          x: hub.x + dx * cos - dy * sin,
          y: hub.y + dx * sin + dy * cos,
          z: hub.z + (top.z - hub.z) * out,
        };
      });
    pen.blob("#ccb", { ...hub, z: 0 }, 0.3, 0.4);
    pen.line("#abb", 0.12, [
      { ...hub, z: 0 },
      { ...hub, z: hub.z + 0.5 },
    ]);
    pen.ctx.beginPath();
    for (const out of [0.5, 0.75, 1]) pen.trace(round(out));
    pen.hairline("#fff");
    pen.ctx.beginPath();
    for (const tip of round(1)) pen.trace([hub, tip]);
    pen.stroke("#cdd", 1.6);
    round(1).forEach((tip, arm, tips) => {
      const next = tips[arm + 1];
      if (!next) return;
      const blown = Math.min(0.6, windMs / 30) * (1 + Math.sin(seconds * 12 + arm) / 4);
      const peg = (share: number, hang: number): typeof hub => ({
        x: tip.x + (next.x - tip.x) * share + wind.x * blown * hang,
        y: tip.y + (next.y - tip.y) * share + wind.y * blown * hang,
        z: tip.z - (0.7 - blown * 0.7) * hang,
      });
      pen.shape(pick(["#fff", "#e55", "#fd5", "#6be"], arm / 4), [
        peg(0.3, 0),
        peg(0.7, 0),
        peg(0.7, 1),
        peg(0.3, 1),
      ]);
    });
  },
};

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, far, pane, put, stand, strew, boards } = stage;
    const [{ x: houseX, widthM } = { x: 0, widthM: 7 }] = yard.buildings;
    const home = -Math.abs(houseX + widthM / 2 - edge);
    stage.ridge("#47a", 2, 0.45);
    stage.land("#bc7", "#6a4");
    drawBush(stage, 16);
    for (const x of [-19, -11, 12, 20])
      put(cottage(30, "#dde", x % 2 ? "#687" : "#789"), x, far - 7, 0.8, pane);
    put(GUM, -6.5, back + 4, 1.15);
    put(JACARANDA, 5, back + 2.5, 1.05);
    drawLawn(stage, "#593");
    const palings = ["#c96", "#b85", "#ca7", "#a85", "#c96"];
    boards(palings, 0.22, 1.5, [-24, back], [24, back]);
    for (const side of [-1, 1]) {
      stand(2, GUM, side * (edge + 4.5), back - 2, 1.2);
      strew(7, [side * (edge + 3), side * (edge + 9), -1, back - 1], (x, y, roll) =>
        stand(1, BLOSSOM, x, y, 0.8 + roll / 2, pick(["#e33", "#fd3"], roll)),
      );
      boards(palings, 0.22, 1.5, [side * edge, back], [side * edge, -2]);
    }
    stand(0.9, TANK, home + widthM / 2 + 0.9, back - 0.1);
    stage.floor("#0123", back - 0.5, back, home - widthM / 2, home + widthM / 2 + 0.3);
    put([...cottage(widthM * 5, "#fec", "#c43"), ...VERANDAH], home, back, 1, pane);
    stage.lamp("#fc67", 2.5, [home, back, 2]);
    for (const x of [-2.4, 2.4]) put(BLOSSOM, home + x, back - 0.2, 0.6, "#8af");
    drawOutbuildings(pen, yard);
    strew(34, [-15, 15, -4.6, -2.4], (x, y, roll) =>
      put(BLOSSOM, x, y, 0.7 + roll * 0.4, pick(["#e33", "#fd3", "#fff"], roll)),
    );
    if (pen.isDark) return;
    put(MAGPIE, edge - 0.8, back, 1.1, "", 1.5);
    stand(0.5, DOG, -3.6, -0.9, 1.1);
  },
  bed: VEGETABLES,
  anchors: { ...HOUSE_ANCHORS, hoist: HOIST },
  things: {
    ...GARDEN_THINGS,
    kennel: KENNEL,
    "lemon-tree": pottedTree("#fe3"),
    monaro: coupe("#fb1"),
    chooks: [
      ["#b53", "M-7 0v-7l3-3 3 3v7z"],
      ["#fff", `${dot(2.5, -2.4, 2.3, 1.8)}${dot(4.4, -4.6, 1.1)}M0-5l2 2H.5z`],
      ["#e22", "M4.3-6h.3M5.6-4.4h.1", 1],
      ["#fff7", "M-1-3.5h8", 7, 0.2, 1],
      ["#eed", "M-7.5-6.5L-4-10l3 3h8v7H-1v-7", 0.7],
      ["#321", "M-4-1v-3", 2.2],
    ],
  },
  people: [
    figure({ skin: "#eb9", hair: "#ccc", top: "#d57", legs: ["#d57", SKIRT], over: [["#ccc", BUN]] }),
    figure({ skin: "#d97", hair: "#999", top: "#248", legs: ["#ba7", SHORTS], over: [["#864", SUN_HAT]] }),
  ],
} satisfies Site;
