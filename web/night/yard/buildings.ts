import { range } from "../../../shared/core/lists.ts";
import { lerp } from "../../../shared/core/maths.ts";
import type { Building, Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Spot } from "./camera.ts";
import { mix } from "./light.ts";
import { cornersOf, type Pen, SHADOW } from "./pen.ts";
import { WINDOW } from "./sprites.ts";

const PAINTS = {
  house: { wall: "#f4e7c8", roof: "#b8493a" },
  neighbour: { wall: "#c9d6d6", roof: "#5c6f84" },
  shed: { wall: "#7f9c8c", roof: "#aab4b8" },
  carport: { wall: "#e9e4d6", roof: "#b9c2c9" },
};

/** A deep roof seen from above would fill the sky. */
const DEEPEST_BEHIND_M = 2.2;

function between(from: Spot, to: Spot, share: number): Spot {
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    z: lerp(from.z ?? 0, to.z ?? 0, share),
  };
}

/** Corrugated iron, with its ribs running from the edge a–b to the edge d–c. */
function drawIron(pen: Pen, colour: string, [a, b, c, d]: [Spot, Spot, Spot, Spot]): void {
  pen.shape(colour, [a, b, c, d]);
  const ribs = Math.ceil(Math.hypot(b.x - a.x, b.y - a.y) / 0.3);
  pen.ctx.beginPath();
  for (const rib of range(ribs)) pen.trace([between(a, b, rib / ribs), between(d, c, rib / ribs)]);
  pen.hairline("#00000030");
}

function drawHipRoof(pen: Pen, building: Building): void {
  const { roof } = PAINTS[building.kind];
  const { x, y, widthM, depthM, heightM } = building;
  const [a, b, c, d] = cornersOf(
    { x: x - 0.3, y: y - 0.2, widthM: widthM + 0.6, depthM: depthM + 0.4 },
    heightM,
  );
  const inset = Math.min(widthM, depthM) / 2;
  const ridge = { x: x + inset, y: y + inset, widthM: widthM - 2 * inset, depthM: depthM - 2 * inset };
  const [e, f, g, h] = cornersOf(ridge, heightM + Math.min(1.1, inset * 0.8));
  pen.shape(roof, [a, b, c, d]);
  drawIron(pen, mix(roof, "#ffffff", 0.18), [d, a, e, h]);
  drawIron(pen, mix(roof, "#000000", 0.2), [b, c, g, f]);
  drawIron(pen, roof, [a, b, f, e]);
  pen.line("#fffaf0", 0.13, [a, b]);
}

function drawFront(pen: Pen, { x, y, widthM, heightM, kind }: Building): void {
  const across = (offsetM: number, z = 0): Spot => ({ x: x + offsetM, y, z });
  pen.ctx.beginPath();
  for (let z = 0.3; z < heightM; z += 0.3) pen.trace([across(0, z), across(widthM, z)]);
  pen.stroke("#00000014", 1);
  pen.wall("#00000024", across(0), across(widthM), heightM - 0.45, heightM);
  const bays = Math.max(1, Math.floor(widthM / 2.2));
  for (const bay of range(bays)) {
    const middle = ((bay + 0.5) * widthM) / bays;

    if (kind === "shed" || (kind === "house" && bay === 1)) {
      pen.wall("#fffaf0", across(middle - 0.55), across(middle + 0.55), 0, Math.min(2.1, heightM - 0.2));
      pen.wall("#2f6f73", across(middle - 0.45), across(middle + 0.45), 0, Math.min(2, heightM - 0.3));
    } else pen.sprite(WINDOW, across(middle), { colour: `${pen.light.window}ff` });
  }
}

export function drawBuilding(pen: Pen, whole: Building, yard: Yard): void {
  const building = {
    ...whole,
    depthM: Math.min(whole.depthM, Math.max(0, yard.depthM - whole.y) + DEEPEST_BEHIND_M),
  };
  const { wall } = PAINTS[building.kind];
  const [a, b, c, d] = cornersOf(building);
  pen.shape(SHADOW, cornersOf({ ...building, x: building.x + 0.3, y: building.y - 0.35 }));
  pen.wall(mix(wall, "#000000", 0.08), a, d, 0, building.heightM);
  pen.wall(mix(wall, "#000000", 0.2), b, c, 0, building.heightM);
  pen.wall(wall, a, b, 0, building.heightM);
  drawFront(pen, building);
  drawHipRoof(pen, building);
}

/** `goneSeconds` after it goes, its roof is cartwheeling down the wind and its legs are bent. */
export function drawCarport(pen: Pen, carport: Building, wind: Spot, goneSeconds?: number): void {
  const { wall, roof } = PAINTS.carport;
  const buckle = Math.min(1, (goneSeconds ?? 0) * 3);
  for (const foot of cornersOf(carport)) {
    const top = {
      x: foot.x + wind.x * buckle,
      y: foot.y + wind.y * buckle,
      z: carport.heightM * (1 - buckle / 2),
    };
    pen.line(wall, 0.12, [foot, { ...foot, z: carport.heightM / 3 }, top]);
  }
  const flown = goneSeconds ?? 0;
  if (flown > 3) return;
  const fly = (spot: Spot): Spot => {
    const arm = spot.x - carport.x - carport.widthM / 2;
    return {
      x: spot.x + arm * (Math.cos(flown * 4) - 1) + wind.x * flown * flown * 5,
      y: spot.y + wind.y * flown * flown * 3,
      z: carport.heightM + arm * Math.sin(flown * 4) + flown * 5,
    };
  };
  const [a, b, c, d] = cornersOf(carport);
  pen.ctx.globalAlpha = 0.85;
  drawIron(pen, flown > 0 ? `${roof}ff` : roof, [fly(a), fly(b), fly(c), fly(d)]);
  pen.ctx.globalAlpha = 1;
  pen.line("#fffaf0", 0.14, [fly(a), fly(b)]);
}
