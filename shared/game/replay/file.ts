import { hashJson, sha256Hex } from "../../core/hash.ts";
import { type NightRecord, REPLAY_FORMAT, REPLAY_VERSION, type ReplayFile } from "../../schema/replay.ts";
import type { NightResult } from "../../schema/rigging/index.ts";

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
  const { name, mode, date, seed, night, rulesVersion, contentHash, score, actions } = played;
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
    score,
    nights: played.nights.map(recordOf),
    actions,
  };
  return { ...file, checksum: checksumOf(file) };
}
