import { z } from "zod";
import { JobSheet } from "../../rigging/schema/job.ts";
import { Cause, NightStory } from "../../rigging/schema/night.ts";
import { Rig } from "../../rigging/schema/rig.ts";
import { Point } from "../../rigging/schema/yard.ts";
import { BagView, MarketReview } from "../../sale/schema/view.ts";
import { CatchCard } from "../week/schema.ts";

/** How near a night's rig came to the best, nearest first. A lost night is marked lost, whatever its rig. */
export const Mark = z.enum(["best", "close", "fair", "rough", "lost"]);
export type Mark = z.infer<typeof Mark>;

const ReviewLine = z.enum([
  "same",
  "as-good",
  "changed",
  "anchors",
  "post-high",
  "post-low",
  "tension",
  "fittings-cheaper",
  "fittings-dearer",
  "fittings-moved",
  "why-holds",
  "why-garden",
  "why-overtime",
  "why-cheaper",
  "why-little",
  "limit-cash",
  "limit-stock",
  "limit-anchors",
  "lull-gained",
  "lull-cost",
  "ride",
  "ride-overtime",
]);
export type ReviewLine = z.infer<typeof ReviewLine>;

const DeckLines = z.record(
  z.enum([
    "same-lost",
    "that",
    "raising",
    "lowering",
    "tensioning",
    "moving",
    "because",
    "eases-pond",
    "eases-flog",
    "eases-lane",
    "eases-whirl",
    "eases-wind",
    "eases-tension",
    "eases-sway",
    "eases-anchor",
    "eases-steel",
    "gain-holds",
    "gain-wins",
    "gain-stays",
    "gain-stays-longer",
    "gain-odds",
    "gain-cheaper",
    "gain-safer",
    "gain-room",
    "gain-reaches",
    "gain-shelter",
    "gain-tracks",
    "gain-clearway",
    "gain-surer",
    "forgoes-extras",
    "forgoes-overtime",
    "forgoes-tracks",
    "turn-gained",
    "turn-cost",
    "calls-gained",
    "calls-cost",
    "standing-stay",
    "standing-bank",
  ]),
  z.string(),
);
export type DeckLines = z.infer<typeof DeckLines>;

/** The most dollars that may be given up for each mark. Any more is rough. */
const Within = z.object({ best: z.int(), close: z.int(), fair: z.int() });
export type Within = z.infer<typeof Within>;

export const ReviewContent = z.object({
  within: Within,
  /** `alone` is the meaning in full, for the first mark in a key. An edition may lack it. */
  marks: z.record(
    Mark,
    z.object({ name: z.string(), meaning: z.string(), alone: z.string().optional(), emoji: z.string() }),
  ),
  lines: z.record(ReviewLine, z.string()),
  /** More ways to say why the best rig pays. An edition may have none. */
  reasons: z.object({ wins: z.string(), site: z.string(), squall: z.string() }).optional(),
  // An edition with no deck has neither.
  /** A night from the deck pays about three times as much, so its marks are wider. */
  deckWithin: Within.optional(),
  deckLines: DeckLines.optional(),
});
export type ReviewContent = z.infer<typeof ReviewContent>;

/** A rig, and what it can be expected to do on a forecast if it is ridden out at the lull. */
export const JudgedRig = z.object({
  rig: Rig,
  cost: z.int(),
  /** Expected pay less the rig's cost, to the dollar. */
  pay: z.int(),
  /** Whether that counts on taking the overtime. */
  overtime: z.boolean(),
  /** The chance that all four corners last the job. */
  holdChance: z.number(),
  health: z.int(),
  // A Classic rig has neither.
  /** How many squalls it counts on staying for, and the ids of the extras that it brings through more often than not. */
  squalls: z.int().optional(),
  extras: z.array(z.string()).optional(),
});
export type JudgedRig = z.infer<typeof JudgedRig>;

/** What is the same for everyone who plays a week, and so is worked out once. */
export const Benchmark = z.object({
  /** The strong bot's score. */
  par: z.int().nullable(),
  /** By night, with cash to spare and a full van. A night without one is solved as it is reviewed. */
  bestRigs: z.array(JudgedRig),
});
export type Benchmark = z.infer<typeof Benchmark>;

/** `best.pay − givenUp + luck` is always `actual`. */
export const NightReview = z.object({
  night: z.int(),
  /** As the player saw it at lock-in. */
  sheet: JobSheet,
  drift: Point,
  yours: JudgedRig,
  /** The best that this player had the cash and stock for. */
  best: JudgedRig,
  won: z.boolean(),
  cause: Cause,
  /** The night's pay less what it cost. */
  actual: z.int(),
  /** What it cost, with any fitting changed after lock-in. */
  spent: z.int(),
  /** Skill: the expected pay given up against the best rig. Never negative. */
  givenUp: z.int(),
  /** Actual less expected. */
  luck: z.int(),
  mark: Mark,
  overtimeSurvived: z.boolean(),
  /** What differed, in a sentence or two. */
  difference: z.string(),
  /** Why the day's best rig was not this player's, if it was not. */
  limit: z.string().nullable(),
  /** How much of the luck was the turn, and the player's own calls at the lull and at knock-off, if any was. */
  lull: z.string().nullable(),
  /** The night's extras, squalls, turn and tracks. A Classic night has none. */
  story: NightStory.optional(),
});
export type NightReview = z.infer<typeof NightReview>;

export const SaleReview = MarketReview.extend({
  bag: BagView,
  /** What the best bag was allowed: the morning's wallet, less what that night went on to cost. */
  cash: z.int(),
});
export type SaleReview = z.infer<typeof SaleReview>;

export const Review = z
  .object({
    catch: CatchCard,
    /** A Classic week has none. */
    title: z.string().optional(),
    score: z.int(),
    /** Null when one night of a week was played alone. */
    par: z.int().nullable(),
    nights: z.array(NightReview),
    /** Nights that going broke cancelled. */
    cancelled: z.int(),
    /** Over the week. A cancelled night gives up all that its best rig would have paid. */
    givenUp: z.int(),
    luck: z.int(),
    sale: SaleReview.nullable(),
  })
  .meta({ id: "Review" });
export type Review = z.infer<typeof Review>;
