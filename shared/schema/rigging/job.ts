import { z } from "zod";
import { Odds } from "./forecast.ts";
import { Tension } from "./rig.ts";
import { JobSheet } from "./sheet.ts";

/** One value for each of a forecast's odds. */
const OddsValues = z.record(Odds.keyof(), z.number());
export type OddsValues = z.infer<typeof OddsValues>;

/** One storm out of those that a forecast allows. `gustSeed` sets the pattern of its gusts. */
export const StormDraw = z.object({ values: OddsValues, gustSeed: z.int() });
export type StormDraw = z.infer<typeof StormDraw>;

/** What the week's catch does to the van and the anchors. */
export const JobRules = z.object({
  /** Null when there is no limit. */
  pulls: z.int().nullable(),
  /** How many of a fitting the van holds for the whole week. */
  weeklyStock: z.record(z.string(), z.int()),
  noTension: Tension.nullable(),
  wearFactor: z.number(),
  /** Scales an anchor's rating once for each earlier night that it was used. */
  fatigueFactor: z.number(),
});
export type JobRules = z.infer<typeof JobRules>;

/** One night of a frozen week. It depends on no upgrade. */
export const Job = z.object({
  posting: JobSheet.omit({ gear: true }),
  rules: JobRules,
  /** Where a portable post would stand. */
  spareSpot: z.object({ x: z.number(), y: z.number() }),
  secret: z.object({
    storm: StormDraw,
    /** Where the truth lies within a narrowed forecast, from 0 to 1, so that narrowing gives away no more. */
    leans: z.object({ ahead: OddsValues, atLull: OddsValues }),
    /** The true ratings of the anchors in doubt. */
    ratingsKn: z.record(z.string(), z.number()),
  }),
});
export type Job = z.infer<typeof Job>;
