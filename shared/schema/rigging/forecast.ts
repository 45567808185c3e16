import { z } from "zod";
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
  threat: z.enum(["sun", "hail", "ice"]),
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
});
export type Outlook = z.infer<typeof Outlook>;
