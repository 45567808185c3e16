import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { at } from "../../shared/core/lists.ts";
import { clockTime } from "../night/words.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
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

/** The storm in words, for anyone who skipped it or cannot see it. */
export function StormLog({ storm: { timeline }, onReplay }: { storm: Storm; onReplay: () => void }): VNode {
  return (
    <details class="storm-log">
      <summary>How the night went</summary>
      <ol class="plain small">
        {timeline.events.map(({ step, text }) => (
          <li key={`${step}${text}`}>
            <span class="soft">{clockTime(frameAt(timeline, step).hour)}</span> {text}
          </li>
        ))}
      </ol>
      <Button onClick={onReplay}>
        <Icon name="again" /> Watch it
      </Button>
    </details>
  );
}

/** What a screen reader says in place of the show. */
export function spokenSummary({ timeline }: Storm): string {
  const last = at(timeline.frames, timeline.frames.length - 1);
  const peakMs = Math.round(Math.max(...timeline.frames.map(({ windMs }) => windMs)));
  const mishaps = timeline.events
    .filter(({ kind }) => kind === "let-go" || kind === "broke")
    .map(({ text }) => text);
  const holding = last.holding.filter(Boolean).length;
  return [
    `Gusts reached ${peakMs} metres a second.`,
    ...mishaps,
    `${holding} corners holding. Garden ${Math.round(last.health)}.`,
  ].join(" ");
}
