import type { VNode } from "preact";
import { byId } from "../../../shared/core/lists.ts";
import { clamp } from "../../../shared/core/maths.ts";
import { plantsOf } from "../../../shared/rigging/preview/shelter.ts";
import type { Anchor, Bed, Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Camera } from "./camera.ts";

/** A marker is a square touch target this wide. */
const MARKER_PX = 44;
const LIFT_PX = 17;
/** In a picture shorter than this, letters would hide the sail. */
const LEAST_BADGED_PX = 150;
const SETTLING_ROUNDS = 40;

/** A camera looks at one yard, so its markers need settling only once. */
const settled = new WeakMap<Camera, Point[]>();

export function topOf(camera: Camera, anchor: Anchor): Point {
  return camera.see({ ...anchor, z: anchor.heightM.high });
}

/** Moves two overlapping markers apart, the shorter way. */
function part(a: Point, b: Point): void {
  const axis = Math.abs(b.x - a.x) > Math.abs(b.y - a.y) ? "x" : "y";
  const gap = b[axis] - a[axis];
  const push = (Math.max(0, MARKER_PX + 1 - Math.abs(gap)) / 2) * (gap < 0 ? -1 : 1);
  a[axis] -= push;
  b[axis] += push;
}

/** Where each anchor's marker goes: just over the anchor, inside the picture and clear of every other. */
export function placeMarkers(camera: Camera, anchors: readonly Anchor[]): Point[] {
  const known = settled.get(camera);
  if (known) return known;
  const half = MARKER_PX / 2;
  const places = anchors.map((anchor) => topOf(camera, anchor)).map(({ x, y }) => ({ x, y: y - LIFT_PX }));
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    places.forEach((place, index) => {
      for (const other of places.slice(index + 1)) part(place, other);
      place.x = clamp(place.x, half, camera.width - half);
      place.y = clamp(place.y, half, camera.height - half);
    });
  }
  settled.set(camera, places);
  return places;
}

interface BadgesProps {
  camera: Camera;
  yard: Yard;
  anchors: readonly string[];
  /** Anchors to mark as in trouble. */
  alarmed?: readonly string[];
}

/** The letters of a rig's anchors, to match the picture to the rows beside it. */
export function Badges({ camera, yard, anchors, alarmed = [] }: BadgesProps): VNode | null {
  if (camera.height < LEAST_BADGED_PX) return null;
  return (
    <div aria-hidden="true">
      {anchors.map((id) => {
        const { x, y } = topOf(camera, byId(yard.anchors, id));
        const style = { left: `${clamp(x, 13, camera.width - 13)}px`, top: `${Math.max(13, y - 16)}px` };
        return (
          <span key={id} class={alarmed.includes(id) ? "badge alarmed" : "badge"} style={style}>
            {id}
          </span>
        );
      })}
    </div>
  );
}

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
