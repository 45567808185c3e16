import { at, range } from "../../../shared/core/lists.ts";
import { clamp, lerp } from "../../../shared/core/maths.ts";
import { centreOf, type Point3, surfacePoint } from "../../../shared/rigging/preview/sail.ts";
import { heightOf } from "../../../shared/rigging/preview/shelter.ts";
import type { Tension } from "../../../shared/rigging/schema/rig.ts";
import { scratchCanvas } from "../../base/ui/canvas.ts";
import type { Pen } from "./pen.ts";
import { NOTABLE_POND_KG, type Scene, type SceneCorner } from "./scene.ts";

/** How far the middle hangs, and how far the edges curve in as a share of the width. */
const CUT: Record<Tension, { sagM: number; scallop: number }> = {
  slack: { sagM: 0.6, scallop: 0.2 },
  firm: { sagM: 0.22, scallop: 0.14 },
  tight: { sagM: 0.02, scallop: 0.08 },
};

const FULL_BELLY_MS = 26;

/** A sail with no corner left flies this long, this high, and lands this far downwind, bunched to this share of its size. */
const FLIGHT = { seconds: 1.6, riseM: 3.5, awayM: 4.6, bunched: 0.5 };

/** Where a corner of a sail that has lost all four is. Its flight follows the wind that took it, and it stays where it lands. */
function flown(
  { corners, tornBy, wind, windMs, seconds }: Scene,
  corner: SceneCorner,
  index: number,
): Point3 {
  const way = tornBy ?? wind;
  const share = Math.min(1, ...corners.map((it) => (it.looseSeconds ?? 0) / FLIGHT.seconds));
  const centre = centreOf(corners);
  const size = lerp(1, FLIGHT.bunched, share);
  const [cos, sin] = [Math.cos(share * 2.2) * size, Math.sin(share * 2.2) * size];
  const [dx, dy] = [corner.x - centre.x, corner.y - centre.y];
  const restM = (index % 2 ? 1.3 : 0.1) + (Math.sin(seconds * 12 + index) * windMs) / 120;
  return {
    x: centre.x + way.x * FLIGHT.awayM * share + dx * cos - dy * sin,
    y: centre.y + way.y * FLIGHT.awayM * share + dx * sin + dy * cos,
    z: lerp(corner.z, restM, share) + Math.sin(share * Math.PI) * FLIGHT.riseM,
  };
}

/** Where a corner that has let go is flying, or lying once the wind has dropped. */
function whipped(scene: Scene, corner: SceneCorner, index: number): Point3 {
  const { wind, seconds, corners } = scene;
  const holding = corners.filter((it) => it.looseSeconds === undefined);
  if (holding.length === 0) return flown(scene, corner, index);
  const root = centreOf(holding);
  const lift = Math.min(1, scene.windMs / 14) ** 2;
  const streamM = (4 - holding.length) * lift * 0.8;
  const phase = seconds * 13 + index * 2;
  const free = {
    x: lerp(root.x, corner.x, 0.7) + wind.x * streamM + Math.sin(phase) * lift,
    y: lerp(root.y, corner.y, 0.7) + wind.y * streamM + Math.cos(phase * 0.7) * lift * 0.7,
    z: lerp(0.1, heightOf(corners) * 0.7 + Math.sin(phase * 1.3) * 1.3, lift),
  };
  const share = Math.min(1, (corner.looseSeconds ?? 0) * 5);
  return {
    x: lerp(corner.x, free.x, share),
    y: lerp(corner.y, free.y, share),
    z: lerp(corner.z, free.z, share),
  };
}

const ROPE_SHARE = 0.12;

function ropeEnd({ corners }: Scene, { x, y, z }: SceneCorner): Point3 {
  const centre = centreOf(corners);
  return { x: lerp(x, centre.x, ROPE_SHARE), y: lerp(y, centre.y, ROPE_SHARE), z };
}

export type Surface = (u: number, v: number) => Point3;

