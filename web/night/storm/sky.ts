import { mix } from "../yard/light.ts";
import type { Look, SkyPart } from "../yard/looks.ts";
import { type Pen, scatter } from "../yard/pen.ts";

// A storm's sky, in pixels, on the canvas behind the backdrop. Each part is a few large fills, which is all that a
// slow phone has time for.

interface Sky {
  ctx: CanvasRenderingContext2D;
  width: number;
  /** How far down the horizon is, and the size that shapes are drawn to. */
  floor: number;
  unit: number;
  look: Look;
  seconds: number;
  /** 1 when the clouds run to the right, and −1 to the left. */
  way: number;
  /** Where the sun or the moon hangs, as a share of the width. */
  sunShare: number;
}

const TURN = 2 * Math.PI;

function oval({ ctx }: Sky, x: number, y: number, wide: number, tall = wide): void {
  ctx.moveTo(x + wide, y);
  ctx.ellipse(x, y, wide, tall, 0, 0, TURN);
}

function fillWith({ ctx }: Sky, colour: string, trace: () => void): void {
  ctx.beginPath();
  trace();
  ctx.fillStyle = colour;
  ctx.fill();
}

/** The cloud's colour, so far towards the horizon's. */
function shade({ look: { light } }: Sky, share: number): string {
  return mix(light.cloud, light.sky[2], share);
}

/** Calls `each` for every place in a row that drifts across the sky, with a number that stays with that place. */
function drifting(sky: Sky, gap: number, speed: number, each: (x: number, luck: number) => void): void {
  const moved = (sky.seconds * speed * sky.way) / gap;
  const first = Math.floor(moved);
  for (let index = -2; index < sky.width / gap + 2; index++)
    each((index + moved - first) * gap, scatter(index - first + Math.round(speed)));
}

/** A bank of cloud with a scalloped edge at `y`, solid from there to `solidTo`. */
function bank(
  sky: Sky,
  colour: string,
  y: number,
  solidTo: number,
  size: number,
  speed: number,
  squash: number,
): void {
  fillWith(sky, colour, () => {
    sky.ctx.rect(0, Math.min(y, solidTo), sky.width, Math.abs(solidTo - y));
    drifting(sky, size * 1.1, speed, (x, luck) =>
      oval(sky, x, y, size * (0.65 + luck * 0.5), size * (0.5 + luck * 0.7) * squash),
    );
  });
}

function disc(sky: Sky, colour: string, radius: number, y: number): void {
  for (const [scale, alpha] of [
    [3.2, "20"],
    [1.9, "38"],
    [1, "ff"],
  ] as const)
    fillWith(sky, colour + alpha, () => oval(sky, sky.width * sky.sunShare, y, radius * scale));
}

