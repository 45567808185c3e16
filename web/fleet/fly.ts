import type { FleetAction } from "../../shared/fleet/schema/state.ts";
import type { ShipView, TripOption } from "../../shared/fleet/schema/view.ts";
import { announce } from "../ui/announce.tsx";
import { play } from "../ui/sound.ts";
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
