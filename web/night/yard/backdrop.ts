import { range, sortBy } from "../../../shared/core/lists.ts";
import { lerp } from "../../../shared/core/maths.ts";
import type { Bed, Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import { drawBuilding } from "./buildings.ts";
import { mix } from "./light.ts";
import { cornersOf, type Pen, SHADOW, scatter } from "./pen.ts";
import { CANOPY, CLOUD, NORFOLK_PINE } from "./sprites.ts";

/** The far scenery is a flat painted on this line behind the lawn. */
const BEHIND_M = 2.5;
const SHORE_M = 1.1;
const HORIZON_M = 2.1;
const REACH_M = 40;

function drawSky(pen: Pen, horizonY: number): void {
  const { ctx, camera, light } = pen;
  const sky = ctx.createLinearGradient(0, 0, 0, Math.max(1, horizonY));
  light.sky.forEach((colour, index) => {
    sky.addColorStop([0, 0.6, 1][index] ?? 1, colour);
  });
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, camera.width, camera.height);
}

/** The sky, the sea, a headland, and the ground as far as the back of the street. */
export function drawDistance(pen: Pen, yard: Yard): void {
  const y = yard.depthM + BEHIND_M;
  const [west, east] = [
    { x: -REACH_M, y },
    { x: REACH_M, y },
  ];
  const haze = pen.light.sky[1];
  if (!pen.light.hasLiveSky) drawSky(pen, pen.camera.see({ x: 0, y, z: HORIZON_M }).y);
  for (const index of range(pen.light.hasLiveSky ? 0 : 14)) {
    const spot = { x: index * 3.7 - 18, y, z: HORIZON_M + 0.9 + scatter(index) * 4.5 };
    pen.sprite(CLOUD, spot, { scale: 0.6 + scatter(index + 40), colour: `${pen.light.cloud}90` });
  }
  pen.wall(mix("#2f7fa8", haze, 0.3), west, east, 0, HORIZON_M);
  pen.wall("#ffffff30", west, east, HORIZON_M - 0.06, HORIZON_M);
  const headland = range(30).map((step) => ({
    x: yard.widthM - 2 + step,
    y,
    z: HORIZON_M - 0.4 + Math.min(step * 0.45, 1.3) + Math.sin(step) * 0.14,
  }));
  pen.shape(mix("#4b7a68", haze, 0.4), [{ x: yard.widthM - 3, y }, ...headland, east]);
  for (const index of range(44)) {
    const x = index * 1.4 - 24 + scatter(index);
    const isPine = scatter(index + 7) < 0.25;
    if (isPine) pen.sprite(NORFOLK_PINE, { x, y, z: SHORE_M - 0.4 }, { scale: 1.1, colour: "#3c6657" });
    else pen.sprite(CANOPY, { x, y, z: 0.1 }, { scale: 0.4 + scatter(index + 3) * 0.25 });
  }
  pen.shape("#86a862", [west, east, { x: REACH_M, y: -3 }, { x: -REACH_M, y: -3 }]);
}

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
