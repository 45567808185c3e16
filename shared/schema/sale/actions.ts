import { z } from "zod";
import { Dollars, Guide } from "./record.ts";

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
