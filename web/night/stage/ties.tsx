import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { at } from "../../../shared/core/lists.ts";
import { isAdjustable } from "../../../shared/rigging/preview/sail.ts";
import type { Anchor, Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import { type Handling, pointOf, type Tie, useGrips } from "./drag.ts";
import type { Gauge } from "./gauge.ts";
import { Leaders, MARK, placed, Ring, spread } from "./marks.tsx";
import { useFraming } from "./stage.tsx";
import { anchorFacts, gaugeInWords, span } from "./words.ts";

export interface CornerMark extends Tie {
  gauge?: Gauge | null | undefined;
  isDown?: boolean;
  isUnderLimb?: boolean;
}

function classOf(corner: CornerMark | undefined): string {
  if (!corner) return "mark";
  if (corner.isDown) return "mark tied gauged bad down";
  return corner.gauge ? `mark tied gauged ${corner.gauge.tone}` : "mark tied";
}

/** A mark's insides. `note` goes under one that has no gauge. */
function Face({ id, corner, note }: { id: string; corner: CornerMark | undefined; note?: string }): VNode {
  const caption = corner?.isDown ? "gone" : (corner?.gauge?.word ?? note);
  return (
    <>
      {corner && <Ring gauge={corner.gauge} />}
      <b>{id}</b>
      {corner?.isUnderLimb && <i>limb</i>}
      {caption && <small>{caption}</small>}
    </>
  );
}

/** The corners' rings, to look at. */
export function Rings({ yard, corners }: { yard: Yard; corners: readonly CornerMark[] }): VNode | null {
  const framing = useFraming();
  if (!framing) return null;
  const points = corners.map((corner) => framing.camera.see(pointOf(yard, corner)));
  const places = spread(framing, points, MARK);
  return (
    <div class="stage-marks" aria-hidden="true">
      {corners.map((corner, index) => (
        <span key={corner.anchor} class={classOf(corner)} style={placed(at(places, index))}>
          <Face id={corner.anchor} corner={corner} />
        </span>
      ))}
    </div>
  );
}

function nameOf(anchor: Anchor, corner: CornerMark | undefined): string {
  const height = corner && isAdjustable(anchor) && (corner.high ? "tied high" : "tied low");
  const state = corner?.isDown ? "gone" : corner?.gauge && gaugeInWords(corner.gauge);
  return [`Anchor ${anchor.id}`, anchor.name, height, state, corner?.isUnderLimb && "under the dead limb"]
    .filter(Boolean)
    .join(", ");
}

interface TiesProps {
  yard: Yard;
  corners: readonly CornerMark[];
  /** The free anchors to mark, by id, and whether a tap on each would do anything. */
  free: Readonly<Record<string, boolean>>;
  selected: string | undefined;
  showsRatings: boolean;
  handling: Handling;
  onTap: (anchor: string) => void;
}

/** The corners and the anchors that they could go to. A corner is dragged, or raised and lowered by the arrow keys. */
export function Ties(props: TiesProps): VNode | null {
  const { yard, corners, free, selected, showsRatings, handling, onTap } = props;
  const framing = useFraming();
  const { guard, gripOf } = useGrips(yard, handling);
  const isDragging = useComputed(() => handling.drag.value !== null).value;
  if (!framing) return null;
  const marks = yard.anchors
    .map((anchor) => ({ anchor, corner: corners.find((it) => it.anchor === anchor.id) }))
    .filter(({ anchor, corner }) => corner || anchor.id in free);
  const points = marks.map(({ anchor, corner }) =>
    framing.camera.see(pointOf(yard, corner ?? { anchor: anchor.id, high: false })),
  );
  const places = spread(framing, points, MARK);
  // A finger aims at a mark, which may have had to stand aside from its anchor.
  const shownAt = (tie: Tie): Point => {
    const { x, y } = framing.camera.see(pointOf(yard, tie));
    const index = marks.findIndex(({ anchor }) => anchor.id === tie.anchor);
    const [place, point] = [places[index], points[index]];
    return place && point ? { x: x + place.x - point.x, y: y + place.y - point.y } : { x, y };
  };
  const hoist = (anchor: string, event: KeyboardEvent): void => {
    const key = (tie: Tie): string => (tie.high ? "ArrowUp" : "ArrowDown");
    const to = handling.tiesFor(anchor).find((tie) => tie.anchor === anchor && key(tie) === event.key);
    if (!to) return;
    event.preventDefault();
    handling.retie(anchor, to);
  };
  return (
    <fieldset
      aria-label="Anchors"
      {...guard}
      class={`stage-marks tied-${corners.length} ${isDragging ? "dragging" : ""}`}
    >
      <Leaders points={points} places={places} />
      {marks.map(({ anchor, corner }, index) => {
        const { id, doubt, ratingKn } = anchor;
        const place = at(places, index);
        const rating = doubt ? `${span(ratingKn, 0)}?` : span(ratingKn);
        return (
          <button
            key={id}
            type="button"
            data-cycles
            class={`${classOf(corner)} ${doubt && showsRatings ? "doubtful" : ""}`}
            style={placed(place)}
            title={anchorFacts(anchor)}
            aria-label={nameOf(anchor, corner)}
            aria-pressed={corner !== undefined}
            aria-current={id === selected}
            aria-disabled={!corner && !free[id]}
            onClick={() => onTap(id)}
            onKeyDown={(event) => corner && hoist(id, event)}
            {...(corner && gripOf(framing.camera, corner, shownAt))}
          >
            <Face id={id} corner={corner} note={showsRatings ? rating : ""} />
          </button>
        );
      })}
    </fieldset>
  );
}
