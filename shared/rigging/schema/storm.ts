import { z } from "zod";
import { DroneEffect } from "../../core/loadout.ts";
import { STORM_TRAITS } from "../preview/traits.ts";
import { Tension } from "./rig.ts";
import { Point, Range } from "./yard.ts";

// Hours count from the midnight before the job, so 21.5 is 9:30 pm and 25 is 1 am. A storm builds to a first
// blow after the wind change, drops to the lull, and comes back for a second. Overtime adds a last squall.

/** What is uncertain about a storm. Each is equally likely anywhere in its range. */
export const Odds = z.object({
  changeHour: Range,
  /** The bearing of the first blow. It may run outside 0 to 360, so that low stays below high. */
  fromDeg: Range,
  /** How far the wind swings, clockwise, between the first blow and the second. */
  veerDeg: Range,
  firstGustMs: Range,
  secondGustMs: Range,
  squallGustMs: Range,
  /** How hard the hail or the sun is. Over a night, 1 takes 100 health from a plant with no shelter. */
  harm: Range,
});
export type Odds = z.infer<typeof Odds>;

/** A distribution that code can sample. */
export const Forecast = z.object({
  /** What the harm is called. How it behaves is in `traits`. */
  threat: z.enum(["sun", "hail", "ice", "rain", "dust"]),
  traits: z.array(z.enum(STORM_TRAITS)),
  ratedGustMs: z.number(),
  startHour: z.number(),
  /** The job's end. Overtime runs on from here. */
  endHour: z.number(),
  /** The bearing before the change. */
  beforeDeg: z.number(),
  /** 1 is a steady downpour. */
  rain: z.number(),
  /** The share of the harm that gets through standard cloth. */
  leak: z.number(),
  /** Scales how far the hail or the sun comes in sideways. */
  slant: z.number(),
  /** No plant falls below this health. */
  healthFloor: z.number(),
  odds: Odds,
  // A Classic storm has none of the rest.
  /** The gust of each squall on the ladder, equally likely anywhere in its range. */
  squallsMs: z.array(Range).optional(),
  /** Scales the harm in the second blow. */
  lateHarm: z.number().optional(),
  /** The metres that the wind falls for each metre that it blows. It rises if this is below zero. */
  dive: z.number().optional(),
  /** The sun's bearing and slant, from the wind change to the job's end. */
  sun: z.object({ fromDeg: Range, slant: Range }).optional(),
  /** A gust of its own, known in advance. */
  blast: z.object({ name: z.string(), hour: z.number(), fromDeg: z.number(), gustMs: z.number() }).optional(),
});
export type Forecast = z.infer<typeof Forecast>;

/** A forecast, ready to draw. */
export const Outlook = z.object({
  /** The band of gusts through the job and on through overtime. */
  chart: z.array(z.object({ hour: z.number(), lowMs: z.number(), highMs: z.number(), fromDeg: z.number() })),
  /** The job's strongest gust. */
  peakMs: Range,
  /** When hail, ice or sun may be on the bed. */
  harmHours: Range,
  /** Where the sheltered patch lies from the sail, in metres for each metre of the sail's height. */
  drift: Point,
  /** The same in the first blow and in the second: the patch wanders between the two. */
  driftSpan: z.array(Point),
  /** The likeliest bearing at the peak. */
  fromDeg: z.number(),
  /** Roughly the share of the bed that must be sheltered to win. */
  coverNeeded: z.number(),
  // A Classic storm has none of the rest.
  /** The drift at several moments, each of which stands for an equal share of the harm. */
  drifts: z.array(Point).optional(),
  /** The share of the harm that falls in the second blow. */
  lateShare: z.number().optional(),
});
export type Outlook = z.infer<typeof Outlook>;

/** One step of a storm, four minutes long. Lists of four follow the rig's corners. */
export const Frame = z.object({
  hour: z.number(),
  windMs: z.number(),
  fromDeg: z.number(),
  /** How hard the forecast's threat (hail, ice or sun) is on the yard, from 0 to 1. */
  harm: z.number(),
  /** From 0 to 1. */
  rain: z.number(),
  /** The slant of hail, rain and sun: metres sideways for each metre of fall. */
  drift: Point,
  /** How hard the funnel is blowing, from 0 to 1. */
  funnel: z.number(),
  tension: Tension,
  /** With three the sail is a triangle and a loose flap; with fewer it shelters nothing. */
  holding: z.array(z.boolean()),
  loadsKn: z.array(z.number()),
  /** The share of each fitting's rating that has worn away. */
  wear: z.array(z.number()),
  /** How hard the cloth is flogging, from 0 to 1. */
  flog: z.number(),
  pondKg: z.number(),
  /** The garden's health, from 0 to 100, and each plant's. */
  health: z.number(),
  plants: z.array(z.int()),
  drones: z.array(DroneEffect),
  /** The per cent of the harm so far that each of the yard's extras was sheltered from. One wheeled out late joins late. */
  extras: z.array(z.int()).optional(),
});
export type Frame = z.infer<typeof Frame>;

/** The largest part of a load that broke something, beyond the plain wind. */
export const Strain = z.enum(["wind", "funnel", "flogging", "ponding", "sway", "cascade"]);
export type Strain = z.infer<typeof Strain>;

/** What can change at the lull: the wind backs, a branch comes down, an anchor works loose, or one more extra is put out. */
export const TurnKind = z.enum(["backs", "branch", "loose", "extra"]);
export type TurnKind = z.infer<typeof TurnKind>;

/** `step` is the index of its frame. `text` is a caption, fit to be read aloud. */
const Moment = z.object({ step: z.int(), text: z.string() });

export const StormEvent = z.discriminatedUnion("kind", [
  Moment.extend({
    kind: z.literal("let-go"),
    corner: z.int(),
    part: z.enum(["fitting", "anchor"]),
    loadKn: z.number(),
    ratingKn: z.number(),
    strain: Strain,
  }),
  /** `thing` is the id of a breakable that the corner whipped, or null for the anchor's own collateral. */
  Moment.extend({
    kind: z.literal("broke"),
    corner: z.int(),
    thing: z.string().nullable(),
    name: z.string(),
    cost: z.int(),
  }),
  Moment.extend({ kind: z.literal("refit"), corner: z.int(), by: z.enum(["hand", "drone"]) }),
  /** From this step on, the corner is tied to `anchor`. */
  Moment.extend({ kind: z.literal("retie"), corner: z.int(), anchor: z.string(), high: z.boolean() }),
  /** `corner` is the one that a branch or a loose anchor befell. */
  Moment.extend({ kind: z.literal("turn"), turn: TurnKind, corner: z.int().nullable() }),
  Moment.extend({ kind: z.enum(["wind-change", "harm-starts", "lull", "cut", "overtime", "blast"]) }),
]);
export type StormEvent = z.infer<typeof StormEvent>;

export const Timeline = z.object({
  frames: z.array(Frame),
  events: z.array(StormEvent),
  /** The first frame after the lull, where playback resumes. Null for a storm with none. */
  lullStep: z.int().nullable(),
});
export type Timeline = z.infer<typeof Timeline>;
