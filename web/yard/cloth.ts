import { at, range } from "../../shared/core/lists.ts";
import { clamp } from "../../shared/core/maths.ts";
import type { Point3 } from "../../shared/rigging/preview/index.ts";
import type { Pixel } from "./camera.ts";
import { clothSurface, type Surface } from "./cloth-shape.ts";
import { mix } from "./light.ts";
import type { Pen } from "./pen.ts";
import { NOTABLE_POND_KG, type Scene } from "./scene.ts";

const CELLS = 14;
const SHADES = range(24).map((step) =>
  step < 12 ? mix("#a83203", "#f7701c", step / 12) : mix("#f7701c", "#ffc78f", (step - 12) / 12),
);
const STEPS = range(CELLS + 1).map((step) => step / CELLS);

/** Shade cloth is a mesh, and the bed has to show through it. */
const OPACITY = 0.88;

/** Lit from the west, and from a little in front. */
function shadeOf(a: Point3, b: Point3, d: Point3): string {
  const [ux, uy, uz, vx, vy, vz] = [b.x - a.x, b.y - a.y, b.z - a.z, d.x - a.x, d.y - a.y, d.z - a.z];
  const [nx, ny, nz] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const facing = (-nx * 0.9 - ny * 0.5) / (Math.hypot(nx, ny, nz) || 1);
  return at(SHADES, clamp(Math.round(12 + facing * 15), 0, SHADES.length - 1));
}

let layer: HTMLCanvasElement | undefined;

/** The cells are laid solid on a layer of their own and then seen through as one, so that no seams show. */
function drawCells(pen: Pen, surface: Surface): void {
  const points = STEPS.flatMap((v) => STEPS.map((u) => surface(u, v)));
  const pixels = points.map(pen.camera.see);
  const { canvas } = pen.ctx;
  layer ??= document.createElement("canvas");
  if (layer.width < canvas.width || layer.height < canvas.height)
    Object.assign(layer, { width: canvas.width, height: canvas.height });
  const ctx = layer.getContext("2d");
  if (!ctx) return;
  const { left, top, width, height } = boundsOf(pixels);
  const density = canvas.width / pen.camera.width;
  ctx.setTransform(density, 0, 0, density, 0, 0);
  ctx.clearRect(left - 2, top - 2, width + 4, height + 4);
  for (const row of range(CELLS)) {
    for (const column of range(CELLS)) {
      const first = row * (CELLS + 1) + column;
      // Each cell runs on under its next neighbours, which hides the hairline between them.
      const [across, up] = [Math.min(2, CELLS - column), Math.min(2, CELLS - row) * (CELLS + 1)];
      ctx.beginPath();
      for (const index of [
        first,
        first + 1,
        first + across,
        first + across + CELLS + 1,
        first + across + up,
        first + up + 1,
        first + up,
        first + CELLS + 1,
      ]) {
        ctx.lineTo(at(pixels, index).x, at(pixels, index).y);
      }
      ctx.fillStyle = shadeOf(at(points, first), at(points, first + 1), at(points, first + CELLS + 1));
      ctx.fill();
    }
  }
  pen.ctx.globalAlpha = OPACITY;
  pen.ctx.drawImage(
    layer,
    left * density,
    top * density,
    width * density,
    height * density,
    left,
    top,
    width,
    height,
  );
  pen.ctx.globalAlpha = 1;
}

function boundsOf(pixels: readonly Pixel[]): { left: number; top: number; width: number; height: number } {
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return { left, top, width: Math.ceil(Math.max(...xs)) - left, height: Math.ceil(Math.max(...ys)) - top };
}

function drawPond(pen: Pen, surface: Surface, { pondKg, seconds }: Scene): void {
  const radius = Math.min(0.36, Math.sqrt(pondKg) / 30);
  const ring = (size: number): Point3[] =>
    range(20).map((step) => {
      const angle = (step * Math.PI) / 10;
      const slosh = size * (1 + 0.07 * Math.sin(angle * 3 + seconds * 6));
      return surface(0.5 + Math.cos(angle) * slosh, 0.5 + Math.sin(angle) * slosh);
    });
  pen.shape("#4f9fe0d8", ring(radius));
  pen.stroke("#d6efffcc", 1.5);
  pen.shape("#d6efff38", ring(radius * (seconds % 1)));
}

export function drawCloth(pen: Pen, scene: Scene): void {
  const surface = clothSurface(scene);
  const back = [...STEPS].reverse();
  drawCells(pen, surface);
  pen.ctx.beginPath();
  for (const u of [0.2, 0.4, 0.6, 0.8]) pen.trace(STEPS.map((v) => surface(u, v)));
  pen.stroke("#7a260030", 1);
  pen.line("#c2470aff", 0.07, [
    ...STEPS.map((u) => surface(u, 0)),
    ...STEPS.map((v) => surface(1, v)),
    ...back.map((u) => surface(u, 1)),
    ...back.map((v) => surface(0, v)),
  ]);
  if (scene.pondKg >= NOTABLE_POND_KG) drawPond(pen, surface, scene);
  for (const tip of [surface(0, 0), surface(1, 0), surface(1, 1), surface(0, 1)]) {
    pen.blob("#39424fff", tip, 0.11);
    pen.stroke("#eef2f6ff", 2);
  }
}
