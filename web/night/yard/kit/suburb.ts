import { range, sortBy } from "../../../../shared/core/lists.ts";
import { lerp } from "../../../../shared/core/maths.ts";
import type { Bed, Building, Yard } from "../../../../shared/rigging/schema/yard.ts";
import type { Spot } from "../camera.ts";
import { cornersOf, dot, type Pen, type Sprite } from "../pen.ts";
import type { AnchorArt, BedArt, Site } from "../site.ts";
import { TREE } from "./bush.ts";
import { BARBECUE, BEEHIVE, BOLT, GNOME, POST, pots, wheels } from "./props.ts";
import { drawSlab, steps } from "./stage.ts";

// What the backyard and the corner block share. Classic and the career lay these two out in many ways.

/** A house front under a hip roof, this far to each side of its middle. Its eaves are at −25. */
export function cottage(half: number, wall: string, roof: string): Sprite {
  const eave = half + 3;
  return [
    ["#a54", `M${half - 22}-34v-9h5v9z`],
    [wall, `M${-half} 0v-26H${half}V0z`],
    ["#0002", "M0 0v-25", half * 2, 0.3, 2.2],
    ["#fff", `M${6 - half}-14h14M${half - 20}-14h14`, 12, 99, 0],
    ["", `M${7 - half}-14h12M${half - 19}-14h12`, 10, 3.6, 0.6],
    ["#0123", `M${-half}-25H${half}v3.5H${-half}z`],
    [roof, `M${-eave}-25l15-13H${eave - 15}l15 13z`],
    ["#0002", `M${15 - eave}-31.5H${eave - 15}`, 13, 0.5, 1.7],
    ["#fff3", `M${-eave}-25l15-13v13z`],
    ["#0123", `M${eave}-25l-15-13v13z`],
    ["#ffe", `M${-eave}-25H${eave}`, 1.2],
  ];
}

/** Sheds and flats beside the yard, from the back forwards. */
export function drawOutbuildings(pen: Pen, { buildings }: Yard): void {
  for (const building of sortBy(buildings, ({ y }) => -y)) {
    const { kind, x, y, widthM, depthM, heightM } = building;
    if (kind === "carport") pen.shape("#ccb", cornersOf(building));
    if (kind !== "shed" && kind !== "neighbour") continue;
    drawSlab(pen, building, 0, heightM, kind === "shed" ? "#798" : "#c75", "#eed");
    drawIron(
      pen,
      "#9aa",
      cornersOf({ x: x + 0.1, y: y + 0.1, widthM: widthM - 0.2, depthM: depthM - 0.2 }, heightM),
    );
    for (const z of kind === "shed" ? [1.2] : [0.6, 2.1])
      for (const west of steps(x + 0.35, x + widthM - 0.7, 1.1))
        pen.wall(`${pen.light.window}ff`, { x: west, y }, { x: west + 0.75, y }, z, z + 0.8);
  }
}

/** Corrugated iron, with its ribs running from the edge a–b to the edge d–c. */
function drawIron(pen: Pen, colour: string, [a, b, c, d]: readonly [Spot, Spot, Spot, Spot]): void {
  const between = (from: Spot, to: Spot, share: number): Spot => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: lerp(from.z ?? 0, to.z ?? 0, share),
  });
  pen.shape(colour, [a, b, c, d]);
  pen.ctx.beginPath();
  for (const rib of range(12)) pen.trace([between(a, b, rib / 12), between(d, c, rib / 12)]);
  pen.hairline("#0004");
}

/** Once it goes, its roof cartwheels down the wind and its legs are bent. */
const CARPORT: AnchorArt = {
  draw(pen, { id }, _, { wind, broken }, { buildings, anchors }) {
    const carport = buildings.find(({ kind }) => kind === "carport");
    const posts = anchors.filter(({ kind }) => kind === "carport");
    if (!carport || posts[0]?.id !== id) return;
    const flown = Math.max(...posts.map((post) => broken[post.id] ?? 0));
    const buckle = Math.min(1, flown * 3);
    const { heightM, widthM }: Building = carport;
    const [a, b, c, d] = cornersOf(carport);
    for (const foot of [a, b, c, d]) {
      const top = { x: foot.x + wind.x * buckle, y: foot.y + wind.y * buckle, z: heightM * (1 - buckle / 2) };
      pen.line("#eed", 0.12, [foot, { ...foot, z: heightM / 3 }, top]);
    }
    if (flown > 3) return;
    const fly = (spot: Spot): Spot => {
      const arm = spot.x - carport.x - widthM / 2;
      return {
        x: spot.x + arm * (Math.cos(flown * 4) - 1) + wind.x * flown * flown * 5,
        y: spot.y + wind.y * flown * flown * 3,
        z: heightM + arm * Math.sin(flown * 4) + flown * 5,
      };
    };
    drawIron(pen, `${pen.lit("#9ba")}dd`, [fly(a), fly(b), fly(c), fly(d)]);
    pen.line("#ffe", 0.14, [fly(a), fly(b)]);
  },
};

