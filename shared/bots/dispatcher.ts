import { at, range } from "../core/lists.ts";
import type { HasFleet } from "../fleet/preview/orbits.ts";
import { isInRange } from "../fleet/preview/range.ts";
import type { FleetAction } from "../fleet/schema/state.ts";
import type { FleetView, ShipView } from "../fleet/schema/view.ts";

export interface DispatcherOptions {
  /** The model to buy first. Null runs the starting ship and never buys. */
  firstPurchase: string | null;
  /** What to buy after that, in order and then over again. By default, the models it lacks, cheapest first. */
  thenBuys?: readonly string[];
}

/** Savings that a purchase leaves alone, for each ship that will need fuel. */
const FUEL_MONEY_PER_SHIP = 25;
/** How many times its best profit a day a load must offer before a ship gets tanks for it. */
const WORTH_NEW_TANKS = 2;

function shoppingList(content: HasFleet, first: string, thenBuys?: readonly string[]): string[] {
  const { models, start, rules } = content.fleet;
  const others = models.map(({ id }) => id).filter((id) => id !== start.modelId && id !== first);
  const cycle = thenBuys ?? [...others, first];
  const rest = range(rules.maxShips).map((index) => at(cycle, index % cycle.length));
  return [first, ...rest];
}

/** A ship with no load leaves empty rather than be shut in. */
function escapeMove(ship: ShipView): FleetAction[] {
  if (ship.shutsAtHour === null) return [];
  const way = ship.deadheads.find(({ blocked, warning }) => !blocked && !warning);
  return way ? [{ type: "deadhead", shipId: ship.id, to: way.to }] : [];
}

/** Opening a port is worth more than its bounty shows. */
function discoveryMove(view: FleetView, ship: ShipView): FleetAction[] {
  const unknownIds = view.ports.filter(({ known }) => !known).map(({ id }) => id);
  const trip = ship.contracts.find(
    ({ to, blocked, warning }) => unknownIds.includes(to) && !blocked && !warning,
  );
  return trip?.contractId ? [{ type: "dispatch", shipId: ship.id, contractId: trip.contractId }] : [];
}

/** Bigger tanks, when the next level would bring a far better load within range. */
function tankMove(content: HasFleet, view: FleetView, ship: ShipView, budget: number): FleetAction[] {
  const next = ship.upgrades.find(({ part }) => part === "tank")?.next;
  if (!next || next.price > budget) return [];
  const bestNow = ship.contracts.find(({ blocked }) => !blocked)?.profitPerDay ?? 0;
  const opensUp = ship.contracts.some(
    ({ to, blocked, profitPerDay }) =>
      blocked?.code === "out-of-range" &&
      profitPerDay > WORTH_NEW_TANKS * bestNow &&
      isInRange(content, { rangeMkm: next.figure, from: ship.portId, to }, view.hour),
  );
  return opensUp ? [{ type: "upgrade-ship", shipId: ship.id, part: "tank" }] : [];
}

function purchaseMove(view: FleetView, modelId: string | undefined, budget: number): FleetAction[] {
  const listing = view.market.find((candidate) => candidate.modelId === modelId);
  const delivery = listing?.deliveries.find(({ blocked }) => !blocked);
  if (!listing || !delivery || listing.price > budget) return [];
  return [{ type: "buy-ship", modelId: listing.modelId, portId: delivery.portId }];
}

/**
 * A bot that runs a fleet from its view. Call it until it gives null, which ends its day. `budget` is the most
 * that it may spend on a ship or an upgrade; fuel comes from savings.
 */
export function makeDispatcher(
  content: HasFleet,
  { firstPurchase, thenBuys }: DispatcherOptions,
): (view: FleetView, budget: number) => FleetAction | null {
  const wanted = firstPurchase === null ? [] : shoppingList(content, firstPurchase, thenBuys);
  return (view, budget) => {
    const spendable = Math.min(budget, view.savings - FUEL_MONEY_PER_SHIP * (view.ships.length + 1));
    const routine: FleetAction[] = view.routine.ships > 0 ? [{ type: "dispatch-all" }] : [];
    const inOrderOfUrgency = [
      ...purchaseMove(view, wanted[view.ships.length - 1], spendable),
      ...view.ships.flatMap((ship) => tankMove(content, view, ship, spendable)),
      ...view.ships.flatMap((ship) => discoveryMove(view, ship)),
      ...routine,
      ...view.ships.flatMap(escapeMove),
    ];
    return inOrderOfUrgency[0] ?? null;
  };
}
