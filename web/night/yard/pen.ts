import type { Plot } from "../../../shared/rigging/schema/yard.ts";
import type { Camera, Spot } from "./camera.ts";
import { type Light, mix } from "./light.ts";

/** Layers of colour and SVG path, in tenths of a metre from the point where the thing stands. */
export type Sprite = readonly (readonly [colour: string, path: string])[];

export interface Pose {
  scale?: number;
  /** Radians, clockwise. */
  lean?: number;
  /** Stands in for a layer with no colour of its own. */
  colour?: string;
}

export const SHADOW = "#0c241c38";

const paths = new Map<string, Path2D>();

/** A fixed value from 0 to 1 for each whole number, to scatter things without storing where they fell. */
export function scatter(index: number): number {
  const spun = Math.sin(index * 127.1 + 3.7) * 43758.5453;
  return spun - Math.floor(spun);
}

/** Anticlockwise from the south-west corner. */
export function cornersOf({ x, y, widthM, depthM }: Plot, z = 0): [Spot, Spot, Spot, Spot] {
  return [
    { x, y, z },
    { x: x + widthM, y, z },
    { x: x + widthM, y: y + depthM, z },
    { x, y: y + depthM, z },
  ];
}

/** Draws in the yard's metres. The light tints a #rrggbb colour; one with an alpha is used as it is. */
export class Pen {
  /** Draws behind the backdrop, under a light that has a live sky. */
  sky: Pen | null = null;
  private readonly tinted = new Map<string, string>();

  constructor(
    readonly ctx: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly light: Light,
  ) {}

  lit(colour: string): string {
    if (colour.length !== 7) return colour;
    const lit = this.tinted.get(colour) ?? mix(colour, this.light.tint, this.light.strength);
    this.tinted.set(colour, lit);
    return lit;
  }

  /** Adds a run of points to the path in hand. */
  trace(spots: readonly Spot[]): void {
    spots.forEach((spot, index) => {
      const { x, y } = this.camera.see(spot);
      if (index === 0) this.ctx.moveTo(x, y);
      else this.ctx.lineTo(x, y);
    });
  }

  fill(colour: string): void {
    this.ctx.fillStyle = this.lit(colour);
    this.ctx.fill();
  }

  stroke(colour: string, widthPx: number, dashes: number[] = []): void {
    this.ctx.strokeStyle = this.lit(colour);
    this.ctx.lineWidth = widthPx;
    this.ctx.setLineDash(dashes);
    this.ctx.stroke();
  }

  /** One device pixel wide, which is many times quicker to draw than any wider line. */
  hairline(colour: string): void {
    this.stroke(colour, this.camera.width / this.ctx.canvas.width);
  }

  shape(colour: string, spots: readonly Spot[]): void {
    this.ctx.beginPath();
    this.trace(spots);
    this.ctx.closePath();
    this.fill(colour);
  }

  line(colour: string, widthM: number, spots: readonly Spot[]): void {
    if (!spots[0]) return;
    this.ctx.beginPath();
    this.trace(spots);
    this.stroke(colour, widthM * this.camera.see(spots[0]).perM);
  }

  /** An upright panel between two places on the ground. */
  wall(colour: string, from: Spot, to: Spot, lowM: number, highM: number): void {
    this.shape(colour, [
      { ...from, z: lowM },
      { ...to, z: lowM },
      { ...to, z: highM },
      { ...from, z: highM },
    ]);
  }

  blob(colour: string, spot: Spot, radiusM: number, squash = 1): void {
    const { x, y, perM } = this.camera.see(spot);
    this.ctx.beginPath();
    this.ctx.ellipse(x, y, radiusM * perM, radiusM * perM * squash, 0, 0, 2 * Math.PI);
    this.fill(colour);
  }

  sprite(sprite: Sprite, spot: Spot, { scale = 1, lean = 0, colour = "#000000" }: Pose = {}): void {
    const { ctx } = this;
    const { x, y, perM } = this.camera.see(spot);
    const unit = (perM * scale) / 10;
    const cos = unit * Math.cos(lean);
    const sin = unit * Math.sin(lean);
    ctx.save();
    ctx.transform(cos, sin, -sin, cos, x, y);
    for (const [own, outline] of sprite) {
      const path = paths.get(outline) ?? new Path2D(outline);
      paths.set(outline, path);
      ctx.fillStyle = this.lit(own || colour);
      ctx.fill(path);
    }
    ctx.restore();
  }
}
