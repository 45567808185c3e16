import { z } from "zod";

// Every hour here counts from the start of 2033.

export const ShipPart = z.enum(["tank", "engine", "hold"]);
export type ShipPart = z.infer<typeof ShipPart>;

export const ContractKind = z.enum(["standard", "priority", "bulk", "first-contact", "special"]);
export type ContractKind = z.infer<typeof ContractKind>;

export const Flight = z.object({
  to: z.string(),
  departedAtHour: z.int(),
  arrivesAtHour: z.int(),
  /** Null on a deadhead. */
  cargo: z.string().nullable(),
  /** Cash on landing. */
  pay: z.int(),
  /** Fittings on landing, in dollars' worth. */
  fittingsWorth: z.int(),
  /** The sealed crate aboard, by an id that is unique in the career. */
  crateId: z.string().nullable(),
});
export type Flight = z.infer<typeof Flight>;

/** What a ship left in port does as the day ends: its best load, that and any sealed crate for home, or nothing. */
export const Orders = z.enum(["haul", "crates", "wait"]);
export type Orders = z.infer<typeof Orders>;

export const Ship = z.object({
  id: z.string(),
  name: z.string(),
  modelId: z.string(),
  levels: z.record(ShipPart, z.int()),
  /** Its price and its upgrades', which is what resale is a share of. */
  paid: z.int(),
  /** Where it stands, or where its flight began. */
  portId: z.string(),
  /** The start of the day after its last departure. */
  readyAtHour: z.int(),
  flight: Flight.nullable(),
  /** Left out, it hauls. */
  orders: Orders.optional(),
});
export type Ship = z.infer<typeof Ship>;

export const Landing = z.object({
  shipName: z.string(),
  portId: z.string(),
  hour: z.int(),
  pay: z.int(),
  fittingsWorth: z.int(),
  crate: z.boolean(),
  discovery: z.boolean(),
});
export type Landing = z.infer<typeof Landing>;

export const Fleet = z.object({
  ships: z.array(Ship),
  /** Ships ever owned, so that an id is never used twice. */
  shipsEver: z.int(),
  knownIds: z.array(z.string()),
  landedIds: z.array(z.string()),
  hqIds: z.array(z.string()),
  /** Contracts and crates that are gone, each kept only until its board comes down. */
  taken: z.array(z.object({ id: z.string(), untilHour: z.int() })),
  /** The latest loads that a ship asked about and did not take. */
  declined: z.array(z.string()).optional(),
  /** Newest first, and enough to hold a night on which every ship lands. */
  landings: z.array(Landing),
  totals: z.object({ legs: z.int(), freight: z.int(), fuel: z.int() }),
});
export type Fleet = z.infer<typeof Fleet>;

export interface FleetContext {
  /** The career's seed. */
  seed: string;
  savings: number;
  hour: number;
}

const Id = z.string().min(1).max(64);

/** Buys the port's sealed crate and carries it, on a flight to Earth. */
const withCrate = z.boolean().optional();

export const FleetAction = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("dispatch"), shipId: Id, contractId: Id, withCrate }),
  z.strictObject({ type: z.literal("deadhead"), shipId: Id, to: Id, withCrate }),
  /** Sends every ship that has a `pick` in the view on that contract. */
  z.strictObject({ type: z.literal("dispatch-all") }),
  z.strictObject({ type: z.literal("buy-ship"), modelId: Id, portId: Id }),
  z.strictObject({ type: z.literal("sell-ship"), shipId: Id }),
  z.strictObject({ type: z.literal("upgrade-ship"), shipId: Id, part: ShipPart }),
  z.strictObject({ type: z.literal("open-hq"), portId: Id }),
  z.strictObject({ type: z.literal("set-orders"), shipId: Id, orders: Orders }),
  /** Says no to the view's `question`. */
  z.strictObject({ type: z.literal("decline-load"), contractId: Id }),
]);
export type FleetAction = z.infer<typeof FleetAction>;

export const FleetMoneyKind = z.enum(["freight", "fuel", "ship", "ship-upgrade", "hq", "sealed-crate"]);
export type FleetMoneyKind = z.infer<typeof FleetMoneyKind>;

export const FleetEvent = z.discriminatedUnion("type", [
  /** The only way that the fleet moves savings. The amount is signed and never zero. */
  z.object({ type: z.literal("fleet-money"), amount: z.int(), kind: FleetMoneyKind, note: z.string() }),
  z.object({ type: z.literal("ship-departed"), shipId: z.string(), to: z.string(), arrivesAtHour: z.int() }),
  z.object({ type: z.literal("ship-landed"), shipId: z.string(), portId: z.string(), hour: z.int() }),
  z.object({ type: z.literal("port-discovered"), portId: z.string() }),
  /** A sealed crate of that port's pressings has reached Earth. Its id is unique in the career. */
  z.object({ type: z.literal("crate-landed"), portId: z.string(), crateId: z.string() }),
  z.object({ type: z.literal("fittings-earned"), worth: z.int(), note: z.string() }),
]);
export type FleetEvent = z.infer<typeof FleetEvent>;
