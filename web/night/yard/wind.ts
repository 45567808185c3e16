import { range } from "../../../shared/core/lists.ts";
import { downwind } from "../../../shared/rigging/preview/windage.ts";
import type { Funnel, Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import { type Pen, scatter } from "./pen.ts";
import type { Scene } from "./scene.ts";

/** Streaks that cross the yard on the wind: a few in a breeze, and a crowd of long ones in a gale. */
export function paintWind(pen: Pen, yard: Yard, { wind, windMs, seconds, dive = 0 }: Scene): void {
  pen.ctx.beginPath();
  for (let index = 0; index < 6 + pen.crowd((windMs * windMs) / 45); index++) {
    // The first few are the breeze's. The rest come only with a blow, and go much faster.
    const turn = seconds * (index < 7 ? 0.45 : 1.7) + scatter(index);
    const seed = index + Math.floor(turn) * 31;
    const share = turn % 1;
    const [x, y] = [scatter(seed + 500) * yard.widthM, scatter(seed + 600) * yard.depthM];
    const stepM = (0.4 + windMs / 45) * Math.sin(share * Math.PI);
    pen.trace(
      range(6).map((step) => {
        const alongM = (share - 0.6) * 9 + step * stepM;
        const asideM = Math.sin(alongM * 1.1 + index) * 0.13;
        return {
          x: x + wind.x * alongM + wind.y * asideM,
          y: y + wind.y * alongM - wind.x * asideM,
          z: Math.max(0.1, 1.8 - alongM * dive * 1.5),
        };
      }),
    );
  }
  pen.stroke("#ffffff80", 1.3);
}

export const LANE_M = 12;

/** A place on a funnel's lane or a willy-willy's path. */
export function alongLane(funnel: Funnel, alongM: number, asideM = 0): Point {
  const way = downwind(funnel.fromDeg);
  return { x: funnel.x + way.x * alongM + way.y * asideM, y: funnel.y + way.y * alongM - way.x * asideM };
}

/** Chevrons that march down the funnel's lane. */
function drawFunnel(pen: Pen, funnel: Funnel, seconds: number, strength: number): void {
  const place = (alongM: number, asideM: number): Point => alongLane(funnel, alongM, asideM);
  const half = funnel.widthM / 2;
  pen.shape("#e6f4ff20", [place(0, -half), place(0, half), place(9, half), place(9, -half)]);
  for (let step = 0; step < 7; step++) {
    const alongM = (step + ((seconds * 4) % 1)) * 1.3;
    pen.ctx.globalAlpha = strength * (1 - alongM / 10);
    pen.line("#e6f4ffb0", 0.12, [place(alongM, -half / 2), place(alongM + 0.6, 0), place(alongM, half / 2)]);
  }
  pen.ctx.globalAlpha = 1;
}

/** On the ground, under everything: the funnel's lane, or the looping track that a willy-willy will take. */
export function paintLane(pen: Pen, { funnel }: Yard, seconds: number, strength = 0.8): void {
  if (!funnel) return;
  if (!funnel.whirl) {
    drawFunnel(pen, funnel, seconds, strength);
    return;
  }
  const half = funnel.widthM / 2;
  const edges = [alongLane(funnel, 0, -half), alongLane(funnel, 0, half)];
  pen.shape("#c9803c48", [...edges, alongLane(funnel, LANE_M, half), alongLane(funnel, LANE_M, -half)]);
  const loops = range(100).map((step) => {
    const angle = step / 2 - seconds * 3;
    return alongLane(funnel, (step / 100) * LANE_M + Math.cos(angle) * 0.6, Math.sin(angle) * half * 0.6);
  });
  pen.line("#ffe9c8b0", 0.05, loops);
}
