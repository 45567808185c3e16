import { drawBush, GUM, MAGPIE, TREE } from "../kit/bush.ts";
import { BUN, figure, SHORTS, SKIRT, SUN_HAT, TROUSERS } from "../kit/figure.ts";
import { BOLT, CAKE, PENNANT, pots, table } from "../kit/props.ts";
import { drawSlab, pick, stageOf, steps } from "../kit/stage.ts";
import { cornersOf, type Sprite } from "../pen.ts";
import type { Site } from "../site.ts";

const CRAYONS = ["#e43", "#fc2", "#4b5", "#fff", "#c6d"];

const SCHOOLHOUSE: Sprite = [
  ["#b54", "M-55 0v-26H55V0z"],
  ["#576", "M-58-25l8-12H50l8 12z"],
  ["#0002", "M-50-31H50", 12, 0.5, 1.7],
  ["#fed", "M-5-42v-11H5v11z"],
  ["#576", "M-7-53l7-8 7 8zM-3-44v-6q3-3 6 0v6z"],
  ["#fc3", "M-2.4-45.5q.6-4.5 2.4-4.5t2.4 4.5z"],
  ["#c65", "M-17 0v-28L0-43l17 15V0z"],
  ["#fed", "M-19-27L0-44l19 17M-55-5h38M17-5h38", 1.6],
  ["#fed", "M-52-14h33M21-14h33", 14, 8, 3.5],
  ["", "M-51-14h33M22-14h33", 12, 2.7, 0.6, 2.7, 5.5],
  ["#fed", "M-7 0v-13a7 6 0 0 1 14 0V0zM-13-27h26v5.5h-26z"],
  ["#247", "M-5.5 0v-13a5.5 4.5 0 0 1 11 0V0z"],
];

const STALL: Sprite = [
  ["#eee", "M-9 0v-16M9 0v-16", 0.8],
  ["#fff", "M-11-14l3-7H8l3 7z"],
  ["", "M-9-21h3l-2 7h-3zM-2-21h4l.5 7h-5zM6-21h3l2 7H8zM-9 0v-6H9v6z"],
  ["#643", "M-7-7h14", 2, 2, 1],
];

const CASTLE: Sprite = [
  ["#d94", "M-2.3 0l.4-4.5h.9v1h.6v-1h.8v1H1v-1h.9L2.3 0z"],
  ["#853", "M0-.5v-.8", 1],
];

const PUPIL = figure({
  skin: "#da8",
  hair: "#532",
  top: "#fc2",
  legs: ["#264", SHORTS],
  over: [["#264", SUN_HAT]],
});

