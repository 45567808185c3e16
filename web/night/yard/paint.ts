import { at } from "../../../shared/core/lists.ts";
import { centreOf } from "../../../shared/rigging/preview/sail.ts";
import type { Anchor, Yard } from "../../../shared/rigging/schema/yard.ts";
import { bentCorners } from "./anchors.ts";
import { drawCloth } from "./cloth.ts";
import type { Pen } from "./pen.ts";
import { anchorPieces, drawFromBack, gardenPieces, type Piece } from "./pieces.ts";
import type { Scene } from "./scene.ts";

/** The cloth hangs over all that is low, so it goes in front of everything but the anchors that stand before it. */
function drawWithSail(pen: Pen, yard: Yard, scene: Scene, low: readonly Piece[]): void {
  const corners = bentCorners(yard, scene);
  const sailY = corners.length === 4 ? centreOf(corners).y : Number.NEGATIVE_INFINITY;
  const anchors = anchorPieces(pen, yard, scene);
  // Nothing may hide the sail but the posts that hold it up.
  const isHolding = ({ id, kind }: Anchor): boolean =>
    kind === "post" && corners.some((it) => it.anchor === id);
  const inFront = anchors.filter(([y], index) => y < sailY && isHolding(at(yard.anchors, index)));
  const lowInFront = low.filter(([y]) => y < 0);
  drawFromBack([...low, ...anchors].filter((it) => !inFront.includes(it) && !lowInFront.includes(it)));
  if (corners.length === 4) drawCloth(pen, { ...scene, corners });
  else pen.line("#f26b1dff", 0.11, corners);
  drawFromBack([...inFront, ...lowInFront]);
}

/** Everything that can move. */
export function paintScene(pen: Pen, yard: Yard, scene: Scene): void {
  if (scene.patch.length > 2) pen.shape("#0a2a3a40", scene.patch);
  drawWithSail(pen, yard, scene, gardenPieces(pen, yard, scene));
}
