import type { VNode } from "preact";
import { at, maxBy } from "../../../shared/core/lists.ts";
import { clockTime } from "../../../shared/rigging/preview/clock.ts";
import { tiesAt } from "../../../shared/rigging/preview/moved.ts";
import type { StormEvent } from "../../../shared/rigging/schema/storm.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Head, usePicture } from "../stage/stage.tsx";
import { type CornerMark, Rings } from "../stage/ties.tsx";
import { compassPoint } from "../stage/words.ts";
import { lookOf } from "../yard/looks.ts";
import { NOTABLE_POND_KG } from "../yard/scene.ts";
import { SLOW_STEPS } from "./pace.ts";
import { type ShowProps, speed, useShow } from "./show-clock.ts";
import { isLoss, limitAt, type Storm } from "./storm-scene.ts";
import { useStormSound } from "./storm-sound.ts";

/** The shares of its limit from which a corner's ring turns yellow, and red. */
const WORKING = 0.7;
const STRAINING = 0.9;
/** An event's caption stays up for this many steps. */
const CAPTION_STEPS = 12;

function cornersAt(storm: Storm, step: number): CornerMark[] {
  const { loadsKn, holding } = at(storm.timeline.frames, step);
  return tiesAt(storm.rig, storm.timeline.events, step).map(({ anchor, high }, index) => {
    const kn = at(loadsKn, index);
    const holdsKn = limitAt(storm, index, step);
    const strain = kn / holdsKn.low;
    const tone = strain < WORKING ? "good" : strain < STRAINING ? "warn" : "bad";
    const word = tone === "good" ? "" : kn.toFixed(1);
    return {
      anchor,
      high,
      isDown: !holding[index],
      gauge: { loadKn: { low: kn, high: kn }, holdsKn, word, tone },
    };
  });
}

/** The newest event, or the dearest of several that came at once. */
function headline(events: readonly StormEvent[]): StormEvent | undefined {
  const newest = events.filter(({ step }) => step === events.at(-1)?.step);
  return maxBy(newest, (event) => (event.kind === "broke" ? event.cost : 0));
}

export function StormShow(props: ShowProps): VNode {
  const { storm, fromStep, onEnd } = props;
  const { sheet, timeline } = storm;
  const [painter, step, call] = useShow(props);
  usePicture({ light: lookOf(sheet).light, label: `${sheet.title}, over the yard`, painter, restless: true });
  useStormSound(storm, step);
  const frame = at(timeline.frames, step);
  const since = Math.max(fromStep, step - CAPTION_STEPS);
  const latest = headline(timeline.events.filter((it) => it.step <= step && it.step >= since));
  const isBad = latest && (latest.kind === "broke" || isLoss(latest));
  const isJolted = isBad && step - latest.step < SLOW_STEPS;
  const pond = frame.pondKg >= NOTABLE_POND_KG ? ` · pond ${Math.round(frame.pondKg)} kg` : "";
  return (
    <>
      <Head
        title={<span class="storm-wind">{Math.round(frame.windMs)} m/s</span>}
        line={`${clockTime(frame.hour)} · from the ${compassPoint(frame.fromDeg)}${pond}`}
        aside={<b class="display storm-garden">Garden {Math.round(frame.health)}</b>}
      />
      <Rings yard={sheet.yard} corners={cornersAt(storm, step)} />
      <div class={isJolted ? "storm-dock night jolted" : "storm-dock night"}>
        {call ? (
          <p class="storm-caption close">{call.text}</p>
        ) : (
          <p key={latest?.text} class={isBad ? "storm-caption bad" : "storm-caption"}>
            {latest?.text}
          </p>
        )}
        <ActionBar fleeting>
          <Button
            data-cycles
            onClick={() => {
              speed.value = speed.value >= 4 ? 1 : speed.value * 2;
            }}
          >
            Speed {speed.value}×
          </Button>
          <Button onClick={onEnd}>Skip</Button>
        </ActionBar>
      </div>
    </>
  );
}
