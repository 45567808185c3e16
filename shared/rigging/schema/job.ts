import { z } from "zod";
import { Cloth, Drone, Fitting, Prop } from "../../core/loadout.ts";
import { Tension } from "./rig.ts";
import { Forecast, Odds, TurnKind } from "./storm.ts";
import { Track } from "./track.ts";
import { Extra, Yard } from "./yard.ts";

/** What a night with extras and a ladder is paid by. A Classic job has none. */
export const Stakes = z.object({
  /** The pot after each squall. A night with no overtime has none. */
  pots: z.array(z.int()),
  /** The share of the pot in hand that survives a lost corner. */
  potKept: z.number(),
  /** Whether the next squall's gust is shown at knock-off. */
  foresight: z.boolean(),
  /** The moves that a night has, one at a time, at the lull or before a squall. */
  moves: z.int(),
  /** The share of the harm that an extra must be sheltered from. */
  extraCover: z.number(),
});
export type Stakes = z.infer<typeof Stakes>;

/** The amounts that both the quote and the invoice are worked from. */
export const Terms = z.object({
  fee: z.int(),
  gardenMax: z.int(),
  cleanBonus: z.int(),
  /** Zero on a night with no lull. On a ladder, the first pot. */
  overtimeBonus: z.int(),
  refundShare: z.number(),
});
export type Terms = z.infer<typeof Terms>;

/** What can be rigged tonight: the standard gear, less what the week's catch takes away, plus the Kit. */
export const Gear = z.object({
  /** `left` is how many the van holds, or null for plenty. */
  fittings: z.array(Fitting.extend({ left: z.int().nullable() })),
  /** `reach` scales the width and length of the sheltered patch. */
  tensions: z.array(z.object({ id: Tension, name: z.string(), reach: z.number() })),
  /** Besides the standard cloth, which a rig gets by naming none. */
  cloths: z.array(Cloth),
  /** A bed cover and a windbreak work by being in the van. A portable post is among the yard's anchors. */
  props: z.array(Prop),
  /** A drone can fly when it has no nights left to recharge. */
  drones: z.array(Drone.extend({ rechargingNights: z.int() })),
  droneSlots: z.int(),
  /** Nights that a drone launched tonight will sit out. */
  rechargeNights: z.int(),
  wearFactor: z.number(),
  /** Green Thumb's magnitude × levels. */
  regrowth: z.number(),
});
export type Gear = z.infer<typeof Gear>;

/** Everything that the player may know about a job. The solver and the bots work from this alone. */
export const JobSheet = z.object({
  /** From 1, out of the week's `nightCount`. */
  night: z.int(),
  nightCount: z.int(),
  /** The storm's name, such as "Southerly buster". */
  title: z.string(),
  /** The night's one new idea, in a line. */
  idea: z.string(),
  client: z.string().nullable(),
  address: z.string().nullable(),
  brief: z.string().nullable(),
  /** Standard gear cannot save the bed, so the night may also be won on steel. */
  beyondSaving: z.boolean(),
  yard: Yard,
  forecast: Forecast,
  terms: Terms,
  gear: Gear,
  // A Classic job has none of the rest.
  /** The storm's id. */
  storm: z.string().optional(),
  stakes: Stakes.optional(),
  /** What is going to change at the lull, on a night that has a turn. A branch has the side that its hint names. */
  turn: z.object({ kind: TurnKind, hint: z.string(), sideDeg: z.number().optional() }).optional(),
  /** What is playing in the van. The rest of the sheet already allows for it. */
  tracks: z.array(Track).optional(),
});
export type JobSheet = z.infer<typeof JobSheet>;

export const PayLine = z.object({
  id: z.enum(["fee", "garden", "refund", "clean", "overtime", "collateral", "extra", "clearway", "track"]),
  /** The id of the extra or the track. There is a line for each. */
  of: z.string().optional(),
  label: z.string(),
  /** On a quote, the most that the line can pay; null where that depends on the rig. Collateral is negative. */
  amount: z.int().nullable(),
  /** On a quote, the condition. On an invoice, how the amount came about. */
  note: z.string(),
});
export type PayLine = z.infer<typeof PayLine>;

export const Quote = z.object({
  lines: z.array(PayLine),
  /** Fee, garden, clean site and any extras together. */
  onOffer: z.int(),
  /** What it takes to win the night, in a sentence or two. */
  toWin: z.string(),
});
export type Quote = z.infer<typeof Quote>;

/** One value for each of a forecast's odds. */
const OddsValues = z.record(Odds.keyof(), z.number());
export type OddsValues = z.infer<typeof OddsValues>;

/** One storm out of those that a forecast allows. `gustSeed` sets the pattern of its gusts. */
export const StormDraw = z.object({
  values: OddsValues,
  gustSeed: z.int(),
  /** The gusts of a ladder's squalls after the first. */
  laterSquallsMs: z.array(z.number()).optional(),
});
export type StormDraw = z.infer<typeof StormDraw>;

/** What changes at the lull. */
export const Turn = z.discriminatedUnion("kind", [
  /** The second blow swings this much further than was forecast. */
  z.object({ kind: z.literal("backs"), veerDeg: z.number() }),
  /** It takes out the anchor of the corner that lies furthest toward this bearing. */
  z.object({ kind: z.literal("branch"), towardDeg: z.number() }),
  /** The hardest-worked anchor will hold only this multiple of the most that it has taken. */
  z.object({ kind: z.literal("loose"), factor: z.number() }),
  z.object({ kind: z.literal("extra"), extra: Extra }),
]);
export type Turn = z.infer<typeof Turn>;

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
  /** Roughly what a winning rig costs. A Classic job's comes from its rung. */
  typicalCost: z.int().optional(),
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
    leans: z.object({ ahead: OddsValues, atLull: OddsValues, laterSqualls: z.array(z.number()).optional() }),
    /** The true ratings of the anchors in doubt. */
    ratingsKn: z.record(z.string(), z.number()),
    turn: Turn.optional(),
  }),
});
export type Job = z.infer<typeof Job>;

/** What the week's strip shows of a night from the start. */
export const NightCard = z.object({
  night: z.int(),
  site: z.string(),
  siteName: z.string(),
  twist: z.string(),
  storm: z.string(),
  title: z.string(),
  idea: z.string(),
  threat: Forecast.shape.threat,
  ratedGustMs: z.number(),
  fromDeg: z.number(),
  extras: z.array(Extra.pick({ id: true, name: true, pay: true })),
  /** Whether something changes at its lull. */
  hasTurn: z.boolean(),
});
export type NightCard = z.infer<typeof NightCard>;
