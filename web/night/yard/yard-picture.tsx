import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { listed } from "../../../shared/core/words.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import type { Outlook } from "../../../shared/rigging/schema/storm.ts";
import type { LightName } from "./light.ts";
import { Badges } from "./markers.tsx";
import { paintScene } from "./paint.ts";
import { drawPatchGuide, previewScene } from "./rig-scene.ts";
import { EMPTY_SCENE } from "./scene.ts";
import { type Painter, YardCanvas } from "./yard-canvas.tsx";

interface YardPictureProps {
  sheet: JobSheet;
  outlook: Pick<Outlook, "drift">;
  /** Null for the bare yard. */
  rig: Rig | null;
  light?: LightName;
}

/** A still of a yard and a rig. It is as wide as its parent, and 4:3 unless `--yard-height` says otherwise. */
export function YardPicture({ sheet, outlook, rig, light = "afternoon" }: YardPictureProps): VNode {
  const painter = useCallback<Painter>(
    (pen) => {
      const scene = rig ? previewScene(sheet, outlook, rig) : EMPTY_SCENE;
      paintScene(pen, sheet.yard, scene);
      drawPatchGuide(pen, scene);
      return false;
    },
    [sheet, outlook, rig],
  );
  const anchors = rig?.corners.map(({ anchor }) => anchor) ?? [];
  const label = rig ? `The yard, with a sail on anchors ${listed(anchors)}` : "The yard, before any rigging";
  return (
    <YardCanvas yard={sheet.yard} light={light} label={label} painter={painter}>
      {(camera) => <Badges camera={camera} yard={sheet.yard} anchors={anchors} />}
    </YardCanvas>
  );
}
