import { z } from "zod";
import { ShipPart } from "./state.ts";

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
