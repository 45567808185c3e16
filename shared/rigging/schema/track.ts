import { z } from "zod";
import { Tension } from "./rig.ts";
import { AnchorKind } from "./yard.ts";

/** What a track can pay by. `preview/bonuses.ts` measures each. */
export const Measure = z.enum([
  "pond-kg",
  "area-m2",
  "twist-tenths",
  "health",
  "corners-near-limit",
  "corners-high",
  "corners-low",
  "corners-on-carabiners",
  "corners-on-trees",
  "corners-on-weak-anchors",
  "corners-in-doubt",
  "full-house-dollars",
]);
export type Measure = z.infer<typeof Measure>;

/** One rule bent. A released effect never changes its meaning. */
export const Bend = z.discriminatedUnion("effect", [
  /** On a won night with four corners up, pays for each unit of a measure: all of them, or those over or under a mark. */
  z.strictObject({
    effect: z.literal("bonus"),
    per: Measure,
    pay: z.number(),
    over: z.number().optional(),
    under: z.number().optional(),
    /** The most that it pays in a night. */
    most: z.int().optional(),
  }),
  z.strictObject({ effect: z.literal("fitting"), id: z.string(), holdsKn: z.number() }),
  /** Strengthens every anchor, or those of one kind, which also stop swaying. */
  z.strictObject({
    effect: z.literal("anchors"),
    kind: AnchorKind.optional(),
    addKn: z.number().optional(),
    leastKn: z.number().optional(),
  }),
  /** One more adjustable post, at the job's spare spot. */
  z.strictObject({ effect: z.literal("post"), name: z.string(), ratingKn: z.number() }),
  z.strictObject({
    effect: z.literal("tension"),
    id: Tension,
    reach: z.number().optional(),
    leverage: z.number().optional(),
    looseness: z.number().optional(),
  }),
  /** Replaces some of the job's terms. A pot is only ever raised. */
  z.strictObject({
    effect: z.literal("terms"),
    pots: z.array(z.int()).min(1).max(3).optional(),
    extraCover: z.number().optional(),
    moves: z.int().optional(),
    potKept: z.number().optional(),
    foresight: z.boolean().optional(),
  }),
  /** Sets a rule of the job aside. Only a career's rarest tracks do. */
  z.strictObject({
    effect: z.literal("waive"),
    rule: z.enum(["pulls", "breakages", "refund", "turn", "doubt"]),
  }),
  z.strictObject({ effect: z.literal("scale"), what: z.enum(["slant", "pots", "fee"]), by: z.number() }),
]);
export type Bend = z.infer<typeof Bend>;

/** A tape or a record in the van's stereo, which bends a rule for as long as it plays. */
export const Track = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** As on a crate's label. */
  genre: z.string(),
  /** What it does, in a sentence. */
  blurb: z.string(),
  bends: z.array(Bend).min(1),
});
export type Track = z.infer<typeof Track>;
