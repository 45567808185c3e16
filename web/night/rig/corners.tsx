import type { VNode } from "preact";
import { at, byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { bracing, marginOf, pullFor, scaled } from "../../../shared/rigging/preview/margin.ts";
import { isAdjustable, tiePoint } from "../../../shared/rigging/preview/sail.ts";
import type { Pull } from "../../../shared/rigging/schema/night.ts";
import type { RigCorner } from "../../../shared/rigging/schema/rig.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { play } from "../../base/ui/sound.ts";
import { LoadBar, MARGIN_TONES } from "../stage/load-bar.tsx";
import { anchorFacts, span } from "../stage/words.ts";
import { InspectButton } from "./anchor-list.tsx";
import { fittingsFor, withCorner } from "./draft.ts";
import type { Editing } from "./editing.ts";

interface CornerRowProps {
  editing: Editing;
  corner: RigCorner;
  pull: Pull | null;
  onOpen: () => void;
}

export function CornerRow({ editing, corner, pull, onOpen }: CornerRowProps): VNode {
  const { view, draft, change } = editing;
  const { sheet } = view;
  const anchor = byId(sheet.yard.anchors, corner.anchor);
  const fitting = byId(sheet.gear.fittings, corner.fitting);
  const margin = pull && marginOf(sheet, pull, draft, corner);
  const height = corner.high ? "High" : "Low";
  const adjust = (to: Partial<RigCorner>): void => {
    change(withCorner(draft, anchor.id, to));
    play("clip");
  };
  const nextFitting = (): void => {
    const fittings = fittingsFor(sheet.gear, draft, anchor.id);
    adjust({ fitting: at(fittings, (fittings.indexOf(fitting) + 1) % fittings.length).id });
  };
  return (
    <li class="night-corner rig-corner">
      <button type="button" class="icon-button" aria-label={`Corner ${anchor.id}: details`} onClick={onOpen}>
        <span class={anchor.doubt && sheet.night > 1 ? "badge doubtful" : "badge"}>{anchor.id}</span>
      </button>
      {isAdjustable(anchor) ? (
        <Button
          data-cycles
          class={`rig-height ${height}`}
          aria-label={`Corner ${anchor.id} height: ${height}`}
          onClick={() => adjust({ high: !corner.high })}
        >
          {height}
          <small>{tiePoint(anchor, corner.high).z} m</small>
        </Button>
      ) : (
        <p class="rig-height soft">
          Fixed<small>{span(anchor.heightM)} m</small>
        </p>
      )}
      <Button
        data-cycles
        class="rig-fitting"
        aria-label={`Corner ${anchor.id} fitting: ${fitting.name}, ${dollars(fitting.price)}`}
        onClick={nextFitting}
      >
        {fitting.name}
        <small>
          {dollars(fitting.price)} · {fitting.holdsKn} kN
        </small>
      </Button>
      {margin ? (
        <LoadBar {...margin} tone={MARGIN_TONES[margin.word]} anchorLimited={margin.weakest === "anchor"} />
      ) : (
        <p class="rig-anchor">
          {anchor.name}
          <small class={anchor.collateral ? "warn" : "soft"}>
            {span(scaled(anchor.ratingKn, bracing(sheet.gear, draft, anchor.id)))} kN
            {anchor.collateral && ` · risks ${dollars(anchor.collateral.cost)}`}
          </small>
        </p>
      )}
    </li>
  );
}

export function CornerDetails({ editing, corner }: { editing: Editing; corner: RigCorner }): VNode {
  const { view, draft, change } = editing;
  const { sheet } = view;
  const { gear } = sheet;
  const anchor = byId(sheet.yard.anchors, corner.anchor);
  const inVan = fittingsFor(gear, draft, anchor.id);
  const pull = pullFor(sheet, view.pulls, draft);
  const margin = pull && marginOf(sheet, pull, draft, corner);
  const guyWire = gear.props.find((prop) => prop.effect === "guy-wire");
  const isGuyed = draft.guyed === anchor.id;
  return (
    <>
      <p>{anchorFacts(anchor)}</p>
      <InspectButton editing={editing} anchor={anchor} />
      {margin && (
        <p>
          Expect {span(margin.loadKn)} kN
          {sheet.terms.overtimeBonus > 0 && `, or ${span(margin.squallKn)} in overtime`}. The{" "}
          <b>{margin.weakest}</b> would go first, at {span(margin.holdsKn)} kN.
        </p>
      )}
      <Choice
        label="Fitting"
        showLabel
        value={corner.fitting}
        options={gear.fittings.map((it) => ({
          value: it.id,
          label: it.name,
          note: `${dollars(it.price)} · ${it.holdsKn} kN${it.left === null ? "" : ` · ${it.left} left`}`,
          disabled: !inVan.includes(it),
        }))}
        onChange={(fitting) => change(withCorner(draft, anchor.id, { fitting }))}
      />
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
    </>
  );
}
