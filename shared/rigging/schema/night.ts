import { z } from "zod";
import { JobSheet, PayLine, Quote } from "./job.ts";
import { LullAnswer, LullMove, Retie, Rig } from "./rig.ts";
import { Outlook, Timeline, TurnKind } from "./storm.ts";
import { Range } from "./yard.ts";

/** What one corner would carry on the forecast, whichever fitting it is given. */
export const CornerPull = z.object({
  /** Its peak load in the job, from the mildest storm forecast to the wildest. */
  loadKn: Range,
  /** The same in the overtime squall, or a ladder's first. */
  squallKn: Range,
  /** The share of the peak that is snatch, which some fittings soften. */
  snatchShare: z.number(),
  /** The share of a standard fitting's rating worn away by the end of a wild night. */
  wear: z.number(),
});
export type CornerPull = z.infer<typeof CornerPull>;

/** It holds good for any rig that differs from `rig` only in its fittings or its guy wire. */
export const Pull = z.object({
  rig: Rig,
  corners: z.array(CornerPull),
  /** The worst of each in a middling storm. Flogging runs from 0 to 1. */
  flog: z.number(),
  pondKg: z.number(),
});
export type Pull = z.infer<typeof Pull>;

export const Invoice = z.object({
  fee: z.int(),
  garden: z.int(),
  refund: z.int(),
  clean: z.int(),
  overtime: z.int(),
  /** The extras and any clearway, and the tracks' bonuses. A Classic invoice has neither. */
  extras: z.int().optional(),
  tracks: z.int().optional(),
  /** The cost of what broke, as a positive amount. */
  collateral: z.int(),
  pay: z.int(),
  spent: z.int(),
  /** The closing wallet. */
  wallet: z.int(),
});
export type Invoice = z.infer<typeof Invoice>;

/** Why the night ended as it did. The first three are wins. */
export const Cause = z.enum([
  "held",
  "limped",
  "steel",
  "overload",
  "anchor",
  "funnel",
  "flogging",
  "ponding",
  "overtime",
  "exposed",
  "cut",
]);
export type Cause = z.infer<typeof Cause>;

export const NightStory = z.object({
  site: z.string(),
  storm: z.string(),
  turn: TurnKind.nullable(),
  /** The ids of the tracks that played. */
  tracks: z.array(z.string()),
  /** The ids of the extras that paid, and how many there were. */
  extras: z.array(z.string()),
  extrasOffered: z.int(),
  /** One for each squall stayed for: the move made before it. */
  stays: z.array(LullMove),
  /** How many of those the sail lasted. One fewer than the stays means that the pot was lost. */
  squalls: z.int(),
});
export type NightStory = z.infer<typeof NightStory>;

export const NightResult = z.object({
  night: z.int(),
  yardId: z.string(),
  rig: Rig,
  lull: LullAnswer.nullable(),
  /** The anchor inspected tonight. */
  inspected: z.string().nullable(),
  pullsUsed: z.int(),
  won: z.boolean(),
  cause: Cause,
  /** The garden's closing health, a whole number. */
  health: z.int(),
  /** The share of the bed sheltered, averaged over the hail or sun. */
  cover: z.number(),
  cornersHeld: z.int(),
  invoice: Invoice,
  /** What a night from the deck adds. A Classic night has none. */
  story: NightStory.optional(),
});
export type NightResult = z.infer<typeof NightResult>;

/** Only a lull answered with `ladder` leads to a knock-off. */
export const NightPhase = z.enum(["rig", "lull", "knock-off", "invoice"]);
export type NightPhase = z.infer<typeof NightPhase>;

/** A night's live state. The storm is never stored: it is run again from the job and the rig. */
export const Night = z.object({
  phase: NightPhase,
  /** The latest few, oldest first. They are dropped at lock-in. */
  pulls: z.array(Pull),
  pullsUsed: z.int(),
  inspected: z.string().nullable(),
  rig: Rig.nullable(),
  spent: z.int(),
  result: NightResult.nullable(),
  /** At knock-off: the lull's answer, and the move before each squall so far. */
  calls: LullAnswer.extend({ stays: z.array(LullMove) }).optional(),
});
export type Night = z.infer<typeof Night>;

export const LullCorner = z.object({
  anchor: z.string(),
  /** "logistics" once a drone has put on a clip of its own. */
  fitting: z.string(),
  /** A corner whose anchor has torn out cannot be refitted. */
  state: z.enum(["holding", "blown", "torn-out"]),
  peakKn: z.number(),
  wear: z.number(),
  /** The lower of the worn fitting's rating and the anchor's. A range while the anchor is in doubt. */
  holdsKn: Range,
  /** The peak so far, scaled to the gusts still forecast. A rule of thumb: the prospects have the storm's own figures. */
  aheadKn: Range,
  squallKn: Range,
});
export type LullCorner = z.infer<typeof LullCorner>;

const Stretch = z.object({ loadKn: Range, holdsKn: Range });

/** A corner through the storms still forecast, were no other to let go. What it holds allows for the wear to come. */
export const CornerAhead = z.object({
  anchor: z.string(),
  /** To knock-off. */
  job: Stretch,
  /** On through the squall. On a ladder, in the first squall alone. */
  overtime: Stretch,
});
export type CornerAhead = z.infer<typeof CornerAhead>;

