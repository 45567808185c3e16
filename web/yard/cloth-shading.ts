import { at } from "../../shared/core/lists.ts";
import { clamp } from "../../shared/core/maths.ts";
import type { Point3 } from "../../shared/rigging/preview/sail.ts";
import type { Pen } from "./pen.ts";

// The light on the cloth is worked out on a tiny picture, which is then stretched over the sail. That shades it
// smoothly in one fill, where a fill for each cell of the mesh would be faceted and far slower.

const SIDE = 20;
/** How many of the picture's pixels each point of the mesh bleeds across. */
const BLEED = 2;
/** Shade cloth is a mesh, and the bed has to show through it. */
const OPACITY = 0.88;

// These serve every frame. They are indexed directly, as `at` sees too many kinds of array to be quick.
const light = new Float32Array(SIDE * SIDE);
const weight = new Float32Array(SIDE * SIDE);
let swatch: CanvasRenderingContext2D | null = null;
let picture: ImageData | null = null;

/** From −1 in shadow to 1 in full light, which comes from the west and a little in front. */
function lightOn(west: Point3, east: Point3, south: Point3, north: Point3): number {
  const u = { x: east.x - west.x, y: east.y - west.y, z: east.z - west.z };
  const v = { x: north.x - south.x, y: north.y - south.y, z: north.z - south.z };
  const nx = u.y * v.z - u.z * v.y;
  const ny = u.z * v.x - u.x * v.z;
  const nz = u.x * v.y - u.y * v.x;
  return clamp((-nx * 1.4 - ny * 0.8) / (Math.sqrt(nx * nx + ny * ny + nz * nz) || 1), -1, 1);
}

function colourIn(image: ImageData): ImageData {
  const { data } = image;
  for (let pixel = 0; pixel < light.length; pixel++) {
    const level = (light[pixel] ?? 0) / (weight[pixel] || 1);
    data[pixel * 4] = 250 + level * (level < 0 ? 80 : 5);
    data[pixel * 4 + 1] = 114 + level * (level < 0 ? 64 : 84);
    data[pixel * 4 + 2] = 28 + level * (level < 0 ? 25 : 110);
    data[pixel * 4 + 3] = 255 * OPACITY;
  }
  return image;
}

/** A fill for the cloth whose mesh is these points, row by row, `across` to a row. */
export function clothFill(pen: Pen, mesh: readonly Point3[], across: number): CanvasPattern | null {
  swatch ??= Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE }).getContext("2d");
  if (!swatch) return null;
  const pixels = mesh.map(pen.camera.see);
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [cellWidth, cellHeight] = [(Math.max(...xs) - left + 1) / SIDE, (Math.max(...ys) - top + 1) / SIDE];
  light.fill(0);
  weight.fill(0);

  mesh.forEach((point, index) => {
    const west = index % across ? at(mesh, index - 1) : point;
    const east = (index + 1) % across ? at(mesh, index + 1) : point;
    const level = lightOn(west, east, mesh[index - across] ?? point, mesh[index + across] ?? point);
    const x = (at(xs, index) - left) / cellWidth - 0.5;
    const y = (at(ys, index) - top) / cellHeight - 0.5;
    for (let row = Math.max(0, Math.ceil(y - BLEED)); row < Math.min(SIDE, y + BLEED); row++) {
      for (let column = Math.max(0, Math.ceil(x - BLEED)); column < Math.min(SIDE, x + BLEED); column++) {
        const pixel = row * SIDE + column;
        const nearness = (BLEED - Math.abs(row - y)) * (BLEED - Math.abs(column - x));
        light[pixel] = (light[pixel] ?? 0) + level * nearness * nearness;
        weight[pixel] = (weight[pixel] ?? 0) + nearness * nearness;
      }
    }
  });

  picture ??= new ImageData(SIDE, SIDE);
  swatch.putImageData(colourIn(picture), 0, 0);
  const pattern = pen.ctx.createPattern(swatch.canvas, "repeat");
  pattern?.setTransform({ a: cellWidth, d: cellHeight, e: left, f: top });
  return pattern;
}
