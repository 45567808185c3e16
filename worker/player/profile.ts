import words from "../../content/handles/words.json" with { type: "json" };
import { sha256Hex } from "../../shared/core/hash.ts";
import { stream } from "../../shared/core/random.ts";
import { newId, newSeed } from "../codes.ts";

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
