import { DurableObject } from "cloudflare:workers";
import { content } from "../../content/index.ts";
import type { Board, Standing } from "../../shared/api/days.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import { childSeed } from "../../shared/core/random.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import { catchFor } from "../../shared/game/week/plan.ts";
import type { CatchCard } from "../../shared/game/week/schema.ts";
import { newSeed } from "../codes.ts";
import { benchmarkOf, dealWeek, freezeWeek, thawWeek } from "../frozen-week.ts";
import { askObject } from "../objects.ts";
import type { Settings } from "../settings.ts";
import { firstRow, migrate, NEWER_STORAGE, okJson } from "../storage/tables.ts";
import { type Entry, enter, forget, readBoard, readStanding } from "./board.ts";
import { closesAt } from "./window.ts";

const BENCHMARK_AFTER_MS = 20_000;

const MIGRATIONS = [
  `CREATE TABLE fixed (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE entries (
     player_id TEXT PRIMARY KEY, revision INTEGER NOT NULL, bot INTEGER NOT NULL, name TEXT NOT NULL,
     score INTEGER NOT NULL, finished_at INTEGER NOT NULL, replay_id TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX entries_by_score ON entries (bot, score DESC, finished_at);
   CREATE TABLE tallies (bot INTEGER, score INTEGER, count INTEGER NOT NULL, PRIMARY KEY (bot, score)) WITHOUT ROWID;
   CREATE TABLE tombstones (player_id TEXT PRIMARY KEY) WITHOUT ROWID;`,
];

/** One for each date: its secret seed, frozen week, par and board. Callers decide who may see what. */
export class Day extends DurableObject<Settings> {
  private readonly sql: SqlStorage = this.ctx.storage.sql;
  private readonly isReadable: boolean = migrate(this.ctx.storage, MIGRATIONS);

  /** Cheap: it does not make the week. */
  facts(date: string): Result<{ seed: string; catch: CatchCard }> {
    return this.open(() => {
      const frozenCatch = this.stored("catch");
      return ok({
        seed: this.seed(date),
        catch: frozenCatch ? JSON.parse(frozenCatch) : catchFor(content, date),
      });
    });
  }

  /** The week is made by whoever asks first. Its key is the commitment, which no other week has. */
  week(date: string): Result<{ key: string; json: string }> {
    return this.open(() => ok({ key: sha256Hex(this.seed(date)), json: this.frozenWeek(date) }));
  }

  benchmark(date: string): Result<string> {
    return this.open(() => this.benchmarkOnce(() => this.frozenWeek(date)));
  }

  /** Works out the benchmark before anyone can have finished, so that no review waits for it. */
  override alarm(): void {
    const week = this.isReadable && this.stored("week");
    if (week) this.benchmarkOnce(() => week);
  }

  /** Takes every entry stamped before the close, however late it arrives. */
  enter(date: string, entries: Entry[]): Result<null> {
    return this.write(() => {
      for (const entry of entries) if (entry.finishedAt < closesAt(date)) enter(this.sql, entry);
    });
  }

  forget(playerId: string): Result<null> {
    return this.write(() => forget(this.sql, playerId));
  }

  board(bots: boolean): Result<string> {
    return this.open(() => okJson<Board>(readBoard(this.sql, bots)));
  }

  standing(playerId: string): Result<string> {
    return this.open(() => okJson<Standing | null>(readStanding(this.sql, playerId)));
  }

  private open<Value>(work: () => Result<Value>): Result<Value> {
    return this.isReadable ? work() : NEWER_STORAGE;
  }

  private write(change: () => void): Result<null> {
    return this.open(() => {
      this.ctx.storage.transactionSync(change);
      return ok(null);
    });
  }

  private seed(date: string): string {
    const { DAILY_SEED } = this.env;
    return this.fixed("seed", () => (DAILY_SEED ? childSeed(DAILY_SEED, date) : newSeed()));
  }

  private frozenWeek(date: string): string {
    return this.fixed("week", () => {
      const week = dealWeek(this.seed(date), date);
      this.fixed("catch", () => JSON.stringify(week.plan.catch));
      void this.ctx.storage.setAlarm(Date.now() + BENCHMARK_AFTER_MS);
      return freezeWeek(week);
    });
  }

  private benchmarkOnce(weekJson: () => string): Result<string> {
    const stored = this.stored("benchmark");
    if (stored !== undefined) return ok(stored);
    const week = thawWeek(weekJson());
    return week.ok ? ok(this.fixed("benchmark", () => JSON.stringify(benchmarkOf(week.value)))) : week;
  }

  private stored(name: string): string | undefined {
    return firstRow<{ value: string }>(this.sql, "SELECT value FROM fixed WHERE name = ?", name)?.value;
  }

  /** A value that is made at first use and never changes. */
  private fixed(name: string, make: () => string): string {
    const stored = this.stored(name);
    if (stored !== undefined) return stored;
    const value = make();
    this.sql.exec("INSERT INTO fixed VALUES (?, ?)", name, value);
    return value;
  }
}

export interface HasDays {
  DAY: DurableObjectNamespace<Day>;
}

export function askDay<Value>(
  env: HasDays,
  date: string,
  call: (day: DurableObjectStub<Day>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject(`day ${date}`, () => call(env.DAY.getByName(date)));
}
