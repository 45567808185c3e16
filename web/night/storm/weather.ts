import { range } from "../../../shared/core/lists.ts";
import { edgesOf, heightOf, shelterAt } from "../../../shared/rigging/preview/shelter.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Frame } from "../../../shared/rigging/schema/storm.ts";
import type { Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Spot } from "../yard/camera.ts";
import { type Pen, scatter } from "../yard/pen.ts";
import type { Scene } from "../yard/scene.ts";

const FALL_M = 7;
const MOST_DROPS = 120;
const MOST_STONES = 80;
const MOST_FALLEN = 180;
/** The part of a hailstone's cycle that it spends bouncing. */
const BOUNCE = 0.3;
const LIGHTNING_EVERY_SECONDS = 3.7;

/** Where the drop with this number will land this time round, and how far through its fall it is. */
function dropAt(yard: Yard, index: number, cycles: number): Point & { share: number } {
  const turn = cycles + scatter(index);
  const seed = index + Math.floor(turn) * 211;
  return {
    x: scatter(seed + 1000) * (yard.widthM + 6) - 3,
    y: scatter(seed + 2000) * (yard.depthM + 3) - 2,
    share: turn % 1,
  };
}

/** Back up the slant from a place on the lawn. */
function upSlant({ x, y }: Point, drift: Point, z: number): Spot {
  return { x: x - drift.x * z, y: y - drift.y * z, z };
}

/**
 * Where something is this far above where it will land. From the front fence, a slant away from the eye would
 * cancel the fall and leave the hail hanging, so that part of the slant is drawn shallower.
 */
function falling(landing: Spot, drift: Point, aboveM: number): Spot {
  return {
    x: landing.x - drift.x * aboveM,
    y: landing.y - drift.y * aboveM * 0.3,
    z: (landing.z ?? 0) + aboveM,
  };
}

function drawRain(pen: Pen, yard: Yard, frame: Frame, seconds: number): void {
  pen.ctx.beginPath();
  for (let index = 0; index < Math.min(1, frame.rain) * MOST_DROPS; index++) {
    const drop = dropAt(yard, index, seconds * 2.2);
    const aboveM = (1 - drop.share) * FALL_M;
    pen.trace([falling(drop, frame.drift, aboveM), falling(drop, frame.drift, aboveM + 1.2)]);
  }
  pen.hairline("#c8dcff90");
}

/** At this size two crossed rectangles pass for a circle, and are much quicker to fill. */
function drawStone(ctx: CanvasRenderingContext2D, x: number, y: number, size: number): void {
  ctx.fillRect(x - size * 0.55, y - size * 0.3, size * 1.1, size * 0.6);
  ctx.fillRect(x - size * 0.3, y - size * 0.55, size * 0.6, size * 1.1);
}

/** A stone bound for the sheltered patch bounces off the sail instead. */
function drawHail(pen: Pen, yard: Yard, frame: Frame, scene: Scene, sizeM: number): void {
  const edges = scene.patch.length > 0 ? edgesOf(scene.patch) : null;
  const sailM = heightOf(scene.corners);
  const { ctx, camera } = pen;
  ctx.fillStyle = "#f2f8ff";
  ctx.beginPath();
  for (let index = 0; index < frame.harm * MOST_STONES; index++) {
    const stone = dropAt(yard, index + MOST_DROPS, scene.seconds * 1.5);
    const isStopped = edges && shelterAt(edges, stone.x, stone.y) > 0.5;
    const aboveM = Math.max(0, 1 - stone.share / (1 - BOUNCE)) * FALL_M;
    const bounced = Math.max(0, (stone.share - 1 + BOUNCE) / BOUNCE);
    const spot = falling(upSlant(stone, frame.drift, isStopped ? sailM : 0), frame.drift, aboveM);
    const { x, y, perM } = camera.see(spot);
    const size = sizeM * perM * (0.7 + scatter(index) * 0.6);
    const hop = bounced * (1 - bounced) * 2.4 * perM;
    drawStone(ctx, x + bounced * frame.drift.x * perM, y - hop, size);
    if (aboveM > 0) pen.trace([spot, falling(spot, frame.drift, 0.7)]);
  }
  pen.hairline("#f2f8ffe0");
}

