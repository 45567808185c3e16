import "./kit.css";
import type { VNode } from "preact";
import type { Cloth, Drone } from "../../../shared/core/loadout.ts";
import { counted, listed } from "../../../shared/core/words.ts";
import { whyIdle } from "../../../shared/rigging/preview/drones.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { Gear, JobSheet } from "../../../shared/rigging/schema/job.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import type { Editing } from "./editing.ts";
import { lastKit } from "./kept-drafts.ts";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function droneNote({ effect, power, lifespanHours }: Drone, { yard }: JobSheet): string {
  const work = {
    decoy: `draws off ${percent(power)} of each gust`,
    bomber: `cuts the hail ${percent(power)} short`,
    interceptor: `guards ${percent(power)} of the plants`,
    disruptor: `calms ${percent(power)} of the ${yard.funnel ? "funnel and the " : ""}flogging`,
    logistics: `refits a corner to ${power.toFixed(1)} kN`,
  }[effect];
  return `${work}, flies ${lifespanHours.toFixed(1)} h`;
}

/** How a cloth differs from the standard one, such as "wind −30%, hail let through +50%". */
function clothNote(cloth: Cloth): string {
  const factors = {
    wind: cloth.windFactor,
    flogging: cloth.flogFactor,
    ponding: cloth.pondFactor,
    shelter: cloth.reachFactor,
    "hail let through": cloth.leakFactor,
  };
  return Object.entries(factors)
    .filter(([, factor]) => factor !== 1)
    .map(([what, factor]) => `${what} ${factor < 1 ? "−" : "+"}${percent(Math.abs(factor - 1))}`)
    .join(", ");
}

interface DronePickerProps {
  sheet: JobSheet;
  /** False at a lull whose move leaves no corner up. */
  isSailUp?: boolean;
  ready: readonly string[];
  slots: number;
  chosen: readonly string[];
  onChange: (drones: string[]) => void;
}

export function DronePicker({ sheet, isSailUp, ready, slots, chosen, onChange }: DronePickerProps): VNode {
  return (
    <fieldset class="rig-drones">
      <legend class="eyebrow">
        Launch drones · {chosen.length} of {slots}
      </legend>
      {sheet.gear.drones.map((drone) => {
        const { id, name, rechargingNights } = drone;
        const idle = whyIdle(drone.effect, sheet.forecast, isSailUp);
        const isChosen = chosen.includes(id);
        return (
          <Button
            key={id}
            aria-pressed={isChosen}
            disabled={!isChosen && (idle !== null || !ready.includes(id) || chosen.length >= slots)}
            onClick={() => onChange(isChosen ? chosen.filter((it) => it !== id) : [...chosen, id])}
          >
            {name}
            <small>
              {rechargingNights > 0
                ? `back in ${counted(rechargingNights, "night")}`
                : (idle ?? droneNote(drone, sheet))}
            </small>
          </Button>
        );
      })}
    </fieldset>
  );
}

/** A career's cloths, props and drones. */
export function Kit({ editing: { view, draft, change } }: { editing: Editing }): VNode {
  const { gear } = view.sheet;
  const cloth = gear.cloths.find(({ id }) => id === draft.cloth);
  const perCorner = gear.props.filter(({ effect }) => effect === "guy-wire" || effect === "turnbuckles");
  const standing = gear.props.filter((prop) => !perCorner.includes(prop));
  const pickCloth = (id: string | undefined): void => {
    lastKit.value = { ...lastKit.value, cloth: id };
    change({ ...draft, cloth: id });
  };
  const pickDrones = (drones: string[]): void => {
    // One that is on the charger tonight is still wanted when it is back.
    const resting = gear.drones.flatMap(({ id, rechargingNights }) => (rechargingNights > 0 ? id : []));
    const kept = lastKit.value.drones?.filter((id) => resting.includes(id)) ?? [];
    lastKit.value = { ...lastKit.value, drones: [...drones, ...kept] };
    change({ ...draft, drones: drones.length > 0 ? drones : undefined });
  };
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
          onChange={(id) => pickCloth(id || undefined)}
        />
      )}
      {cloth && (
        <p class="small">
          {cloth.name}: {clothNote(cloth)}.
        </p>
      )}
      {gear.drones.length > 0 && (
        <DronePicker
          sheet={view.sheet}
          ready={gear.drones.filter(({ rechargingNights }) => rechargingNights === 0).map(({ id }) => id)}
          slots={gear.droneSlots}
          chosen={draft.drones ?? []}
          onChange={pickDrones}
        />
      )}
      {gear.drones.length > 0 && (
        <p class="small soft">
          Your choices stay for the nights to come. Drones take off at the wind change.
          {hasTrait(view.sheet.forecast, "lull") && " Or hold them back, and launch at the lull."}
        </p>
      )}
      {perCorner.length > 0 && (
        <p class="small soft">{names(perCorner)}: tap a corner, then its letter below.</p>
      )}
      {standing.length > 0 && <p class="small soft">Set up for you: {names(standing)}.</p>}
    </>
  );
}
