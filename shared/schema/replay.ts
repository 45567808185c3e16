import { z } from "zod";
import { PuzzleDate } from "./api/common.ts";
import { Action } from "./run.ts";

export const REPLAY_FORMAT = "second-wind-replay";
export const REPLAY_VERSION = 1;

/** What a replay file of any version begins with. */
export const ReplayEnvelope = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.int(),
  rulesVersion: z.int(),
  contentHash: z.string(),
});

/** A night's invoice, in brief. */
export const NightRecord = z.object({ night: z.int(), won: z.boolean(), pay: z.int(), spent: z.int() });
export type NightRecord = z.infer<typeof NightRecord>;

/** All that is needed to play a week again offline, and how it ended. */
export const ReplayFile = ReplayEnvelope.extend({
  version: z.literal(REPLAY_VERSION),
  name: z.string(),
  mode: z.enum(["daily", "practice"]),
  date: PuzzleDate.nullable(),
  /** The day's seed, or the typed one, which was played with its accents composed. */
  seed: z.string().normalize("NFC"),
  /** The seed's SHA-256, which was public all day. Null for a typed seed. */
  commitment: z.string().nullable(),
  /** Set when one night was played alone. */
  night: z.int().min(1).max(5).nullable(),
  actions: z.array(Action),
  nights: z.array(NightRecord),
  score: z.int(),
  /** Of every other field. It shows an edit that changes no result. It is not a signature. */
  checksum: z.string(),
});
export type ReplayFile = z.infer<typeof ReplayFile>;
