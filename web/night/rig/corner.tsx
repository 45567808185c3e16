import type { VNode } from "preact";
import { byId, maxBy } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { bracing, type Margin, marginOf, scaled } from "../../../shared/rigging/preview/margin.ts";
import { strainOf } from "../../../shared/rigging/preview/prospect.ts";
import { isAdjustable } from "../../../shared/rigging/preview/sail.ts";
import { furthestToward } from "../../../shared/rigging/preview/windage.ts";
import type { NightView, Pull } from "../../../shared/rigging/schema/night.ts";
import type { Rig, RigCorner } from "../../../shared/rigging/schema/rig.ts";
import type { Anchor } from "../../../shared/rigging/schema/yard.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { CornerRow } from "../stage/corner-row.tsx";
import { gaugeOf } from "../stage/gauge.ts";
import { anchorFacts, span } from "../stage/words.ts";
import { fittingsFor, withCorner } from "./draft.ts";
import type { Editing } from "./editing.ts";

interface CornerProps {
  editing: Editing;
  corner: RigCorner;
}

/** Null until a pull has been made that holds good for the draft. */
export function marginAt({ view, draft, pull }: Editing, corner: RigCorner): Margin | null {
  return pull && marginOf(view.sheet, pull, draft, corner);
}

/** The id of the anchor that tonight's branch would take from the draft, if there is a branch and a sail. */
export function underBranch({ view: { sheet }, draft }: Editing): string | undefined {
  const towardDeg = sheet.turn?.sideDeg;
  if (towardDeg === undefined || draft.corners.length < 4) return undefined;
  const tied = draft.corners.map(({ anchor }) => byId(sheet.yard.anchors, anchor));
  return furthestToward(tied, towardDeg)?.id;
}

/** The corner that is nearest to letting go. */
export function worstCorner(view: NightView, draft: Rig, pull: Pull): RigCorner | undefined {
  return maxBy(draft.corners, (corner) => {
    const margin = marginOf(view.sheet, pull, draft, corner);
    return margin ? strainOf(margin) : 0;
  });
}

/** A fitting that takes its corner out of the red passes the hand on to the worst that is still in it. */
function refit(editing: Editing, corner: RigCorner, fitting: string): void {
  const { view, pull, change, select } = editing;
  const draft = withCorner(editing.draft, corner.anchor, { fitting });
  change(draft, pull ? fitting : undefined);
  if (!pull) return;
  const isRed = (it: RigCorner): boolean => {
    const margin = marginAt(editing, it);
    return margin?.weakest === "fitting" && gaugeOf(margin).tone === "bad";
  };
  const next = worstCorner(view, { ...draft, corners: draft.corners.filter(isRed) }, pull);
  if (next && isRed(corner) && !isRed({ ...corner, fitting })) select(next.anchor);
}

/** A fitting that will hold less than this share of its rating needs explaining. */
const WORN_SHARE = 0.985;
const FLOGGED_SHARE = 0.9;

/** What is known of a corner, in one line. */
export function CornerLine({ editing, corner }: CornerProps): VNode {
  const { yard, gear } = editing.view.sheet;
  const { id, name, ratingKn, doubt, collateral } = byId(yard.anchors, corner.anchor);
  const margin = marginAt(editing, corner);
  const rating = span(scaled(ratingKn, bracing(gear, editing.draft, id)));
  const left =
    margin?.weakest === "fitting" ? margin.holdsKn.low / byId(gear.fittings, corner.fitting).holdsKn : 1;
  const its = left < FLOGGED_SHARE ? "Worn by flogging, its" : left < WORN_SHARE ? "Once worn, its" : "Its";
  return (
    <p class="stage-line">
      <b>{margin ? `${id} takes ${span(margin.loadKn)} kN.` : `${name}.`}</b>{" "}
      {margin
        ? `${its} ${margin.weakest} holds ${span(margin.holdsKn)}.`
        : `${doubt ? "May hold" : "Holds"} ${rating} kN.`}
      {underBranch(editing) === id && <span class="warn"> The dead limb is over it.</span>}
      {collateral && <span class="warn"> Risks {dollars(collateral.cost)}.</span>}
    </p>
  );
}

interface ControlsProps {
  editing: Editing;
  /** An anchor's. One with no corner on it has no controls. */
  id: string;
  onDetails?: () => void;
}

export function CornerControls({ editing, id, onDetails }: ControlsProps): VNode | null {
  const { view, draft, change } = editing;
  const corner = draft.corners.find(({ anchor }) => anchor === id);
  if (!corner) return null;
  const { gear, yard } = view.sheet;
  const anchor = byId(yard.anchors, id);
  return (
    <CornerRow
      gear={gear}
      anchor={anchor}
      high={corner.high}
      fitting={corner.fitting}
      offered={fittingsFor(gear, draft, id).map((it) => it.id)}
      onHeight={
        isAdjustable(anchor) ? () => change(withCorner(draft, id, { high: !corner.high })) : undefined
      }
      onFitting={(fitting) => refit(editing, corner, fitting)}
    >
      {onDetails && (
        <Button aria-label={`Corner ${id}: details`} onClick={onDetails}>
          {id}
          <small>{anchor.doubt && view.canInspect ? "inspect" : "more"}</small>
        </Button>
      )}
    </CornerRow>
  );
}

export function InspectButton({ editing, anchor }: { editing: Editing; anchor: Anchor }): VNode | null {
  if (!anchor.doubt || !editing.view.canInspect) return null;
  return (
    <Button onClick={() => editing.inspect(anchor.id)}>
      <Icon name="search" /> Inspect {anchor.id}
      {editing.view.pullsLeft !== null && " · 1 pull"}
    </Button>
  );
}

/** All that the dock has no room for. */
export function CornerDetails({ editing, corner }: CornerProps): VNode {
  const { view, draft, change, toggle } = editing;
  const { gear, yard, terms, stakes } = view.sheet;
  const anchor = byId(yard.anchors, corner.anchor);
  const margin = marginAt(editing, corner);
  const guyWire = gear.props.find((prop) => prop.effect === "guy-wire");
  const isGuyed = draft.guyed === anchor.id;
  const rationed = gear.fittings.filter(({ left }) => left !== null);
  return (
    <>
      <p>{anchorFacts(anchor)}</p>
      <InspectButton editing={editing} anchor={anchor} />
      {margin && (
        <p>
          Expect {span(margin.loadKn)} kN
          {terms.overtimeBonus > 0 &&
            `, or ${span(margin.squallKn)} in ${stakes ? "the first squall" : "overtime"}`}
          . The <b>{margin.weakest}</b> would go first, at {span(margin.holdsKn)} kN.
        </p>
      )}
      {rationed.map(({ id, name, left }) => (
        <p key={id} class="soft">
          {name}: {left} left in the van.
        </p>
      ))}
      {gear.props.some(({ effect }) => effect === "turnbuckles") && (
        <Choice
          label="This corner's tension"
          showLabel
          value={corner.tension ?? draft.tension}
          options={gear.tensions.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(tension) => change(withCorner(draft, anchor.id, { tension }))}
        />
      )}
      {guyWire && (
        <Button
          aria-pressed={isGuyed}
          onClick={() => change({ ...draft, guyed: isGuyed ? undefined : anchor.id })}
        >
          {guyWire.name}: anchor holds ×{guyWire.ratingFactor}
        </Button>
      )}
      <Button onClick={() => toggle(anchor.id)}>Untie {anchor.id}</Button>
    </>
  );
}
