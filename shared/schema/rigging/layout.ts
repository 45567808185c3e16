import { z } from "zod";
import { AnchorKind, BreakableKind, Building, Damage, Funnel, Plot, Point, Range } from "./yard.ts";

/** A yard before the seed has mirrored it, nudged it and aged it. */
export const Layout = z.strictObject({
  id: z.string(),
  widthM: z.number(),
  depthM: z.number(),
  anchors: z
    .array(Point.extend({ kind: AnchorKind }))
    .min(8)
    .max(10),
  bed: Plot,
  secondBed: Plot,
  buildings: z.array(Building),
  funnel: Funnel.nullable(),
});
export type Layout = z.infer<typeof Layout>;

export const AnchorModel = z.strictObject({
  name: z.string(),
  heightM: Range,
  /** What a sound one and a bad one are drawn from. */
  soundKn: Range,
  badKn: Range,
  sway: z.number(),
  /** How far the seed may move it from its place in the layout. */
  nudgeM: z.number(),
  collateral: Damage.nullable(),
  alwaysInDoubt: z.boolean(),
  /** `remark` is what the client says of it in the brief. */
  clues: z.array(z.strictObject({ clue: z.string(), remark: z.string(), soundChance: z.number() })),
});
export type AnchorModel = z.infer<typeof AnchorModel>;

export const YardModel = z.strictObject({
  anchors: z.record(AnchorKind, AnchorModel),
  breakables: z.array(Damage.extend({ kind: BreakableKind, weight: z.number() })),
  crops: z.array(z.strictObject({ crop: z.string(), look: z.enum(["fruit", "leaf", "flower"]) })),
  doubts: z.int(),
  breakableCount: z.int(),
  bedNudgeM: z.number(),
  plantSpacingM: z.number(),
  backyardFunnel: Funnel.pick({ spreadDeg: true, widthM: true, speedFactor: true }),
  /** How far from the middle of the beds a portable post stands. */
  spareSpotM: z.number(),
});
export type YardModel = z.infer<typeof YardModel>;
