import { sortBy } from "../../shared/core/lists.ts";
import { centreOf } from "../../shared/rigging/preview/sail.ts";
import type { Yard } from "../../shared/rigging/schema/yard.ts";
import { drawCarport } from "./buildings.ts";
import { drawCloth } from "./cloth.ts";
import { drawAnchor, drawBreakable, drawPlants } from "./fixtures.ts";
import type { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";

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
