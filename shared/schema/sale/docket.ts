import { z } from "zod";
import { BaggedFind, FreshFind } from "./find.ts";
import { Want } from "./paper.ts";
import { Dollars } from "./record.ts";

export const BagView = z.object({
  finds: z.array(BaggedFind),
  slots: z.int(),
  spent: Dollars,
  /** The records' worth and the want list's bonuses: what the bag adds to the score. */
  worth: Dollars,
  tickets: z.int(),
  gems: z.int(),
  wants: z.array(Want.extend({ filled: z.boolean() })),
  /** For each line filled, and for filling them all. */
  wantBonus: Dollars,
  fullListBonus: Dollars,
});
export type BagView = z.infer<typeof BagView>;

/** One day's digging, summed up. */
export const Docket = z.object({
  ticketsBought: z.int(),
  /** The sum of was − paid. */
  saved: Dollars,
  spent: Dollars,
  worth: Dollars,
  /** In the crates that were opened. */
  ticketsLeft: z.int(),
  shopsMissed: z.array(z.string()),
  gemsFound: z.int(),
  /** Gems flipped past, as the finds they would have been. */
  gemsMissed: z.array(FreshFind),
  remark: z.string(),
});
export type Docket = z.infer<typeof Docket>;

/** A gain is worth, with want-list bonuses, less what was paid. */
export const MarketReview = z.object({
  gain: z.int(),
  /** The best bag that the crates opened and windows seen held, for the cash in hand. */
  best: z.object({ finds: z.array(FreshFind), spent: Dollars, worth: Dollars, gain: z.int() }),
  gemsMissed: z.array(FreshFind),
});
export type MarketReview = z.infer<typeof MarketReview>;
