import { z } from "zod";
import { WEEKDAYS } from "../../core/calendar.ts";
import { Catch, Conditions } from "./conditions.ts";
import { Stakes } from "./job.ts";
import { Forecast, TurnKind } from "./storm.ts";
import { Track } from "./track.ts";
import {
  AnchorKind,
  AnchorModel,
  Bed,
  Building,
  Clearway,
  Extra,
  Funnel,
  Plot,
  Range,
  YardModel,
} from "./yard.ts";

// The cards that a Standard week is dealt from. A site, a storm or a track made of these parts needs no code.

const Lines = z.array(z.string()).min(1);

/** Where some of a site's anchors stand: in a ring round the bed, or anywhere in a patch of ground. */
export const Scatter = z.strictObject({
  /** One of the deck's `anchors`, or of the plain kinds. */
  of: z.string(),
  count: z.int().positive(),
  /** How far beyond the bed's edge they stand, spread evenly over an arc of bearings or all the way round. */
  ringM: Range.optional(),
  arcDeg: Range.optional(),
  area: Plot.optional(),
  /** They are places that one thing can stand, and a sail may use only one. */
  oneOf: z.boolean().optional(),
});
export type Scatter = z.infer<typeof Scatter>;

export const SiteCard = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** The week's title, when this is Friday's site and there is no occasion. */
  title: z.string(),
  /** How it is rigged, in a sentence. */
  idea: z.string(),
  widthM: z.number(),
  depthM: z.number(),
  /** What is protected, which is paid as a garden is. */
  bed: Plot,
  crops: z.array(Bed.pick({ crop: true, look: true })).min(1),
  anchors: z.array(Scatter),
  buildings: z.array(Building),
  breakables: YardModel.shape.breakables,
  /** A job has some of these. One is kept back for a turn. */
  extras: z.array(Extra.pick({ id: true, name: true, pay: true })).min(4),
  conditions: Conditions,
  funnel: Funnel.optional(),
  shear: z.number().optional(),
  /** A strip that runs out from one side of the bed, starting `gapM` from it. */
  clearway: Clearway.pick({ name: true, pay: true, widthM: true }).extend({ gapM: z.number() }).optional(),
  /** A gust from one side of the storm's, as a share of the rated gust, this long before knock-off. */
  blast: z.strictObject({ name: z.string(), gustShare: z.number(), hoursToGo: z.number() }).optional(),
  /** `{crop}` in a brief is what is protected. */
  words: z.strictObject({ clients: Lines, addresses: Lines, briefs: Lines }),
});
export type SiteCard = z.infer<typeof SiteCard>;

/** What hangs on Friday night at a site. It changes words alone. `{crop}` in the premise or the brief is what is protected. */
export const Occasion = z.strictObject({
  title: z.string(),
  premise: z.string(),
  /** Who signs the site's job sheets that week, and what they say on Friday. */
  client: z.string(),
  brief: z.string(),
  /** How it turned out, if Friday was won and if it was not. */
  saved: z.string(),
  lost: z.string(),
});
export type Occasion = z.infer<typeof Occasion>;

export const StormCard = Forecast.pick({
  threat: true,
  traits: true,
  ratedGustMs: true,
  startHour: true,
  endHour: true,
  rain: true,
  leak: true,
  healthFloor: true,
  lateHarm: true,
  dive: true,
  sun: true,
}).extend({
  id: z.string(),
  title: z.string(),
  /** The rig that it asks for, in a line. */
  idea: z.string(),
  tier: z.int(),
  changeHour: Range,
  /** The seed picks one of these and a bearing within it, unless the site has a funnel for it to follow. */
  fromDeg: z.array(Range).min(1),
  harm: Range,
  conditions: Conditions,
  /** How far the wind swings at the lull, one way or the other, if that is more than usual. */
  swingDeg: Range.optional(),
  /** The gust that the ladder's squalls are shares of, if it is not the rated gust. */
  squallBaseMs: z.number().optional(),
  /** A lane of faster wind past the bed: along the wind, or on a path of its own if it is a whirl. */
  lane: Funnel.pick({ spreadDeg: true, widthM: true, speedFactor: true, whirl: true }).optional(),
  /** Whether it must be beyond saving, or must not be. */
  beyondSaving: z.boolean().optional(),
});
export type StormCard = z.infer<typeof StormCard>;