const PARTS: Record<SkyPart, (sky: Sky) => void> = {
  sun: (sky) => disc(sky, "#fff4c8", sky.unit * 0.55, sky.floor - sky.unit * 0.9),
  moon: (sky) => disc(sky, "#eef6ff", sky.unit * 0.32, sky.floor - sky.unit * 1.5),
  rainbow({ ctx, width, floor, unit }) {
    ctx.lineWidth = unit * 0.12;
    ["#ff6a5a", "#ffb347", "#fff07a", "#7ddc66", "#6ab7ff", "#b08cff"].forEach((colour, band) => {
      ctx.beginPath();
      ctx.arc(width * 0.55, floor + unit * 2, unit * (4.4 - band * 0.12), Math.PI, TURN);
      ctx.strokeStyle = `${colour}b0`;
      ctx.stroke();
    });
  },
  shelf(sky) {
    for (const tier of [0, 1, 2])
      bank(
        sky,
        shade(sky, 0.4 - tier * 0.2),
        sky.floor - sky.unit * (0.8 + tier * 0.55),
        0,
        sky.unit * 1.5,
        14 + tier * 16,
        0.22,
      );
  },
  scud(sky) {
    fillWith(sky, `${shade(sky, 0.25)}b0`, () =>
      drifting(sky, sky.unit * 1.3, sky.look.light.strength * 260, (x, luck) =>
        oval(
          sky,
          x,
          (sky.floor - sky.unit * 0.4) * (1 - luck * 0.8),
          sky.unit * (0.8 + ((luck * 7) % 1)),
          sky.unit * 0.13,
        ),
      ),
    );
  },
  pouches(sky) {
    for (const tier of [0, 1, 2])
      bank(
        sky,
        shade(sky, 0.34 - tier * 0.17),
        sky.floor - sky.unit * (1.2 + tier * 0.6),
        0,
        sky.unit * (0.35 + tier * 0.14),
        5 + tier * 5,
        1,
      );
  },
  towers(sky) {
    bank(sky, shade(sky, 0.3), sky.floor - sky.unit * 0.5, sky.floor * 2, sky.unit * 0.95, 6, 1.3);
    bank(sky, shade(sky, 0), sky.floor - sky.unit * 0.1, sky.floor * 2, sky.unit * 0.6, 13, 1.1);
  },
  wall(sky) {
    for (const tier of [0, 1, 2])
      bank(
        sky,
        `${shade(sky, tier * 0.22)}d0`,
        sky.floor - sky.unit * (1.1 - tier * 0.5),
        sky.floor * 2,
        sky.unit * (1 - tier * 0.2),
        40 + tier * 45,
        0.7,
      );
  },
  spiral(sky) {
    const { ctx, width, floor, unit, seconds } = sky;
    for (let arm = 0; arm < 9; arm++) {
      const [radius, start] = [unit * (0.7 + arm * 0.62), seconds * (1.6 - arm * 0.12) + arm * 2.4];
      ctx.beginPath();
      ctx.ellipse(width / 2, floor - unit * 1.5, radius, radius * 0.3, 0, start, start + 4.2);
      ctx.lineWidth = unit * (0.14 + arm * 0.03);
      ctx.strokeStyle = shade(sky, (arm % 3) * 0.3);
      ctx.stroke();
    }
  },
  shaft(sky) {
    const { ctx, width, floor, unit, seconds } = sky;
    for (const spread of [1, 0.55]) {
      const half = unit * spread * (1.7 + 0.15 * Math.sin(seconds * 2 + spread * 5));
      fillWith(sky, `${sky.look.light.cloud}a0`, () => {
        ctx.moveTo(width * 0.4 - half, 0);
        ctx.quadraticCurveTo(width * 0.4 - half * 0.5, floor, width * 0.4 - half * 1.8, floor);
        ctx.lineTo(width * 0.4 + half * 1.8, floor);
        ctx.quadraticCurveTo(width * 0.4 + half * 0.5, floor, width * 0.4 + half, 0);
      });
    }
  },
};

/** Clouds move slowly enough for a hurried pen to paint them only this often. */
const HURRIED_SECONDS = 0.1;

/** `driftX` is how far east the shade falls, which puts the sun on the other side. */
export function paintSky(pen: Pen, look: Look, seconds: number, way: number, driftX: number): void {
  if (!pen.isDue(seconds, HURRIED_SECONDS)) return;
  const { ctx, camera } = pen;
  const { width, height, horizon: floor } = camera;
  const unit = Math.max(34, Math.min(floor / 3.6, width / 6));
  const sunShare = 0.5 - Math.max(-0.35, Math.min(0.35, look.sky[0] === "sun" ? driftX * 0.55 : -0.25));
  ctx.clearRect(0, 0, width, height);
  for (const [index, part] of look.sky.entries())
    PARTS[part]({
      ctx,
      width,
      floor,
      unit,
      look,
      seconds: seconds * (1 + index * 0.3) + index * 40,
      way,
      sunShare,
    });
}

const FLASH_SECONDS = 0.3;

/** A fork behind the roofs, and a flash over everything. Strikes are far enough apart never to strobe. */
export function paintLightning(pen: Pen, { lightningSeconds }: Look, seconds: number): void {
  const since = seconds % lightningSeconds;
  if (!(since < FLASH_SECONDS) || !pen.sky) return;
  const strike = Math.floor(seconds / lightningSeconds);
  const { width, height, horizon } = pen.camera;
  const { ctx } = pen.sky;
  ctx.beginPath();
  for (const branch of [0, 1]) {
    let x = width * (0.15 + 0.7 * scatter(strike));
    ctx.moveTo(x, 0);
    for (let joint = 1; joint <= 10 - branch * 2; joint++) {
      x += (scatter(strike * 20 + joint + (joint > 4 ? branch * 10 : 0)) - 0.5) * horizon * 0.25;
      ctx.lineTo(x, (horizon * joint) / 10);
    }
  }
  pen.sky.stroke("#d8ccff50", 9);
  pen.sky.stroke("#ffffffff", 2.5);
  pen.ctx.fillStyle = `rgb(205 218 255 / ${0.3 * (1 - since / FLASH_SECONDS)})`;
  pen.ctx.fillRect(0, 0, width, height);
}
