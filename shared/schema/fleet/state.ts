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
