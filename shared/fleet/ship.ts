import { at, byId } from "../core/lists.ts";
import { power, roundTo } from "../core/maths.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import type { HasFleet } from "./preview/orbits.ts";
import type { ShipModel } from "./schema/content.ts";
import type { Fleet, Ship, ShipPart } from "./schema/state.ts";

export const SHIP_PARTS: readonly ShipPart[] = ["tank", "engine", "hold"];

/** The figure that each part raises. */
export const FIGURE_OF_PART = { tank: "rangeMkm", engine: "speedMkmPerDay", hold: "holdTonnes" } as const;

/** A ship's model, with its upgrades worked into the figures. */
export function specOf(content: HasFleet, { modelId, levels }: Pick<Ship, "modelId" | "levels">): ShipModel {
  const model = byId(content.fleet.models, modelId);
  const raised = (part: ShipPart): number =>
    model[FIGURE_OF_PART[part]] * power(content.fleet.upgrades[part].gain, levels[part]);
  return {
    ...model,
    rangeMkm: roundTo(raised("tank"), 1),
    speedMkmPerDay: roundTo(raised("engine"), 1),
    holdTonnes: Math.round(raised("hold")),
  };
}

/** The fleet with one more ship, under the next name that is free. */
export function withNewShip(content: HasFleet, fleet: Fleet, model: ShipModel, portId: string): Fleet {
  const names = content.fleet.shipNames;
  const inTurn = names.map((_, index) => at(names, (fleet.shipsEver + index) % names.length));
  const ship: Ship = {
    id: `ship-${fleet.shipsEver + 1}`,
    name: inTurn.find((name) => fleet.ships.every((other) => other.name !== name)) ?? at(inTurn, 0),
    modelId: model.id,
    levels: { tank: 0, engine: 0, hold: 0 },
    paid: model.price,
    portId,
    readyAtHour: 0,
    flight: null,
  };
  return { ...fleet, ships: [...fleet.ships, ship], shipsEver: fleet.shipsEver + 1 };
}

export function withShip(fleet: Fleet, ship: Ship): Fleet {
  return { ...fleet, ships: fleet.ships.map((other) => (other.id === ship.id ? ship : other)) };
}

/** The ship that an action names, which must be standing in a port. */
export function dockedShip(fleet: Fleet, shipId: string): Result<Ship> {
  const ship = fleet.ships.find(({ id }) => id === shipId);
  if (!ship) return refuse("unknown-ship", "You have no such ship.");
  return ship.flight ? refuse("in-flight", `${ship.name} is in flight.`) : ok(ship);
}
