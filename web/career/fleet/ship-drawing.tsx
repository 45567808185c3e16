import type { VNode } from "preact";
import { box, disc } from "../../base/ui/shapes.ts";
import { Stars } from "./stars-and-planets.tsx";

// Each model in profile on a 240 × 100 canvas, as filled paths from back to front.

type Shape = [fill: string, path: string];

export interface Hull {
  shapes: Shape[];
  /** Where each exhaust starts. It points left unless turned. */
  flames: { x: number; y: number; length: number; turnDeg?: number }[];
}

const CREAM = "#f4efe2";
const SHADE = "#c4bca8";
const STEEL = "#8795b0";
const IRON = "#4a5978";
const GLASS = "#8fd0f0";
const RED = "#d8353b";
const RUST = "#a9502a";
const ORANGE = "#f26b1d";
const YELLOW = "#ffd23f";
const GREEN = "#3c9a68";
const BLUE = "#3b7ddd";
const SHADOW = "#0000002e";

const nozzle = (x: number, y: number): Shape => [STEEL, `M${x} ${y - 7}l11 3v8l-11 3z`];

function container(fill: string, x: number, y: number): Shape[] {
  const ribs = [4, 10, 16, 22].map((offset) => box(x + offset, y + 3, 2, 12));
  return [
    [fill, box(x, y, 28, 18)],
    [SHADOW, ribs.join("")],
  ];
}

function tank(x: number): Shape[] {
  return [
    [CREAM, disc(x, 50, 21)],
    [SHADE, `M${x - 21} 50a21 21 0 0 0 42 0a21 13 0 0 1-42 0z`],
    [ORANGE, `M${x - 20.6} 46h41.2v6h-41.2z`],
    [IRON, box(x - 2, 27, 4, 46)],
  ];
}

const COURIER: Hull = {
  flames: [{ x: 72, y: 52, length: 30 }],
  shapes: [
    [RUST, "M92 38l-9-17h11l20 17zM92 66l-8 13h10l18-13z"],
    nozzle(72, 52),
    [STEEL, `${box(128, 22, 1.5, 13)}${box(116, 68, 3, 8)}${box(144, 68, 3, 8)}${box(110, 75, 44, 3)}`],
    [YELLOW, disc(128.7, 21, 2.2)],
    [RED, "M90 34h50q22 2 32 22q2 13-12 13H90q-8 0-8-8V42q0-8 8-8z"],
    [CREAM, "M82 56h90q.6 3 0 5H82z"],
    [SHADOW, "M82 61h90q-2 8-12 8H90q-8 0-8-8z"],
    [GLASS, "M139 38q16 2 24 14h-24z"],
    [CREAM, box(100, 39, 20, 13)],
    [RED, "M100 39l10 7 10-7v1.8l-10 7-10-7z"],
    [YELLOW, disc(168, 58.5, 2)],
  ],
};

const LIGHTER: Hull = {
  flames: [98, 140].map((x) => ({ x, y: 75, length: 21, turnDeg: -90 })),
  shapes: [
    [STEEL, "M72 64h5L62 85h7v3H52v-3h6zM163 64h5l14 21h6v3h-17v-3h7z"],
    [STEEL, "M94 66h8l3 9H91zM136 66h8l3 9h-14z"],
    ...container(GREEN, 62, 39),
    ...container(RUST, 92, 39),
    ...container(BLUE, 77, 20),
    [SHADE, `${disc(128, 51, 6)}${disc(140, 51, 6)}${disc(134, 41, 6)}`],
    [STEEL, "M149 57V20l-27-8 1-3 30 8v40zM123 11h1v14h3v3h-6v-3h2z"],
    [YELLOW, `${box(56, 57, 130, 10)}M155 34h18l13 15v10h-31z`],
    [IRON, [60, 74, 88, 102, 116, 130, 144].map((x) => `M${x + 5} 57h6l-5 10h-6z`).join("")],
    [IRON, "M161 38h10l9 11h-19z"],
    [ORANGE, box(160, 30, 6, 4)],
  ],
};