export const HOUSE_ANCHORS: Site["anchors"] = {
  post: POST,
  tree: TREE,
  wall: BOLT,
  fascia: BOLT,
  fence: { pole: ["#864", 0.22] },
  carport: CARPORT,
};

const BUSHY: Sprite = [
  ["", "M0 0Q-4 0-3.8-3.6-1-3.6-.5-1.6-2.2-4.5 0-6.4 2.2-4.5.5-1.6 1-3.6 3.8-3.6 4 0 0 0"],
];

function fruiting(colour: string, length: number): Sprite[] {
  return [[...BUSHY, [colour, `M-1.4-2.4v${length}M1.3-4v${length}`, 2.2 - length / 2]]];
}

function flowering(colour: string): Sprite {
  return [...BUSHY, [colour, dot(0, -5.4, 1.9)], ["#fe6", dot(0, -5.4, 0.7)]];
}

const CROPS: Record<string, Sprite[]> = {
  chillies: fruiting("#e21", 2),
  eggplants: fruiting("#527", 1),
  zucchinis: fruiting("#fd3", 1.6),
  seedlings: [[["", "M-.3 0v-2Q-3-2-3-4.5 0-5 0-2.5 0-6 3.2-5.5 3-2.5.3-2V0"]]],
};

const LOOKS: Record<Bed["look"], Sprite[]> = {
  fruit: fruiting("#e32", 0.1),
  flower: ["#f8b", "#f54", "#f8b", "#fff", "#c6e"].map(flowering),
  leaf: [
    [
      ["", dot(-1.4, -1.5, 1.7) + dot(1.4, -1.5, 1.7) + dot(0, -2.9, 1.9)],
      ["#ce8", dot(0, -2, 1.2)],
    ],
  ],
};

/** A raised bed of corrugated iron. */
export const VEGETABLES: BedArt = {
  topM: 0.35,
  grows: true,
  base(pen, bed) {
    drawSlab(pen, bed, 0.14, 0.35, "#9ab", "#db8");
    for (const z of [0.08, 0.2])
      pen.wall(
        "#678",
        { x: bed.x - 0.14, y: bed.y - 0.14 },
        { x: bed.x + bed.widthM + 0.14, y: bed.y - 0.14 },
        z,
        z + 0.05,
      );
    pen.shape("#532", cornersOf(bed, 0.35));
  },
  whole: ({ crop, look }) => CROPS[crop] ?? LOOKS[look],
  harmed: BUSHY,
};

export const GARDEN_THINGS: Site["things"] = {
  beehive: BEEHIVE,
  barbecue: BARBECUE,
  "garden gnome": GNOME,
  "terracotta pots": pots("#c63", "#f7a"),
  birdbath: [
    ["#ccb", "M-2.4 0l1.6-1.5V-6Q-4.5-6.5-4.5-8h9Q4.5-6.5.8-6v4.5L2.4 0z"],
    ["#7ce", dot(0, -8, 3.8, 1)],
    ["#f9a", "M1.5-8.6q0-2.6 2-2.4l.6-1 1.4.8-.8.6q0 2-3.2 2z"],
  ],
  "cold frame": [
    ["#a75", "M-6 0v-3l1-4H5l1 4v3z"],
    ["#ffe", "M-6-3l1-4.5H5L6-3z"],
    ["#add", "M-4.7-5.2h9.4", 3, 4.4, 0.6],
  ],
  glasshouse: [
    ["#ffe", "M-8 0v-11l8-5.5 8 5.5V0z"],
    ["#add", "M-7-1v-9h4v9zM-2-1v-9h4v9zM3-1v-9h4v9zM-6-11l6-4 6 4z"],
    ["#595", "M-5-3h.1M5-3h.1", 3.6],
  ],
  "ride-on mower": [
    ["#223", "M-5.5-10.5L-5-7h3M2-7l-1-3", 1.2],
    ["#d33", "M-7-3v-4h6l1 2h1.5v-2.5L7-6.5V-3z"],
    ...wheels(4.4, 2.2),
  ],
};
