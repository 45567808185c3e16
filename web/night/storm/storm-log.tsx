import type { VNode } from "preact";
import { at } from "../../../shared/core/lists.ts";
import { counted } from "../../../shared/core/words.ts";
import { clockTime } from "../../../shared/rigging/preview/clock.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { frameAt, type Storm } from "./storm-scene.ts";

/** The storm in words, for anyone who skipped it or cannot see it. */
export function StormLog({ storm: { timeline }, onReplay }: { storm: Storm; onReplay: () => void }): VNode {
  return (
    <>
      <ol class="storm-events plain small" aria-label="How the night went">
        {timeline.events.map(({ step, text }) => (
          <li key={`${step}${text}`}>
            <span class="soft">{clockTime(frameAt(timeline, step).hour)}</span> {text}
          </li>
        ))}
      </ol>
      <Button onClick={onReplay}>
        <Icon name="again" /> Watch it
      </Button>
    </>
  );
}

/** What a screen reader says in place of the show. A screen that shows the garden's health gives it, as a frame's may round the other way. */
export function spokenSummary({ timeline }: Storm, health?: number): string {
  const last = at(timeline.frames, timeline.frames.length - 1);
  const peakMs = Math.round(Math.max(...timeline.frames.map(({ windMs }) => windMs)));
  const mishaps = timeline.events
    .filter(({ kind }) => kind === "let-go" || kind === "broke")
    .map(({ text }) => text);
  const holding = last.holding.filter(Boolean).length;
  return [
    `Gusts reached ${peakMs} metres a second.`,
    ...mishaps,
    `${counted(holding, "corner")} holding. Garden ${health ?? Math.round(last.health)}.`,
  ].join(" ");
}
