import type { VNode } from "preact";
import { counted, listed } from "../../shared/core/words.ts";
import type { Gear } from "../../shared/schema/rigging/index.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import type { Editing } from "./editing.ts";

interface DronePickerProps {
  gear: Gear;
  ready: readonly string[];
  slots: number;
  chosen: readonly string[];
  onChange: (drones: string[]) => void;
}

export function DronePicker({ gear, ready, slots, chosen, onChange }: DronePickerProps): VNode {
  return (
    <fieldset class="rig-drones">
      <legend class="eyebrow">
        Launch drones · {chosen.length} of {slots}
      </legend>
      {gear.drones.map(({ id, name, rechargingNights }) => {
        const isChosen = chosen.includes(id);
        return (
          <Button
            key={id}
            aria-pressed={isChosen}
            disabled={!isChosen && (!ready.includes(id) || chosen.length >= slots)}
            onClick={() => onChange(isChosen ? chosen.filter((it) => it !== id) : [...chosen, id])}
          >
            {name}
            {rechargingNights > 0 && ` · back in ${counted(rechargingNights, "night")}`}
          </Button>
        );
      })}
    </fieldset>
  );
}

/** A career's cloths, props and drones. With the standard gear it is empty. */
export function Kit({ editing: { view, draft, change } }: { editing: Editing }): VNode {
  const { gear } = view.sheet;
  const perCorner = gear.props.filter(({ effect }) => effect === "guy-wire" || effect === "turnbuckles");
  const standing = gear.props.filter((prop) => !perCorner.includes(prop));
  const names = (props: Gear["props"]): string => listed(props.map(({ name }) => name));
  return (
    <>
      {gear.cloths.length > 0 && (
        <Choice
          label="Cloth"
          showLabel
          value={draft.cloth ?? ""}
          options={[
            { value: "", label: "Standard" },
            ...gear.cloths.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(cloth) => change({ ...draft, cloth: cloth || undefined })}
        />
      )}
      {gear.drones.length > 0 && (
        <DronePicker
          gear={gear}
          ready={gear.drones.filter(({ rechargingNights }) => rechargingNights === 0).map(({ id }) => id)}
          slots={gear.droneSlots}
          chosen={draft.drones ?? []}
          onChange={(drones) => change({ ...draft, drones: drones.length > 0 ? drones : undefined })}
        />
      )}
      {perCorner.length > 0 && <p class="small soft">{names(perCorner)}: tap a corner's letter.</p>}
      {standing.length > 0 && <p class="small soft">Set up for you: {names(standing)}.</p>}
    </>
  );
}
