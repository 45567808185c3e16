import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DareSide } from "../../../shared/api/dares.ts";
import { at, byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { clockTime } from "../../../shared/rigging/preview/clock.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import { api, useApi } from "../../base/api/client.ts";
import { Button } from "../../base/ui/button.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { prefersStillness } from "../../base/ui/theme.ts";
import { peakOf } from "../../night/storm/pace.ts";
import { paintStorm } from "../../night/storm/paint-storm.ts";
import { type Storm, stormOf } from "../../night/storm/storm-scene.ts";
import { lookOf } from "../../night/yard/looks.ts";
import { type Painter, YardCanvas } from "../../night/yard/yard-canvas.tsx";
import { Squalls } from "../../week/result/marks.tsx";
import { ExtraTags } from "../../week/strip/extra-tags.tsx";
import { lostThePot, squallsOf } from "../../week/strip/results.ts";

const STEPS_A_SECOND = 8;

/** Where both storms are. While it runs, `step` is where they were at `since`. */
interface Clock {
  step: number;
  since: number | null;
}

function positionOf({ step, since }: Clock, seconds: number): number {
  return since === null ? step : step + Math.max(0, seconds - since) * STEPS_A_SECOND;
}

function runningFrom(step: number): Clock {
  return { step, since: performance.now() / 1000 };
}

interface Shown {
  side: DareSide;
  view: NightView;
  storm: Storm;
}

/** A side that banked before the other stays as it ended. */
function Yard({ side, storm, clock }: Shown & { clock: Clock }): VNode {
  const painter = useMemo<Painter>(
    () => (pen, seconds) => {
      const isRunning = clock.since !== null;
      paintStorm(pen, storm, positionOf(clock, seconds), isRunning ? seconds : 1);
      return isRunning;
    },
    [storm, clock],
  );
  const label = `${side.you ? "Your" : `${side.name}'s`} sail in the storm`;
  return (
    <YardCanvas
      yard={storm.sheet.yard}
      light={lookOf(storm.sheet).light}
      label={label}
      painter={painter}
      restless
    />
  );
}

function Account({ view: { sheet, result, report } }: Shown): VNode | null {
  if (!result) return null;
  const { rig, invoice, story, won } = result;
  return (
    <div class="dare-account small">
      <p>
        <b class={won ? "good" : "bad"}>{report?.headline}.</b> Paid {dollars(invoice.pay)}, on a{" "}
        {dollars(invoice.spent)} rig. <Squalls lasted={squallsOf(result)} isBlown={lostThePot(result)} />
      </p>
      <ul class="plain">
        {rig.corners
          .toSorted((a, b) => a.anchor.localeCompare(b.anchor))
          .map(({ anchor, high, fitting }) => (
            <li key={anchor}>
              <b>{anchor}</b> {byId(sheet.gear.fittings, fitting).name}
              {high && ", high"}
            </li>
          ))}
        <li>{byId(sheet.gear.tensions, rig.tension).name}</li>
      </ul>
      {story && <ExtraTags label="Extras" extras={sheet.yard.extras ?? []} saved={story.extras} />}
    </div>
  );
}

function Pair({ sides }: { sides: Shown[] }): VNode {
  const longest = at(
    sides.toSorted((a, b) => b.storm.timeline.frames.length - a.storm.timeline.frames.length),
    0,
  ).storm;
  const { frames } = longest.timeline;
  const lastStep = frames.length - 1;
  const [clock, setClock] = useState<Clock>(() =>
    prefersStillness() ? { step: peakOf(longest), since: null } : runningFrom(0),
  );
  const [, tick] = useState({});
  const step = Math.min(lastStep, Math.floor(positionOf(clock, performance.now() / 1000)));
  const isRunning = clock.since !== null;
  useEffect(() => {
    if (!isRunning) return;
    if (step === lastStep) return setClock({ step, since: null });
    const timer = setTimeout(() => tick({}), 250);
    return () => clearTimeout(timer);
  });
  const { hour, windMs } = at(frames, step);
  const toggle = (): void =>
    setClock(isRunning ? { step, since: null } : runningFrom(step === lastStep ? 0 : step));
  return (
    <div class="dare-sides">
      {sides.map(({ side }) => (
        <h2 key={side.replayId}>
          <small>{side.you ? "You" : side.name}</small> {dollars(side.score)}
        </h2>
      ))}
      {sides.map((shown) => (
        <Yard key={shown.side.replayId} {...shown} clock={clock} />
      ))}
      <div class="dare-clock">
        <Button data-cycles onClick={toggle}>
          {isRunning ? "Pause" : "Play"}
        </Button>
        <label class="small">
          {clockTime(hour)} · {Math.round(windMs)} m/s
          <input
            type="range"
            min={0}
            max={lastStep}
            value={step}
            onInput={(event) => setClock({ step: event.currentTarget.valueAsNumber, since: null })}
          />
        </label>
      </div>
      {sides.map((shown) => (
        <Account key={shown.side.replayId} {...shown} />
      ))}
    </div>
  );
}

/** One night, twice over, on one clock. */
export function SideBySide({
  you,
  them,
  night,
}: Record<"you" | "them", DareSide> & { night: number }): VNode {
  const nightOf = api.replays[":id"].nights[":night"].$get;
  const yours = useApi(nightOf, { param: { id: you.replayId, night: `${night}` } }, { settled: true });
  const theirs = useApi(nightOf, { param: { id: them.replayId, night: `${night}` } }, { settled: true });
  const sides = useMemo(
    () =>
      [yours, theirs].flatMap(({ result }, index): Shown | [] => {
        const storm = result?.ok && stormOf(result.value.view);
        return storm ? { side: index === 0 ? you : them, view: result.value.view, storm } : [];
      }),
    [yours.result, theirs.result],
  );
  return <Reply to={yours}>{() => <Reply to={theirs}>{() => <Pair sides={sides} />}</Reply>}</Reply>;
}