function drawGusts(pen: Pen, yard: Yard, { wind, windMs, seconds }: Scene): void {
  pen.ctx.beginPath();
  for (let index = 0; index < windMs / 2.5; index++) {
    const gust = dropAt(yard, index + 500, seconds * 0.9);
    const along = (metres: number): Spot => {
      const travelM = (gust.share - 0.5) * 12 + metres;
      return {
        x: gust.x + wind.x * travelM,
        y: gust.y + wind.y * travelM,
        z: 1.5 + Math.sin(travelM + index) * 0.2,
      };
    };
    pen.trace(range(5).map((step) => along(step * 0.7 * Math.sin(gust.share * Math.PI))));
  }
  pen.hairline("#ffffff90");
}

function drawSunbeams(pen: Pen, yard: Yard, frame: Frame, seconds: number): void {
  for (const beam of range(7)) {
    const foot = { x: (beam / 6) * yard.widthM, y: scatter(beam) * yard.depthM };
    pen.ctx.globalAlpha = frame.harm * (0.7 + 0.3 * Math.sin(seconds * 2 + beam * 2));
    pen.line("#ffe9a030", 0.5 + scatter(beam + 5), [foot, upSlant(foot, frame.drift, 30)]);
  }
  pen.ctx.globalAlpha = 1;
}

/** Which strike is lighting the sky, if one is. They are far enough apart never to strobe. */
function lightningAt(frame: Frame, seconds: number): number | null {
  const isDue = seconds % LIGHTNING_EVERY_SECONDS < 0.3;
  return isDue && frame.rain > 0.3 && frame.windMs > 12
    ? Math.floor(seconds / LIGHTNING_EVERY_SECONDS)
    : null;
}

function drawLightning(pen: Pen, yard: Yard, strike: number, seconds: number): void {
  const { ctx, camera } = pen;
  const x = scatter(strike) * yard.widthM;
  const fork = range(8).map((step) => ({
    x: x + scatter(strike * 8 + step) * 1.1,
    y: yard.depthM + 2.5,
    z: 3.4 + step * 0.8,
  }));
  ctx.globalAlpha = 1 - (seconds % LIGHTNING_EVERY_SECONDS) / 0.3;
  pen.line("#f4f0ffff", 0.09, fork);
  ctx.fillStyle = "#c9d6ff40";
  ctx.fillRect(0, 0, camera.width, camera.height);
  ctx.globalAlpha = 1;
}

/** Hail that has fallen lies on the lawn, and shows by its absence where the sail kept it off. */
export function drawFallenHail(pen: Pen, yard: Yard, { patch }: Scene, amount: number): void {
  const edges = patch.length > 0 ? edgesOf(patch) : null;
  pen.ctx.fillStyle = "#e4eeffb0";
  for (let index = 0; index < amount * MOST_FALLEN; index++) {
    const spot = { x: scatter(index + 3000) * yard.widthM, y: scatter(index + 4000) * yard.depthM };
    if (edges && shelterAt(edges, spot.x, spot.y) > 0) continue;
    const { x, y, perM } = pen.camera.see(spot);
    pen.ctx.fillRect(x, y, perM * 0.09, perM * 0.06);
  }
}

export function drawWeather(pen: Pen, { yard, forecast }: JobSheet, frame: Frame, scene: Scene): void {
  drawGusts(pen, yard, scene);
  if (!hasTrait(forecast, "falls")) {
    drawSunbeams(pen, yard, frame, scene.seconds);
    return;
  }
  drawRain(pen, yard, frame, scene.seconds);
  if (["hail", "ice"].includes(forecast.threat))
    drawHail(pen, yard, frame, scene, hasTrait(forecast, "settles") ? 0.14 : 0.095);
  const strike = lightningAt(frame, scene.seconds);
  if (strike !== null) drawLightning(pen, yard, strike, scene.seconds);
}
