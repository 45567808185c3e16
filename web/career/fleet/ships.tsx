import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { dollars, listed } from "../../../shared/core/words.ts";
import type { Landing } from "../../../shared/fleet/schema/state.ts";
import type { FleetView } from "../../../shared/fleet/schema/view.ts";
import { Hint } from "../../base/ui/hint.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { signed } from "../../base/ui/words.ts";
import { type FleetProps, portOf, shortDate } from "./catalogue.ts";
import { ShipCard } from "./ship-card.tsx";
import { ShipDialog } from "./ship-dialog.tsx";
import { SolarMap } from "./solar-map.tsx";

function landingNote({ hour, discovery, crate, fittingsWorth }: Landing): string {
  const extras = [
    discovery && "first contact",
    crate && "a sealed crate for your collection",
    fittingsWorth > 0 && `${dollars(fittingsWorth)} of fittings`,
  ].filter((extra) => extra !== false);
  return extras.length > 0 ? `${shortDate(hour)} · ${listed(extras)}` : shortDate(hour);
}

function Logbook({ view: { landings, summary } }: { view: FleetView }): VNode {
  return (
    <section class="card">
      <h2 class="eyebrow">Logbook</h2>
      <Rows>
        {landings.map((landing) => (
          <Row
            key={`${landing.shipName} ${landing.hour}`}
            label={`${landing.shipName} reached ${portOf(landing.portId).spokenName}`}
            note={landingNote(landing)}
            value={signed(landing.pay)}
            tone={landing.pay > 0 ? "good" : "soft"}
          />
        ))}
        <Row total label="All freight, less fuel" value={summary.freight - summary.fuel} />
      </Rows>
    </section>
  );
}

export function Ships({ view, send }: FleetProps): VNode {
  const [chosenId, choose] = useState<string | null>(null);
  const [openId, setOpenId] = useState<string | null>(null);
  const chosen = view.ships.find(({ id }) => id === chosenId) ?? at(view.ships, view.ships.length - 1);
  const open = view.ships.find(({ id }) => id === openId);
  const openSheet = (id: string): void => {
    choose(id);
    setOpenId(id);
  };
  return (
    <div class="fleet-ships">
      <ul class="plain stack" aria-label="Your ships">
        {view.ships.map((ship) => (
          <ShipCard key={ship.id} view={view} send={send} ship={ship} onOpen={() => openSheet(ship.id)} />
        ))}
      </ul>
      <div class="stack fleet-chart">
        <Hint id="fleet-range">
          A ship can fly only to ports inside its ring. The planets move, so slide the date to see what comes
          in range.
        </Hint>
        <SolarMap view={view} ship={chosen} onChoose={choose} />
      </div>
      {view.landings.length > 0 && <Logbook view={view} />}
      {open && <ShipDialog view={view} send={send} ship={open} onClose={() => setOpenId(null)} />}
    </div>
  );
}
