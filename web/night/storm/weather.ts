import { range } from "../../../shared/core/lists.ts";
import { edgesOf, heightOf, shelterAt } from "../../../shared/rigging/preview/shelter.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Frame } from "../../../shared/rigging/schema/storm.ts";
import type { Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Spot } from "../yard/camera.ts";
import { lookOf } from "../yard/looks.ts";
import { type Pen, scatter } from "../yard/pen.ts";
import type { Scene } from "../yard/scene.ts";
import { paintWind } from "../yard/wind.ts";
import { paintDebris, paintWhirl } from "./debris.ts";
import { paintLightning } from "./sky.ts";

const FALL_M = 7;
const MOST_DROPS = 120;
const MOST_SPLASHES = 40;
const MOST_STONES = 80;
const MOST_FALLEN = 180;
/** The part of a hailstone's cycle that it spends bouncing. */
const BOUNCE = 0.3;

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

/** Streaks across the whole picture, which lean with the wind: rain if they fall, and dust if they hardly do. */
function drawStreaks(pen: Pen, count: number, way: Point, lengthPx: number, seconds: number): void {
  const { ctx, camera } = pen;
  const scale = Math.hypot(way.x, way.y);
  const [dx, dy] = [way.x / scale, way.y / scale];
  ctx.beginPath();
  for (let index = 0; index < pen.crowd(count); index++) {
    const turn = seconds * 5 + scatter(index);
    const seed = index + Math.floor(turn) * 211;
    const gonePx = ((turn % 1) - 0.5) * 260;
    const [x, y] = [
      scatter(seed) * camera.width + dx * gonePx,
      scatter(seed + 99) * camera.height + dy * gonePx,
    ];
    const length = lengthPx * (0.5 + scatter(index + 7));
    ctx.moveTo(x, y);
    ctx.lineTo(x + dx * length, y + dy * length);
  }
}

function drawRain(pen: Pen, yard: Yard, { rain, harm, drift }: Frame, scene: Scene, isThreat: boolean): void {
  const weight = isThreat ? Math.max(rain * 0.6, harm) * 1.6 : rain;
  const way = { x: drift.x + (scene.wind.x * scene.windMs) / 30, y: 1 };
  drawStreaks(pen, weight * MOST_DROPS, way, 22 + scene.windMs, scene.seconds);
  pen.hairline("#d4e4ffa0");
  // Splashes, which show by their absence where the sail keeps the ground dry.
  const edges = scene.patch.length > 0 ? edgesOf(scene.patch) : null;
  pen.ctx.fillStyle = "#d4e4ffb0";
  for (let index = 0; index < pen.crowd(weight * MOST_SPLASHES); index++) {
    const drop = dropAt(yard, index, scene.seconds * 4);
    if (edges && shelterAt(edges, drop.x, drop.y) > 0) continue;
    const { x, y, perM } = pen.camera.see(drop);
    const wide = perM * 0.35 * drop.share;
    pen.speck(x - wide / 2, y, wide, 1.4);
  }
}

function drawDust(pen: Pen, { harm }: Frame, { wind, windMs, seconds }: Scene): void {
  const way = { x: wind.x, y: 0.1 - wind.y * 0.6 };
  drawStreaks(pen, harm * 9, way, 200, seconds / 4);
  pen.stroke("#e0955030", 46);
  drawStreaks(pen, harm * MOST_DROPS, way, 10 + windMs, seconds);
  pen.hairline("#ffd9a8c0");
}

/** At this size two crossed rectangles pass for a circle, and are much quicker to fill. */
function drawStone(pen: Pen, x: number, y: number, size: number): void {
  pen.speck(x - size * 0.55, y - size * 0.3, size * 1.1, size * 0.6);
  pen.speck(x - size * 0.3, y - size * 0.55, size * 0.6, size * 1.1);
}

/** A stone bound for the sheltered patch bounces off the sail instead. */
function drawHail(pen: Pen, yard: Yard, frame: Frame, scene: Scene, sizeM: number): void {
  const edges = scene.patch.length > 0 ? edgesOf(scene.patch) : null;
  const sailM = heightOf(scene.corners);
  const { ctx, camera } = pen;
  ctx.fillStyle = "#f2f8ff";
  ctx.beginPath();
  for (let index = 0; index < pen.crowd(frame.harm * MOST_STONES); index++) {
    const stone = dropAt(yard, index + MOST_DROPS, scene.seconds * 1.5);
    const isStopped = edges && shelterAt(edges, stone.x, stone.y) > 0.5;
    const aboveM = Math.max(0, 1 - stone.share / (1 - BOUNCE)) * FALL_M;
    const bounced = Math.max(0, (stone.share - 1 + BOUNCE) / BOUNCE);
    const spot = falling(upSlant(stone, frame.drift, isStopped ? sailM : 0), frame.drift, aboveM);
    const { x, y, perM } = camera.see(spot);
    const size = sizeM * perM * (0.7 + scatter(index) * 0.6);
    const hop = bounced * (1 - bounced) * 2.4 * perM;
    drawStone(pen, x + bounced * frame.drift.x * perM, y - hop, size);
    if (aboveM > 0) pen.trace([spot, falling(spot, frame.drift, 0.7)]);
  }
  pen.hairline("#f2f8ffe0");
}

function drawSunbeams(pen: Pen, yard: Yard, frame: Frame, seconds: number): void {
  for (const beam of range(7)) {
    const foot = { x: (beam / 6) * yard.widthM, y: scatter(beam) * yard.depthM };
    pen.ctx.globalAlpha = frame.harm * (0.7 + 0.3 * Math.sin(seconds * 2 + beam * 2));
    pen.line("#ffe9a030", 0.5 + scatter(beam + 5), [foot, upSlant(foot, frame.drift, 30)]);
  }
  pen.ctx.globalAlpha = 1;
}

/** Hail that has fallen lies on the lawn, and shows by its absence where the sail kept it off. */
export function drawFallenHail(pen: Pen, yard: Yard, { patch }: Scene, amount: number): void {
  const edges = patch.length > 0 ? edgesOf(patch) : null;
  pen.ctx.fillStyle = "#e4eeffb0";
  for (let index = 0; index < pen.crowd(amount * MOST_FALLEN); index++) {
    const spot = { x: scatter(index + 3000) * yard.widthM, y: scatter(index + 4000) * yard.depthM };
    if (edges && shelterAt(edges, spot.x, spot.y) > 0) continue;
    const { x, y, perM } = pen.camera.see(spot);
    pen.speck(x, y, perM * 0.09, perM * 0.06);
  }
}

export function drawWeather(pen: Pen, sheet: JobSheet, frame: Frame, scene: Scene): void {
  const { yard, forecast } = sheet;
  const { threat } = forecast;
  paintWind(pen, yard, scene);
  paintWhirl(pen, yard, frame.funnel, scene.seconds);
  paintDebris(pen, yard, scene);
  if (threat === "sun") drawSunbeams(pen, yard, frame, scene.seconds);
  else if (threat === "dust") drawDust(pen, frame, scene);
  else drawRain(pen, yard, frame, scene, threat === "rain");
  if (threat === "hail" || threat === "ice")
    drawHail(pen, yard, frame, scene, threat === "ice" ? 0.16 : 0.11);
  if (frame.rain > 0.3 && frame.windMs > 10) paintLightning(pen, lookOf(sheet), scene.seconds);
}