/** What a night of the week is dealt. */
export const Slot = z.strictObject({
  tier: z.int(),
  extras: z.int().min(0).max(3),
  freePulls: z.boolean(),
  /** What a winning rig must be had for, or null for any price. */
  budget: z.int().nullable(),
  /** How many different shapes must win, so that the answer is never a needle in a haystack. */
  winningShapes: z.int(),
  typicalCost: z.int(),
  conditions: Conditions,
});
export type Slot = z.infer<typeof Slot>;

/** One weekday's Callout. */
export const CalloutDay = z.strictObject({ id: z.string(), name: z.string(), blurb: z.string(), slot: Slot });
export type CalloutDay = z.infer<typeof CalloutDay>;

/** A bot's settings for the Standard week. */
export const Hand = z.strictObject({
  id: z.string(),
  /** How many outlines it looks at. */
  glances: z.int(),
  /** How many sails it runs private storms on. With none it has only what a person has: cues and pulls. */
  imagines: z.int(),
  /** The most pulls that it makes in a night, and the chance of holding at which it stops looking. */
  pulls: z.int(),
  settlesAt: z.number(),
  /** The spread of its errors: in a load judged by eye, in where the shelter falls, and in reading a bar. */
  loadError: z.number(),
  aimErrorM: z.number(),
  readError: z.number(),
  /** The share of the extras' and the ladder's pay that it rigs for. */
  ambition: z.number(),
  /** How many moves it thinks through at a lull or a knock-off. */
  moves: z.int(),
  inspects: z.boolean(),
  /** How it chooses tracks: not at all, by whim, or by what they would do for the nights ahead. */
  tracks: z.enum(["none", "whim", "plan"]),
});
export type Hand = z.infer<typeof Hand>;

export const Deck = z.strictObject({
  /** From Monday. The last is at the week's headline site. */
  slots: z.array(Slot).min(1).max(WEEKDAYS.length),
  /** The ways in which a week may visit its sites: one letter a night, and the same letter for the same site. */
  rounds: z.array(z.string()).min(1),
  sites: z.array(SiteCard).min(3),
  /** By the id of their site, which need not have any. */
  occasions: z.record(z.string(), z.array(Occasion).min(1)).optional(),
  storms: z.array(StormCard).min(1),
  catches: z.array(Catch).min(2),
  /** The sites' own anchors, by their look. One with `swingM` stands that far downwind of its pole. */
  anchors: z.record(z.string(), AnchorModel.extend({ kind: AnchorKind, swingM: z.number().optional() })),
  stakes: Stakes,
  /** Each squall's gust, as shares of the rated gust. */
  squalls: z.array(Range).length(3),
  /** How far beyond the bed an extra stands. */
  extraGapM: Range,
  turns: z.strictObject({
    aWeek: z.int(),
    backsDeg: Range,
    looseFactor: z.number(),
    /** The late extra's place, and what its tag is multiplied by. */
    extraGapM: Range,
    extraPayFactor: z.number(),
    hints: z.record(TurnKind, Lines),
  }),
  stereo: z.strictObject({
    slots: z.int(),
    /** How many tapes the glovebox offers, and after how many nights. */
    tapes: z.int(),
    gloveboxAfter: z.int(),
    /** The chance that a crate has a second sleeve with a track. */
    secondSleeveChance: z.number(),
    /** What each genre's tracks are about, for its crates' labels. */
    families: z.record(z.string(), z.string()),
    tracks: z.array(Track),
  }),
  /** The odds of lasting a squall in words, each from the least chance that it stands for, likeliest first. */
  odds: z.array(z.strictObject({ from: z.number(), words: z.string() })).min(1),
  lines: z.record(z.string(), z.string()),
  hands: z.array(Hand),
  /** Its opening wallet, and its days from Monday. */
  callout: z.strictObject({ float: z.int(), days: z.array(CalloutDay).length(WEEKDAYS.length) }),
});
export type Deck = z.infer<typeof Deck>;
