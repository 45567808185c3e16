import { z } from "zod";
import { Dollars } from "./record.ts";

const Chance = z.number().min(0).max(1);

export const DiggerProfile = z.object({
  id: z.string(),
  /** For each red ticket, and each clue that a cheap sleeve fits. */
  noticesTickets: Chance,
  noticesClues: Chance,
  /** For each line of the want list: whether it heads for the right crate. */
  followsHints: Chance,
  /** For each day: whether it works the route out, or goes by habit. */
  plansRoute: Chance,
  /** For each plain sleeve: a look-up out of curiosity, and a cheap one bought for its cover. */
  strayLookUps: Chance,
  impulseBuys: Chance,
  /** What a record must gain, in dollars and for each dollar paid, while there are crates still to come. */
  leastGain: Dollars,
  leastReturn: z.number(),
  /** The share of tonight's rig cost that it will not spend. */
  rigShareKept: z.number(),
  /** Keeps cash and room in the bag for the lines still open. */
  savesForWants: z.boolean(),
  /** With no look-ups left, buys a cheap sleeve that fits a clue unseen. */
  punts: z.boolean(),
});
export type DiggerProfile = z.infer<typeof DiggerProfile>;

/** The rules of thumb that every digger has. */
export const DiggerLore = z.object({
  /** How many crates it opens in a shop when going by habit. */
  cratesPerShop: z.int(),
  crateGain: Dollars,
  thinnedCrateGain: Dollars,
  /** A plain sleeve's likely worth, as a share of its ask. */
  plainWorthShare: z.number(),
  wantPrice: Dollars,
  cheapSticker: Dollars,
  dearestGemSticker: Dollars,
  /** Without the paper's clues, the chance that it looks up a cheap sleeve. */
  blindLookUps: Chance,
});
export type DiggerLore = z.infer<typeof DiggerLore>;

export const Diggers = z.object({ profiles: z.array(DiggerProfile), lore: DiggerLore });
