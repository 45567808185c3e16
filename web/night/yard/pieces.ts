import { sortBy, sumBy } from "../../../shared/core/lists.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import { drawAnchor } from "./anchors.ts";
import { drawBed, drawBreakable, drawExtra } from "./garden.ts";
import type { Pen } from "./pen.ts";
import { clientSpot, drawPeople } from "./people.ts";
import { EMPTY_SCENE, type Scene } from "./scene.ts";
import { siteOf } from "./site.ts";

// Whatever stands in a yard, drawn from the back forwards.

/** Something to draw, and how far back it stands. */
export type Piece = readonly [y: number, draw: () => void];

export function drawFromBack(pieces: readonly Piece[]): void {
  for (const [, draw] of sortBy(pieces, ([y]) => -y)) draw();
}

export function gardenPieces(pen: Pen, yard: Yard, scene: Scene): Piece[] {
  const site = siteOf(yard.site);
  const near = pen.lamplit;
  const { beds, breakables, extras = [] } = yard;
  const client = clientSpot(yard);
  return [
    [Number.MAX_VALUE, () => site.live?.(pen, yard, scene)],
    ...beds.map((bed, index): Piece => {
      const first = sumBy(beds.slice(0, index), ({ rows, columns }) => rows * columns);
      return [bed.y + bed.depthM, () => drawBed(near, site.bed, bed, first, scene)];
    }),
    ...breakables.map((thing): Piece => [thing.y, () => drawBreakable(near, site, thing, scene)]),
    ...extras.map((extra): Piece => [extra.y, () => drawExtra(near, site, extra, scene)]),
    [client.y, () => drawPeople(near, site.people, client, scene)],
  ];
}

export function anchorPieces(pen: Pen, yard: Yard, scene: Scene): Piece[] {
  const site = siteOf(yard.site);
  return yard.anchors.map((anchor) => [anchor.y, () => drawAnchor(pen.lamplit, site, anchor, yard, scene)]);
}

/** The yard as the van finds it. */
export function paintUnrigged(pen: Pen, yard: Yard, scene: Scene = EMPTY_SCENE): void {
  drawFromBack([...gardenPieces(pen, yard, scene), ...anchorPieces(pen, yard, scene)]);
}
