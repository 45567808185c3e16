import { z } from "zod";

// What a rigger brings to a week. The workshop folds owned levels into this; rigging and the sale read it and
// know nothing of the workshop. A factor of 1 changes nothing.

const Named = z.object({ id: z.string(), name: z.string() });

export const Fitting = Named.extend({
  price: z.int().nonnegative(),
  holdsKn: z.number().positive(),
  /** Scales the snatch loads, from flogging and swaying anchors, that reach this corner. */
  snatchFactor: z.number().optional(),
  wearFactor: z.number().optional(),
  /** Lets go just before its anchor would and does not whip, so nothing of the client's breaks. */
  breakaway: z.boolean().optional(),
});
export type Fitting = z.infer<typeof Fitting>;

/** A sail cloth, measured against the standard one. */
export const Cloth = Named.extend({
  windFactor: z.number(),
  flogFactor: z.number(),
  pondFactor: z.number(),
  /** Scales the width and length of the sheltered patch. */
  reachFactor: z.number(),
  /** Scales the share of hail and ice that gets through the cloth. */
  leakFactor: z.number(),
});
export type Cloth = z.infer<typeof Cloth>;

export const Prop = z.discriminatedUnion("effect", [
  /** One more adjustable post, stood beside the bed where the yard lacks one. */
  Named.extend({ effect: z.literal("portable-post"), ratingKn: z.number() }),
  /** Braces one chosen corner's anchor. */
  Named.extend({ effect: z.literal("guy-wire"), ratingFactor: z.number() }),
  /** Lets each corner take a tension of its own. */
  Named.extend({ effect: z.literal("turnbuckles") }),
  /** Lies on the bed and scales all damage to the plants. */
  Named.extend({ effect: z.literal("bed-cover"), damageFactor: z.number() }),
  /** Stands upwind and scales the wind speed at the sail. */
  Named.extend({ effect: z.literal("windbreak"), windFactor: z.number() }),
]);
export type Prop = z.infer<typeof Prop>;

export const DroneEffect = z.enum(["decoy", "bomber", "interceptor", "disruptor", "logistics"]);
export type DroneEffect = z.infer<typeof DroneEffect>;

export const Drone = Named.extend({
  effect: DroneEffect,
  /**
   * While it flies. Decoy: the share of each gust's force drawn off the sail. Bomber: the share of the hail's
   * length cut from its end. Interceptor: the share of the plants guarded, the most exposed first. Disruptor:
   * the share of funnelled and turbulent wind broken up. Logistics: the kN that its refitted corner holds.
   */
  power: z.number(),
  lifespanHours: z.number(),
});
export type Drone = z.infer<typeof Drone>;

export const Loadout = z.object({
  /** Dollars added to the opening wallet. */
  extraFloat: z.int(),
  /** Scales the forecast's uncertainty about the true storm. */
  forecastFactor: z.number(),
  wearFactor: z.number(),
  feeFactor: z.number(),
  extraBagSlots: z.int(),
  /** Green Thumb's magnitude × levels. */
  regrowth: z.number(),
  /** The Kit in the van, on top of the standard gear. */
  fittings: z.array(Fitting),
  cloths: z.array(Cloth),
  props: z.array(Prop),
  drones: z.array(Drone),
  /** How many drones may be launched in one night. */
  droneSlots: z.int(),
  /** How many nights a drone sits out after it flies. */
  rechargeNights: z.int(),
  /** Moves a night on top of a job's own, where it has a ladder. */
  extraMoves: z.int().optional(),
});
export type Loadout = z.infer<typeof Loadout>;

/** No upgrades at all: what everyone brings to a daily. */
export const BASE_LOADOUT: Loadout = {
  extraFloat: 0,
  forecastFactor: 1,
  wearFactor: 1,
  feeFactor: 1,
  extraBagSlots: 0,
  regrowth: 0,
  fittings: [],
  cloths: [],
  props: [],
  drones: [],
  droneSlots: 0,
  rechargeNights: 0,
};
