import type { VNode } from "preact";
import { byId, sumBy } from "../../../shared/core/lists.ts";
import { counted, dollars, listed } from "../../../shared/core/words.ts";
import type { FleetAction } from "../../../shared/fleet/schema/state.ts";
import type { FleetView, ShipView, TripOption } from "../../../shared/fleet/schema/view.ts";
import type { Send } from "../../base/api/send.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { play } from "../../base/ui/sound.ts";
import { signed } from "../../base/ui/words.ts";
import { type FleetProps, portOf, shortDate } from "./catalogue.ts";

/** Sends a ship on one line of its sheet, and tells whether it went. */
export async function fly(
  send: FleetProps["send"],
  ship: ShipView,
  { contractId, to, arrivesAtHour, takesCrate }: TripOption,
  wantsCrate = false,
): Promise<boolean> {
  const order = { shipId: ship.id, withCrate: wantsCrate && takesCrate };
  const action: FleetAction =
    contractId === null ? { type: "deadhead", to, ...order } : { type: "dispatch", contractId, ...order };
  if (!(await send(action))) return false;
  play("stamp");
  announce(`${ship.name} is away to ${portOf(to).spokenName}, landing ${shortDate(arrivesAtHour)}.`);
  return true;
}

interface SendAllProps {
  view: FleetView;
  send: Send<{ type: "dispatch-all" }>;
  kind?: "primary" | "plain";
}

/** The part of the routine's pay that will never reach savings: "$30 in fittings". */
function payInKind({ ships, ports }: FleetView): string {
  const pay = ships.flatMap(
    ({ portId, pick }) => byId(ports, portId).board.find(({ id }) => id === pick)?.inKind ?? [],
  );
  return listed(
    [...new Set(pay.map(({ what }) => what))].map((kind) => {
      const worth = sumBy(pay, (part) => (part.what === kind ? part.worth : 0));
      return `${dollars(worth)} in ${kind === "crate" ? "records" : "fittings"}`;
    }),
  );
}

/** The whole of a routine day at the fleet. It needs none of the fleet's content, so any screen can show it. */
export function SendAll({ view, send, kind = "plain" }: SendAllProps): VNode {
  const { routine } = view;
  const inKind = payInKind(view);
  const ships = counted(routine.ships, "ship");
  const sendAll = async (): Promise<void> => {
    if (!(await send({ type: "dispatch-all" }))) return;
    play("stamp");
    announce(`${ships} sent, on ${dollars(routine.fuel)} of fuel.`);
  };
  return (
    <Button kind={kind} onClick={sendAll}>
      Send {ships} · {signed(routine.profit)}
      {inKind && <small> counting {inKind}, not cash</small>}
    </Button>
  );
}
