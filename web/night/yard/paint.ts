import { at, range, sortBy } from "../../../shared/core/lists.ts";
import { centreOf } from "../../../shared/rigging/preview/sail.ts";
import { plantsOf } from "../../../shared/rigging/preview/shelter.ts";
import type { Anchor, Bed, Breakable, Yard } from "../../../shared/rigging/schema/yard.ts";
import { BED_M } from "./backdrop.ts";
import { drawCarport } from "./buildings.ts";
import { drawCloth } from "./cloth.ts";
import { mix } from "./light.ts";
import { type Pen, SHADOW, scatter } from "./pen.ts";
import type { Scene } from "./scene.ts";
import { BREAKABLES, CANOPY, CRACK, CROP, FOLIAGE, RUST } from "./sprites.ts";

const POLES: Record<Anchor["kind"], { colour: string; widthM: number } | null> = {
  post: { colour: "#66768c", widthM: 0.17 },
  portable: { colour: "#e8b923", widthM: 0.15 },
  fence: { colour: "#8a6542", widthM: 0.2 },
  tree: { colour: "#d9cbb4", widthM: 0.36 },
  carport: { colour: "#e9e4d6", widthM: 0.14 },
  wall: null,
  fascia: null,
};

const NEAR_TREE_M = 4;

/** From dead to thriving. They ignore the light, so that the garden can be read on the darkest night. */
const GREENS = range(11).map((step) =>
  step < 5 ? `${mix("#7a5a38", "#c9b24a", step / 5)}ff` : `${mix("#c9b24a", "#5fc94e", (step - 5) / 5)}ff`,
);

/** How far the wind has something bent just now, in radians. */
function swayOf({ wind, windMs, seconds }: Scene, phase: number): number {
  return (windMs / 90) * (wind.x + 0.5 * Math.sin(seconds * 7 + phase));
}

export function drawAnchor(pen: Pen, anchor: Anchor, scene: Scene): void {
  const pole = POLES[anchor.kind];
  const torn = Math.min(1, (scene.broken[anchor.id] ?? 0) * 4);
  const { x, y } = anchor;
  const z = anchor.heightM.high;
  if (!pole) {
    const dangling = { x: x + 1.3, y: y - 0.3 * torn, z: z - 1.6 * torn };
    if (torn > 0) pen.line("#fffaf0", 0.16, [{ x: x - 0.4, y, z }, dangling]);
    pen.blob("#39424f", { x, y, z }, 0.16);
    return;
  }
  const top = { x: x + torn * (scene.wind.x || 1) * 1.4, y, z: z * (1 - torn * 0.4) };
  pen.line(SHADOW, pole.widthM, [anchor, { x: x + z * 0.3, y: y - z * 0.08 }]);
  if (anchor.kind === "post") pen.blob("#cfcabb", anchor, 0.26, 0.5);
  if (scene.guyed === anchor.id)
    pen.line("#eef2f6ff", 0.04, [top, { x: x + (x < 6 ? -0.9 : 0.9), y: y - 0.5 }]);
  pen.line(pole.colour, pole.widthM, [anchor, top]);
  pen.line("#ffffff48", pole.widthM / 3, [
    { x: x - 0.04, y },
    { ...top, x: top.x - 0.04 },
  ]);
  if (anchor.doubt && torn === 0) pen.sprite(RUST, anchor, { scale: pole.widthM * 5 });
  if (anchor.kind !== "tree") return;
  // The bed has to show through a tree that stands in front of it.
  pen.ctx.globalAlpha = y < NEAR_TREE_M ? 0.5 : 1;
  pen.sprite(CANOPY, { ...top, z: top.z + 0.2 }, { lean: swayOf(scene, x), scale: 0.75 });
  pen.ctx.globalAlpha = 1;
}

