import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { byId, minBy } from "../../../shared/core/lists.ts";
import { type Point3, tiePoint } from "../../../shared/rigging/preview/sail.ts";
import type { RigCorner } from "../../../shared/rigging/schema/rig.ts";
import type { Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import { play } from "../../base/ui/sound.ts";
import type { Camera } from "../yard/camera.ts";
import type { Drag } from "../yard/rig-scene.ts";

/** A place that a corner can be tied. */
export type Tie = Pick<RigCorner, "anchor" | "high">;

/** How a corner may be moved, and what moving it does. */
export interface Handling {
  drag: Signal<Drag | null>;
  tiesFor: (anchor: string) => Tie[];
  retie: (anchor: string, to: Tie) => void;
}

/** A finger that strays less than this has tapped. */
const TAP_PX = 7;
/** This near a tie, the corner jumps to it. */
const SNAP_PX = 20;
/** Let go any further from one, and it goes back where it was. */
const DROP_PX = 60;

export function pointOf(yard: Yard, { anchor, high }: Tie): Point3 {
  return tiePoint(byId(yard.anchors, anchor), high);
}

/** The place in the yard, at this height, that a pixel shows. */
export function underPixel(camera: Camera, yard: Yard, pixel: Point, z: number): Point3 {
  let [near, far] = [-3, yard.depthM + 2];
  while (far - near > 0.005) {
    const y = (near + far) / 2;
    if (camera.see({ x: 0, y, z }).y > pixel.y) near = y;
    else far = y;
  }
  const west = camera.see({ x: 0, y: near, z });
  return { x: (pixel.x - west.x) / west.perM, y: near, z };
}

interface Grips {
  /** For whatever holds all the marks. By the time that a drag's click comes, its own mark may have no corner. */
  guard: { onPointerDownCapture: () => void; onClickCapture: (event: MouseEvent) => void };
  gripOf: (
    camera: Camera,
    corner: Tie,
    shownAt: (tie: Tie) => Point,
  ) => { onPointerDown: (event: PointerEvent) => void };
}

/** Gives the handlers that let a corner's ring be dragged. The ring is moved by hand, as a render would cost a frame. */
export function useGrips(yard: Yard, handling: Handling): Grips {
  const hasDragged = useRef(false);
  const guard: Grips["guard"] = {
    onPointerDownCapture() {
      hasDragged.current = false;
    },
    onClickCapture(event) {
      // The click that ends a drag is no tap. One made by a key has no count.
      if (hasDragged.current && event.detail > 0) event.stopPropagation();
    },
  };
  const gripOf: Grips["gripOf"] = (camera, corner, shownAt) => ({
    onPointerDown(down) {
      const ring = down.currentTarget;
      if (!(ring instanceof HTMLElement) || !down.isPrimary || down.button > 0) return;
      const ties = [corner, ...handling.tiesFor(corner.anchor)].map((tie) => ({
        tie,
        pixel: shownAt(tie),
      }));
      const start = shownAt(corner);
      const held = new AbortController();
      let dropped: Tie | undefined;
      const move = ({ clientX, clientY }: PointerEvent): void => {
        const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
        hasDragged.current ||= Math.hypot(dx, dy) > TAP_PX;
        if (!hasDragged.current) return;
        const finger = { x: start.x + dx, y: start.y + dy };
        const gapPx = ({ pixel }: { pixel: Point }): number =>
          Math.hypot(pixel.x - finger.x, pixel.y - finger.y);
        const nearest = minBy(ties, gapPx);
        const snapped = nearest && nearest.tie !== corner && gapPx(nearest) < SNAP_PX ? nearest : null;
        dropped = nearest && gapPx(nearest) < DROP_PX ? nearest.tie : undefined;
        const to = snapped
          ? pointOf(yard, snapped.tie)
          : underPixel(camera, yard, finger, pointOf(yard, corner).z);
        const shown = snapped?.pixel ?? finger;
        ring.style.transform = `translate(${shown.x - start.x}px,${shown.y - start.y}px)`;
        handling.drag.value = { anchor: corner.anchor, to };
      };
      const letGo = ({ type }: PointerEvent): void => {
        held.abort();
        ring.style.transform = "";
        handling.drag.value = null;
        if (type === "pointercancel" || !hasDragged.current || dropped === corner) return;
        if (dropped) handling.retie(corner.anchor, dropped);
        else play("refuse");
      };
      ring.setPointerCapture(down.pointerId);
      ring.addEventListener("pointermove", move, held);
      ring.addEventListener("pointerup", letGo, held);
      ring.addEventListener("pointercancel", letGo, held);
    },
  });
  return { guard, gripOf };
}
