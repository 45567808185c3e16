import { z } from "zod";
import { BaggedFind, Dollars, Guide, Pressing, Weekday } from "./record.ts";
import { Clues, Town, Want } from "./town.ts";

/** One record on sale this week. */
export const StockRecord = z.object({
  id: z.string(),
  shopId: z.string(),
  /** Null for the grail in the window. */
  crateId: z.string().nullable(),
  record: Pressing,
  ask: Dollars,
  guide: Guide.nullable(),
  gem: z.boolean(),
});
export type StockRecord = z.infer<typeof StockRecord>;

export const Crate = z.object({ id: z.string(), shopId: z.string(), genre: z.string() });
export type Crate = z.infer<typeof Crate>;

/** The sale, laid over the stock without changing it. */
export const Sale = z.object({
  day: Weekday,
  roster: z.array(z.object({ shopId: z.string(), percentOff: z.int() })),
  /** `sellsEarly` marks the half of each shop's tickets that a latecomer finds gone. */
  tickets: z.array(z.object({ recordId: z.string(), price: Dollars, sellsEarly: z.boolean() })),
});
export type Sale = z.infer<typeof Sale>;

/** One town's week. It is secret, frozen and stored once. */
export const MarketPlan = z.object({
  /** A one-way hash of the seed: it makes the ids of finds unique and picks lines of flavour. */
  tag: z.string(),
  town: Town,
  saleDay: Weekday.nullable(),
  sale: Sale.nullable(),
  crates: z.array(Crate),
  stock: z.array(StockRecord),
  clues: Clues.nullable(),
  wants: z.array(Want.extend({ shopId: z.string() })),
});
export type MarketPlan = z.infer<typeof MarketPlan>;

export const MarketPhase = z.enum(["paper", "digging", "docket"]);
export type MarketPhase = z.infer<typeof MarketPhase>;

export const Daytime = z.object({
  day: Weekday,
  phase: MarketPhase,
  /** Thirds of a segment since the first segment of the day began. */
  now: z.int(),
  /** The shop that the player is in or outside. Null in a town with no crates. */
  shopId: z.string().nullable(),
  /** The crate in hand, which may be finished after the shutter falls. */
  crateId: z.string().nullable(),
  /** Shops entered and crates opened today, in order. */
  entered: z.array(z.string()),
  opened: z.array(z.string()),
  lookUpsUsed: z.int(),
});
export type Daytime = z.infer<typeof Daytime>;

/** What a sale day's docket counted as missed. */
export const SaleTally = z.object({ ticketsLeft: z.int(), shopsMissed: z.int(), gemsMissed: z.int() });
export type SaleTally = z.infer<typeof SaleTally>;

/** One week's live state. */
export const Market = z.object({
  /** Bought in another town earlier in the week. */
  carried: z.array(BaggedFind),
  /** Bought in this town, in order, which decides who filled a want. */
  bag: z.array(z.object({ recordId: z.string(), day: Weekday })),
  lookedUp: z.array(z.string()),
  /** Shops entered on any day. */
  visited: z.array(z.string()),
  /** Shops first entered late on the sale day. */
  thinned: z.array(z.string()),
  /** Crates opened on earlier days. A docket named their gems, so somebody else has bought them. */
  pickedOver: z.array(z.string()),
  /** Kept once the sale day is behind the player. */
  pastSale: SaleTally.nullable(),
  today: Daytime.nullable(),
});
export type Market = z.infer<typeof Market>;

const Id = z.string().max(32);

export const MarketAction = z.discriminatedUnion("type", [
  /** Puts the paper down. */
  z.strictObject({ type: z.literal("start-digging") }),
  /** Opens a crate, or goes back to one for nothing. */
  z.strictObject({ type: z.literal("open-crate"), crateId: Id }),
  z.strictObject({ type: z.literal("walk-to-shop"), shopId: Id }),
  z.strictObject({ type: z.literal("wait-for-door") }),
  z.strictObject({ type: z.literal("look-up"), recordId: Id }),
  z.strictObject({ type: z.literal("bag-record"), recordId: Id }),
  /** Ends the daytime with its docket. */
  z.strictObject({ type: z.literal("go-home") }),
]);
export type MarketAction = z.infer<typeof MarketAction>;

export const MarketEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("walked"), shopId: z.string(), thirds: z.int() }),
  z.object({ type: z.literal("waited"), shopId: z.string(), thirds: z.int() }),
  z.object({ type: z.literal("shop-entered"), shopId: z.string(), thinned: z.boolean() }),
  z.object({ type: z.literal("crate-opened"), crateId: z.string(), thirds: z.int() }),
  z.object({ type: z.literal("looked-up"), recordId: z.string(), guide: Guide.nullable(), worth: Dollars }),
  z.object({
    type: z.literal("record-bagged"),
    recordId: z.string(),
    paid: Dollars,
    worth: Dollars,
    /** From the want list. */
    bonus: Dollars,
    ticketed: z.boolean(),
    gem: z.boolean(),
  }),
  z.object({ type: z.literal("went-home") }),
]);
export type MarketEvent = z.infer<typeof MarketEvent>;
