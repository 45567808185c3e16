import { z } from "zod";

/** 0 for Monday to 6 for Sunday. */
export const Weekday = z.int().min(0).max(6);

export const Dollars = z.int().nonnegative();

/** What is printed on a sleeve. Names are held as text, so a find reads the same whatever content becomes. */
export const Pressing = z.object({
  artist: z.string(),
  title: z.string(),
  genre: z.string(),
  label: z.string(),
  year: z.int(),
  /** The family of sleeve art. */
  design: z.string(),
  /** Picks the colours and shapes within the family. It says nothing of the record's value. */
  art: z.int().nonnegative(),
});
export type Pressing = z.infer<typeof Pressing>;

/** A band in the price guide, both ends included. */
export const Guide = z.object({ low: Dollars, high: Dollars });
export type Guide = z.infer<typeof Guide>;

export const Ticket = z.object({ was: Dollars, percentOff: z.int() });
export type Ticket = z.infer<typeof Ticket>;

/** A record as it leaves the shop, before the game says whose week it came from. */
export const FreshFind = z.object({
  /** Unique across weeks. */
  id: z.string(),
  record: Pressing,
  guide: Guide.nullable(),
  worth: Dollars,
  /** Null for a record out of a sealed crate. */
  day: Weekday.nullable(),
  town: z.string(),
  shop: z.string(),
  paid: Dollars,
  /** The red ticket it was bought on, with its former price. */
  ticket: Ticket.nullable(),
  gem: z.boolean(),
});
export type FreshFind = z.infer<typeof FreshFind>;

/** `bonus` is what the record added from the want list. */
export const BaggedFind = FreshFind.extend({ bonus: Dollars });
export type BaggedFind = z.infer<typeof BaggedFind>;

/** A daily's finds are keepsakes, and cannot be sold. */
export const FindOrigin = z.enum(["daily", "career", "sealed"]);
export type FindOrigin = z.infer<typeof FindOrigin>;

export const FindStatus = z.enum(["kept", "at-auction", "sold"]);
export type FindStatus = z.infer<typeof FindStatus>;

/** A record in the collection, with its whole story. */
export const Find = FreshFind.extend({
  origin: FindOrigin,
  /** YYYY-MM-DD: a daily's date, or the date on the career's calendar. */
  foundOn: z.string(),
  status: FindStatus,
  /** What reached savings, after any commission. Null until it is sold. */
  soldFor: Dollars.nullable(),
  /** The weeks that it has played in a career's stereo, if any. */
  plays: z.int().optional(),
});
export type Find = z.infer<typeof Find>;

export const AuctionLot = z.object({
  hammer: Dollars,
  biddingWar: z.boolean(),
  commission: Dollars,
  /** The hammer price less commission. */
  proceeds: Dollars,
  /** The result as the morning paper prints it. */
  report: z.string(),
});
export type AuctionLot = z.infer<typeof AuctionLot>;
