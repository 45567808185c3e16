import "./marks.css";
import type { ComponentChildren, VNode } from "preact";
import { at } from "../../../shared/core/lists.ts";
import { clamp } from "../../../shared/core/maths.ts";
import type { Point } from "../../../shared/rigging/schema/yard.ts";
import type { Gauge } from "./gauge.ts";
import type { Framing } from "./stage.tsx";

// What is pinned to things in the yard: rings on the corners, and tags on what pays.

/** A mark is a square touch target this wide. */
export const MARK: Point = { x: 44, y: 44 };
const SETTLING_ROUNDS = 40;

/** Moves two overlapping boxes apart, the shorter way. */
function part(a: Point, b: Point, size: Point): void {
  const overlap = (axis: "x" | "y"): number => size[axis] + 1 - Math.abs(b[axis] - a[axis]);
  const axis = overlap("x") < overlap("y") ? "x" : "y";
  const push = (Math.max(0, overlap(axis)) / 2) * (b[axis] < a[axis] ? -1 : 1);
  a[axis] -= push;
  b[axis] += push;
}

/** Boxes of one size, each as near its point as keeps it in the clear part of the picture and off every other. */
export function spread({ camera, insets }: Framing, points: readonly Point[], size: Point): Point[] {
  const places = points.map(({ x, y }) => ({ x, y }));
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    const before = places.map(({ x, y }) => ({ x, y }));
    places.forEach((place, index) => {
      for (const other of places.slice(index + 1)) part(place, other, size);
      place.x = clamp(place.x, insets.left + size.x / 2, camera.width - insets.right - size.x / 2);
      place.y = clamp(place.y, insets.top + size.y / 2, camera.height - insets.bottom - size.y / 2);
    });
    if (places.every(({ x, y }, index) => x === at(before, index).x && y === at(before, index).y)) break;
  }
  return places;
}

export function placed({ x, y }: Point): Record<string, string> {
  return { "--x": `${x}px`, left: `${x}px`, top: `${y}px` };
}

/** Joins each mark to its point, where it has had to stand aside. */
export function Leaders({ points, places }: Record<"points" | "places", readonly Point[]>): VNode {
  const lines = places.map(({ x, y }, index) => `M${x} ${y}L${at(points, index).x} ${at(points, index).y}`);
  return (
    <svg aria-hidden="true">
      <path d={lines.join("")} />
    </svg>
  );
}

/** A whole turn is the limit. The arc is solid as far as the least load expected, and faint as far as the most. */
export function Ring({ gauge }: { gauge: Gauge | null | undefined }): VNode {
  const arc = (share: number, opacity: number): VNode => (
    <circle cx={20} cy={20} r={16} pathLength={1} stroke-dasharray={`${share || 0} 1`} opacity={opacity} />
  );
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle cx={20} cy={20} r={16} />
      {arc(gauge ? gauge.loadKn.high / gauge.holdsKn.low : 0, 0.45)}
      {arc(gauge ? gauge.loadKn.low / gauge.holdsKn.high : 0, 1)}
    </svg>
  );
}

export function Tag(props: { place: Point; tone?: string; children: ComponentChildren }): VNode {
  return (
    <span class={`tag ${props.tone ?? ""}`} style={placed(props.place)}>
      {props.children}
    </span>
  );
}
