import { z } from "zod";
import { parseIsoDate, WEEKDAYS } from "../../core/calendar.ts";
import { Loadout } from "../../core/loadout.ts";
import { Occasion } from "../../rigging/schema/deck.ts";
import { Job, NightCard } from "../../rigging/schema/job.ts";
import { Night, NightEvent, NightResult, NightView } from "../../rigging/schema/night.ts";
import { NightAction } from "../../rigging/schema/rig.ts";
import { Track } from "../../rigging/schema/track.ts";
import { Market, MarketAction, MarketEvent, MarketPlan } from "../../sale/schema/market.ts";
import { Weekday } from "../../sale/schema/record.ts";
import { Paper } from "../../sale/schema/town.ts";
import { BagView, MarketView } from "../../sale/schema/view.ts";

export const PuzzleDate = z
  .string()
  .refine((text) => parseIsoDate(text) !== null, "must be a real date, written as YYYY-MM-DD")
  .meta({ format: "date" });

export const WeekGrade = z.enum(["clean", "scraped", "solvent", "broke"]);
export type WeekGrade = z.infer<typeof WeekGrade>;

export const RulesetId = z.enum(["classic", "standard", "callout"]);
export type RulesetId = z.infer<typeof RulesetId>;

/** Those that deal a whole week. */
export const WeekRulesetId = RulesetId.exclude(["callout"]);

export const WeekRules = z.object({
  /** What its weeks are dealt under, unless another is asked for. Content that names none is Classic. */
  ruleset: RulesetId.optional(),
  /** The opening wallet. */
  float: z.int(),
  /** The wallet for one night tried alone, which has no earlier pay behind it. */
  oneNightFloat: z.int(),
  /** With less than this before the last night, the player is broke. */
  brokeBelow: z.int(),
  /** The nights that must be won for each of the better grades. */
  nightsFor: z.object({ clean: z.int(), scraped: z.int() }),
  grades: z.record(WeekGrade, z.object({ name: z.string(), remark: z.string() })),
});
export type WeekRules = z.infer<typeof WeekRules>;

/** What makes this week unlike the others: a daily's catch, or a career's retainer. */
export const CatchCard = z.object({ id: z.string(), name: z.string(), blurb: z.string() });
export type CatchCard = z.infer<typeof CatchCard>;

export const RulesetCard = z.object({ id: z.string(), name: z.string() });
export type RulesetCard = z.infer<typeof RulesetCard>;

/** A night of the week, from 1. How many a week has is up to its plan. */
export const NightNumber = z.int().min(1).max(WEEKDAYS.length);

/** The tracks that a week holds, and where each is to be found. */
export const StereoPlan = z.object({
  slots: z.int(),
  tracks: z.array(Track),
  /** The ids of the tapes on offer, and the nights that must be worked first. */
  glovebox: z.array(z.string()),
  gloveboxAfter: z.int(),
  /** The id of the track on each record that wears one. */
  sleeves: z.record(z.string(), z.string()),
});
export type StereoPlan = z.infer<typeof StereoPlan>;

export const StereoView = z.object({
  slots: z.int(),
  playing: z.array(Track),
  /** Owned, but not in the stereo. */
  spare: z.array(Track),
  /** The tapes that one may be picked from now. */
  glovebox: z.array(Track),
  /** Whether the glovebox is still to be opened. */
  hasTapeToCome: z.boolean(),
  /** Not from a night's first pull until its invoice, and not once the last job is done. */
  canChange: z.boolean(),
});
export type StereoView = z.infer<typeof StereoView>;

/** Everything that a seed decides. It is secret, and the same whatever the player owns or does. */
export const WeekPlan = z.object({
  /** The save format that it was written in, and the version of the rules that it is played by. */
  format: z.int(),
  rules: z.int(),
  /** A daily's date, or the Monday of a career's week. Null for a typed seed. */
  date: z.string().nullable(),
  catch: CatchCard,
  /** The licence grade, from 1. */
  grade: z.int(),
  jobs: z.array(Job),
  market: MarketPlan,
  // A Classic week has none of the rest.
  title: z.string().optional(),
  occasion: Occasion.pick({ premise: true, saved: true, lost: true }).optional(),
  stereo: StereoPlan.optional(),
  /** A Callout's opening wallet, and the id of the track that is already playing. */
  callout: z.object({ float: z.int(), track: z.string() }).optional(),
  /** In a career, the regular whose town it was dealt for. */
  regularId: z.string().optional(),
});
export type WeekPlan = z.infer<typeof WeekPlan>;

