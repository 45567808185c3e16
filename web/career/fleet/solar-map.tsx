import "./map.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { byId } from "../../../shared/core/lists.ts";
import { reachMkm } from "../../../shared/fleet/preview/range.ts";
import type { FleetView, ShipView } from "../../../shared/fleet/schema/view.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { SCALES, type Scale, scaleFor } from "./bodies.ts";
import { content, millionKm, modelOf, portOf, shortDate, specOf } from "./catalogue.ts";
import { Sky } from "./sky.tsx";
import { berthOf } from "./traffic.tsx";
import { Windows } from "./windows.tsx";

const ZOOMS = SCALES.map(({ id }) => ({ value: id, label: portOf(id).shortName }));

interface SolarMapProps {
  view: FleetView;
  ship: ShipView;
  onChoose: (shipId: string) => void;
}

function RangeOf({ view, ship, onChoose }: SolarMapProps): VNode {
  const from = berthOf(ship);
  return (
    <div class="fleet-range-of">
      {view.ships.length > 1 && (
        <label class="field">
          <span class="unseen">Show the range of</span>
          <select value={ship.id} onChange={(event) => onChoose(event.currentTarget.value)}>
            {view.ships.map(({ id, name, modelId }) => (
              <option key={id} value={id}>
                {name} · {modelOf(modelId).name}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="small soft">
        {ship.flight ? "Once it lands, " : ""}
        {ship.name} can fly {millionKm(reachMkm(content, ship.rangeMkm, from))} from {portOf(from).spokenName}
        .
      </p>
    </div>
  );
}

function moment(scale: Scale, hour: number): string {
  return scale.stepHours < 24 ? `${shortDate(hour)}, ${hour % 24}:00` : shortDate(hour);
}

export function SolarMap(props: SolarMapProps): VNode {
  const { view, ship } = props;
  // A zoom chosen by hand lasts until another ship is chosen.
  const [zoom, setZoom] = useState<{ shipId: string; id: string } | null>(null);
  const scale = zoom?.shipId === ship.id ? byId(SCALES, zoom.id) : scaleFor(ship);
  const [slid, setSlid] = useState({ spanHours: 0, hours: 0 });
  const hoursAhead = slid.spanHours === scale.spanHours ? slid.hours : 0;
  const hour = view.hour + hoursAhead;
  return (
    <section class="night fleet-map" aria-label="Map of the solar system">
      <div class="fleet-view">
        <Sky view={view} ship={ship} scale={scale} hour={hour} />
        <p class="display fleet-moment" aria-hidden="true">
          {hoursAhead === 0 ? "Today" : moment(scale, hour)}
        </p>
      </div>
      <div class="fleet-controls">
        <Choice
          label="Zoom to"
          options={ZOOMS}
          value={scale.id}
          onChange={(id) => setZoom({ shipId: ship.id, id })}
        />
        <label class="eyebrow">
          Slide the date
          <input
            type="range"
            aria-valuetext={moment(scale, hour)}
            max={scale.spanHours}
            step={scale.stepHours}
            value={hoursAhead}
            onInput={(event) =>
              setSlid({ spanHours: scale.spanHours, hours: Number(event.currentTarget.value) })
            }
          />
        </label>
        <Windows
          view={view}
          spec={specOf(ship)}
          from={berthOf(ship)}
          spanHours={scale.spanHours}
          hour={hour}
        />
        <RangeOf {...props} />
      </div>
    </section>
  );
}
