import words from "../../content/handles/words.json" with { type: "json" };
import { sha256Hex } from "../../shared/core/hash.ts";
import { at } from "../../shared/core/lists.ts";
import { stream } from "../../shared/core/random.ts";
import { newId, newSeed } from "../codes.ts";
import type { HasCrews } from "../crew/crew.ts";
import type { HasDays } from "../day/day.ts";
import type { HasMonitor } from "../health/monitor.ts";
import { Recent, SharedWork } from "../recent.ts";
import { nowMs } from "../settings.ts";
import { Outbox } from "../storage/outbox.ts";
import type { HasReplayIndex } from "../storage/replay-index.ts";
import { jsonRows } from "../storage/tables.ts";
import { destinationOf, type Message } from "./messages.ts";
import type { Meters } from "./meters.ts";
import { makeMeters } from "./meters.ts";
import type { LiveRun } from "./run.ts";

/** Who a device was before it used a recovery code. */
export interface LeftPlayer {
  id: string;
  name: string;
}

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
  /** The latest times that this player left a crew or removed a member, each as "crewId memberId". */
  removals?: string[];
  /** The latest recovery that left another player behind, and the token that it made. */
  lastSwitch?: { tokenHash: string; left: LeftPlayer };
  /** The dates that the operator has voided, as D1 last gave them. */
  voidDates?: string[];
  /** The object is wiped once the outbox has told everyone else. */
  deleted: boolean;
}

/** Such as "Gusty Quokka 417". Nobody types one, so public boards need no moderating. */
export function newHandle(seed: string): string {
  const random = stream(seed);
  const number = random.int(words.numbers.from, words.numbers.to);
  return `${random.pick(words.adjectives)} ${random.pick(words.nouns)} ${number}`;
}

export function newProfile(id: string, secret: string, bot: boolean, createdAt: number): Profile {
  return {
    id,
    pseudonym: newId(),
    name: newHandle(newSeed()),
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

export type PlayerEnv = HasDays & HasCrews & HasMonitor & HasReplayIndex;

/** Enough for a daily, a career and a practice run played side by side. */
const RUNS_IN_MEMORY = 3;
/** A page of steps can pass a megabyte. */
const ANALYSES_IN_MEMORY = 3;

/** One player's storage, and what is kept of it in memory. The modules beside this one work on it. */
export class Account {
  readonly sql: SqlStorage;
  readonly outbox: Outbox<Message>;
  readonly meters: Meters;
  readonly liveRuns = new Recent<LiveRun>(RUNS_IN_MEMORY);
  /** Reviews and pages of replays. */
  readonly analyses = new SharedWork<string>(ANALYSES_IN_MEMORY);
  private cachedProfile: Profile | null = null;

  constructor(
    storage: DurableObjectStorage,
    readonly env: PlayerEnv,
    deliver: (account: Account, message: Message, failingSince: number | null) => Promise<void>,
  ) {
    this.sql = storage.sql;
    this.meters = makeMeters(env);
    this.outbox = new Outbox(storage, (message, failingSince) => deliver(this, message, failingSince));
  }

  get profile(): Profile {
    this.cachedProfile ??= at(jsonRows<Profile>(this.sql, "SELECT json FROM profile"), 0);
    return this.cachedProfile;
  }

  nowMs(): number {
    return nowMs(this.env);
  }

  saveProfile(changes: Partial<Profile>): void {
    this.cachedProfile = { ...this.profile, ...changes };
    this.sql.exec("UPDATE profile SET json = ?", JSON.stringify(this.cachedProfile));
  }

  post(message: Message, delayMs = 0): void {
    this.outbox.add(destinationOf(message), message, delayMs);
  }

  /** Makes all of a change or none of it, with no gap in which another request could get in. */
  commit<Value>(change: () => Value): Value {
    try {
      return this.outbox.commit(change);
    } catch (error) {
      this.cachedProfile = null;
      this.liveRuns.clear();
      throw error;
    }
  }
}
