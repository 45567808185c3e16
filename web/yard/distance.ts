import { range } from "../../shared/core/lists.ts";
import type { Yard } from "../../shared/rigging/schema/yard.ts";
import { mix } from "./light.ts";
import { type Pen, scatter } from "./pen.ts";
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
  drawSky(pen, pen.camera.see({ x: 0, y, z: HORIZON_M }).y);
  for (const index of range(14)) {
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