/** What a move leads to with these drones launched. It lists only the corners that differ from riding it out with them. */
export const Prospect = z.object({
  move: LullMove,
  drones: z.array(z.string()),
  corners: z.array(CornerAhead),
});
export type Prospect = z.infer<typeof Prospect>;

export const LullView = z.object({
  hour: z.number(),
  health: z.int(),
  peakGustMs: z.number(),
  corners: z.array(LullCorner),
  /** Overtime needs all four corners up, so with one blown it must go with a refit of that one. */
  overtimeOffered: z.boolean(),
  /** The drones that can be launched now and have work to do, and how many of them may go. */
  dronesReady: z.array(z.string()),
  droneSlotsLeft: z.int(),
  /** No move can get enough corners up to win. */
  pastSaving: z.boolean(),
  /** One for each legal move that leaves the sail up, but for refits that would gain nothing, and each launch that eases a load. */
  prospects: z.array(Prospect),
  /** Every legal re-tie. Only a night with a ladder has any. */
  reties: z.array(Retie).optional(),
  /** What has just changed, and the anchor that it befell. The sheet and the corners already allow for it. */
  turn: z.object({ kind: TurnKind, anchor: z.string().nullable(), text: z.string() }).optional(),
});
export type LullView = z.infer<typeof LullView>;

/** One way to meet the next squall. */
export const Stay = z.object({
  move: LullMove,
  cost: z.int(),
  /** From the squall's mildest gust to its wildest, against what the corner holds. They follow the rig's corners. */
  corners: z.array(Stretch.extend({ anchor: z.string() })),
  /** The odds of all four lasting, in words. */
  odds: z.string(),
});
export type Stay = z.infer<typeof Stay>;

export const KnockOffView = z.object({
  /** The squalls that the sail has lasted. */
  squalls: z.int(),
  /** What banking pays, and what the pot will be if the sail lasts one more. */
  pot: z.int(),
  nextPot: z.int(),
  /** The next squall. With foresight, its two ends are the gust itself. */
  gustMs: Range,
  /** The strongest gust so far. */
  peakGustMs: z.number(),
  /** The rig as the night's moves have left it. */
  rig: Rig,
  /** The most that each of its corners has taken where it is now tied. */
  takenKn: z.array(z.number()),
  /** What a lost corner would cost besides the pot, at the corner likeliest to go. */
  atRisk: z.int(),
  movesLeft: z.int(),
  /** Staying as it is, and then each legal move that betters the odds of this squall or a later one, best first. */
  stays: z.array(Stay),
});
export type KnockOffView = z.infer<typeof KnockOffView>;

/** What one piece of gear did for a night, found by running the storm again without it. */
export const Credit = z.object({
  name: z.string(),
  /** In dollars. It is listed at nothing only if it is a drone that flew. */
  saved: z.int(),
  /** Such as "Without the Decoy, G tears out at 1:10 am." */
  text: z.string(),
});
export type Credit = z.infer<typeof Credit>;

export const NightView = z.object({
  phase: NightPhase,
  /** At the lull its forecast is the narrowed one. Inspected anchors show their true ratings. */
  sheet: JobSheet,
  outlook: Outlook,
  quote: Quote,
  /** The wallet less what tonight has cost so far. */
  cash: z.int(),
  pulls: z.array(Pull),
  /** Null when there is no limit. */
  pullsLeft: z.int().nullable(),
  /** One anchor in doubt may be inspected each night, for a pull. */
  canInspect: z.boolean(),
  /** "Same as last time": the last rig in this yard, trimmed to tonight's gear. */
  lastRig: Rig.nullable(),
  /** The rig as it was locked in. */
  rig: Rig.nullable(),
  /** At the lull and at knock-off, the storm so far. At the invoice, all of it. */
  timeline: Timeline.nullable(),
  lull: LullView.nullable(),
  /** Only at knock-off. */
  knockOff: KnockOffView.optional(),
  result: NightResult.nullable(),
  /** The invoice in words. */
  report: z
    .object({
      headline: z.string(),
      verdict: z.string(),
      lines: z.array(PayLine),
      /** The wallet before the night. Less the spending, plus the pay and what is written off, it is the closing one. */
      opening: z.int(),
      /** What was owed beyond an empty wallet. */
      writtenOff: z.int(),
      /** Best first. A night with no such gear has none. */
      credits: z.array(Credit).optional(),
    })
    .nullable(),
});
export type NightView = z.infer<typeof NightView>;

export const NightEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("pulled"), pull: Pull }),
  z.object({ type: z.literal("inspected"), anchor: z.string(), ratingKn: z.number(), text: z.string() }),
  z.object({ type: z.literal("locked-in"), spent: z.int() }),
  z.object({ type: z.literal("lull-answered"), spent: z.int() }),
  z.object({ type: z.literal("stayed"), spent: z.int() }),
  z.object({ type: z.literal("night-settled"), result: NightResult }),
]);
export type NightEvent = z.infer<typeof NightEvent>;
