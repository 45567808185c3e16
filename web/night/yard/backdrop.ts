import { range } from "../../../shared/core/lists.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import { drawAnchorShadow } from "./anchors.ts";
import { mix } from "./light.ts";
import { type Pen, scatter } from "./pen.ts";
import { siteOf } from "./site.ts";

const CLOUD = "M-24 0q1-4 7-4 1-6 8-5 3-8 11-5 5 0 6 6 7-2 9 4 6 0 7 4z";
const CLOUD_BELLY = "M-24 0q8-3 14-1 5-4 12-1 8-4 13-1 6 0 9 3z";

function drawSky({ ctx, camera, light }: Pen): void {
  const { width, horizon } = camera;
  const sky = ctx.createLinearGradient(0, 0, 0, Math.max(1, horizon));
  light.sky.forEach((colour, index) => {
    sky.addColorStop([0, 0.6, 1][index] ?? 1, colour);
  });
  ctx.fillStyle = sky;
  ctx.fillRect(0, 0, width, camera.height);
  const count = Math.ceil((3 * width) / Math.max(20, horizon)) + 1;
  for (const index of range(Math.min(14, count))) {
    // The higher a cloud is in the picture the nearer it is, and so the bigger.
    const height = (index * 0.382 + 0.1) % 0.8;
    const size = (horizon / 85) * (0.35 + height * 1.3);
    const x = ((index + scatter(index)) / Math.min(14, count)) * width;
    ctx.save();
    ctx.transform(index % 2 ? size : -size, 0, 0, size * (0.5 + height * 0.6), x, horizon * (0.88 - height));
    ctx.fillStyle = mix(light.sky[1], light.cloud, 0.55 + height / 2);
    ctx.fill(new Path2D(CLOUD));
    ctx.fillStyle = mix(light.sky[1], light.cloud, 0.4);
    ctx.fill(new Path2D(CLOUD_BELLY));
    ctx.restore();
  }
}

/** Everything that stays still, drawn once for each size and light. */
export function drawBackdrop(pen: Pen, yard: Yard): void {
  const { ctx } = pen;
  const site = siteOf(yard.site);
  if (!pen.light.hasLiveSky) drawSky(pen);
  site.scenery(pen, yard);
  // The work light. Dodging brightens each colour as itself, where a wash would grey them all.
  ctx.globalCompositeOperation = "color-dodge";
  if (pen.isDark) pen.glow("#a97e", { x: yard.widthM / 2, y: yard.depthM * 0.42 }, 7, pen.camera.tilt * 0.8);
  ctx.globalCompositeOperation = "source-over";
  for (const anchor of yard.anchors) drawAnchorShadow(pen, site, anchor);
  for (const bed of yard.beds) site.bed.base(pen.lamplit, bed);
}
