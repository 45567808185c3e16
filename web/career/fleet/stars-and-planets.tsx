import type { VNode } from "preact";
import { range } from "../../../shared/core/lists.ts";
import type { Point } from "./bodies.ts";

interface StarsProps {
  count: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** From 0 to 1, with no visible pattern, and the same on every draw. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 91.7 + salt) * 4375.85) % 1;
}

export function Stars({ count, left, top, width, height }: StarsProps): VNode {
  const dots = (salt: number, howMany: number): string =>
    range(Math.round(howMany))
      .map((index) => `M${left + width * scatter(index, salt)} ${top + height * scatter(index, salt + 1)}h0`)
      .join("");
  return (
    <g class="fleet-stars">
      <path d={dots(1, count * 0.8)} stroke-width="1" opacity="0.45" />
      <path d={dots(5, count * 0.2)} stroke-width="1.6" opacity="0.8" />
    </g>
  );
}

/** A disc of radius 10, and the markings on it. */
interface Face {
  ground: string;
  marks: [fill: string, path: string][];
}

const ROCK: Face = {
  ground: "#a59c8e",
  marks: [
    ["#857c70", "M-6-3a2.4 2.4 0 1 0 .1 0zM3 2a3 3 0 1 0 .1 0zM3-7a1.5 1.5 0 1 0 .1 0z"],
    ["#fff", "M-1.5-3a.9 .9 0 1 0 .1 0z"],
  ],
};

const FACES: Record<string, Face> = {
  earth: {
    ground: "#3b8be8",
    marks: [
      [
        "#6cc27a",
        "M-6 0l3-3 2 .6 1-1.6 2 1 1-2 3 5-1 4-3 .4-2-2-5 1zM2 6h1.6l-.8 1.6zM-8-5l3-3.4 3 .6-3 2.4z",
      ],
      ["#fff", "M-4.4 9a10 10 0 0 0 8.8 0q-4.4-1.4-8.8 0z"],
    ],
  },
  moon: {
    ground: "#dcdde2",
    marks: [
      [
        "#aeb2bf",
        "M-3-7a3 3 0 1 0 .1 0zM3.5-3a2.2 2.2 0 1 0 .1 0zM-5 2a1.6 1.6 0 1 0 .1 0zM1 4a2 2 0 1 0 .1 0z",
      ],
    ],
  },
  mars: {
    ground: "#e0683c",
    marks: [
      ["#a8452a", "M-8 0q4-3 7 0t8-1q0 4-5 4t-6-1-4-2z"],
      ["#fff3e6", "M-4.4-9a10 10 0 0 1 8.8 0q-4.4 3-8.8 0z"],
    ],
  },
  jupiter: {
    ground: "#ecd3a8",
    marks: [
      ["#c18a58", "M-8.7-5h17.4l1.1 3h-19.6zM-9.9 1.5h19.8l-.9 2.8h-18zM-7.1 7h14.2l-1.5 1.3h-11.2z"],
      ["#c8472f", "M-6 3.6a2.6 1.7 0 1 0 0-.1z"],
    ],
  },
};

interface PlanetProps {
  id: string;
  radius: number;
  /** Any vector that points at the Sun. */
  sunward: Point;
}

/** Drawn about the origin, with its night side away from the Sun. */
export function Planet({ id, radius, sunward }: PlanetProps): VNode {
  const { ground, marks } = FACES[id] ?? ROCK;
  const sunDeg = (Math.atan2(sunward.y, sunward.x) * 180) / Math.PI;
  return (
    <g transform={`scale(${radius / 10})`}>
      <circle r="10" fill={ground} />
      {marks.map(([fill, d]) => (
        <path key={d} fill={fill} d={d} />
      ))}
      <path
        fill="#060b18"
        opacity="0.5"
        transform={`rotate(${sunDeg})`}
        d="M0-10a10 10 0 0 0 0 20a4 10 0 0 1 0-20z"
      />
    </g>
  );
}
