import { at, range } from "../../shared/core/lists.ts";
import type { Point3 } from "../../shared/rigging/preview/sail.ts";
import { clothFill } from "./cloth-shading.ts";
import { clothSurface, type Surface } from "./cloth-shape.ts";
import type { Pen } from "./pen.ts";
import { NOTABLE_POND_KG, type Scene } from "./scene.ts";

const CELLS = 12;
const ACROSS = CELLS + 1;
const STEPS = range(ACROSS);
const SEAMS = [3, 6, 9];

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
  const mesh = STEPS.flatMap((row) => STEPS.map((column) => surface(column / CELLS, row / CELLS)));
  const rowOf = (row: number): Point3[] => mesh.slice(row * ACROSS, (row + 1) * ACROSS);
  const columnOf = (column: number): Point3[] => STEPS.map((row) => at(mesh, row * ACROSS + column));
  pen.ctx.beginPath();
  pen.trace([...rowOf(0), ...columnOf(CELLS), ...rowOf(CELLS).reverse(), ...columnOf(0).reverse()]);
  pen.ctx.fillStyle = clothFill(pen, mesh, ACROSS) ?? "#f26b1d";
  pen.ctx.fill();
  pen.stroke("#c2470aff", 2);
  pen.ctx.beginPath();
  for (const column of SEAMS) pen.trace(columnOf(column));
  pen.hairline("#7a260070");
  if (scene.pondKg >= NOTABLE_POND_KG) drawPond(pen, surface, scene);
  for (const tip of [surface(0, 0), surface(1, 0), surface(1, 1), surface(0, 1)]) {
    pen.blob("#39424fff", tip, 0.11);
    pen.stroke("#eef2f6ff", 2);
  }
}
