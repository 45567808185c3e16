import type { ComponentChildren, VNode } from "preact";
import { at, byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { isAdjustable, tiePoint } from "../../../shared/rigging/preview/sail.ts";
import type { Gear } from "../../../shared/rigging/schema/job.ts";
import type { Tension } from "../../../shared/rigging/schema/rig.ts";
import type { Anchor } from "../../../shared/rigging/schema/yard.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { TENSION_NOTES } from "./words.ts";

interface CornerRowProps {
  gear: Gear;
  anchor: Anchor;
  high: boolean;
  /** Null when none is on it. */
  fitting: string | null;
  /** The ids of the fittings that it could be given. */
  offered: readonly string[];
  /** Left out when its height cannot be changed. */
  onHeight: (() => void) | undefined;
  onFitting: (fitting: string) => void;
  /** Goes first in the row. */
  children?: ComponentChildren;
}

/** The chosen corner's height and fitting. */
export function CornerRow(props: CornerRowProps): VNode {
  const { gear, anchor, high, fitting, offered, onHeight, onFitting, children } = props;
  const height = isAdjustable(anchor) ? (high ? "High" : "Low") : "Fixed";
  return (
    <div class="corner-row">
      {children}
      <Button
        data-cycles
        aria-label={`Corner ${anchor.id} height: ${height}`}
        disabled={!onHeight}
        onClick={onHeight}
      >
        {height}
        <small>{tiePoint(anchor, high).z} m</small>
      </Button>
      <Choice
        label={`Corner ${anchor.id} fitting`}
        value={fitting}
        options={gear.fittings.map(({ id, name, price, holdsKn }) => ({
          value: id,
          label: name,
          note: `${dollars(price)} · ${holdsKn}`,
          disabled: id !== fitting && !offered.includes(id),
        }))}
        onChange={onFitting}
      />
    </div>
  );
}

interface TensionButtonProps {
  gear: Gear;
  tension: Tension;
  onChange: (tension: Tension) => void;
}

/** Each press goes on to the next tension. */
export function TensionButton({ gear: { tensions }, tension, onChange }: TensionButtonProps): VNode {
  const now = byId(tensions, tension);
  const next = at(tensions, (tensions.indexOf(now) + 1) % tensions.length);
  return (
    <Button
      data-cycles
      class="stage-tension"
      aria-label={`Tension: ${now.name}, ${TENSION_NOTES[tension]}`}
      onClick={() => onChange(next.id)}
    >
      {tension}
      <small>tension</small>
    </Button>
  );
}
