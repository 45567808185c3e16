import { sumBy } from "../../../shared/core/lists.ts";
import { downwind } from "../../../shared/rigging/preview/windage.ts";
import type { Frame } from "../../../shared/rigging/schema/storm.ts";
import { prefersStillness } from "../../base/ui/theme.ts";
import { lookOf } from "../yard/looks.ts";
import { paintScene } from "../yard/paint.ts";
import type { Pen } from "../yard/pen.ts";
import { drawPatchGuide } from "../yard/rig-scene.ts";
import type { Scene } from "../yard/scene.ts";
import { paintLane } from "../yard/wind.ts";
import type { Painter } from "../yard/yard-canvas.tsx";
import { paintSky } from "./sky.ts";
import { frameAt, type Storm, sceneAt } from "./storm-scene.ts";
import { drawFallenHail, drawWeather } from "./weather.ts";

/** Steps of the hardest hail that it takes to whiten the lawn. */
const STEPS_TO_WHITEN = 30;
const BURST_SECONDS = 0.5;

type DrawDrones = (pen: Pen, sheet: Storm["sheet"], frame: Frame, scene: Scene) => void;

/** Only a career has drones, so their drawing is fetched on its first frame. They wait for the wind change anyway. */
let drawDrones: DrawDrones = () => {
  drawDrones = () => undefined;
  void import("./drones.ts").then((drones) => {
    ({ drawDrones } = drones);
  });
};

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

/** The yard and all that has happened to it, with no weather in the air. */
function paintGround(pen: Pen, { sheet, timeline }: Storm, position: number, scene: Scene): void {
  if (["hail", "ice"].includes(sheet.forecast.threat)) {
    const fallen = sumBy(timeline.frames.slice(0, position), ({ harm }) => harm);
    drawFallenHail(pen, sheet.yard, scene, Math.min(1, fallen / STEPS_TO_WHITEN));
  }
  paintScene(pen, sheet.yard, scene);
}

function paintMoment(pen: Pen, storm: Storm, frame: Frame, position: number, scene: Scene): void {
  const { sheet } = storm;
  const { yard } = sheet;
  // Clouds keep to one way all night, as turning them round would make them jump.
  const way = Math.sign(downwind(sheet.forecast.odds.fromDeg.low).x) || 1;
  if (pen.sky) paintSky(pen.sky, lookOf(sheet), scene.seconds, way, frame.drift.x);
  if (frame.funnel > 0) paintLane(pen, yard, scene.seconds, frame.funnel);
  paintGround(pen, storm, position, scene);
  drawBursts(pen, scene);
  if (sheet.gear.drones.length > 0) drawDrones(pen, sheet, frame, scene);
  drawWeather(pen, sheet, frame, scene);
}

export function paintStorm(pen: Pen, storm: Storm, position: number, seconds: number): void {
  const frame = frameAt(storm.timeline, position);
  paintMoment(pen, storm, frame, position, sceneAt(storm, frame, position, seconds));
}

/** Long enough after the last step for everything that was flying to have landed. */
const SETTLED_STEPS = 60;

/** The yard while the player decides, with whatever they are trying out. It moves if motion is welcome, or needed. */
export function pausePainter(
  storm: Storm,
  tried = (scene: Scene): Scene => scene,
  isDragging = false,
): Painter {
  const position = storm.timeline.frames.length + SETTLED_STEPS;
  const frame = frameAt(storm.timeline, position);
  const isStill = prefersStillness();
  return (pen, seconds) => {
    const scene = tried(sceneAt(storm, frame, position, isStill ? 1 : seconds));
    paintMoment(pen, storm, frame, position, scene);
    if (scene.isClear) drawPatchGuide(pen, scene);
    return !isStill || isDragging;
  };
}

/** The morning after. What broke stays broken, and a lost sail stays where it went. */
export function dawnPainter(storm: Storm, client: Scene["client"]): Painter {
  const position = storm.timeline.frames.length + SETTLED_STEPS;
  const calm = { ...frameAt(storm.timeline, position), windMs: 2, flog: 0 };
  const isStill = prefersStillness();
  return (pen, seconds) => {
    paintGround(pen, storm, position, { ...sceneAt(storm, calm, position, isStill ? 1 : seconds), client });
    return !isStill;
  };
}
