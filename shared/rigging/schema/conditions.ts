import { z } from "zod";
import { Tension } from "./rig.ts";
import { AnchorKind } from "./yard.ts";

export const Factor = z.enum([
  "gust",
  "harm",
  "rain",
  "slant",
  "veer",
  "fee",
  "garden",
  "clean",
  "overtime",
  "extras",
  "refund",
  "collateral",
  "rating",
  "wear",
  "fatigue",
  "bed",
]);
export type Factor = z.infer<typeof Factor>;

/** How a catch, a retainer, a licence grade, a site or a storm changes the jobs. Factors multiply. */
export const Conditions = z.strictObject({
  factors: z.partialRecord(Factor, z.number().nonnegative()).optional(),
  extraDoubts: z.int().optional(),
  extraBreakables: z.int().optional(),
  secondBed: z.boolean().optional(),
  /** Each storm finds a gap to funnel through in the backyard too. */
  backyardFunnel: z.boolean().optional(),
  postsStuck: z.enum(["high", "low"]).optional(),
  noAnchor: AnchorKind.optional(),
  noTension: Tension.optional(),
  pulls: z.int().optional(),
  weeklyStock: z.record(z.string(), z.int()).optional(),
});
export type Conditions = z.infer<typeof Conditions>;

export const Catch = z.strictObject({
  id: z.string(),
  name: z.string(),
  blurb: z.string(),
  conditions: Conditions,
});
export type Catch = z.infer<typeof Catch>;
