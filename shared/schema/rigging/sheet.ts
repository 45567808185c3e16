import { z } from "zod";
import { Cloth, Drone, Fitting, Prop } from "../loadout.ts";
import { Forecast } from "./forecast.ts";
import { Tension } from "./rig.ts";
import { Yard } from "./yard.ts";

/** The amounts that both the quote and the invoice are worked from. */
export const Terms = z.object({
  fee: z.int(),
  gardenMax: z.int(),
  cleanBonus: z.int(),
  /** Zero on a night with no lull. */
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
  /** 1 to 5. */
  night: z.int(),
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
});
export type JobSheet = z.infer<typeof JobSheet>;

export const PayLine = z.object({
  id: z.enum(["fee", "garden", "refund", "clean", "overtime", "collateral"]),
  label: z.string(),
  /** On a quote, the most that the line can pay; null where that depends on the rig. Collateral is negative. */
  amount: z.int().nullable(),
  /** On a quote, the condition. On an invoice, how the amount came about. */
  note: z.string(),
});
export type PayLine = z.infer<typeof PayLine>;

export const Quote = z.object({
  lines: z.array(PayLine),
  /** Fee, garden and clean site together. */
  onOffer: z.int(),
  /** What it takes to win the night, in a sentence or two. */
  toWin: z.string(),
});
export type Quote = z.infer<typeof Quote>;
