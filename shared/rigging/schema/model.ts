import { z } from "zod";
import { Tension } from "./rig.ts";

export const TensionModel = z.strictObject({
  name: z.string(),
  reach: z.number(),
  pretensionKn: z.number(),
  /** The flatter the cloth hangs, the more it multiplies a force across it into a pull along it. */
  leverage: z.number(),
  /** How freely it flogs and how readily it ponds, from 0 to 1. */
  looseness: z.number(),
});
export type TensionModel = z.infer<typeof TensionModel>;

/** A storm's shape at one time: 0 is the change, 1 the job's end and 2 the end of overtime. */
export const Knot = z.strictObject({
  at: z.number(),
  /** The wind, as shares of the first blow's gust, the second's and the squall's. */
  first: z.number(),
  second: z.number(),
  squall: z.number(),
  harm: z.number(),
  rain: z.number(),
});
export type Knot = z.infer<typeof Knot>;

export const Model = z.strictObject({
  jobSteps: z.int(),
  overtimeSteps: z.int(),
  /** On the knots' scale. */
  lullAt: z.number(),
  profiles: z.strictObject({ breeze: z.array(Knot), storm: z.array(Knot) }),
  /** How far the wind drops between gusts. */
  gustiness: z.number(),
  slantPerMs: z.number(),
  sun: z.strictObject({ fromDeg: z.number(), slantAtChange: z.number(), slantAtEnd: z.number() }),
  tensions: z.record(Tension, TensionModel),
  /** How much more than its share a corner carries when it points straight upwind. */
  windwardBias: z.number(),
  flog: z.strictObject({
    /** The twist that halves it, and the share that no twist removes. */
    halvingTwist: z.number(),
    least: z.number(),
    fullAtMs: z.number(),
    /** Full flogging's snatch, as a share of the wind load. */
    snatch: z.number(),
    wearPerKn: z.number(),
    mostWear: z.number(),
  }),
  pond: z.strictObject({
    /** What each step adds to a square metre of level, slack cloth. */
    rainKg: z.number(),
    iceKg: z.number(),
    /** The mean slope that halves it. */
    halvingSlope: z.number(),
    drainShare: z.number(),
  }),
  letGo: z.strictObject({
    /** The shares of a lost corner's wind that go to each neighbour and to the corner opposite. */
    toNeighbour: z.number(),
    toOpposite: z.number(),
    addedFlog: z.number(),
    /** The share of the wind still caught once two corners have gone. */
    flagShare: z.number(),
    whipM: z.number(),
    /** The share of its anchor's rating at which a breakaway fitting goes. */
    breakawayShare: z.number(),
  }),
  /** Green Thumb's curve, in health an hour: scale × min(base + perHour × hours of calm, most). */
  regrowth: z.strictObject({ base: z.number(), perHour: z.number(), most: z.number(), scale: z.number() }),
  /** The share of each range still open at the lull. */
  lullNarrowing: z.number(),
});
export type Model = z.infer<typeof Model>;
