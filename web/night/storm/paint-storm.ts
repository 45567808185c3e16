import { at, maxBy, range, sumBy } from "../../../shared/core/lists.ts";
import type { DroneEffect } from "../../../shared/core/loadout.ts";
import { centreOf } from "../../../shared/rigging/preview/sail.ts";
import { plantsOf } from "../../../shared/rigging/preview/shelter.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Frame } from "../../../shared/rigging/schema/storm.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import { prefersStillness } from "../../base/ui/theme.ts";
import type { Spot } from "../yard/camera.ts";
import type { Lighting } from "../yard/light.ts";
import { paintScene } from "../yard/paint.ts";
import type { Pen, Sprite } from "../yard/pen.ts";
import type { Scene } from "../yard/scene.ts";
import { paintLane } from "../yard/wind.ts";
import type { Painter } from "../yard/yard-canvas.tsx";
import { frameAt, type Storm, sceneAt } from "./storm-scene.ts";
import { drawFallenHail, drawWeather } from "./weather.ts";

const DRONE: Sprite = [
  ["#dfe6f0ff", "M-5-1h10v.8H-5zM-8-2.6h6v.7h-6zM2-2.6h6v.7H2zM-5.4-2h.8v1h-.8zM4.6-2h.8v1h-.8z"],
  ["", "M-2.5-2h5l-1 3.5h-3z"],
];

const COLOURS: Record<DroneEffect, string> = {
  decoy: "#ffd23f",
  bomber: "#ff7a70",
  interceptor: "#6fe0a0",
  disruptor: "#c09cff",
  logistics: "#7cc3ff",
};

/** Each flies where its work is: upwind, in the clouds, over the bed, in the funnel, or by a blown corner. */
function stationOf(effect: DroneEffect, yard: Yard, { wind, corners }: Scene): Spot {
  const bed = centreOf(plantsOf(yard.beds));
  const upwind = { x: bed.x - wind.x * 4, y: bed.y - wind.y * 3 };
  const corner = corners.find(({ looseSeconds }) => looseSeconds !== undefined) ?? corners[0] ?? bed;
  return {
    decoy: { ...upwind, z: 4.5 },
    bomber: { x: yard.widthM * 0.7, y: yard.depthM, z: 4.6 },
    interceptor: { ...bed, z: 1.8 },
    disruptor: { ...(yard.funnel ?? upwind), z: 2.2 },
    logistics: { x: corner.x, y: corner.y - 0.6, z: 4 },
  }[effect];
}

export function drawDrone(pen: Pen, effect: DroneEffect, yard: Yard, scene: Scene): void {
  const { seconds, wind } = scene;
  const station = stationOf(effect, yard, scene);
  const z = (station.z ?? 0) + Math.sin(seconds * 5) * 0.12;
  const spot = { x: station.x + Math.sin(seconds * 2) * 0.7, y: station.y, z };
  const colour = COLOURS[effect];
  const pulse = (seconds * 1.4) % 1;
  if (effect === "decoy") {
    const tail = [0, 1, 2, 3, 4, 5].map((knot) => ({
      x: spot.x + wind.x * knot * 0.4,
      y: spot.y + wind.y * knot * 0.4,
      z: z + Math.sin(seconds * 14 - knot) * 0.06 * knot,
    }));
    pen.line(`${colour}ff`, 0.14, tail);
  } else if (effect === "logistics") {
    pen.line(`${colour}ff`, 0.04, [spot, { ...spot, z: z - 0.8 }]);
    pen.blob("#eef2f6ff", { ...spot, z: z - 0.9 }, 0.12);
  } else {
    pen.ctx.globalAlpha = 1 - pulse;
    pen.blob(`${colour}40`, spot, 0.3 + pulse * 1.8, effect === "interceptor" ? 0.45 : 1);
    pen.stroke(`${colour}ff`, 2);
    pen.ctx.globalAlpha = 1;
  }
  pen.sprite(DRONE, spot, { colour: `${colour}ff`, lean: Math.cos(seconds * 2) * 0.2 });
}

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
  if (["hail", "ice"].includes(sheet.forecast.threat)) {
    const fallen = sumBy(timeline.frames.slice(0, position), ({ harm }) => harm);
    drawFallenHail(pen, yard, scene, Math.min(1, fallen / STEPS_TO_WHITEN));
  }
  if (frame.funnel > 0) paintLane(pen, yard, seconds, frame.funnel);
  paintScene(pen, yard, scene);
  drawBursts(pen, scene);
  for (const effect of frame.drones) drawDrone(pen, effect, yard, scene);
  drawWeather(pen, sheet, frame, scene);
}

/** The light for a storm's show, and for its lull and knock-off. */
export function stormLight({ forecast }: JobSheet): Lighting {
  return hasTrait(forecast, "daylight") ? "sunset" : "storm";
}

/** A still of a storm at its worst, or at any other position. */
export function peakPainter(storm: Storm, position?: number): Painter {
  const { frames } = storm.timeline;
  const fury = (step: number): number => at(frames, step).windMs * (0.2 + at(frames, step).harm);
  const peak = position ?? maxBy(range(frames.length), fury) ?? 0;
  return (pen) => {
    paintStorm(pen, storm, frameAt(storm.timeline, peak), peak, 1);
    return false;
  };
}

/** Long enough after the last step for everything that was flying to have landed. */
const SETTLED_STEPS = 60;

/** The yard while the player decides, at the lull or at knock-off. It moves, unless motion is unwelcome. */
export function pausePainter(storm: Storm): Painter {
  const position = storm.timeline.frames.length + SETTLED_STEPS;
  const frame = frameAt(storm.timeline, position);
  return (pen, seconds) => {
    paintStorm(pen, storm, frame, position, seconds);
    return !prefersStillness();
  };
}

/** A still of the morning after, for the light "dawn". What broke stays broken, and a lost sail stays where it went. */
export function dawnPainter(storm: Storm): Painter {
  const position = storm.timeline.frames.length + SETTLED_STEPS;
  const calm = {
    ...frameAt(storm.timeline, position),
    windMs: 0,
    rain: 0,
    harm: 0,
    flog: 0,
    funnel: 0,
    drones: [],
  };
  return (pen) => {
    paintStorm(pen, storm, calm, position, 1);
    return false;
  };
}
