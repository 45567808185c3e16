import { at } from "../../shared/core/lists.ts";
import type { HasCrews } from "../crew/crew.ts";
import type { HasDays } from "../day/day.ts";
import { Recent } from "../recent.ts";
import type { Settings } from "../settings.ts";
import { nowMs } from "../settings.ts";
import { Outbox } from "../storage/outbox.ts";
import { jsonRows } from "../storage/tables.ts";
import { destinationOf, type Message } from "./messages.ts";
import type { Profile } from "./profile.ts";
import type { LiveRun } from "./run-rows.ts";

export interface PlayerEnv extends Settings, HasDays, HasCrews {
  DB: D1Database;
}

/** Enough for a daily, a career and a practice run played side by side. */
const RUNS_IN_MEMORY = 3;

/** One player's storage, and what is kept of it in memory. The modules beside this one work on it. */
export class Account {
  readonly sql: SqlStorage;
  readonly outbox: Outbox<Message>;
  readonly liveRuns = new Recent<LiveRun>(RUNS_IN_MEMORY);
  private cachedProfile: Profile | null = null;

  constructor(
    private readonly storage: DurableObjectStorage,
    readonly env: PlayerEnv,
    deliver: (account: Account, message: Message) => Promise<void>,
  ) {
    this.sql = storage.sql;
    this.outbox = new Outbox(storage, (message) => deliver(this, message));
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
      const value = this.storage.transactionSync(change);
      this.outbox.armIfNeeded();
      return value;
    } catch (error) {
      this.cachedProfile = null;
      this.liveRuns.clear();
      this.outbox.forget();
      throw error;
    }
  }
}