export const WeekMode = z.enum(["daily", "practice", "career", "callout"]);
export type WeekMode = z.infer<typeof WeekMode>;

/** Only a career has mornings: any other week goes straight to its next job or its sale. */
export const WeekPhase = z.enum(["morning", "market", "night", "done"]);
export type WeekPhase = z.infer<typeof WeekPhase>;

export const WeekState = z.object({
  kind: z.literal("week"),
  mode: WeekMode,
  plan: WeekPlan,
  loadout: Loadout,
  /** Set when one night is being tried alone, and in a Callout. */
  onlyNight: z.int().nullable(),
  day: Weekday,
  phase: WeekPhase,
  /** The opening wallet. */
  float: z.int(),
  /** During a night, the wallet as it stood before that night's spending. */
  wallet: z.int(),
  broke: z.boolean(),
  night: Night.nullable(),
  /** The nights whose invoices have been put away. */
  nights: z.array(NightResult),
  market: Market,
  /** The ids of the tape taken from the glovebox and of the tracks playing. It is absent until there is one. */
  stereo: z.object({ tape: z.string().nullable(), playing: z.array(z.string()) }).optional(),
  /** A career's stereo, as it was loaded at the depot. It plays all week, and its plan has none. */
  loaded: z.object({ slots: z.int(), tracks: z.array(Track) }).optional(),
});
export type WeekState = z.infer<typeof WeekState>;

export const DayAction = z.discriminatedUnion("type", [
  /** Puts away an invoice or a docket. */
  z.strictObject({ type: z.literal("next") }),
  z.strictObject({ type: z.literal("go-digging") }),
  z.strictObject({ type: z.literal("skip-daytime") }),
]);
export type DayAction = z.infer<typeof DayAction>;

/** Plays a tape from the glovebox, or a track that is owned. With the stereo full, it takes the place of another. */
export const PlayTrack = z.strictObject({
  type: z.literal("play-track"),
  track: z.string().max(40),
  replaces: z.string().max(40).optional(),
});
export type PlayTrack = z.infer<typeof PlayTrack>;

export const WeekAction = z.discriminatedUnion("type", [
  ...DayAction.options,
  PlayTrack,
  ...NightAction.options,
  ...MarketAction.options,
]);
export type WeekAction = z.infer<typeof WeekAction>;

export const WeekSummary = z.object({
  /** The closing wallet plus the worth of the bag. */
  score: z.int(),
  wallet: z.int(),
  worth: z.int(),
  /** Pay less what the rigs cost. */
  takings: z.int(),
  nightsWon: z.int(),
  grade: z.object({ id: WeekGrade, name: z.string(), remark: z.string() }),
});
export type WeekSummary = z.infer<typeof WeekSummary>;

export const WeekEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("went-broke") }),
  z.object({ type: z.literal("week-ended"), summary: WeekSummary }),
  z.object({ type: z.literal("track-played"), track: z.string() }),
  ...NightEvent.options,
  ...MarketEvent.options,
]);
export type WeekEvent = z.infer<typeof WeekEvent>;

export const WeekView = z.object({
  kind: z.literal("week"),
  mode: WeekMode,
  date: z.string().nullable(),
  ruleset: RulesetCard,
  catch: CatchCard,
  grade: z.int(),
  /** How many jobs the week was dealt, one a night from Monday. */
  nightCount: z.int(),
  onlyNight: z.int().nullable(),
  day: Weekday,
  saleDay: Weekday.nullable(),
  town: z.string(),
  phase: WeekPhase,
  float: z.int(),
  /** The cash in hand. At an invoice it includes that night's pay. */
  wallet: z.int(),
  /** True from the invoice that leaves too little for the next job. */
  broke: z.boolean(),
  /** `tonight` is the title of the night's job, if there is one. */
  morning: z.object({ paper: Paper, canDig: z.boolean(), tonight: z.string().nullable() }).nullable(),
  market: MarketView.nullable(),
  night: NightView.nullable(),
  /** The nights whose invoices have been put away. */
  nights: z.array(NightResult),
  bag: BagView,
  summary: WeekSummary.nullable(),
  // A Classic week has none of the rest.
  title: z.string().optional(),
  /** What hangs on the last night and, once the week is done, how it turned out. */
  occasion: z.object({ premise: z.string(), ending: z.string().optional() }).optional(),
  /** Every night of the week, from the start. */
  strip: z.array(NightCard).optional(),
  stereo: StereoView.optional(),
});
export type WeekView = z.infer<typeof WeekView>;
