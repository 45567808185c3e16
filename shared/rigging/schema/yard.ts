import { z } from "zod";

// A yard is laid out in metres from its front left corner: x runs east (right), y runs north (away from the
// viewer, towards the house) and heights run up from the lawn. A bearing is where the wind comes from, in
// degrees clockwise from north, so a southerly (180) blows from the viewer towards the house.

export const Point = z.object({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof Point>;

export const Range = z.object({ low: z.number(), high: z.number() });
export type Range = z.infer<typeof Range>;

/** A footprint, from its south-west corner. */
export const Plot = Point.extend({ widthM: z.number(), depthM: z.number() });
export type Plot = z.infer<typeof Plot>;

export const AnchorKind = z.enum(["post", "wall", "fascia", "fence", "tree", "carport", "portable"]);
export type AnchorKind = z.infer<typeof AnchorKind>;

/** Something of the client's, and what it costs to put right. */
export const Damage = z.object({ name: z.string(), cost: z.int() });
export type Damage = z.infer<typeof Damage>;

export const Anchor = Point.extend({
  /** One capital letter, shown on the anchor. */
  id: z.string(),
  kind: AnchorKind,
  name: z.string(),
  /** Where a corner set low or high is tied. The two are equal unless the anchor is adjustable. */
  heightM: Range,
  /** The two ends are equal unless the anchor is in doubt. */
  ratingKn: Range,
  /** An anchor in doubt is either sound, near the top of its range, or bad, near the bottom. */
  doubt: z.object({ clue: z.string(), soundChance: z.number() }).nullable(),
  /** The snatch that it adds in a gust, as a share of the corner's wind load. */
  sway: z.number(),
  /** What goes with it if it tears out. */
  collateral: Damage.nullable(),
  /** What it is drawn as, where a site has its own kind of post, wall or fence. */
  look: z.string().optional(),
  /** Anchors in one group are places that one thing can stand, so a sail may use only one of them. */
  group: z.string().optional(),
  /** The pole that it turns round. It stands downwind of this. */
  hub: Point.optional(),
  /** Set once the night has loosened it or screwed it down. Its rating then allows for any guy wire. */
  isRerated: z.boolean().optional(),
});
export type Anchor = z.infer<typeof Anchor>;

/** Plants stand at the centres of its cells. They are counted bed by bed, in rows from the south-west. */
export const Bed = Plot.extend({
  crop: z.string(),
  look: z.enum(["fruit", "leaf", "flower"]),
  columns: z.int(),
  rows: z.int(),
});
export type Bed = z.infer<typeof Bed>;

/** Scenery, which may lie outside the lawn. A fence runs round the lawn, and a tree stands at its anchor. */
export const Building = Plot.extend({
  kind: z.enum(["house", "shed", "carport", "neighbour"]),
  heightM: z.number(),
});
export type Building = z.infer<typeof Building>;

export const BreakableKind = z.enum(["gnome", "pots", "birdbath", "barbecue", "window", "glasshouse", "car"]);
export type BreakableKind = z.infer<typeof BreakableKind>;

/** A loose fitting whips whichever of these are within its reach. */
export const Breakable = Point.extend({ id: z.string(), kind: BreakableKind, ...Damage.shape });
export type Breakable = z.infer<typeof Breakable>;

/** A gap between buildings. Wind from its bearing crosses the yard faster, in a lane that starts at x, y. */
export const Funnel = Point.extend({
  fromDeg: z.number(),
  /** How far off that bearing the wind can be and still be funnelled. */
  spreadDeg: z.number(),
  widthM: z.number(),
  speedFactor: z.number(),
  /** The lane is a willy-willy's path, and blows whichever way the wind does. */
  whirl: z.literal(true).optional(),
});
export type Funnel = z.infer<typeof Funnel>;

/** Something beside the bed that pays its tag if it is sheltered and the night is won. Its id says how it is drawn. */
export const Extra = Point.extend({ id: z.string(), name: z.string(), pay: z.int() });
export type Extra = z.infer<typeof Extra>;

/** Ground that pays, on a won night, for having no cloth over it. */
export const Clearway = Plot.extend({ name: z.string(), pay: z.int() });
export type Clearway = z.infer<typeof Clearway>;

export const Yard = z.object({
  /** The same on every night spent in this yard. */
  id: z.string(),
  /** The site's id. Classic has "backyard" and "corner-block". */
  site: z.string(),
  widthM: z.number(),
  depthM: z.number(),
  anchors: z.array(Anchor),
  beds: z.array(Bed),
  buildings: z.array(Building),
  breakables: z.array(Breakable),
  funnel: Funnel.nullable(),
  // A Classic yard has none of the rest.
  /** The site's name, and a sentence on how it is rigged. */
  name: z.string().optional(),
  twist: z.string().optional(),
  extras: z.array(Extra).optional(),
  clearway: Clearway.optional(),
  /** The share by which the wind at a corner grows for each metre that it is tied above the usual height. */
  shear: z.number().optional(),
});
export type Yard = z.infer<typeof Yard>;

/** A yard before the seed has mirrored it, nudged it and aged it. */
export const Layout = z.strictObject({
  id: z.string(),
  widthM: z.number(),
  depthM: z.number(),
  anchors: z
    .array(Anchor.pick({ x: true, y: true, kind: true, look: true, group: true }))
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
  /** A yard draws a few of these by weight, and each takes its kind as its id. */
  breakables: z
    .array(Damage.extend({ kind: BreakableKind, weight: z.number() }))
    .refine(
      (breakables) => new Set(breakables.map(({ kind }) => kind)).size === breakables.length,
      "no two breakables may be of the same kind",
    ),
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
