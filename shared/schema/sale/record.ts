import { z } from "zod";

/** 0 for Monday to 6 for Sunday. */
export const Weekday = z.int().min(0).max(6);

export const Dollars = z.int().nonnegative();

/** What is printed on a sleeve. Names are held as text, so a find reads the same whatever content becomes. */
export const Pressing = z.object({
  artist: z.string(),
  title: z.string(),
  genre: z.string(),
  label: z.string(),
  year: z.int(),
  /** The family of sleeve art. */
  design: z.string(),
  /** Picks the colours and shapes within the family. It says nothing of the record's value. */
  art: z.int().nonnegative(),
});
export type Pressing = z.infer<typeof Pressing>;

/** A band in the price guide, both ends included. */
export const Guide = z.object({ low: Dollars, high: Dollars });
export type Guide = z.infer<typeof Guide>;

export const Ticket = z.object({ was: Dollars, percentOff: z.int() });
export type Ticket = z.infer<typeof Ticket>;
