import { z } from "zod";
import { Cloth, DroneEffect, Fitting, Prop } from "../core/loadout.ts";

export const WorkshopTab = z.enum(["rigger", "kit", "drones", "general", "imports"]);
export type WorkshopTab = z.infer<typeof WorkshopTab>;

/** Levels owned, by item id. An item with none is absent. */
export const Levels = z.record(z.string(), z.int().positive());
export type Levels = z.infer<typeof Levels>;

const DroneStat = z.enum(["power", "lifespanHours"]);

/** What one level of an item does. Each `adds` sums over the levels owned, and each `times` compounds. */
export const Effect = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["float", "fee", "bag", "regrowth", "slots", "recharge"]), adds: z.number() }),
  z.object({ kind: z.enum(["forecast", "wear"]), times: z.number() }),
  z.object({ kind: z.literal("fitting"), fitting: Fitting }),
  z.object({ kind: z.literal("cloth"), cloth: Cloth }),
  z.object({ kind: z.literal("prop"), prop: Prop }),
  z.object({
    kind: z.literal("drone"),
    drone: DroneEffect,
    power: z.number(),
    mostPower: z.number(),
    lifespanHours: z.number(),
  }),
  /** With no `drone` named, it improves every drone. */
  z.object({
    kind: z.literal("drone-stat"),
    drone: DroneEffect.optional(),
    stat: DroneStat,
    times: z.number(),
  }),
]);
export type Effect = z.infer<typeof Effect>;

export const Item = z.object({
  id: z.string(),
  name: z.string(),
  tab: WorkshopTab,
  blurb: z.string(),
  /** For a further level, where the blurb fits only the first. */
  blurbAgain: z.string().optional(),
  effect: Effect,
  /** An Import is on sale once a ship has landed at this port. */
  from: z.object({ port: z.string(), name: z.string() }).optional(),
});
export type Item = z.infer<typeof Item>;

/** The next level costs round(base × growth ^ levels owned). */
export const Price = z.object({
  base: z.int().nonnegative(),
  growth: z.number().min(1),
  levels: z.int().positive(),
});
export type Price = z.infer<typeof Price>;

export const WorkshopContent = z.object({
  items: z.array(Item),
  prices: z.record(z.string(), Price),
  /** The tip's advice in order. An id that comes again means its next level. */
  advice: z.array(z.string()),
  vanPlaces: z.int().positive(),
  rechargeNights: z.int().positive(),
  /** What a flight from lock-in sees through, from the least hours that do. */
  flightMarks: z.array(z.object({ hours: z.number(), words: z.string() })).optional(),
  /** The wording of each figure on a card. */
  labels: z.record(z.string(), z.string()),
});
export type WorkshopContent = z.infer<typeof WorkshopContent>;

/** One figure on a card: what it is now, and with the next level. Either is null where there is none. */
export const CardLine = z.object({
  label: z.string(),
  now: z.string().nullable(),
  next: z.string().nullable(),
});
export type CardLine = z.infer<typeof CardLine>;

export const Card = z.object({
  id: z.string(),
  name: z.string(),
  tab: WorkshopTab,
  blurb: z.string(),
  /** The kind of its effect. */
  kind: z.string(),
  /** The drone that this is, or improves. */
  drone: DroneEffect.nullable(),
  /** Whether it takes a place in the van. */
  carried: z.boolean(),
  level: z.int(),
  levels: z.int(),
  /** Of the next level; null at the top. */
  price: z.int().nullable(),
  lines: z.array(CardLine),
  /** Why it cannot be bought now, if it cannot. */
  refusal: z.object({ code: z.string(), message: z.string() }).nullable(),
  /** Why it would do nothing yet, if it would not. */
  caution: z.string().nullable(),
});
export type Card = z.infer<typeof Card>;

export const WorkshopView = z.object({
  cards: z.array(Card),
  tip: z.string().nullable(),
  vanPlaces: z.int(),
});
export type WorkshopView = z.infer<typeof WorkshopView>;
