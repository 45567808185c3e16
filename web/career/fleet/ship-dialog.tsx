import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { byId } from "../../../shared/core/lists.ts";
import { capitalised, dollars } from "../../../shared/core/words.ts";
import type { Contract, ShipView, TripOption } from "../../../shared/fleet/schema/view.ts";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Tabs } from "../../base/ui/tabs.tsx";
import { signed } from "../../base/ui/words.ts";
import { type FleetProps, portOf, when } from "./catalogue.ts";
import { Caution, KindTag } from "./notes.tsx";
import { Refit } from "./refit.tsx";
import { fly } from "./send-off.tsx";

interface TripListProps {
  trips: TripOption[];
  board: Contract[];
  hour: number;
  /** Set when the trips are quoted with the sealed crate. */
  cratePrice?: number | null;
  onFly: (trip: TripOption) => void;
}

function terms(trip: TripOption, contract: Contract | undefined, hour: number): string {
  const share =
    contract && trip.tonnes < contract.tonnes && contract.kind === "bulk" ? `${trip.tonnes} of ` : "";
  return [
    contract && `${share}${contract.tonnes} t`,
    `fuel ${dollars(trip.fuel)}`,
    `lands ${when(trip.arrivesAtHour, hour)}`,
    contract?.dueAtHour && `due ${when(contract.dueAtHour, hour)}`,
    contract?.inKind && `pays in ${contract.inKind.what === "crate" ? "a sealed crate" : "fittings"}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The dispatch sheet, or the deadhead picker. A line that cannot be flown stays in reach of the keyboard, with its reason. */
export function TripList({ trips, board, hour, cratePrice, onFly }: TripListProps): VNode {
  if (trips.length === 0) return <p class="soft">The board is bare. Try again tomorrow, or fly empty.</p>;
  return (
    <ul class="plain fleet-trips">
      {trips.map((trip) => {
        const contract = board.find(({ id }) => id === trip.contractId);
        const port = portOf(trip.to).spokenName;
        return (
          <li key={trip.contractId ?? trip.to}>
            <button
              type="button"
              aria-disabled={trip.blocked !== null}
              onClick={() => trip.blocked || onFly(trip)}
            >
              <span>
                <b>{contract ? `${contract.cargo} to ${port}` : capitalised(port)}</b>{" "}
                {contract && <KindTag kind={contract.kind} />}
                <small class="soft">
                  {terms(trip, contract, hour)}
                  {cratePrice && ` · crate ${dollars(cratePrice)}`}
                </small>
              </span>
              <span class="fleet-profit">
                <b class={`display ${trip.blocked ? "soft" : trip.profit > 0 ? "good" : "bad"}`}>
                  {signed(trip.profit)}
                </b>
                <small class="soft">{signed(trip.profitPerDay)} a day</small>
              </span>
              {trip.blocked && <span class="fleet-reason small">{trip.blocked.message}</span>}
              {trip.warning && <Caution>{trip.warning}</Caution>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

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
            trips={
              wantsCrate
                ? ship[tab].flatMap((trip) => (trip.withCrate ? { ...trip, ...trip.withCrate } : []))
                : ship[tab]
            }
            board={board}
            hour={view.hour}
            cratePrice={wantsCrate ? cratePrice : null}
            onFly={depart}
          />
        )}
      </Tabs>
    </Dialog>
  );
}
