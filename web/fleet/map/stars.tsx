import type { VNode } from "preact";
import { range } from "../../../shared/core/lists.ts";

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
