import type { VNode } from "preact";
import { at, byId } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import { bracing, marginOf, scaled } from "../../shared/rigging/preview/margin.ts";
import { isAdjustable, tiePoint } from "../../shared/rigging/preview/sail.ts";
import type { Pull } from "../../shared/rigging/schema/night.ts";
import type { RigCorner } from "../../shared/rigging/schema/rig.ts";
import { LoadBar, MARGIN_TONES } from "../night/load-bar.tsx";
import { span } from "../night/words.ts";
import { Button } from "../ui/button.tsx";
import { play } from "../ui/sound.ts";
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
