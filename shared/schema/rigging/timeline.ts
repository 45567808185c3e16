import { z } from "zod";
import { DroneEffect } from "../loadout.ts";
import { Tension } from "./rig.ts";
import { Point } from "./yard.ts";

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
});
export type Frame = z.infer<typeof Frame>;

/** The largest part of a load that broke something, beyond the plain wind. */
export const Strain = z.enum(["wind", "funnel", "flogging", "ponding", "sway", "cascade"]);
export type Strain = z.infer<typeof Strain>;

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
  Moment.extend({ kind: z.enum(["wind-change", "harm-starts", "lull", "cut", "overtime"]) }),
]);
export type StormEvent = z.infer<typeof StormEvent>;

export const Timeline = z.object({
  frames: z.array(Frame),
  events: z.array(StormEvent),
  /** The first frame after the lull, where playback resumes. Null for a storm with none. */
  lullStep: z.int().nullable(),
});
export type Timeline = z.infer<typeof Timeline>;
