import type { Drone, DroneEffect } from "../../../shared/core/loadout.ts";
import { centreOf } from "../../../shared/rigging/preview/sail.ts";
import { plantsOf } from "../../../shared/rigging/preview/shelter.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Frame } from "../../../shared/rigging/schema/storm.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Spot } from "../yard/camera.ts";
import type { Pen, Sprite } from "../yard/pen.ts";
import type { Scene } from "../yard/scene.ts";

const LABEL_ABOVE_PX = 12;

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

function drawDrone(pen: Pen, { effect, name }: Drone, yard: Yard, scene: Scene): void {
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
  const { x, y } = pen.camera.see(spot);
  const { ctx } = pen;
  const label = [name.toUpperCase(), x, y - LABEL_ABOVE_PX] as const;
  Object.assign(ctx, {
    font: '700 14px "Barlow Condensed"',
    textAlign: "center",
    fillStyle: colour,
    strokeStyle: "#14203a",
    lineWidth: 5,
  });
  ctx.strokeText(...label);
  ctx.fillText(...label);
}

export function drawDrones(pen: Pen, { gear, yard }: JobSheet, { drones }: Frame, scene: Scene): void {
  for (const drone of gear.drones) if (drones.includes(drone.effect)) drawDrone(pen, drone, yard, scene);
}
