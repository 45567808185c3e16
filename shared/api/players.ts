import { z } from "zod";
import { PuzzleDate } from "../game/week/schema.ts";
import { EpochMs } from "./common.ts";
import { whichContest } from "./days.ts";
import { RunListing } from "./runs.ts";

export const NewPlayerRequest = z.strictObject({ bot: z.boolean().optional() });
export type NewPlayerRequest = z.infer<typeof NewPlayerRequest>;

export const Identity = z.object({ playerId: z.string(), token: z.string() });
export type Identity = z.infer<typeof Identity>;

export const Session = z.object({
  /** Null when the request has no token that works. */
  playerId: z.string().nullable(),
  /** Present when this server's cookie came, but no longer works. */
  signedOut: z.literal(true).optional(),
});
export type Session = z.infer<typeof Session>;

/** In puzzle dates with a ranked daily or Callout. It lasts until a date closes unplayed with no rain check in hand. */
export const Streak = z.object({ current: z.int(), best: z.int(), rainChecks: z.int() });
export type Streak = z.infer<typeof Streak>;

export const Me = z.object({
  playerId: z.string(),
  /** The generated handle that public boards show. */
  name: z.string(),
  bot: z.boolean(),
  /** Whether this player's weeks go into the run logs. */
  telemetry: z.boolean(),
  hasRecoveryCode: z.boolean(),
  createdAt: EpochMs,
  streak: Streak,
  finds: z.int(),
  /** The career, every unfinished run and the dailies and Callouts of dates still open. Newest first. */
  runs: z.array(RunListing),
});
export type Me = z.infer<typeof Me>;

export const SettingsRequest = z.strictObject({ telemetry: z.boolean() });
export type SettingsRequest = z.infer<typeof SettingsRequest>;

/** Over ranked dailies, but for `streak` and `callouts`. */
export const Statistics = z.object({
  played: z.int(),
  streak: Streak,
  best: z.object({ date: PuzzleDate, score: z.int() }).nullable(),
  meanScore: z.int().nullable(),
  /** How many weeks had 0, 1, 2 … nights won. */
  weeksByNightsWon: z.array(z.int()),
  /** How often each night, from Monday, was won. */
  winsByNight: z.array(z.int()),
  /** The last thirty, oldest first. */
  recent: z.array(z.object({ date: PuzzleDate, score: z.int() })),
  callouts: z.object({
    played: z.int(),
    won: z.int(),
    best: z.object({ date: PuzzleDate, score: z.int() }).nullable(),
    meanScore: z.int().nullable(),
  }),
});
export type Statistics = z.infer<typeof Statistics>;

export const ArchiveQuery = z.object({
  ...whichContest,
  month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "must be written as YYYY-MM"),
});
export type ArchiveQuery = z.infer<typeof ArchiveQuery>;

/** The dates of one month that the player has played the week or the Callout of, ranked or as practice. */
export const Archive = z.object({
  days: z.array(
    z.object({
      date: PuzzleDate,
      /** "late" is a daily finished after the close. */
      status: z.enum(["ranked", "late", "unfinished", "practised"]),
      /** Present if it was finished in time, and the operator has since struck the score or voided the date. */
      withdrawn: z.literal(true).optional(),
      /** The daily's run. Null for a date that was only practised. */
      runId: z.string().nullable(),
      /** The daily's score, or the best in practice. */
      score: z.int().nullable(),
    }),
  ),
});
export type Archive = z.infer<typeof Archive>;

/** Shown once: the server keeps only its hash. */
export const RecoveryCode = z.object({ code: z.string() });
export type RecoveryCode = z.infer<typeof RecoveryCode>;

/** Enough to tell one player from another. */
export const PlayerCard = z.object({
  name: z.string(),
  dailies: z.int(),
  finds: z.int(),
  hasCareer: z.boolean(),
  hasProgress: z.boolean(),
});
export type PlayerCard = z.infer<typeof PlayerCard>;

export const RecoveryRequest = z.strictObject({
  /** In any letter case and with any punctuation, alone or in its link. */
  code: z.string().max(200),
  /** Needed when this device's own player has progress. */
  confirm: z.boolean().optional(),
});
export type RecoveryRequest = z.infer<typeof RecoveryRequest>;

export const RecoveryPreview = z.object({
  player: PlayerCard,
  /** This device's player, if it has one and the code is somebody else's. */
  current: PlayerCard.nullable(),
});
export type RecoveryPreview = z.infer<typeof RecoveryPreview>;

export const Recovered = Identity.extend({
  /** The player with progress that this device has just left, and a code that brings them back. */
  previous: z.object({ name: z.string(), code: z.string() }).nullable(),
});
export type Recovered = z.infer<typeof Recovered>;
