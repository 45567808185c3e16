import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { CrowdNight } from "../../../shared/api/crowd.ts";
import { at, sortBy } from "../../../shared/core/lists.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import { placed, spread } from "../../night/stage/marks.tsx";
import { paintUnrigged } from "../../night/yard/pieces.ts";
import { type Painter, YardCanvas } from "../../night/yard/yard-canvas.tsx";

const LABEL_PX = { x: 34, y: 20 };
const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

/** A whole number, which is 0 only for nobody and 100 only for everybody. */
export function percentOf(count: number, { players }: CrowdNight): number {
  const percent = Math.round((100 * count) / players);
  return count === 0 || count === players ? percent : Math.min(99, Math.max(1, percent));
}

/** The yard at dusk, with each anchor glowing as brightly as it was popular. */
export function HeatMap({ yard, crowd, yours }: { yard: Yard; crowd: CrowdNight; yours: Rig }): VNode {
  const heats = sortBy(
    yard.anchors.map((anchor) => ({ anchor, percent: percentOf(crowd.anchors[anchor.id] ?? 0, crowd) })),
    ({ percent }) => -percent,
  );
  const isYours = (id: string): boolean => yours.corners.some(({ anchor }) => anchor === id);
  const shown = heats.filter(({ anchor, percent }) => percent > 0 || isYours(anchor.id));
  const painter = useCallback<Painter>(
    (pen) => {
      const { ctx, camera } = pen;
      paintUnrigged(pen, yard);
      ctx.fillStyle = "#0a1226a0";
      ctx.fillRect(0, 0, camera.width, camera.height);
      for (const { anchor, percent } of heats) {
        const spot = { ...anchor, z: anchor.heightM.low };
        ctx.globalAlpha = Math.sqrt(percent / 100);
        pen.glow("#f41f", spot, 1.2 + percent / 55);
        pen.glow("#fe6f", spot, percent / 65 + 0.1);
      }
      ctx.globalAlpha = 1;
      return false;
    },
    [yard, crowd],
  );
  const label = `The crowd's anchors: ${shown.map(({ anchor, percent }) => `${anchor.id} ${percent}%`).join(", ")}`;
  return (
    <YardCanvas yard={yard} light="afternoon" label={label} painter={painter}>
      {(camera) => {
        const points = shown.map(({ anchor }) => camera.see({ ...anchor, z: anchor.heightM.low }));
        const places = spread({ camera, insets: NO_INSETS }, points, LABEL_PX);
        return (
          <div aria-hidden="true">
            {shown.map(({ anchor, percent }, index) => (
              <b
                key={anchor.id}
                class={isYours(anchor.id) ? "heat mine" : "heat"}
                style={placed(at(places, index))}
              >
                {percent}%
              </b>
            ))}
          </div>
        );
      }}
    </YardCanvas>
  );
}
