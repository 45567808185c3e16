import type { VNode } from "preact";
import { plantsOf } from "../../shared/rigging/preview/shelter.ts";
import type { Bed } from "../../shared/rigging/schema/yard.ts";

/** The beds from above. Each plant has a share from 0 to 1, shown by its size as well as its colour. */
export function BedMap({ beds, shares }: { beds: readonly Bed[]; shares: readonly number[] }): VNode {
  const plants = plantsOf(beds);
  const [xs, ys] = [plants.map(({ x }) => x), plants.map(({ y }) => -y)];
  const radius =
    Math.min(...beds.map((bed) => Math.min(bed.widthM / bed.columns, bed.depthM / bed.rows))) / 2;
  const [left, top] = [Math.min(...xs) - radius, Math.min(...ys) - radius];
  const box = [left, top, Math.max(...xs) + radius - left, Math.max(...ys) + radius - top];
  return (
    <svg class="bed-map" viewBox={box.join(" ")} aria-hidden="true">
      {plants.map(({ x, y }, index) => {
        const share = shares[index] ?? 0;
        const fill = share < 0.5 ? "#f08a66" : "#7ddc66";
        return <circle key={index} cx={x} cy={-y} r={radius * (0.35 + 0.55 * share)} fill={fill} />;
      })}
    </svg>
  );
}
