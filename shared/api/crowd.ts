import { z } from "zod";
import { Tension } from "../rigging/schema/rig.ts";
import { Histogram } from "./days.ts";

/** A rig as the crowd's are told apart: where it is tied, how high and how tight, whatever its fittings. */
export const CrowdSail = z.object({
  ties: z.array(z.object({ anchor: z.string(), high: z.boolean() })),
  tension: Tension,
});
export type CrowdSail = z.infer<typeof CrowdSail>;

export const CrowdNight = z.object({
  night: z.int(),
  /** How many ranked entries worked this night. Every count below is of them. */
  players: z.int(),
  won: z.int(),
  /** By id: how many tied a corner to each anchor, and how many brought each extra through. */
  anchors: z.record(z.string(), z.int()),
  extras: z.record(z.string(), z.int()),
  commonest: CrowdSail.extend({ players: z.int() }),
  pay: Histogram,
  cost: Histogram,
  /** How many stayed for no squalls, for one, for two and for three. */
  squalls: z.array(z.int()),
});
export type CrowdNight = z.infer<typeof CrowdNight>;

/** How everyone rigged a date. A night that nobody has worked is left out. */
export const Crowd = z.object({ nights: z.array(CrowdNight) });
export type Crowd = z.infer<typeof Crowd>;
