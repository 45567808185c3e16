import { z } from "zod";
import { Weekday } from "./record.ts";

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
