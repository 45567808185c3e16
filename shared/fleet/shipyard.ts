import { byId } from "../core/lists.ts";
import { power } from "../core/maths.ts";
import { ok, type Refusal, type Result, refuse } from "../core/result.ts";
import { type FleetChange, received, shortfall, spent } from "./money.ts";
import { strandRefusal, wouldStrand } from "./no-strand.ts";
import type { HasFleet } from "./preview/orbits.ts";
import type { ShipModel } from "./schema/content.ts";
import type { Fleet, FleetContext, Ship, ShipPart } from "./schema/state.ts";
import type { ShipView, UpgradeOffer } from "./schema/view.ts";
import { dockedShip, FIGURE_OF_PART, specOf, withNewShip, withShip } from "./ship.ts";

export function purchaseRefusal(
  content: HasFleet,
  { savings, hour }: FleetContext,
  { ships, hqIds, knownIds }: Fleet,
  model: ShipModel,
  portId: string,
): Refusal | null {
  if (!hqIds.includes(portId)) return { code: "no-hq", message: "New ships are delivered only to your HQs." };
  if (ships.length >= content.fleet.rules.maxShips) {
    return { code: "fleet-full", message: `Your permit covers ${ships.length} ships. Sell one first.` };
  }
  if (wouldStrand(content, { rangeMkm: model.rangeMkm, portId, knownIds }, hour)) {
    return strandRefusal(content, portId);
  }
  return shortfall(savings, model.price, `a ${model.name}`);
}

export function buyShip(
  content: HasFleet,
  context: FleetContext,
  fleet: Fleet,
  { modelId, portId }: { modelId: string; portId: string },
): Result<FleetChange> {
  const model = content.fleet.models.find(({ id }) => id === modelId);
  if (!model) return refuse("unknown-model", "The market has no such model.");
  const error = purchaseRefusal(content, context, fleet, model, portId);
  if (error) return { ok: false, error };
  return ok({
    fleet: withNewShip(content, fleet, model, portId),
    events: spent(model.price, "ship", `Bought a ${model.name}`),
  });
}

export function saleOffer(content: HasFleet, fleet: Fleet, ship: Ship): ShipView["sale"] {
  const price = Math.floor(ship.paid * content.fleet.rules.resaleShare);
  const docked = dockedShip(fleet, ship.id);
  if (!docked.ok) return { price, blocked: docked.error };
  const last = { code: "last-ship", message: "You can't sell your last ship." };
  return { price, blocked: fleet.ships.length === 1 ? last : null };
}

export function sellShip(content: HasFleet, fleet: Fleet, shipId: string): Result<FleetChange> {
  const ship = dockedShip(fleet, shipId);
  if (!ship.ok) return ship;
  const { price, blocked } = saleOffer(content, fleet, ship.value);
  if (blocked) return { ok: false, error: blocked };
  return ok({
    fleet: { ...fleet, ships: fleet.ships.filter(({ id }) => id !== shipId) },
    events: received(price, "ship", `Sold ${ship.value.name}`),
  });
}

function upgraded(ship: Ship, part: ShipPart): Ship {
  return { ...ship, levels: { ...ship.levels, [part]: ship.levels[part] + 1 } };
}

export function upgradeOffer(content: HasFleet, savings: number, ship: Ship, part: ShipPart): UpgradeOffer {
  const { levels, priceShare, priceGrowth } = content.fleet.upgrades[part];
  const level = ship.levels[part];
  if (level >= levels) return { part, level, next: null };
  const price = Math.round(
    byId(content.fleet.models, ship.modelId).price * priceShare * power(priceGrowth, level),
  );
  const figure = specOf(content, upgraded(ship, part))[FIGURE_OF_PART[part]];
  return { part, level, next: { price, figure, blocked: shortfall(savings, price, "that") } };
}

export function upgradeShip(
  content: HasFleet,
  context: FleetContext,
  fleet: Fleet,
  { shipId, part }: { shipId: string; part: ShipPart },
): Result<FleetChange> {
  const docked = dockedShip(fleet, shipId);
  if (!docked.ok) return docked;
  const ship = docked.value;
  const { name } = content.fleet.upgrades[part];
  const { level, next } = upgradeOffer(content, context.savings, ship, part);
  if (!next) return refuse("fully-upgraded", `${name}: ${ship.name} has all that its frame will take.`);
  if (next.blocked) return { ok: false, error: next.blocked };
  return ok({
    fleet: withShip(fleet, { ...upgraded(ship, part), paid: ship.paid + next.price }),
    events: spent(next.price, "ship-upgrade", `${name} level ${level + 1} for ${ship.name}`),
  });
}
