import words from "../../content/handles/words.json" with { type: "json" };
import { sha256Hex } from "../../shared/core/hash.ts";
import { stream } from "../../shared/core/random.ts";
import { type Refused, refuse } from "../../shared/core/result.ts";
import { newId, newSeed } from "../codes.ts";

export const NOT_SIGNED_IN: Refused = refuse("not-signed-in", "This device is not signed in to a player.");

/** Past these, the oldest stops working. */
const MOST_TOKENS = 20;
const MOST_RECOVERY_CODES = 20;

export interface Profile {
  id: string;
  /** What run logs know this player by. It has no tie to `id`. */
  pseudonym: string;
  name: string;
  /** Rises with each new name. A board keeps the entry with the highest. */
  revision: number;
  bot: boolean;
  telemetry: boolean;
  createdAt: number;
  /** One for each signed-in device. */
  tokenHashes: string[];
  recoveryHashes: string[];
  crewIds: string[];
  /** The object is wiped once the outbox has told everyone else. */
  deleted: boolean;
}

/** Such as "Gusty Quokka 417". Nobody types one, so public boards need no moderating. */
export function newHandle(): string {
  const random = stream(newSeed());
  const number = random.int(words.numbers.from, words.numbers.to);
  return `${random.pick(words.adjectives)} ${random.pick(words.nouns)} ${number}`;
}

export function newProfile(id: string, secret: string, bot: boolean, createdAt: number): Profile {
  return {
    id,
    pseudonym: newId(),
    name: newHandle(),
    revision: 0,
    bot,
    telemetry: true,
    createdAt,
    tokenHashes: [sha256Hex(secret)],
    recoveryHashes: [],
    crewIds: [],
    deleted: false,
  };
}

export function holdsToken(profile: Profile, secret: string): boolean {
  return profile.tokenHashes.includes(sha256Hex(secret));
}

export function holdsRecoveryCode(profile: Profile, secret: string): boolean {
  return profile.recoveryHashes.includes(sha256Hex(secret));
}

export function withToken(profile: Profile, secret: string): Profile {
  return { ...profile, tokenHashes: [...profile.tokenHashes, sha256Hex(secret)].slice(-MOST_TOKENS) };
}

/** Adds a code and leaves the others working. */
export function withSpareRecoveryCode(profile: Profile, secret: string): Profile {
  const recoveryHashes = [...profile.recoveryHashes, sha256Hex(secret)].slice(-MOST_RECOVERY_CODES);
  return { ...profile, recoveryHashes };
}

/** Afterwards only this device's token and the new code work. */
export function withOnlyRecoveryCode(profile: Profile, tokenSecret: string, codeSecret: string): Profile {
  return { ...profile, tokenHashes: [sha256Hex(tokenSecret)], recoveryHashes: [sha256Hex(codeSecret)] };
}
