import type { VNode } from "preact";
import { byId } from "../../../shared/core/lists.ts";
import { clamp } from "../../../shared/core/maths.ts";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Camera } from "./camera.ts";

/** In a picture shorter than this, letters would hide the sail. */
const LEAST_BADGED_PX = 150;

interface BadgesProps {
  camera: Camera;
  yard: Yard;
  anchors: readonly string[];
}

/** The letters of a rig's anchors, to match the picture to the words beside it. */
export function Badges({ camera, yard, anchors }: BadgesProps): VNode | null {
  if (camera.height < LEAST_BADGED_PX) return null;
  return (
    <div aria-hidden="true">
      {anchors.map((id) => {
        const anchor = byId(yard.anchors, id);
        const { x, y } = camera.see({ ...anchor, z: anchor.heightM.high });
        const style = { left: `${clamp(x, 13, camera.width - 13)}px`, top: `${Math.max(13, y - 16)}px` };
        return (
          <span key={id} class="badge" style={style}>
            {id}
          </span>
        );
      })}
    </div>
  );
}
