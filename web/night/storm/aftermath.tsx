import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { LightName } from "../yard/light.ts";
import { Badges } from "../yard/markers.tsx";
import { type Painter, YardCanvas } from "../yard/yard-canvas.tsx";
import { paintStorm } from "./paint-storm.ts";
import { frameAt, type Storm } from "./storm-scene.ts";

/** Long enough after the last step for everything that was flying to have landed. */
const SETTLED_STEPS = 60;

/** The yard as the storm has left it so far. */
export function Aftermath({ storm, light }: { storm: Storm; light: LightName }): VNode {
  const { sheet, rig, timeline } = storm;
  const position = timeline.frames.length + SETTLED_STEPS;
  const calm = {
    ...frameAt(timeline, position),
    windMs: 0,
    rain: 0,
    harm: 0,
    flog: 0,
    funnel: 0,
    drones: [],
  };
  const painter = useCallback<Painter>(
    (pen) => {
      paintStorm(pen, storm, calm, position, 1);
      return false;
    },
    [storm],
  );
  const anchors = rig.corners.map(({ anchor }) => anchor);
  const gone = anchors.filter((_, index) => !calm.holding[index]);
  const label = `The yard, with ${4 - gone.length} corners holding and the garden at ${Math.round(calm.health)}`;
  return (
    <YardCanvas yard={sheet.yard} light={light} label={label} painter={painter}>
      {(camera) => <Badges camera={camera} yard={sheet.yard} anchors={anchors} alarmed={gone} />}
    </YardCanvas>
  );
}
