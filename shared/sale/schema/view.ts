import { z } from "zod";
import { MarketPhase } from "./market.ts";
import { BaggedFind, Dollars, FreshFind, Guide, Pressing, Ticket, Weekday } from "./record.ts";
import { Paper, Shop, Want } from "./town.ts";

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

// Times and costs are in thirds of a segment. `clock.times[third]` is how a time reads.

/** Why a choice is not open. Null when it is. */
const Barred = z.object({ code: z.string(), message: z.string() }).nullable();

export const SleeveView = z.object({
  id: z.string(),
  record: Pressing,
  price: Dollars,
  ticket: Ticket.nullable(),
  /** Null until it is ticketed, looked up or bought. Within it, a null guide means that it is not listed. */
  value: z.object({ guide: Guide.nullable(), worth: Dollars }).nullable(),
  /** The open line of the want list that it would fill, and what that would add. */
  want: z.object({ id: z.string(), bonus: Dollars }).nullable(),
  /** Null until it is in the bag. */
  bagged: z.object({ gem: z.boolean(), bonus: Dollars }).nullable(),
  barred: Barred,
  /** What it plays in the van, if it wears a track. Bagging it puts it in any free slot of the stereo. */
  track: z.object({ id: z.string(), name: z.string(), blurb: z.string() }).optional(),
});
export type SleeveView = z.infer<typeof SleeveView>;

export const CrateLabel = z.object({
  id: z.string(),
  genre: z.string(),
  opened: z.boolean(),
  thirds: z.int(),
  barred: Barred,
  /** What its genre's tracks are about, in a week that has tracks. */
  family: z.string().optional(),
});
export type CrateLabel = z.infer<typeof CrateLabel>;

export const Walk = z.object({
  thirds: z.int(),
  /** Spent at the door on arrival, before it opens. */
  waitThirds: z.int(),
  /** Half its red tickets will have been sold by then. */
  late: z.boolean(),
  barred: Barred,
});
export type Walk = z.infer<typeof Walk>;

export const ShopView = Shop.extend({
  opensAt: z.int(),
  /** The start of its last open segment. */
  lateAt: z.int(),
  shutsAt: z.int(),
  /** Null when it has no red tickets today. */
  percentOff: z.int().nullable(),
  entered: z.boolean(),
  thinned: z.boolean(),
  /** From where the player stands. Null for that shop itself. */
  walk: Walk.nullable(),
});
export type ShopView = z.infer<typeof ShopView>;

export const Here = z.object({
  shopId: z.string(),
  door: z.enum(["not-yet", "open", "shut"]),
  /** The cost of waiting for the door. Zero unless it is yet to open. */
  waitThirds: z.int(),
  /** What the keeper says, or the sign on the door. */
  greeting: z.string(),
  /** Empty until the player has been inside. */
  crates: z.array(CrateLabel),
  window: SleeveView.nullable(),
});
export type Here = z.infer<typeof Here>;

export const MarketView = z.object({
  phase: MarketPhase,
  day: Weekday,
  isSale: z.boolean(),
  town: z.string(),
  paper: Paper,
  /** `crateThirds` is the cost of opening a crate. */
  clock: z.object({ now: z.int(), crateThirds: z.int(), times: z.array(z.string()) }),
  shops: z.array(ShopView),
  /** The walk between each pair of shops. */
  streets: z.array(z.object({ from: z.string(), to: z.string(), metres: z.int(), thirds: z.int() })),
  /** The shops entered today, in order. */
  route: z.array(z.string()),
  here: Here.nullable(),
  /** The crate in hand. */
  crate: z.object({ id: z.string(), genre: z.string(), sleeves: z.array(SleeveView) }).nullable(),
  lookUpsLeft: z.int(),
  bag: BagView,
  wallet: Dollars,
  /** The cash that a purchase must leave. */
  reserve: Dollars,
  /** Roughly what tonight's rig will cost. Null with no job tonight. */
  rigCost: Dollars.nullable(),
  docket: Docket.nullable(),
});
export type MarketView = z.infer<typeof MarketView>;
