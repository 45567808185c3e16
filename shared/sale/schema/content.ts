import { z } from "zod";
import { Dollars, Guide, Weekday } from "./record.ts";
import { Town } from "./town.ts";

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

const Share = z.number().min(0).max(1);
const Count = z.int().positive();
const Span = z.object({ low: z.int(), high: z.int() });
const Lines = z.array(z.string().min(1)).min(1);
/** An index into `stock.bands`. */
const BandIndex = z.int().nonnegative();

const ShopRules = z.object({ opensHour: z.int(), shutsHour: z.int(), crates: Span });

const Rules = z.object({
  clock: z.object({
    /** When each segment starts, in minutes after midnight. A shop is open for those that start in its hours. */
    segmentMinutes: z.array(z.int()).min(2),
    crateThirds: Count,
    metresPerThird: Count,
  }),
  shops: z.object({ stall: ShopRules, "record-shop": ShopRules }),
  roster: z.object({ most: Count, withinM: Count }),
  dailySaleDays: z.array(Weekday).min(1),
  stock: z.object({
    sleevesPerCrate: Count,
    leadingGenreShare: Share,
    /** Cheapest first. The last is the grail's. */
    bands: z.array(Guide.extend({ share: Share })).min(1),
    askUpperPercent: Count,
    noGuideShare: Share,
    lastYear: z.int(),
  }),
  gems: z.object({
    oneIn: Count,
    /** A gem wears an ordinary ask from a lower band, so that its sticker alone never gives it away. */
    kinds: z.array(z.object({ band: BandIndex, stickerBand: BandIndex, share: Share })).min(1),
    bothCluesShare: Share,
    clueYears: Count,
    clueFromYear: Span,
  }),
  tickets: z.object({ share: Share, percentsOff: z.array(z.int().min(1).max(99)).min(1) }),
  wants: z.object({
    lines: Count,
    copies: Count,
    bands: z.array(BandIndex).min(1),
    lineBonus: Dollars,
    fullListBonus: Dollars,
  }),
  lookUps: Count,
  bagSlots: Count,
});

const Coast = z.object({
  homeTownId: z.string(),
  rosterSizes: z.array(z.object({ size: z.int().nonnegative(), towns: Count })),
  /** The chance that a town has one more shop than its roster. */
  outlierChance: Share,
  stallShare: Share,
  /** Shops stand on the corners of a grid that runs this many blocks each way from the middle of town. */
  streets: z.object({
    blockM: Count,
    blocksEast: Count,
    blocksSouth: Count,
    outlierBlocksEast: Count,
    nearestM: Count,
  }),
  towns: z.array(Town.omit({ shops: true, rosterSize: true })).min(1),
  shopNames: z.object({ stall: Lines, "record-shop": Lines }),
  keepers: Lines,
});

/** Artists and titles are patterns: each `{gap}` takes a word from the genre's lists, or the common ones. */
export const Genre = z.object({
  name: z.string(),
  fromYear: z.int(),
  designs: Lines,
  artists: Lines,
  titles: Lines,
  words: z.object({ band: Lines.optional(), noun: Lines.optional() }),
});
export type Genre = z.infer<typeof Genre>;

const FrontPage = z.object({ headlines: Lines, standfirsts: Lines });

export const MarketRefusalCode = z.enum([
  "not-digging",
  "paper-read",
  "no-crates",
  "unknown-shop",
  "already-there",
  "shop-shut",
  "door-not-open",
  "shutter-down",
  "nothing-to-wait-for",
  "unknown-crate",
  "crate-in-hand",
  "not-in-reach",
  "guide-known",
  "no-look-ups",
  "already-bagged",
  "bag-full",
  "short-of-cash",
  "keep-reserve",
]);
export type MarketRefusalCode = z.infer<typeof MarketRefusalCode>;

export const SellingRefusalCode = z.enum([
  "keepsake",
  "already-sold",
  "at-auction",
  "red-ticket",
  "no-guide",
]);
export type SellingRefusalCode = z.infer<typeof SellingRefusalCode>;

const Flavour = z.object({
  mastheads: Lines,
  front: z.object({ saleToday: FrontPage, saleAhead: FrontPage, saleOver: FrontPage, noCrates: FrontPage }),
  clues: Lines,
  hints: Lines,
  want: z.string(),
  fillers: Lines,
  greetings: Lines,
  signs: z.object({ "not-yet": z.string(), shut: z.string(), thinned: z.string() }),
  remarks: z.object({ empty: Lines, gem: Lines, gain: Lines, loss: Lines }),
  rumours: Lines,
  /** Who passes on the one rumour that needs no keeper. */
  gossip: z.string(),
  refusals: z.record(MarketRefusalCode, z.string()),
});

export const SaleContent = z.object({
  ...Rules.shape,
  ...Coast.shape,
  records: z.object({ labels: Lines, words: z.record(z.string(), Lines), genres: z.array(Genre).min(1) }),
  lines: Flavour,
  diggers: Diggers,
  selling: z.object({
    lotsPerWeek: Count,
    commissionPercent: z.int().min(0).max(100),
    biddingWar: z.object({ chance: Share, low: z.number(), high: z.number() }),
    reports: Lines,
    warReports: Lines,
    refusals: z.record(SellingRefusalCode, z.string()),
  }),
  sealed: z.object({
    records: Count,
    lastYear: z.int(),
    ports: z.array(
      z.object({
        id: z.string(),
        town: z.string(),
        shop: z.string(),
        labels: Lines,
        genre: Genre,
        /** In the order of `stock.bands`. */
        bandShares: z.array(Share),
      }),
    ),
  }),
});
export type SaleContent = z.infer<typeof SaleContent>;

/** The part of the game's content that the sale reads. */
export interface WithSale {
  sale: SaleContent;
}