export default {
  scenery(pen, yard) {
    const stage = stageOf(pen, yard);
    const { edge, back, put, stand, floor, garland } = stage;
    stage.ridge("#587", 2.2, 0.45);
    stage.land("#bc7", "#8a5");
    drawBush(stage, 14);
    for (const x of [-11, -6.5, 6.2, 12]) put(GUM, x, back + 2.5, 1.2);
    floor("#998", -20, back + 0.5);
    floor("#fc3", -0.9, back - 0.5, -edge - 0.15, edge + 0.15);
    floor("#667", -0.75, back - 0.65, -edge, edge);
    // A netball court, painted on the asphalt.
    for (const y of [back / 3, (2 * back) / 3]) floor("#ddd", y - 0.7, y - 0.6, -edge, edge);
    for (const [x, y, radius] of [
      [0.22, 0.2, 1.7],
      [0.8, 0.68, 1.4],
      [0.72, 0.1, 0.8],
      [0.16, 0.75, 0.9],
    ] as const)
      pen.blob(
        x < 0.5 ? "#c76" : "#7a7",
        { x: x * yard.widthM, y: y * back },
        (radius * back) / 8,
        pen.camera.tilt * 0.85,
      );
    put(SCHOOLHOUSE, 0, back, 1, stage.pane);
    stage.letter("FETE SAT", "#c33", 0.55, [0, back, 2.62]);
    stage.lamp("#fd66", 3, [0, back, 2]);
    for (const side of [-1, 1]) {
      garland(PENNANT, CRAYONS, [side * 0.6, back, 6], [side * 9, back, 3]);
      stage.strew(4, [edge + 1.8, edge + 5.5, -1, back], (x, y, roll) =>
        stand(1.1, STALL, side * x, y, 1.1, pick(["#e43", "#39c", "#4b5"], roll)),
      );
    }
    for (const hop of steps(0, 8, 1)) {
      const x = hop * 0.9 - 4.5;
      for (const y of hop % 3 === 2 ? [-3.2, -2.3] : [-2.75])
        floor(pick(CRAYONS, hop / 5 + 0.01), y, y + 0.8, x, x + 0.8);
      stage.letter(`${hop + 1}`, "#234", 0.55, [x + 0.4, hop % 3 === 2 ? -3 : -2.55]);
    }
    if (pen.isDark) return;
    for (const [x, y] of [
      [3.6, -2.6],
      [4.5, -2.2],
      [-3.4, back - 0.3],
      [-2.7, back - 0.3],
      [4.4, back - 0.3],
      [-8, 2],
      [8.5, 4],
    ] as const)
      stand(0.3, x > 0 ? PUPIL.pleased : PUPIL.waiting, x, y, 0.62);
    put(MAGPIE, -3.6, back, 1.1, "", 4.35);
  },
  bed: {
    topM: 0.2,
    base(pen, bed) {
      drawSlab(pen, bed, 0.18, 0.2, "#853", "#b75");
      pen.shape("#fd9", cornersOf(bed, 0.2));
    },
    whole: () => [
      CASTLE,
      [...CASTLE, ["#e33", "M0-4v-4l2.5 1L.3-6v2z"]],
      [["#e43", "M-1.3 0l-.5-3h3.6l-.5 3z"]],
      CASTLE,
      [],
    ],
    harmed: [["#a74", "M-3.5 1q2-3 3.5-2.5T3.5 1z"]],
  },
  anchors: {
    tree: TREE,
    wall: BOLT,
    post: { pole: ["#fc2", 0.17], foot: [["#e43", "M0-1v-7", 2.8]] },
    flagpole: {
      pole: ["#fff", 0.11],
      head: [
        ["#138", "M0-8q3-1 5 0t5 0v5.5q-3 1-5 0t-5 0z"],
        ["#fff", "M0 0v-8.5M1-7l3 2M4-7L1-5M2.5-3.7h.1M7.5-6.5h.1M6.3-5h.1M8.7-5.2h.1M7.5-3.4h.1", 0.7],
      ],
    },
    "climbing-frame": {
      foot: [
        ["#fc2", "M-6.5-5h13M-5-10H5M-3-15h6M-3 0l3-20L3 0", 0.7],
        ["#e43", "M-8 0L0-20 8 0", 1.2],
      ],
    },
  },
  things: {
    cake: CAKE,
    "bean experiment": pots("#fff", "#8d5"),
    volcano: [
      ...table("#4b5"),
      ["#754", "M-4.5-5.5l3-6.5h3l3 6.5z"],
      ["#f41", "M-1.3-12l-.7 3M0-15v7M1.3-12l1 2M-2-14.5h.1M2-15h.1", 1.1],
    ],
    piano: [
      ["#532", "M-6.5 0v-11h13V0H5v-2H-5v2z"],
      ["#fff", "M-6-6.2H6v2H-6zM-1.5-10h3v3h-3z"],
      ["#111", "M-5.3-5.7h11", 1.1, 0.5, 0.7],
    ],
    "guinea-pigs": [
      ["#c96", "M-6.5 0v-8h13v8z"],
      ["#543", "M-5.5-1v-6h11v6z"],
      ["#fff", "M-3.5-2.6h1.6M2-2.6h1.6", 3],
      ["#d83", "M-1.6-2.7h.1M1.7-2.7h.1", 2.8],
      ["#111", "M-1.2-3h.1M1.3-3h.1", 0.6],
      ["#e43", "M-7-8.3H7", 1.3],
    ],
    "worm-farm": [
      ["#343", "M-3 0v-2h-1v-6h8v6H3v2H2v-2h-4v2z"],
      ["#6a5", "M-4-4h8M-4-6h8M-4-8h8", 0.6],
      ["#f9a", "M0-8.5q-2-2 0-2.5t1-2", 1.2],
    ],
    bubbler: [
      ["#abb", "M-1.2 0v-6L-3.5-8h7L1.2-6v6z"],
      ["#bef", "M-1-8q1-5 3 0", 0.7],
    ],
    "book box": [
      ["#754", "M0 0v-6", 1.4],
      ["#fed", "M-4-5v-7l4-3 4 3v7z"],
      ["#9cd", "M-3-6v-5.5h6V-6z"],
      ["#c43", "M-2.5-7.7h5", 3.2, 0.9, 0.4],
      ["#c43", "M-5-11.5l5-4 5 4", 1.2],
    ],
  },
  people: [
    figure({
      skin: "#eb9",
      hair: "#a42",
      top: "#fff",
      legs: ["#c35", SKIRT],
      over: [
        ["#a42", BUN],
        ["#ec8", SUN_HAT],
      ],
    }),
    figure({
      skin: "#eb8",
      hair: "#222",
      top: "#adf",
      legs: ["#445", TROUSERS],
      over: [["#264", "M0-12.5v3.5", 1]],
    }),
  ],
} satisfies Site;
