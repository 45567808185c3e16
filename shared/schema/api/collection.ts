import { z } from "zod";
import { LedgerEntry, RecordOffer } from "../career.ts";
import { Find, FindOrigin, FindStatus } from "../sale/find.ts";
import { NextCursor, PageQuery } from "./common.ts";

export const CollectionQuery = PageQuery.extend({
  /** Every word must appear in the artist, title, label, genre, year, town or shop. */
  q: z.string().max(100).optional(),
  sort: z.enum(["newest", "oldest", "artist", "worth", "year"]).default("newest"),
  origin: FindOrigin.optional(),
  status: FindStatus.optional(),
  only: z.enum(["gems", "tickets"]).optional(),
  genre: z.string().max(100).optional(),
});
export type CollectionQuery = z.infer<typeof CollectionQuery>;

export const ShelvedFind = Find.extend({ offer: RecordOffer });
export type ShelvedFind = z.infer<typeof ShelvedFind>;

export const CollectionPage = z.object({
  finds: z.array(ShelvedFind),
  cursor: NextCursor,
  /** How many finds match, on all pages. */
  total: z.int(),
  /** Of every record not sold, whatever the search. */
  totals: z.object({ records: z.int(), worth: z.int(), gems: z.int(), saved: z.int() }),
  genres: z.array(z.string()),
});
export type CollectionPage = z.infer<typeof CollectionPage>;

/** Newest first. */
export const LedgerPage = z.object({ entries: z.array(LedgerEntry), cursor: NextCursor });
export type LedgerPage = z.infer<typeof LedgerPage>;
