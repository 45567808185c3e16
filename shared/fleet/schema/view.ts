import { z } from "zod";
import { ContractKind, Flight, Landing, Orders, ShipPart } from "./state.ts";

// The view holds what changes. Names, blurbs and orbits are in the fleet's content, by the same ids.

/** The refusal that the action would meet, or null if it would go through. */
const Blocked = z.object({ code: z.string(), message: z.string() }).nullable();

const Offer = z.object({ price: z.int(), blocked: Blocked });

export const Contract = z.object({
  id: z.string(),
  kind: ContractKind,
  to: z.string(),
  cargo: z.string(),
  /** A ship too small for a bulk load takes what fits, for that share of the pay. */
  tonnes: z.int(),
  pay: z.int(),
  dueAtHour: z.int().nullable(),
  /** What a special pays in place of cash. */
  inKind: z.object({ what: z.enum(["fittings", "crate"]), worth: z.int() }).nullable(),
});
export type Contract = z.infer<typeof Contract>;

/** One line of a dispatch sheet or a deadhead picker. */
export const TripOption = z.object({
  /** On the board of the ship's port. Null for a deadhead. */
  contractId: z.string().nullable(),
  to: z.string(),
  tonnes: z.int(),
  fuel: z.int(),
  /** Pay, in cash or in kind, less fuel. */
  profit: z.int(),
  profitPerDay: z.number(),
  arrivesAtHour: z.int(),
  /** Whether the port's sealed crate could ride along. */
  takesCrate: z.boolean(),
  /** The same trip with that crate bought. Null if it could not ride along. */
  withCrate: z.object({ profit: z.int(), profitPerDay: z.number(), blocked: Blocked }).nullable(),
  blocked: Blocked,
  /** Set when the way onward will have shut by the first playable day after landing. */
  warning: z.string().nullable(),
});
export type TripOption = z.infer<typeof TripOption>;

const Load = z.object({ contract: Contract, trip: TripOption });

/** A load that a ship under standing orders will not take unasked, and what it would take instead. */
export const Question = z.object({ shipId: z.string(), offer: Load, usual: Load.nullable() });
export type Question = z.infer<typeof Question>;

/** The way from home to a port is about to open or shut for a ship. */
export const WindowNews = z.object({
  portId: z.string(),
  shipName: z.string(),
  opens: z.boolean(),
  hour: z.int(),
});
export type WindowNews = z.infer<typeof WindowNews>;

export const UpgradeOffer = z.object({
  part: ShipPart,
  level: z.int(),
  /** Null at the cap. `figure` is the range, speed or hold that the next level gives. */
  next: Offer.extend({ figure: z.number() }).nullable(),
});
export type UpgradeOffer = z.infer<typeof UpgradeOffer>;

export const ShipView = z.object({
  id: z.string(),
  name: z.string(),
  modelId: z.string(),
  /** Resting: it has flown today. Lingering: no known port is in range. */
  status: z.enum(["ready", "flying", "resting", "lingering"]),
  portId: z.string(),
  flight: Flight.nullable(),
  orders: Orders,
  rangeMkm: z.number(),
  speedMkmPerDay: z.number(),
  holdTonnes: z.int(),
  /** Best first, with what cannot be flown last. Both are empty in flight. */
  contracts: z.array(TripOption),
  deadheads: z.array(TripOption),
  /** Its best safe contract, shared out so that no two ships have the same. */
  pick: z.string().nullable(),
  /** When a lingering ship can next leave. Null if it can now, or never will on these tanks. */
  reopensAtHour: z.int().nullable(),
  /** When its last way out shuts, if that is before next month's work. */
  shutsAtHour: z.int().nullable(),
  /** The same in words, with how long it stays shut. */
  warning: z.string().nullable(),
  /** Empty in flight. */
  upgrades: z.array(UpgradeOffer),
  sale: Offer,
});
export type ShipView = z.infer<typeof ShipView>;

export const PortView = z.object({
  id: z.string(),
  known: z.boolean(),
  landed: z.boolean(),
  hq: z.boolean(),
  /** Null at an unknown port, or where there is an HQ already. */
  hqOffer: Offer.nullable(),
  /** This month's sealed crate. Null once it is gone, or where there is none. */
  cratePrice: z.int().nullable(),
  board: z.array(Contract),
  /** For an unknown port: the models that could get there today from each origin with a ship or an HQ. */
  approaches: z.array(z.object({ from: z.string(), modelIds: z.array(z.string()), text: z.string() })),
});
export type PortView = z.infer<typeof PortView>;

export const Listing = z.object({
  modelId: z.string(),
  price: z.int(),
  reachLine: z.string(),
  /** One for each HQ. */
  deliveries: z.array(z.object({ portId: z.string(), blocked: Blocked })),
});
export type Listing = z.infer<typeof Listing>;

export const FleetSummary = z.object({
  ships: z.int(),
  flying: z.int(),
  portsKnown: z.int(),
  legs: z.int(),
  /** Cash paid for freight, and spent on fuel, over the whole career. */
  freight: z.int(),
  fuel: z.int(),
});
export type FleetSummary = z.infer<typeof FleetSummary>;

export const FleetView = z.object({
  hour: z.int(),
  savings: z.int(),
  ships: z.array(ShipView),
  ports: z.array(PortView),
  market: z.array(Listing),
  /** What `dispatch-all` would do. */
  routine: z.object({ ships: z.int(), fuel: z.int(), profit: z.int() }),
  question: Question.nullable(),
  windows: z.array(WindowNews),
  landings: z.array(Landing),
  summary: FleetSummary,
});
export type FleetView = z.infer<typeof FleetView>;
