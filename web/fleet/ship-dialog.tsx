import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { byId } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import type { ShipView, TripOption } from "../../shared/fleet/schema/view.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { type FleetProps, portOf } from "./catalogue.ts";
import { fly } from "./fly.ts";
import { Refit } from "./refit.tsx";
import { TripList } from "./trip-list.tsx";

const TABS = [
  { value: "contracts", label: "Loads" },
  { value: "deadheads", label: "Fly empty" },
  { value: "refit", label: "Refit or sell" },
] as const;

interface ShipDialogProps extends FleetProps {
  ship: ShipView;
  onClose: () => void;
}

export function ShipDialog({ view, send, ship, onClose }: ShipDialogProps): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>(
    ship.status === "lingering" ? "refit" : "contracts",
  );
  const [wantsCrate, setWantsCrate] = useState(false);
  const { board, cratePrice } = byId(view.ports, ship.portId);
  const port = portOf(ship.portId);
  const depart = async (trip: TripOption): Promise<void> => {
    if (await fly(send, ship, trip, wantsCrate)) onClose();
  };
  return (
    <Dialog title={`${ship.name} · ${port.shortName}`} onClose={onClose}>
      <Tabs label="Orders" tabs={TABS} value={tab} onChange={setTab}>
        {tab !== "refit" && cratePrice !== null && (
          <label class="fleet-crate">
            <input type="checkbox" checked={wantsCrate} onChange={() => setWantsCrate(!wantsCrate)} />
            <span>
              <b>Bring home a sealed crate · {dollars(cratePrice)}</b>
              <small class="soft">
                {port.shortName} pressings, sold nowhere else. On a flight to Earth only.
              </small>
            </span>
          </label>
        )}
        {tab === "refit" ? (
          <Refit ship={ship} send={send} />
        ) : (
          <TripList
            trips={wantsCrate ? ship[tab].filter(({ takesCrate }) => takesCrate) : ship[tab]}
            board={board}
            hour={view.hour}
            onFly={depart}
          />
        )}
      </Tabs>
    </Dialog>
  );
}
