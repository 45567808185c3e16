import { z } from "zod";
import { WEEKDAYS } from "../../core/calendar.ts";
import { Fitting } from "../../core/loadout.ts";
import { Catch } from "./conditions.ts";
import { Deck } from "./deck.ts";
import { PayLine } from "./job.ts";
import { Model } from "./model.ts";
import { Cause } from "./night.ts";
import { Forecast, Strain } from "./storm.ts";
import { Layout, Range, YardModel } from "./yard.ts";

/** The client whose backyard a career week is worked in. `blurb` is the catch. */
export const Retainer = Catch.extend({ reward: z.string() });
export type Retainer = z.infer<typeof Retainer>;

/** Takes the place of a week's last storm. */
export const NamedStorm = Catch;
export type NamedStorm = z.infer<typeof NamedStorm>;

export const Grade = Catch.extend({
  /** The ids of the layouts that its backyards are drawn from. */
  backyards: z.array(z.string()).min(1),
  /** How many nights, from the first, are sure to be winnable with standard gear. */
  provedNights: z.int(),
});
export type Grade = z.infer<typeof Grade>;

/** One night of the Classic week. Gusts are shares of the rated gust. */
export const Rung = Forecast.pick({
  ratedGustMs: true,
  startHour: true,
  endHour: true,
  rain: true,
  leak: true,
  healthFloor: true,
}).extend({
  threat: Forecast.shape.threat,
  /** Left out, they are those that Classic gives its threat. */
  traits: Forecast.shape.traits.optional(),
  title: z.string(),
  idea: z.string(),
  site: z.enum(["backyard", "corner-block"]),
  changeHour: Range,
  /** The seed picks one of these and a bearing within it. A corner block's wind follows its funnel instead. */
  fromDeg: z.array(Range),
  harm: Range,
  freePulls: z.boolean(),
  /** What a winning rig must be had for, or null for any price. */
  budget: z.int().nullable(),
  /** How many different shapes must win, so that the answer is never a needle in a haystack. */
  winningShapes: z.int(),
  /** Whether a week at the first grade has its flag on this night. */
  beyondSaving: z.boolean(),
  typicalCost: z.int(),
});
export type Rung = z.infer<typeof Rung>;

const Rules = z.strictObject({
  fittings: z.array(Fitting),
  pulls: z.int(),
  /** How many past pulls a night keeps. */
  pullsKept: z.int(),
  winHealth: z.number(),
  winCorners: z.int(),
  steelCover: z.number(),
  pay: z.strictObject({
    feeBase: z.number(),
    feePerMs: z.number(),
    lostShare: z.number(),
    gardenMax: z.int(),
    refundShare: z.number(),
    cleanBonus: z.int(),
    overtimeBonus: z.int(),
  }),
  /** How unsure every forecast is. Gusts are shares of the rated gust; the rest are widths either way. */
  odds: z.strictObject({
    firstGust: Range,
    secondGust: Range,
    squallGust: Range,
    changeHours: z.number(),
    fromDeg: z.number(),
    veerDeg: z.number(),
    /** The most that the swing expected between the blows can be. */
    mostVeerDeg: z.number(),
    harmShare: z.number(),
  }),
});

const Lines = z.array(z.string()).min(1);

const Words = z.strictObject({
  clients: Lines,
  streets: Lines,
  suburbs: Lines,
  /** A list for each night. The last serves any nights after it. */
  briefs: z.array(Lines),
  headlines: z.record(Cause, z.string()),
  verdicts: z.record(Cause, Lines),
  strains: z.record(Strain, z.string()),
  labels: z.record(PayLine.shape.id.exclude(["extra", "clearway", "track"]), z.string()),
  /** Every other sentence, by name. */
  lines: z.record(z.string(), z.string()),
});

export const RiggerProfile = z.strictObject({
  id: z.string(),
  /** How many outlines it looks at, and how many sails it then thinks through. */
  glances: z.int(),
  shortlist: z.int(),
  /** The most storms that it imagines on the forecast in a night. With none, it has only cues and pulls. */
  trials: z.int(),
  /** How many of those it gives each answer at the lull. */
  lullDraws: z.int(),
  /** The spread of its error in judging a sail by eye, and in judging a load. */
  eyeError: z.number(),
  loadError: z.number(),
  /** How much it minds ratings, clues and the funnel before it has pulled, from 0 to 1. */
  siteSense: z.number(),
  /** The points in a load's range that it thinks of rigging for: 0 is the mildest storm and 1 the wildest. */
  cautions: z.array(z.number()).min(1),
  /** Whether it buys fittings with the squall in mind. */
  plansOvertime: z.boolean(),
  /** With no trials, it takes overtime if every corner holds this far into the squall's range. */
  overtimeCaution: z.number(),
  inspects: z.boolean(),
});
export type RiggerProfile = z.infer<typeof RiggerProfile>;

export const RiggingContent = z.strictObject({
  rules: Rules,
  model: Model,
  /** A rung for each night, from Monday. */
  ladder: z.array(Rung).min(1).max(WEEKDAYS.length),
  yards: YardModel,
  backyards: z.array(Layout).min(6),
  cornerBlocks: z.array(Layout).min(3),
  catches: z.array(Catch).min(12),
  grades: z.array(Grade).length(5),
  retainers: z.array(Retainer).min(3),
  namedStorms: z.array(NamedStorm).min(1),
  words: Words,
  bots: z.array(RiggerProfile),
  /** What the Standard week is dealt from. Content that deals only Classic has none. */
  deck: Deck.optional(),
});
export type RiggingContent = z.infer<typeof RiggingContent>;

/** What rigging needs of the game's content. */
export interface HasRigging {
  rigging: RiggingContent;
}
