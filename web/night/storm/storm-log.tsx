import type { VNode } from "preact";
import { at } from "../../../shared/core/lists.ts";
import type { Timeline } from "../../../shared/rigging/schema/storm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { clockTime } from "../stage/words.ts";
import { frameAt, type Storm } from "./storm-scene.ts";

export function EventList({ timeline, toStep }: { timeline: Timeline; toStep: number }): VNode {
  return (
    <ol class="storm-events plain small">
      {timeline.events
        .filter(({ step }) => step <= toStep)
        .map(({ step, text }) => (
          <li key={`${step}${text}`}>
            <span class="soft">{clockTime(frameAt(timeline, step).hour)}</span> {text}
          </li>
        ))}
    </ol>
  );
}

/** The storm in words, for anyone who skipped it or cannot see it. */
export function StormLog({ storm: { timeline }, onReplay }: { storm: Storm; onReplay: () => void }): VNode {
  return (
    <details class="storm-log">
      <summary>How the night went</summary>
      <EventList timeline={timeline} toStep={timeline.frames.length} />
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