export function drawBreakable(pen: Pen, thing: Breakable, scene: Scene): void {
  const brokenSeconds = scene.broken[thing.id];
  const topples = !["window", "glasshouse", "car"].includes(thing.kind);
  const fall = Math.min(1, (brokenSeconds ?? 0) * 4);
  pen.blob(SHADOW, thing, topples ? 0.4 : 0.8, 0.3);
  pen.sprite(BREAKABLES[thing.kind], thing, {
    lean: topples ? fall * 1.5 : 0,
  });
  if (brokenSeconds === undefined) return;
  if (!topples) pen.sprite(CRACK, thing);
  const flight = Math.min(1, brokenSeconds * 1.6);
  for (const shard of range(9)) {
    const [dx, dy] = [scatter(shard) * 2.4 - 1.2, scatter(shard + 20) * 1.2 - 0.9];
    const spot = { x: thing.x + dx * flight, y: thing.y + dy * flight, z: 6 * flight * (1 - flight) };
    pen.blob("#e8eef2ff", spot, 0.06, 0.7);
  }
}

/** `first` is where this bed's plants start in the scene's list. */
export function drawPlants(pen: Pen, bed: Bed, first: number, scene: Scene): void {
  const size = Math.min(1.15, bed.widthM / bed.columns / 0.62);
  const plants = plantsOf([bed]);
  const bare = FOLIAGE[bed.look];
  const inCrop = [...bare, ...CROP[bed.look]];
  for (let index = plants.length - 1; index >= 0; index--) {
    const health = Math.max(0, scene.plants[first + index] ?? 100) / 100;
    const { x, y } = at(plants, index);
    const spot = { x, y, z: BED_M };
    const droop = (1 - health) * (scatter(index) < 0.5 ? -1.1 : 1.1);
    pen.sprite(health > 0.65 ? inCrop : bare, spot, {
      scale: size * (0.6 + 0.4 * health),
      lean: swayOf(scene, index) + droop,
      colour: at(GREENS, Math.round(health * 10)),
    });
  }
}

function drawCarports(pen: Pen, yard: Yard, scene: Scene): void {
  const torn = yard.anchors.find(({ kind, id }) => kind === "carport" && id in scene.broken);
  for (const building of yard.buildings) {
    if (building.kind === "carport") drawCarport(pen, building, scene.wind, torn && scene.broken[torn.id]);
  }
}

export function paintShade(pen: Pen, { patch }: Scene): void {
  if (patch.length > 2) pen.shape("#0a2a3a50", patch);
}

/** The plants and the client's things. */
export function paintGarden(pen: Pen, yard: Yard, scene: Scene): void {
  let firstPlant = 0;
  for (const bed of yard.beds) {
    drawPlants(pen, bed, firstPlant, scene);
    firstPlant += bed.rows * bed.columns;
  }
  for (const thing of yard.breakables) drawBreakable(pen, thing, scene);
}

/** The sail and all that it could be tied to, from the back forwards. */
export function paintRigging(pen: Pen, yard: Yard, scene: Scene): void {
  const { corners } = scene;
  const anchors = sortBy(yard.anchors, ({ y }) => -y);
  const sailY = corners.length === 4 ? centreOf(corners).y : Number.NEGATIVE_INFINITY;
  // A tree's canopy would hide the sail, so trees always stand behind it.
  const inFront = anchors.filter(({ y, kind }) => y < sailY && kind !== "tree");
  drawCarports(pen, yard, scene);
  for (const anchor of anchors) if (!inFront.includes(anchor)) drawAnchor(pen, anchor, scene);
  if (corners.length === 4) drawCloth(pen, scene);
  else pen.line("#f26b1dff", 0.11, corners);
  for (const anchor of inFront) drawAnchor(pen, anchor, scene);
}

/** Everything that can move, from the ground up. */
export function paintScene(pen: Pen, yard: Yard, scene: Scene): void {
  paintShade(pen, scene);
  paintGarden(pen, yard, scene);
  paintRigging(pen, yard, scene);
}
