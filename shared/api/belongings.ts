import { z } from "zod";
import { LedgerEntry, RecordOffer, RetiredCareer } from "../game/career/schema.ts";
import { Playable } from "../game/career/seasons-schema.ts";
import { Action, View } from "../game/schema.ts";
import { Find, FindOrigin, FindStatus } from "../sale/schema/record.ts";
import { EpochMs, NextCursor, orNull, PageQuery } from "./common.ts";
import { CrewCard } from "./crews.ts";
import { Me } from "./players.ts";
import { RunListing, WeekResult } from "./runs.ts";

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

/** One record for each track, with how many in the collection play it. A gem's loud track counts apart. */
export const PlayableRecords = z.object({
  records: z.array(Playable.extend({ find: Find, copies: z.int() })),
});
export type PlayableRecords = z.infer<typeof PlayableRecords>;

/** Newest first. */
export const RetiredPage = z.object({ careers: z.array(RetiredCareer), cursor: NextCursor });
export type RetiredPage = z.infer<typeof RetiredPage>;

export const LedgerQuery = PageQuery.extend({
  /** Only this one of the player's careers, from 1. */
  career: z.coerce.number<string>().int().min(1).optional(),
});
export type LedgerQuery = z.infer<typeof LedgerQuery>;

/** Newest first. */
export const LedgerPage = z.object({ entries: z.array(LedgerEntry), cursor: NextCursor });
export type LedgerPage = z.infer<typeof LedgerPage>;

/** Everything held about a player, but for secrets: theirs, and those of any week. */
export const PlayerExport = z.object({
  format: z.literal("second-wind-export"),
  version: z.literal(1),
  exportedAt: EpochMs,
  player: Me.omit({ runs: true }),
  crews: z.array(CrewCard),
  /** The career and unfinished runs, each with the actions of its current week. */
  runs: z.array(RunListing.extend({ actions: z.array(Action) })),
  career: orNull(View),
  /** `actions` is null once a week's replay has been dropped. */
  weeks: z.array(WeekResult.extend({ actions: z.array(Action).nullable() })),
  finds: z.array(Find),
  ledger: z.array(LedgerEntry),
  retired: z.array(RetiredCareer),
});
export type PlayerExport = z.infer<typeof PlayerExport>;
