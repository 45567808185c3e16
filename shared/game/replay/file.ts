import { z } from "zod";
import { hashJson, sha256Hex } from "../../core/hash.ts";
import type { NightResult } from "../../rigging/schema/night.ts";
import { Action } from "../schema.ts";
import { NightNumber, PuzzleDate } from "../week/schema.ts";

export const REPLAY_FORMAT = "second-wind-replay";
export const REPLAY_VERSION = 1;

/** What a replay file of any version begins with. */
export const ReplayEnvelope = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.int(),
  rulesVersion: z.int(),
  contentHash: z.string(),
  /** Of the part of that content which decides play. Release 1.0.0 wrote neither this nor the next. */
  playHash: z.string().optional(),
  /** The format that the actions are written in. */
  saveFormat: z.int().min(1).optional(),
});
export type ReplayEnvelope = z.infer<typeof ReplayEnvelope>;

/** A night's invoice, in brief. */
export const NightRecord = z.object({ night: z.int(), won: z.boolean(), pay: z.int(), spent: z.int() });
export type NightRecord = z.infer<typeof NightRecord>;

/** All that is needed to play a week again offline, and how it ended. */
export const ReplayFile = ReplayEnvelope.extend({
  version: z.literal(REPLAY_VERSION),
  name: z.string(),
  mode: z.enum(["daily", "practice", "callout"]),
  date: PuzzleDate.nullable(),
  /** The day's seed, or the typed one, which was played with its accents composed. */
  seed: z.string().normalize("NFC"),
  /** The seed's SHA-256, which was public all day. Null for a typed seed. */
  commitment: z.string().nullable(),
  /** Set when one night was played alone. */
  night: NightNumber.nullable(),
  actions: z.array(Action),
  nights: z.array(NightRecord),
  score: z.int(),
  /** Of every other field. It shows an edit that changes no result. It is not a signature. */
  checksum: z.string(),
});
export type ReplayFile = z.infer<typeof ReplayFile>;

export type PlayedWeek = Omit<ReplayFile, "format" | "version" | "commitment" | "nights" | "checksum"> & {
  nights: readonly NightResult[];
};

export function recordOf({ night, won, invoice: { pay, spent } }: NightResult): NightRecord {
  return { night, won, pay, spent };
}

export function checksumOf(file: Omit<ReplayFile, "checksum">): string {
  return hashJson({ ...file, checksum: null });
}

export function makeReplay(played: PlayedWeek): ReplayFile {
  const { name, mode, date, seed, night, rulesVersion, contentHash, playHash, saveFormat, score, actions } =
    played;
  const file: Omit<ReplayFile, "checksum"> = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    name,
    mode,
    date,
    seed,
    commitment: date === null ? null : sha256Hex(seed),
    night,
    rulesVersion,
    contentHash,
    playHash,
    saveFormat,
    score,
    nights: played.nights.map(recordOf),
    actions,
  };
  return { ...file, checksum: checksumOf(file) };
}
