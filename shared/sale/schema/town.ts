import { z } from "zod";
import { Weekday } from "./record.ts";

export const ShopKind = z.enum(["stall", "record-shop"]);
export type ShopKind = z.infer<typeof ShopKind>;

export const Shop = z.object({
  id: z.string(),
  name: z.string(),
  kind: ShopKind,
  keeper: z.string(),
  /** Metres east and south of the middle of town. */
  xM: z.int(),
  yM: z.int(),
  crateCount: z.int(),
});
export type Shop = z.infer<typeof Shop>;

/** Nothing in a town is secret. */
export const Town = z.object({
  id: z.string(),
  name: z.string(),
  blurb: z.string(),
  /** The genre that its crates lean towards. */
  genre: z.string(),
  /** Kilometres east and south of the map's top left corner. */
  xKm: z.int(),
  yKm: z.int(),
  /** Only the places that hold crates. */
  shops: z.array(Shop),
  /** How many of them take part in its sale. */
  rosterSize: z.int(),
});
export type Town = z.infer<typeof Town>;

/** A town as the coast map shows it. */
export const TownView = Town.omit({ shops: true }).extend({ shopCount: z.int() });
export type TownView = z.infer<typeof TownView>;

/** True word of another town's coming sale. */
export const Rumour = z.object({
  townId: z.string(),
  saleDay: Weekday,
  /** The deepest markdown on its roster. */
  percentOff: z.int(),
  text: z.string(),
});
export type Rumour = z.infer<typeof Rumour>;

/** Every gem in town is on this label or from these years, and often both. */
export const Clues = z.object({ label: z.string(), fromYear: z.int(), toYear: z.int() });
export type Clues = z.infer<typeof Clues>;

/** One line of the want list: any record of this genre from these years. */
export const Want = z.object({
  id: z.string(),
  genre: z.string(),
  fromYear: z.int(),
  toYear: z.int(),
  text: z.string(),
});
export type Want = z.infer<typeof Want>;

export const Paper = z.object({
  masthead: z.string(),
  day: Weekday,
  headline: z.string(),
  standfirst: z.string(),
  /** The week's sale, until it is over. */
  sale: z
    .object({
      day: Weekday,
      roster: z.array(z.object({ shopId: z.string(), name: z.string(), percentOff: z.int() })),
    })
    .nullable(),
  /** Null in a town with no crates. */
  clues: Clues.extend({ text: z.string() }).nullable(),
  /** Which shop stocks each line of the want list. */
  hints: z.array(z.object({ wantId: z.string(), shopId: z.string(), text: z.string() })),
  /** Local news of no use to anyone. */
  filler: z.string(),
});
export type Paper = z.infer<typeof Paper>;
