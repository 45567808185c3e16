import { byId, maxBy } from "../core/lists.ts";
import { ok, type Result, refuse, unwrap } from "../core/result.ts";
import { boardAt } from "./board.ts";
import { monthlyPosting } from "./clock.ts";
import { dispatch, routinePicks } from "./dispatch.ts";
import type { FleetChange } from "./money.ts";
import { canLeave, shutsAtHour } from "./no-strand.ts";
import type { HasFleet } from "./preview/orbits.ts";
import type { Fleet, FleetAction, FleetContext, Orders } from "./schema/state.ts";
import type { Contract, Question, TripOption } from "./schema/view.ts";
import { specOf, withShip } from "./ship.ts";
import { type Departure, deadheadSheet, dispatchSheet } from "./trip.ts";

// A ship under standing orders that is still in port as the day ends leaves on its best safe load. It takes no first
// contact and no special unasked: those are put to the player, once each.

type Trip = Extract<FleetAction, { type: "dispatch" | "deadhead" }>;

/** A ship in port that is under orders, with its sheet. */
interface Waiting extends Departure {
  id: string;
  board: Contract[];
  /** Its ordinary loads, and the others, best first. */
  contracts: TripOption[];
  unusual: TripOption[];
}

function waitingIn(content: HasFleet, context: FleetContext, fleet: Fleet): Waiting[] {
  return fleet.ships
    .filter(({ flight, orders }) => !flight && orders !== "wait")
    .map((ship) => {
      const departure = { context, fleet, ship, spec: specOf(content, ship) };
      const board = boardAt(content, context, fleet, ship.portId).map(({ contract }) => contract);
      const sheet = dispatchSheet(content, departure, board);
      const unusual = sheet.filter(({ contractId }) =>
        ["first-contact", "special"].includes(byId(board, contractId ?? "").kind),
      );
      return {
        ...departure,
        id: ship.id,
        board,
        unusual,
        contracts: sheet.filter((trip) => !unusual.includes(trip)),
      };
    });
}

/** A first contact comes before a special, and is put to the ship that would give up least for it. */
function questionAmong(
  waiting: readonly Waiting[],
  { savings }: FleetContext,
  { declined = [] }: Fleet,
): Question | null {
  const picks = routinePicks(waiting, savings);
  const questions = waiting.flatMap(({ id, board, contracts, unusual }) => {
    const pick = picks.find(({ shipId }) => shipId === id);
    const usual = contracts.find(({ contractId }) => contractId === pick?.contractId);
    const lineOf = (trip: TripOption): Question["offer"] => ({
      contract: byId(board, trip.contractId ?? ""),
      trip,
    });
    return unusual
      .filter(
        ({ blocked, warning, contractId }) => !blocked && !warning && !declined.includes(contractId ?? ""),
      )
      .map((trip): Question => ({ shipId: id, offer: lineOf(trip), usual: usual ? lineOf(usual) : null }));
  });
  const firstContacts = questions.filter(({ offer }) => offer.contract.kind === "first-contact");
  const gain = ({ offer, usual }: Question): number =>
    offer.trip.profitPerDay - (usual?.trip.profitPerDay ?? 0);
  return maxBy(firstContacts.length > 0 ? firstContacts : questions, gain) ?? null;
}

export function questionFor(content: HasFleet, context: FleetContext, fleet: Fleet): Question | null {
  return questionAmong(waitingIn(content, context, fleet), context, fleet);
}

/** A month's board has one first contact and one special. */
const DECLINED_KEPT = 2;

function declining(fleet: Fleet, contractId: string): Fleet {
  return { ...fleet, declined: [contractId, ...(fleet.declined ?? [])].slice(0, DECLINED_KEPT) };
}

/** The load stays on the board, for any ship that is sent by hand. */
export function declineLoad(
  content: HasFleet,
  context: FleetContext,
  fleet: Fleet,
  contractId: string,
): Result<FleetChange> {
  if (questionFor(content, context, fleet)?.offer.contract.id !== contractId) {
    return refuse("not-asked", "No ship is asking about that load.");
  }
  return ok({ fleet: declining(fleet, contractId), events: [] });
}

export function setOrders(fleet: Fleet, shipId: string, orders: Orders): Result<FleetChange> {
  const ship = fleet.ships.find(({ id }) => id === shipId);
  if (!ship) return refuse("unknown-ship", "You have no such ship.");
  return ok({ fleet: withShip(fleet, { ...ship, orders }), events: [] });
}

/** With no load, a ship leaves empty rather than be shut in before next month's work. */
function wayOut(content: HasFleet, waiting: Waiting): Trip | null {
  const { context, fleet, ship, spec } = waiting;
  const { hour } = context;
  const berth = { rangeMkm: spec.rangeMkm, portId: ship.portId, knownIds: fleet.knownIds };
  const nextMonth = monthlyPosting(hour).untilHour + (hour % 24);
  if (!canLeave(content, berth, hour) || shutsAtHour(content, berth, hour, nextMonth) === null) return null;
  const way = deadheadSheet(content, waiting).find(({ blocked, warning }) => !blocked && !warning);
  return way ? { type: "deadhead", shipId: ship.id, to: way.to } : null;
}

/** Sends off the ships that are under orders. A question that was left unanswered is taken as a no. */
export function followOrders(content: HasFleet, context: FleetContext, fleet: Fleet): FleetChange {
  const waiting = waitingIn(content, context, fleet);
  const asked = questionAmong(waiting, context, fleet);
  const picks = routinePicks(waiting, context.savings);
  const change: FleetChange = {
    fleet: asked ? declining(fleet, asked.offer.contract.id) : fleet,
    events: [],
  };
  let { savings } = context;
  for (const each of waiting) {
    const contractId = picks.find(({ shipId }) => shipId === each.id)?.contractId;
    const trip: Trip | null = contractId
      ? { type: "dispatch", shipId: each.id, contractId }
      : wayOut(content, each);
    if (!trip) continue;
    const send = (withCrate: boolean): Result<FleetChange> =>
      dispatch(content, { ...context, savings }, change.fleet, { ...trip, withCrate });
    // A crate comes only if there is one, and the savings run to it. They may no longer run to the fuel.
    const sent = [each.ship.orders === "crates", false].map(send).find((tried) => tried.ok);
    if (!sent) continue;
    const { fleet: after, events } = unwrap(sent);
    for (const event of events) if (event.type === "fleet-money") savings += event.amount;
    change.fleet = after;
    change.events.push(...events);
  }
  return change;
}
