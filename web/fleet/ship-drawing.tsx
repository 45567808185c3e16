import type { VNode } from "preact";
import { hullOf } from "./hulls.ts";
import { Stars } from "./map/stars.tsx";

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
