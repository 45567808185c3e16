import { range, sortBy } from "../../shared/core/lists.ts";
import { lerp } from "../../shared/core/maths.ts";
import type { Bed, Point, Yard } from "../../shared/rigging/schema/yard.ts";
import { drawBuilding } from "./buildings.ts";
import { drawDistance } from "./distance.ts";
import { cornersOf, type Pen, SHADOW, scatter } from "./pen.ts";
import { CANOPY } from "./sprites.ts";

const FENCE_M = 1.5;
const PALING_M = 0.28;
const PALINGS = ["#c79a6b", "#bd8f60", "#d0a677"];
export const BED_M = 0.25;

function drawFence(pen: Pen, from: Point, to: Point): void {
  const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / PALING_M);
  const along = (paling: number): Point => ({
    x: lerp(from.x, to.x, paling / count),
    y: lerp(from.y, to.y, paling / count),
  });
  pen.line(SHADOW, 0.3, [from, to]);
  pen.wall("#8a6542", from, to, 0, FENCE_M - 0.1);
  for (const paling of range(count)) {
    const colour = PALINGS[Math.floor(scatter(paling) * PALINGS.length)] ?? "";
    pen.wall(colour, along(paling), along(paling + 0.88), 0, FENCE_M + scatter(paling + 9) * 0.08);
  }
}

function drawLawn(pen: Pen, { widthM, depthM }: Yard): void {
  for (const stripe of range(10)) {
    const plot = { x: (stripe * widthM) / 10, y: -2, widthM: widthM / 10 + 0.02, depthM: depthM + 2 };
    pen.shape(stripe % 2 ? "#9cc46a" : "#94bd63", cornersOf(plot));
  }
  pen.ctx.beginPath();
  for (const index of range(70)) {
    const [x, y] = [scatter(index) * widthM, scatter(index + 100) * (depthM + 0.5) - 0.5];
    pen.trace([
      { x: x - 0.07, y, z: 0.14 },
      { x, y },
      { x: x + 0.08, y, z: 0.18 },
    ]);
  }
  pen.stroke("#76a34f", 1.2);
  for (const index of range(16)) {
    pen.blob("#fdf8dc", { x: scatter(index + 300) * widthM, y: scatter(index + 400) * depthM }, 0.045);
  }
}

function drawBed(pen: Pen, bed: Bed): void {
  const frame = { x: bed.x - 0.12, y: bed.y - 0.12, widthM: bed.widthM + 0.24, depthM: bed.depthM + 0.24 };
  const [a, b] = cornersOf(frame);
  pen.shape(SHADOW, cornersOf({ ...frame, x: frame.x + 0.12, y: frame.y - 0.12 }));
  pen.wall("#a87c4c", a, b, 0, BED_M);
  pen.shape("#dcb680", cornersOf(frame, BED_M));
  pen.shape("#553823", cornersOf(bed, BED_M));
}

/** The neighbours' shrubs, which only a wide picture shows. */
function drawVerges(pen: Pen, yard: Yard): void {
  for (const index of range(24)) {
    const outM = 2 + scatter(index + 60) * 12;
    const spot = { x: index % 2 ? -outM : yard.widthM + outM, y: yard.depthM * (1 - index / 22) };
    pen.blob(SHADOW, spot, 1.1, 0.3);
    pen.sprite(CANOPY, spot, { scale: 0.45 + scatter(index) * 0.35 });
  }
}

/** Everything that stays still, drawn once for each size and light. */
export function drawBackdrop(pen: Pen, yard: Yard): void {
  const [frontWest, frontEast, backEast, backWest] = cornersOf({
    ...yard,
    x: 0,
    y: -2,
    depthM: yard.depthM + 2,
  });
  const solid = sortBy(
    yard.buildings.filter(({ kind }) => kind !== "carport"),
    ({ y }) => -y,
  );
  const isOutside = ({ x, widthM }: Yard["buildings"][number]): boolean =>
    x + widthM <= 0 || x >= yard.widthM;
  drawDistance(pen, yard);
  drawVerges(pen, yard);
  drawLawn(pen, yard);
  drawFence(pen, backWest, backEast);
  for (const building of solid.filter(isOutside)) drawBuilding(pen, building, yard);
  drawFence(pen, backWest, frontWest);
  drawFence(pen, backEast, frontEast);
  for (const building of solid.filter((it) => !isOutside(it))) drawBuilding(pen, building, yard);
  for (const carport of yard.buildings.filter(({ kind }) => kind === "carport"))
    pen.shape("#bdb9ad", cornersOf(carport));
  for (const bed of yard.beds) drawBed(pen, bed);
}