/** The cloth at this moment: the model's twisted surface, with the sag, belly and ripple that the eye expects. */
export function clothSurface(scene: Scene): Surface {
  const { wind, seconds } = scene;
  const tips = scene.corners.map((it, index) =>
    it.looseSeconds === undefined ? ropeEnd(scene, it) : whipped(scene, it, index),
  );
  const isLoose = scene.corners.some((it) => it.looseSeconds !== undefined);
  const { sagM, scallop } = CUT[isLoose ? "slack" : scene.tension];
  const blow = Math.min(1.3, (scene.windMs / FULL_BELLY_MS) ** 2);
  const bellyM = blow * (0.6 + sagM) * (1 + 0.3 * Math.sin(seconds * 5));
  const pondM = Math.min(1.3, Math.sqrt(scene.pondKg) / 9);
  const rippleM = Math.min(0.1, scene.windMs / 180) + (isLoose ? Math.min(1, blow * 3) : scene.flog) * 0.3;
  return (u, v) => {
    const [acrossU, acrossV] = [4 * u * (1 - u), 4 * v * (1 - v)];
    const flat = surfacePoint(tips, lerp(u, 0.5, scallop * acrossV), lerp(v, 0.5, scallop * acrossU));
    const give = (acrossU + acrossV) / 2;
    const downwindM = flat.x * wind.x + flat.y * wind.y;
    const wave = Math.sin(downwindM * 2.4 - seconds * 15) + 0.5 * Math.sin((u - v) * 7 + seconds * 9);
    return {
      x: flat.x + wind.x * bellyM * give * 0.6,
      y: flat.y + wind.y * bellyM * give * 0.6,
      z: Math.max(0.05, flat.z + (bellyM - sagM + wave * rippleM) * give - pondM * acrossU * acrossV),
    };
  };
}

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
  swatch ??= scratchCanvas(SIDE);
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

/** How many cells the mesh has each way, and where the seams run. */
const CELLS = { fine: 12, hurried: 8 };
const SEAMS = [0.25, 0.5, 0.75];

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
  const cells = pen.isHurried ? CELLS.hurried : CELLS.fine;
  const across = cells + 1;
  const steps = range(across);
  const mesh = steps.flatMap((row) => steps.map((column) => surface(column / cells, row / cells)));
  const rowOf = (row: number): Point3[] => mesh.slice(row * across, (row + 1) * across);
  const columnOf = (column: number): Point3[] => steps.map((row) => at(mesh, row * across + column));
  pen.ctx.beginPath();
  pen.trace([...rowOf(0), ...columnOf(cells), ...rowOf(cells).reverse(), ...columnOf(0).reverse()]);
  pen.ctx.fillStyle = clothFill(pen, mesh, across) ?? "#f26b1d";
  pen.ctx.globalAlpha = scene.isClear ? 0.66 : 1;
  pen.ctx.fill();
  pen.ctx.globalAlpha = 1;
  pen.stroke("#8f2f00ff", 4);
  pen.stroke("#ffb36bff", 1.5);
  pen.ctx.beginPath();
  for (const seam of SEAMS) pen.trace(columnOf(seam * cells));
  pen.hairline("#7a260070");
  if (scene.pondKg >= NOTABLE_POND_KG) drawPond(pen, surface, scene);
  else if ((scene.pool ?? 0) > 0.15) drawPond(pen, surface, { ...scene, pondKg: (scene.pool ?? 0) * 60 });
  [surface(0, 0), surface(1, 0), surface(1, 1), surface(0, 1)].forEach((tip, index) => {
    const corner = at(scene.corners, index);
    const { share = 0.25, looseSeconds } = corner;
    if (looseSeconds === undefined) pen.line("#fff6e0ff", 0.03 + share * share * 1.3, [corner, tip]);
    pen.blob("#39424fff", tip, 0.11);
    pen.stroke("#eef2f6ff", 2);
  });
}
