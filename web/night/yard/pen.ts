import type { Plot } from "../../../shared/rigging/schema/yard.ts";
import { scratchCanvas } from "../../base/ui/canvas.ts";
import type { Camera, Spot } from "./camera.ts";
import { type Light, mix } from "./light.ts";

/** Filled, unless it has a width. A wide line with a dash and a gap makes a row of windows, stripes or palings. */
type Layer = readonly [colour: string, path: string, width?: number, ...dashes: number[]];

/** Layers of colour and SVG path, in tenths of a metre from the point where the thing stands. Up is negative. */
export type Sprite = readonly Layer[];

export interface Pose {
  scale?: number;
  /** Radians, clockwise. */
  lean?: number;
  /** Stands in for a layer with no colour of its own. */
  colour?: string | undefined;
}

interface StampPose extends Pose {
  /** How far the sprite reaches to either side, in its own units. It may be twice as tall. */
  reach?: number;
  /** A see-through colour laid over it. */
  wash?: string | undefined;
}

/** A sprite drawn on a canvas of its own. `left` and `top` are from where it stands, in device pixels. */
interface Stamp {
  picture: HTMLCanvasElement;
  left: number;
  top: number;
}

/** The part of a canvas that has been drawn on. Copying the clear margin would cost more than the sprite does. */
function cropped(ctx: CanvasRenderingContext2D, footX: number, footY: number): Stamp | undefined {
  const side = ctx.canvas.width;
  const { data } = ctx.getImageData(0, 0, side, side);
  let [left, top, right, bottom] = [footX, footY, footX, footY];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (data[4 * (y * side + x) + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  }
  const copy = scratchCanvas(right - left + 1, bottom - top + 1);
  copy?.drawImage(ctx.canvas, -left, -top);
  return copy ? { picture: copy.canvas, left: left - footX, top: top - footY } : undefined;
}

/** A hurried pen draws a line up to this wide as a hairline, and this share of whatever comes in crowds. */
const HURRIED = { hairlinePx: 1.6, crowdShare: 0.55 };

export const SHADOW = "#0c241c38";

/** How much of the light's tint is left on what the lamps reach. */
const LAMPLIT = 0.45;

export function dot(x: number, y: number, radius: number, radiusY = radius): string {
  return `M${x - radius} ${y}a${radius} ${radiusY} 0 1 1 0 .01z`;
}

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

/** Draws in the yard's metres. The light tints a #rgb or #rrggbb colour; one with an alpha is used as it is. */
export class Pen {
  /** Draws behind the backdrop, under a light that has a live sky. */
  sky: Pen | null = null;
  private readonly tinted = new Map<string, string>();
  private readonly paths = new Map<string, Path2D>();
  private readonly stamps = new WeakMap<Sprite, Map<string, Stamp>>();
  private readonly made = new WeakMap<object, readonly Sprite[]>();
  private paintedAt = Number.NEGATIVE_INFINITY;
  private brighter: Pen | undefined;

  constructor(
    readonly ctx: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly light: Light,
    /** For a device that drops frames: it leaves out what is slow to draw and hard to see. */
    readonly isHurried = false,
  ) {}

  /** How many to draw of a crowd of drops, stones or leaves. */
  crowd(count: number): number {
    return this.isHurried ? count * HURRIED.crowdShare : count;
  }

  /** Whether to paint again. A hurried pen waits this long from one painting to the next. */
  isDue(seconds: number, gapSeconds: number): boolean {
    if (this.isHurried && Math.abs(seconds - this.paintedAt) < gapSeconds) return false;
    this.paintedAt = seconds;
    return true;
  }

  /** A small rectangle in the fill style in hand. On whole pixels it needs no smoothing. */
  speck(x: number, y: number, width: number, height: number): void {
    if (!this.isHurried) this.ctx.fillRect(x, y, width, height);
    else this.ctx.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  }

  /** Lamps are on, and bystanders have gone in. */
  get isDark(): boolean {
    return this.light.strength > 0.3;
  }

  /** For the bed and all that stands round it, which must be read on the darkest night. */
  get lamplit(): Pen {
    const { ctx, camera, light } = this;
    this.brighter ??= new Pen(ctx, camera, { ...light, strength: light.strength * LAMPLIT }, this.isHurried);
    return this.brighter;
  }

  lit(colour: string): string {
    if (colour.length !== 7 && colour.length !== 4) return colour;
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
    this.ctx.lineWidth = this.isHurried && widthPx <= HURRIED.hairlinePx ? Math.min(1, widthPx) : widthPx;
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

  /** A soft light. Its colour is #rgba. */
  glow(colour: string, spot: Spot, radiusM: number, squash = 1): void {
    const { ctx } = this;
    const { x, y, perM } = this.camera.see(spot);
    const fade = ctx.createRadialGradient(0, 0, 0, 0, 0, 1);
    fade.addColorStop(0, colour);
    fade.addColorStop(1, `${colour.slice(0, 4)}0`);
    ctx.save();
    ctx.transform(radiusM * perM, 0, 0, radiusM * perM * squash, x, y);
    ctx.fillStyle = fade;
    ctx.fillRect(-1, -1, 2, 2);
    ctx.restore();
  }

  private layers(ctx: CanvasRenderingContext2D, sprite: Sprite, colour = "#000"): void {
    ctx.lineJoin = "round";
    for (const [own, outline, width, ...dashes] of sprite) {
      const path = this.paths.get(outline) ?? new Path2D(outline);
      this.paths.set(outline, path);
      if (width) {
        ctx.strokeStyle = this.lit(own || colour);
        ctx.lineWidth = width;
        ctx.lineCap = dashes.length > 0 ? "butt" : "round";
        ctx.setLineDash(dashes);
        ctx.stroke(path);
      } else {
        ctx.fillStyle = this.lit(own || colour);
        ctx.fill(path);
      }
    }
  }

  sprite(sprite: Sprite, spot: Spot, { scale = 1, lean = 0, colour }: Pose = {}): void {
    const { ctx } = this;
    const { x, y, perM } = this.camera.see(spot);
    const unit = (perM * scale) / 10;
    const cos = unit * Math.cos(lean);
    const sin = unit * Math.sin(lean);
    ctx.save();
    ctx.transform(cos, sin, -sin, cos, x, y);
    this.layers(ctx, sprite, colour);
    ctx.restore();
  }

  /** Sprites that are made to fit something. They are made once, since a stamp knows its sprite by identity. */
  sprites<Thing extends object>(thing: Thing, make: (thing: Thing) => readonly Sprite[]): readonly Sprite[] {
    const sprites = this.made.get(thing) ?? make(thing);
    this.made.set(thing, sprites);
    return sprites;
  }

  /** A sprite that is wanted every frame. It is drawn once at each size and colour, and copied after that. */
  stamp(sprite: Sprite, spot: Spot, { scale = 1, lean = 0, colour, reach = 12, wash }: StampPose = {}): void {
    const { ctx, camera } = this;
    const { x, y, perM } = camera.see(spot);
    const density = ctx.canvas.width / camera.width;
    const unit = Math.round(perM * scale * density) / 10;
    const half = Math.ceil(reach * unit * 1.15) + 1;
    const foot = Math.round(half * 1.75);
    const made = this.stamps.get(sprite) ?? new Map<string, Stamp>();
    const key = `${half} ${colour} ${wash}`;
    let stamp = made.get(key);
    if (!stamp) {
      const scratch = scratchCanvas(half * 2);
      if (!scratch) return;
      scratch.setTransform(unit, 0, 0, unit, half, foot);
      this.layers(scratch, sprite, colour);
      scratch.globalCompositeOperation = "source-atop";
      if (wash) this.layers(scratch, [[wash, dot(0, 0, 99)]]);
      stamp = cropped(scratch, half, foot);
      if (!stamp) return;
      this.stamps.set(sprite, made.set(key, stamp));
    }
    const [cos, sin] = [Math.cos(lean), Math.sin(lean)];
    // On whole pixels and upright, the copy needs no resampling.
    ctx.setTransform(cos, sin, -sin, cos, Math.round(x * density), Math.round(y * density));
    ctx.drawImage(stamp.picture, stamp.left, stamp.top);
    ctx.setTransform(density, 0, 0, density, 0, 0);
  }
}
