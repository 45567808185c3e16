import type { VNode } from "preact";
import { at, byId, maxBy } from "../../../shared/core/lists.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { Frame, StormEvent } from "../../../shared/rigging/schema/storm.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { LoadBar } from "../stage/load-bar.tsx";
import { Stage } from "../stage/stage.tsx";
import { clockTime, compassPoint } from "../stage/words.ts";
import { Badges, BedMap } from "../yard/markers.tsx";
import { NOTABLE_POND_KG } from "../yard/scene.ts";
import { YardCanvas } from "../yard/yard-canvas.tsx";
import { SLOW_STEPS } from "./pace.ts";
import { type ShowProps, speed, useShow, useSound } from "./show-clock.ts";
import { EventList } from "./storm-log.tsx";
import { limitAt, type Storm } from "./storm-scene.ts";

const STRAINING = 0.85;

function LiveCorner({
  storm,
  frame,
  step,
  index,
}: {
  storm: Storm;
  frame: Frame;
  step: number;
  index: number;
}): VNode {
  const { anchor } = at(storm.rig.corners, index);
  const loadKn = at(frame.loadsKn, index);
  const holdsKn = limitAt(storm, index, step);
  const isStraining = loadKn > holdsKn.low * STRAINING;
  const holds = frame.holding[index];
  return (
    <li class="night-corner">
      <span class={holds ? "badge" : "badge alarmed"}>{anchor}</span>
      <span class="storm-anchor">{byId(storm.sheet.yard.anchors, anchor).name}</span>
      <LoadBar
        live
        loadKn={{ low: loadKn, high: loadKn }}
        holdsKn={holdsKn}
        word={holds ? (isStraining ? "straining" : "holding") : "gone"}
        tone={holds ? (isStraining ? "warn" : "good") : "bad"}
      />
    </li>
  );
}

/** The newest event, or the dearest of several that came at once. */
function headline(events: readonly StormEvent[]): StormEvent | undefined {
  const newest = events.filter(({ step }) => step === events.at(-1)?.step);
  return maxBy(newest, (event) => (event.kind === "broke" ? event.cost : 0));
}

export function StormShow(props: ShowProps): VNode {
  const { storm, onEnd } = props;
  const { sheet, rig, timeline } = storm;
  const [painter, step] = useShow(props);
  useSound(storm, step);
  const frame = at(timeline.frames, step);
  const latest = headline(timeline.events.filter((it) => it.step <= step && it.step >= props.fromStep));
  const isBad = latest?.kind === "let-go" || latest?.kind === "broke";
  const anchors = rig.corners.map(({ anchor }) => anchor);
  const picture = (
    <div class={isBad && step - latest.step < SLOW_STEPS ? "storm-jolt" : undefined}>
      <YardCanvas
        yard={sheet.yard}
        light={hasTrait(sheet.forecast, "daylight") ? "sunset" : "storm"}
        label="The storm over the yard"
        painter={painter}
        restless
      >
        {(camera) => (
          <Badges
            camera={camera}
            yard={sheet.yard}
            anchors={anchors}
            alarmed={anchors.filter((_, index) => !frame.holding[index])}
          />
        )}
      </YardCanvas>
    </div>
  );
  return (
    <Stage kind="show" picture={picture}>
      <div class="night-status">
        <div>
          <h1>{clockTime(frame.hour)}</h1>
          <p class="soft">
            {Math.round(frame.windMs)} m/s from the {compassPoint(frame.fromDeg)}
            {frame.pondKg >= NOTABLE_POND_KG && ` · pond ${Math.round(frame.pondKg)} kg`}
          </p>
        </div>
        <b class="display storm-garden">Garden {Math.round(frame.health)}</b>
        <BedMap beds={sheet.yard.beds} shares={frame.plants.map((health) => health / 100)} />
      </div>
      <progress
        class="storm-progress"
        aria-label="The night so far"
        max={sheet.forecast.endHour - sheet.forecast.startHour}
        value={frame.hour - sheet.forecast.startHour}
      />
      <ul class="plain storm-corners" aria-label="Corners">
        {anchors.map((anchor, index) => (
          <LiveCorner key={anchor} storm={storm} frame={frame} step={step} index={index} />
        ))}
      </ul>
      <p key={latest?.text} class={isBad ? "storm-caption bad" : "storm-caption"}>
        {latest?.text}
      </p>
      <div class="stage-extra">
        <EventList timeline={timeline} toStep={step} />
      </div>
      <ActionBar fleeting>
        <Button
          data-cycles
          onClick={() => {
            speed.value = speed.value >= 4 ? 1 : speed.value * 2;
          }}
        >
          Speed {speed.value}×
        </Button>
        <Button class="storm-skip" onClick={onEnd}>
          Skip
        </Button>
      </ActionBar>
    </Stage>
  );
}
