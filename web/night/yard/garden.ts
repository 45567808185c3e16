import { at, range } from "../../../shared/core/lists.ts";
import { edgesOf, plantsOf, shelterAt } from "../../../shared/rigging/preview/shelter.ts";
import type { Bed, Breakable, Extra, Point } from "../../../shared/rigging/schema/yard.ts";
import { cornersOf, type Pen, SHADOW, type Sprite, scatter } from "./pen.ts";
import type { Scene } from "./scene.ts";
import type { BedArt, Site } from "./site.ts";

/** From dead to thriving. They ignore the light, so that the garden can be read on the darkest night. */
const GREENS = ["#753f", "#a84f", "#cb5f", "#9c5f", "#5c4f"];
const COVERED = "#ffe97a";

const CRATE: Sprite = [["#c96", "M-4 0v-7h8v7z"]];
const CRACK: Sprite = [["#112", "M0-2l-4-4 3 .8-1-5L0-7l4-3-2 4 4 1-4 1 1 4z"]];
const TROLLEY: Sprite = [
  ["#d32", "M-8-9l2 9H6", 0.8],
  ["#223", "M-4 1h.1M4 1h.1", 2.2],
];

/** Things are drawn a little over life size, to be known on a phone. */
const THING_SCALE = 1.1;
const WHEELING_SECONDS = 1.4;

/** How far the wind has something bent just now, in radians. */
export function swayOf({ wind, windMs, seconds }: Scene, phase: number): number {
  return (windMs / 90) * (wind.x + 0.5 * Math.sin(seconds * 7 + phase));
}

function coverAt({ patch }: Scene, points: readonly Point[]): number[] {
  const edges = patch.length > 2 ? edgesOf(patch) : null;
  return points.map(({ x, y }) => (edges ? shelterAt(edges, x, y) : 0));
}

function lightCells(pen: Pen, bed: Bed, cells: readonly Point[], topM: number): void {
  const [widthM, depthM] = [(0.88 * bed.widthM) / bed.columns, (0.88 * bed.depthM) / bed.rows];
  pen.ctx.beginPath();
  for (const { x, y } of cells)
    pen.trace(cornersOf({ x: x - widthM / 2, y: y - depthM / 2, widthM, depthM }, topM));
  pen.fill(`${COVERED}70`);
}

/** `first` is where this bed's plants start in the scene's lists. */
export function drawBed(pen: Pen, art: BedArt, bed: Bed, first: number, scene: Scene): void {
  const cells = plantsOf([bed]);
  const cover = scene.cover?.slice(first) ?? coverAt(scene, cells);
  const pieces = pen.sprites(bed, art.whole);
  const size = Math.min(1.15, bed.widthM / bed.columns / 0.55);
  const covered = cells.filter((_, index) => (cover[index] ?? 0) >= 0.5);
  lightCells(pen, bed, covered, art.topM);
  for (let index = cells.length - 1; index >= 0; index--) {
    const level = Math.round(Math.min(100, Math.max(0, scene.plants[first + index] ?? 100)) / 25);
    const harm = 1 - level / 4;
    const piece = level > 2 ? at(pieces, index % pieces.length) : art.harmed;
    const droop = harm * (scatter(index) < 0.5 ? -1.1 : 1.1);
    if (piece.length === 0) continue;
    pen.stamp(
      piece,
      { ...at(cells, index), z: art.topM },
      {
        scale: size * (art.grows ? 1 - harm * 0.4 : level > 2 ? 1 : 0.4 + harm * 0.7),
        lean: art.grows ? swayOf(scene, index) + droop : 0,
        colour: at(GREENS, level),
        reach: 4.5,
      },
    );
  }
}

function drawShards(pen: Pen, { x, y }: Point, seconds: number): void {
  const flight = Math.min(1, seconds * 1.6);
  pen.ctx.beginPath();
  for (const shard of range(9)) {
    const spot = {
      x: x + (scatter(shard) * 2.4 - 1.2) * flight,
      y: y + (scatter(shard + 20) * 1.2 - 0.9) * flight,
      z: 6 * flight * (1 - flight),
    };
    pen.trace([spot, { ...spot, x: spot.x + 0.18 }, { ...spot, x: spot.x + shard / 50, z: spot.z + 0.14 }]);
  }
  pen.fill("#eeef");
}

export function drawBreakable(pen: Pen, { things }: Site, thing: Breakable, scene: Scene): void {
  const brokenSeconds = scene.broken[thing.id];
  const topples = !["window", "glasshouse", "car"].includes(thing.kind);
  const fall = Math.min(1, (brokenSeconds ?? 0) * 4);
  pen.blob(SHADOW, thing, topples ? 0.45 : 0.8, 0.3);
  pen.stamp(things[thing.name] ?? CRATE, thing, { lean: fall * (topples ? 1.5 : 0.15) });
  if (brokenSeconds === undefined) return;
  if (!topples) pen.stamp(CRACK, thing);
  drawShards(pen, thing, brokenSeconds);
}

export function drawExtra(pen: Pen, { things }: Site, extra: Extra, scene: Scene): void {
  const state = scene.extraStates?.[extra.id] ?? {};
  const { battered = 0, arrivedSeconds = WHEELING_SECONDS } = state;
  if (arrivedSeconds < 0) return;
  const toGo = Math.max(0, 1 - arrivedSeconds / WHEELING_SECONDS) ** 2;
  const spot = { x: extra.x + toGo * (extra.x < 6 ? -7 : 7), y: extra.y, z: toGo > 0 ? 0.15 : 0 };
  const isLost = battered >= 1;
  const isLit = !isLost && (state.isCovered ?? at(coverAt(scene, [spot]), 0) >= 0.5);
  pen.blob(isLit ? `${COVERED}99` : SHADOW, { ...spot, z: 0 }, isLit ? 0.85 : 0.65, 0.38);
  if (isLit) pen.stroke(`${COVERED}ff`, 1.5);
  if (toGo > 0) pen.stamp(TROLLEY, spot);
  const rattle = battered * swayOf(scene, extra.x) * 0.4;
  pen.stamp(things[extra.id] ?? CRATE, spot, {
    scale: THING_SCALE,
    lean: isLost ? 0.4 : rattle,
    wash: battered > 0.4 ? (isLost ? "#4449" : "#4444") : undefined,
  });
  if (battered > 0.4) pen.stamp(CRACK, spot, { scale: isLost ? 0.9 : 0.5 });
  if (isLost) drawShards(pen, spot, 1);
}
