import { sumBy } from "../../shared/core/lists.ts";
import { hasTrait } from "../../shared/rigging/preview/traits.ts";
import type { Frame } from "../../shared/rigging/schema/storm.ts";
import { paintScene } from "../yard/paint.ts";
import type { Pen } from "../yard/pen.ts";
import { drawFunnel } from "../yard/preview-scene.ts";
import type { Scene } from "../yard/scene.ts";
import { drawDrone } from "./drones.ts";
import { type Storm, sceneAt } from "./storm-scene.ts";
import { drawFallenHail, drawWeather } from "./weather.ts";

/** Steps of the hardest hail that it takes to whiten the lawn. */
const STEPS_TO_WHITEN = 30;
const BURST_SECONDS = 0.5;

/** A ring that flies out from where a corner has just let go. */
function drawBursts(pen: Pen, { corners }: Scene): void {
  for (const corner of corners) {
    const share = (corner.looseSeconds ?? BURST_SECONDS) / BURST_SECONDS;
    if (share >= 1) continue;
    pen.ctx.globalAlpha = 1 - share;
    pen.blob("#fff3c080", corner, 0.3 + share * 2);
    pen.stroke("#ffd23fff", 4);
    pen.ctx.globalAlpha = 1;
  }
}

export function paintStorm(pen: Pen, storm: Storm, frame: Frame, position: number, seconds: number): void {
  const { sheet, timeline } = storm;
  const { yard } = sheet;
  const scene = sceneAt(storm, frame, position, seconds);
  if (hasTrait(sheet.forecast, "falls")) {
    const fallen = sumBy(timeline.frames.slice(0, position), ({ harm }) => harm);
    drawFallenHail(pen, yard, scene, Math.min(1, fallen / STEPS_TO_WHITEN));
  }
  if (yard.funnel && frame.funnel > 0) drawFunnel(pen, yard.funnel, seconds, frame.funnel);
  paintScene(pen, yard, scene);
  drawBursts(pen, scene);
  for (const effect of frame.drones) drawDrone(pen, effect, yard, scene);
  drawWeather(pen, sheet, frame, scene);
}