const CLIPPER: Hull = {
  flames: [{ x: 58, y: 51, length: 50 }],
  shapes: [
    [BLUE, "M80 43L60 14h11l44 27zM80 59L63 85h11l41-24z"],
    [CREAM, "M60 14h11l8 5H63.5zM63 85h11l7-4H65.5z"],
    nozzle(58, 51),
    [GLASS, "M138 41q18-10 38 4z"],
    [CREAM, "M68 44q70-12 142 7q-72 18-142 7z"],
    [SHADE, "M68 54q70 6 142-3q-72 18-142 7z"],
    [BLUE, "M68 48h108l-8 3H68z"],
    [RED, "M190 46.3q10 2 20 4.7q-10 2.5-20 4.5z"],
    [STEEL, box(209, 50.4, 16, 1.2)],
    [IRON, "M92 55h34l-36 9H78z"],
  ],
};

const FREIGHTER: Hull = {
  flames: [41, 61].map((y) => ({ x: 34, y, length: 26 })),
  shapes: [
    nozzle(34, 41),
    nozzle(34, 61),
    [IRON, `${box(60, 48, 130, 6)}M48 32l4-14h8l3 14z`],
    [CREAM, "M44 31h16l5 6v28l-5 6H44z"],
    [ORANGE, box(50, 31, 5, 40)],
    ...[RED, BLUE, YELLOW, GREEN].flatMap((fill, index) => container(fill, 67 + 29 * index, 30)),
    ...[GREEN, ORANGE, CREAM, RUST].flatMap((fill, index) => container(fill, 67 + 29 * index, 54)),
    [STEEL, "M192 35V25h2v10zM185 19q3 10 14 6z"],
    [CREAM, "M185 34h18l13 15v14l-6 6h-25z"],
    [SHADE, "M185 60h31v3l-6 6h-25z"],
    [IRON, "M195 38h7l10 11h-17z"],
    [RUST, box(188, 52, 9, 6)],
  ],
};

const HAULER: Hull = {
  flames: [34, 50, 66].map((y) => ({ x: 20, y, length: 18 })),
  shapes: [
    ...[34, 50, 66].map((y) => nozzle(20, y)),
    [STEEL, `${box(44, 25, 148, 3)}${box(44, 72, 148, 3)}${box(44, 47, 150, 6)}`],
    [RUST, "M33 24l3-14h9l-1 14zM33 76l3 14h9l-1-14z"],
    [IRON, box(30, 23, 19, 54)],
    [YELLOW, box(37, 23, 4, 54)],
    ...[73, 119, 165].flatMap(tank),
    [
      STEEL,
      `${box(191, 12, 3, 16)}${box(197, 16, 3, 12)}${box(226, 46, 3, 30)}${box(220, 54, 8, 2)}${box(220, 68, 8, 2)}`,
    ],
    [GREEN, "M189 25h18l5 20h10v30h-33z"],
    [GLASS, "M196 30h8l4 15h-12z"],
    [CREAM, box(189, 56, 33, 4)],
    [SHADOW, box(189, 66, 33, 9)],
    [YELLOW, disc(218, 50, 2.2)],
  ],
};

const HULLS: Record<string, Hull> = { courier: COURIER, lighter: LIGHTER, clipper: CLIPPER, hauler: HAULER };

/** The Freighter's hull also serves any model that has none of its own. */
export function hullOf(modelId: string): Hull {
  return HULLS[modelId] ?? FREIGHTER;
}

/** A model in profile, heading right. */
export function ShipDrawing({ modelId, flying }: { modelId: string; flying: boolean }): VNode {
  const { shapes, flames } = hullOf(modelId);
  return (
    <svg class="fleet-drawing" viewBox="0 0 240 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Stars count={34} left={0} top={0} width={240} height={100} />
      {flying &&
        flames.map(({ x, y, length, turnDeg = 0 }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) rotate(${turnDeg}) scale(${length / 30} 1)`}>
            <path fill="#f26b1d" d="M0-5q-12-2-30 5q18 7 30 5z" />
            <path fill="#ffd23f" d="M0-3q-7-1-17 3q10 4 17 3z" />
          </g>
        ))}
      {shapes.map(([fill, d]) => (
        <path key={d} fill={fill} d={d} />
      ))}
    </svg>
  );
}
