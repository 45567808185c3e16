import type { VNode } from "preact";
import { dollars } from "../../../shared/core/words.ts";
import { centreOf } from "../../../shared/rigging/preview/sail.ts";
import { plantsOf } from "../../../shared/rigging/preview/shelter.ts";
import type { Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import { taggedIn } from "../stage/price-tags.tsx";
import { anchorFacts, compassPoint } from "../stage/words.ts";
import { CornerControls, InspectButton } from "./corner.tsx";
import { toggleAnchor } from "./draft.ts";
import type { Editing } from "./editing.ts";

function bearingOf(x: number, y: number): string {
  return compassPoint((Math.atan2(x, y) * 180) / Math.PI);
}

function whereabouts(yard: Yard, thing: Point): string {
  const bed = centreOf(plantsOf(yard.beds));
  const [x, y] = [thing.x - bed.x, thing.y - bed.y];
  return `${Math.round(Math.hypot(x, y))} m ${bearingOf(x, y)} of the bed.`;
}

/** The yard as a form, for those who would rather read it than look at it. */
export function AnchorList({ editing, summary }: { editing: Editing; summary: string }): VNode {
  const { view, draft, toggle } = editing;
  const { yard, forecast } = view.sheet;
  const { drift } = view.outlook;
  const isBarred = (id: string): boolean => toggleAnchor(view, draft, id) === null;
  return (
    <>
      <p class="small">
        Pick four. The {forecast.threat} comes in on a slant, so the shelter lands{" "}
        {bearingOf(drift.x, drift.y)} of the sail.
        {yard.funnel && ` A lane of faster wind crosses from the ${compassPoint(yard.funnel.fromDeg)}.`}
        {taggedIn(yard).map((it) => ` The ${it.name}, ${dollars(it.pay)}, is ${whereabouts(yard, it)}`)}
      </p>
      <ul class="plain">
        {yard.anchors.map((anchor) => (
          <li key={anchor.id} class="rig-listed">
            <label>
              <input
                type="checkbox"
                checked={draft.corners.some((corner) => corner.anchor === anchor.id)}
                disabled={isBarred(anchor.id)}
                onChange={() => toggle(anchor.id)}
              />
              <span>
                <b>
                  {anchor.id} · {anchor.name}
                </b>{" "}
                <small class="soft">
                  {whereabouts(yard, anchor)} {anchorFacts(anchor)}
                  {isBarred(anchor.id) && <b> It makes no sail with those picked.</b>}
                </small>
              </span>
            </label>
            <InspectButton editing={editing} anchor={anchor} />
            <CornerControls editing={editing} id={anchor.id} />
          </li>
        ))}
      </ul>
      <p class="rig-summary display" role="status">
        {summary}
      </p>
    </>
  );
}
