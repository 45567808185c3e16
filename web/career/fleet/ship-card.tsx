import { type Context, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Flight } from "../../../shared/fleet/schema/state.ts";
import type { ShipView } from "../../../shared/fleet/schema/view.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { signed } from "../../base/ui/words.ts";
import { type FleetProps, modelOf, portOf, shortDate, when } from "./catalogue.ts";
import { Caution } from "./notes.tsx";
import { fly } from "./send-off.tsx";
import { ShipDrawing } from "./ship-drawing.tsx";

interface ShipCardProps extends FleetProps {
  ship: ShipView;
  onOpen: () => void;
}

function InFlight({ flight, hour }: { flight: Flight; hour: number }): VNode {
  const { cargo, to, pay, departedAtHour, arrivesAtHour } = flight;
  return (
    <>
      <p class="small">
        {cargo ?? "Empty"} to {portOf(to).spokenName}. Lands {when(arrivesAtHour, hour)}
        {pay > 0 && `, for ${dollars(pay)}`}.{flight.crateId !== null && " A sealed crate is coming home."}
      </p>
      <progress
        aria-label="Flown so far"
        max={arrivesAtHour - departedAtHour}
        value={hour - departedAtHour}
      />
    </>
  );
}

/** Why a ship in port has no load to go with one tap. */
function idleLine({ status, reopensAtHour, contracts }: ShipView): string {
  if (status === "resting") return "It has flown today. Back at it tomorrow.";
  if (status === "lingering") {
    const outlook = reopensAtHour === null ? "on these tanks" : `until ${shortDate(reopensAtHour)}`;
    return `No port in range ${outlook}. Wait, fit bigger tanks, or sell it where it stands.`;
  }
  const unaffordable = contracts.find(
    ({ blocked, profit }) => blocked?.code === "cannot-afford" && profit > 0,
  );
  return unaffordable?.blocked?.message ?? "No routine load for it today.";
}

function InPort({ view, send, ship, onOpen }: ShipCardProps): VNode {
  const { board, cratePrice } = byId(view.ports, ship.portId);
  const trip = ship.contracts.find(({ contractId }) => contractId === ship.pick);
  const contract = board.find(({ id }) => id === ship.pick);
  return (
    <>
      <p class="small">
        {trip && contract
          ? `${contract.cargo} to ${portOf(trip.to).spokenName}, landing ${when(trip.arrivesAtHour, view.hour)}.`
          : idleLine(ship)}
        {contract?.inKind && ` Pays in ${contract.inKind.what === "crate" ? "records" : "fittings"}.`}
        {cratePrice !== null && <span class="soft"> There is a sealed crate for sale here.</span>}
      </p>
      {ship.warning && <Caution>{ship.warning} Leave this week.</Caution>}
      <div class="fleet-buttons">
        {trip && (
          <Button onClick={() => fly(send, ship, trip)}>
            <span>
              Send<span class="unseen"> {ship.name}</span> · {signed(trip.profit)}
            </span>
          </Button>
        )}
        <Button kind="quiet" onClick={onOpen}>
          Loads and refits<span class="unseen"> for {ship.name}</span>
        </Button>
      </div>
    </>
  );
}

/** False in a week that was dealt before there were standing orders. */
export const HasOrders: Context<boolean> = createContext(false);

function StandingOrders({ ship, send }: ShipCardProps): VNode {
  const options = (["haul", "crates", "wait"] as const).map((value) => ({
    value,
    label: lines.orders[value],
  }));
  return (
    <div class="fleet-standing">
      <Choice
        label={`Standing orders for ${ship.name}`}
        options={options}
        value={ship.orders}
        onChange={(orders) => send({ type: "set-orders", shipId: ship.id, orders })}
      />
    </div>
  );
}

export function ShipCard(props: ShipCardProps): VNode {
  const { ship, view } = props;
  const whereabouts = ship.flight ? "in flight" : portOf(ship.portId).shortName;
  return (
    <li class="card fleet-ship">
      <ShipDrawing modelId={ship.modelId} flying={ship.flight !== null} />
      <div>
        <h2>{ship.name}</h2>
        <p class="eyebrow">
          {modelOf(ship.modelId).name} · {whereabouts}
        </p>
      </div>
      {ship.flight ? <InFlight flight={ship.flight} hour={view.hour} /> : <InPort {...props} />}
      {useContext(HasOrders) && <StandingOrders {...props} />}
    </li>
  );
}
