import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { tiesAt } from "../../../shared/rigging/preview/moved.ts";
import { centreOf } from "../../../shared/rigging/preview/sail.ts";
import { heightOf, plantsOf } from "../../../shared/rigging/preview/shelter.ts";
import type { PayLine } from "../../../shared/rigging/schema/job.ts";
import { playNote } from "../../base/ui/sound.ts";
import { prefersStillness } from "../../base/ui/theme.ts";
import { pulseTrack } from "../../week/stereo/pulse.ts";
import { pointOf } from "../stage/drag.ts";
import { Leaders, spread, Tag } from "../stage/marks.tsx";
import { CLEARWAY, taggedIn } from "../stage/price-tags.tsx";
import { useFraming } from "../stage/stage.tsx";
import type { Storm } from "../storm/storm-scene.ts";
import type { Spot } from "../yard/camera.ts";
import { clientSpot } from "../yard/people.ts";

const LINE_MS = 420;

/** Counts the lines out one at a time, each a note higher, and gives how many are out. */
export function useCountUp(lines: readonly PayLine[]): number {
  const [count, setCount] = useState(prefersStillness() ? lines.length : 0);
  useEffect(() => {
    const line = lines[count];
    if (!line) return;
    const timer = setTimeout(() => {
      const pays = (line.amount ?? 0) > 0;
      playNote({ hz: pays ? 523 * 2 ** (count / 6) : 150, seconds: 0.2 });
      if (pays && line.id === "track" && line.of) pulseTrack(line.of);
      setCount(count + 1);
    }, LINE_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return count;
}

/** The thing in the yard that earned a line, or cost it. Null for a track, which plays in the bar above. */
function earnerOf({ sheet: { yard }, rig, timeline }: Storm, { id, of }: PayLine): Spot | null {
  const sail = tiesAt(rig, timeline.events, timeline.frames.length).map((tie) => pointOf(yard, tie));
  const tagged = taggedIn(yard).find((it) => it.id === (id === "clearway" ? CLEARWAY : of));
  const broke = timeline.events.find((event) => event.kind === "broke");
  const middle = { ...centreOf(sail), z: heightOf(sail) };
  return {
    fee: clientSpot(yard),
    garden: centreOf(plantsOf(yard.beds)),
    refund: at(sail, 0),
    clean: yard.breakables[0] ?? middle,
    overtime: middle,
    collateral: yard.breakables.find((it) => it.id === broke?.thing) ?? at(sail, broke?.corner ?? 0),
    extra: tagged ?? middle,
    clearway: tagged ?? middle,
    track: null,
  }[id];
}

const LABEL = { x: 124, y: 24 };
const LIFT_PX = 24;

/** The night's pay over the yard, each line pointing at what earned it. */
export function Takings(props: { storm: Storm; lines: readonly PayLine[]; count: number }): VNode | null {
  const { storm, lines, count } = props;
  const framing = useFraming();
  if (!framing) return null;
  const { camera, insets } = framing;
  const points = lines.map((line) => {
    const earner = earnerOf(storm, line);
    return earner ? camera.see(earner) : { x: (camera.width - insets.right) * 0.72, y: insets.top };
  });
  const places = spread(
    framing,
    points.map(({ x, y }) => ({ x, y: y - LIFT_PX })),
    LABEL,
  ).slice(0, count);
  return (
    <div class="stage-marks dawn-takings" aria-hidden="true">
      <Leaders points={points} places={places} />
      {places.map((place, index) => {
        const { label, amount } = at(lines, index);
        return (
          <Tag key={index} place={place} tone={(amount ?? 0) > 0 ? "paid" : "missed"}>
            {label} <b>{dollars(amount ?? 0)}</b>
          </Tag>
        );
      })}
    </div>
  );
}
