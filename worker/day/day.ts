import { DurableObject } from "cloudflare:workers";
import type { Board, DayInfo, Standing } from "../../shared/api/days.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import { childSeed } from "../../shared/core/random.ts";
import type { Refused, Result } from "../../shared/core/result.ts";
import { ok, refuse } from "../../shared/core/result.ts";
import type { WeekOrder } from "../../shared/game/week/plan.ts";
import { rulesetNumbered, rulesetOf } from "../../shared/game/week/rulesets.ts";
import type { RulesetId, WeekPlan } from "../../shared/game/week/schema.ts";
import type { HasAnalysts } from "../analyst.ts";
import { newSeed } from "../codes.ts";
import { benchmarkWeek, dealWeek, freezeWeek, thawWeek } from "../frozen-week.ts";
import { mayExist } from "../host.ts";
import { logError } from "../log.ts";
import { askObject } from "../objects.ts";
import { SharedWork } from "../recent.ts";
import type { Settings } from "../settings.ts";
import { nowMs } from "../settings.ts";
import { firstRow, migrate, NEWER_STORAGE, okJson } from "../storage/tables.ts";
import { type Entry, enter, forget, hasEntered, readBoard, readStanding } from "./board.ts";
import { closesAt, hasClosed } from "./window.ts";
import { wasWitnessed, witnessDay } from "./witness.ts";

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

export interface DayEnv extends Settings, HasAnalysts {
  DB: D1Database;
}

/** A date's secret, and whether it has closed: by the clock, or for good once the secret has been shown. */
export interface DayFacts extends Pick<DayInfo, "ruleset" | "title" | "catch"> {
  seed: string;
  closed: boolean;
}

/** Its key is the commitment, which no other date has. */
export interface SentWeek {
  key: string;
  json: string;
  closed: boolean;
  /** True if it is not the date's own week, but that of another ruleset. */
  aside: boolean;
}

/** What is known of a date's own week without reading it. */
type Heading = Pick<WeekPlan, "rules" | "title">;

/** Release 1.0.0 kept no heading, and dealt only Classic. */
const FIRST_HEADING: Heading = { rules: 1 };

export function lostDay(date: string): Refused {
  return refuse(
    "damaged-storage",
    `The server has lost its record of ${date}, and will not deal another in its place. Its operator can restore it.`,
  );
}

/**
 * One for each date: its secret seed, frozen week, par and board. Callers decide who may see what. Its own week is
 * dealt under the default ruleset of the day. Another ruleset's is dealt from the same seed, if it is asked for.
 */
export class Day extends DurableObject<DayEnv> {
  private readonly sql: SqlStorage = this.ctx.storage.sql;
  private readonly isReadable: boolean = migrate(this.ctx.storage, MIGRATIONS);
  private readonly making = new SharedWork<string>(3);

  /** The caller may show the seed once this says that the day has closed, so from then on it stays closed. */
  facts(date: string): Promise<Result<DayFacts>> {
    return this.withWeek(date, undefined, (seed) => {
      const closed = this.hasClosed(date);
      if (closed) this.keep("closed", "true");
      const heading = this.heading();
      const card = JSON.parse(this.stored("catch") ?? "null");
      return ok({ seed, ruleset: rulesetOf(heading), title: heading.title, catch: card, closed });
    });
  }

  /** The week is made by whoever asks first. */
  week(date: string, ruleset?: RulesetId): Promise<Result<SentWeek>> {
    return this.withWeek(date, ruleset, (seed, json) =>
      ok({ key: sha256Hex(seed), json, closed: this.hasClosed(date), aside: this.isAside(ruleset) }),
    );
  }

  benchmark(date: string, ruleset?: RulesetId): Promise<Result<string>> {
    return this.withWeek(date, ruleset, (_, json) => this.benchmarkOf(json, ruleset));
  }

  /** Cheap: it makes nothing. */
  progress(date: string, ruleset?: RulesetId): Result<{ closed: boolean; hasBenchmark: boolean }> {
    if (!this.isReadable) return NEWER_STORAGE;
    const hasBenchmark = this.stored(this.nameUnder(ruleset, "benchmark")) !== undefined;
    return ok({ closed: this.hasClosed(date), hasBenchmark });
  }

  /** Works out the benchmark before anyone can have finished, so that no review waits for it. */
  override async alarm(): Promise<void> {
    const week = this.isReadable && this.stored("week");
    if (week) await this.benchmarkOf(week);
  }

  /**
   * Takes every entry stamped before the close, however late it arrives. But while the clock says open and the seed
   * has been shown, the clock has gone back, and a new entry may have been played with the seed in hand.
   */
  enter(date: string, entries: Entry[]): Promise<Result<{ turnedAway: boolean }>> {
    return this.withSeed(date, () => {
      const isClockBack = this.hasClosed(date) && !hasClosed(date, nowMs(this.env));
      const isLate = ({ finishedAt, playerId }: Entry): boolean =>
        finishedAt >= closesAt(date) || (isClockBack && !hasEntered(this.sql, playerId));
      const taken = entries.filter((entry) => !isLate(entry));
      this.ctx.storage.transactionSync(() => {
        for (const entry of taken) enter(this.sql, entry);
      });
      return ok({ turnedAway: taken.length < entries.length });
    });
  }

  forget(playerId: string): Result<null> {
    if (!this.isReadable) return NEWER_STORAGE;
    this.ctx.storage.transactionSync(() => forget(this.sql, playerId));
    return ok(null);
  }

  board(bots: boolean, date: string): Promise<Result<string>> {
    return this.withSeed(date, () => okJson<Board>(readBoard(this.sql, bots)));
  }

  standing(playerId: string, date: string): Promise<Result<string>> {
    return this.withSeed(date, () => okJson<Standing | null>(readStanding(this.sql, playerId)));
  }

  private hasClosed(date: string): boolean {
    return this.stored("closed") !== undefined || hasClosed(date, nowMs(this.env));
  }

  private async withSeed<Value>(date: string, work: (seed: string) => Answer<Value>): Promise<Result<Value>> {
    if (!this.isReadable) return NEWER_STORAGE;
    const seed = await this.made("seed", () => this.drawSeed(date));
    if (!seed.ok) return seed;
    if (!this.stored("witnessed") && (await witnessDay(this.env.DB, date, sha256Hex(seed.value)))) {
      this.keep("witnessed", "true");
    }
    return work(seed.value);
  }

  private heading(): Heading {
    return JSON.parse(this.stored("heading") ?? "null") ?? FIRST_HEADING;
  }

  private isAside(ruleset: RulesetId | undefined): boolean {
    return ruleset !== undefined && ruleset !== rulesetNumbered(this.heading().rules);
  }

  private nameUnder(ruleset: RulesetId | undefined, name: "week" | "benchmark"): string {
    return this.isAside(ruleset) ? `${ruleset} ${name}` : name;
  }

  /** The date's own week is dealt first, so that no player can choose which ruleset is ranked. */
  private withWeek<Value>(
    date: string,
    ruleset: RulesetId | undefined,
    work: (seed: string, json: string) => Answer<Value>,
  ): Promise<Result<Value>> {
    return this.withSeed(date, async (seed) => {
      const own = await this.made("week", () => this.dealOwn(seed, date));
      const json =
        own.ok && this.isAside(ruleset)
          ? await this.made(this.nameUnder(ruleset, "week"), () => this.dealAside({ seed, date, ruleset }))
          : own;
      return json.ok ? work(seed, json.value) : json;
    });
  }

  private async drawSeed(date: string): Promise<Result<string>> {
    if (await wasWitnessed(this.env.DB, date)) {
      logError("day-lost", "D1 has this date's commitment, and its Day has no seed", { date });
      return lostDay(date);
    }
    const { DAILY_SEED } = this.env;
    return ok(DAILY_SEED ? childSeed(DAILY_SEED, date) : newSeed());
  }

  private async dealOwn(seed: string, date: string): Promise<Result<string>> {
    const week = await dealWeek(this.env, { seed, date });
    if (!week.ok) return week;
    const { rules, title, catch: card } = week.value.plan;
    this.keep("catch", JSON.stringify(card));
    this.keep("heading", JSON.stringify({ rules, title } satisfies Heading));
    // Most dates in the archive are never reviewed.
    if (!this.hasClosed(date)) void this.ctx.storage.setAlarm(Date.now() + BENCHMARK_AFTER_MS);
    return ok(freezeWeek(week.value));
  }

  private async dealAside(order: WeekOrder): Promise<Result<string>> {
    const week = await dealWeek(this.env, order);
    return week.ok ? ok(freezeWeek(week.value)) : week;
  }

  private benchmarkOf(weekJson: string, ruleset?: RulesetId): Promise<Result<string>> {
    return this.made(this.nameUnder(ruleset, "benchmark"), async () => {
      const week = thawWeek(weekJson);
      return week.ok ? benchmarkWeek(this.env, week.value) : week;
    });
  }

  /** A value that is made at first use, however many are asking, and never changes. */
  private async made(name: string, make: () => Promise<Result<string>>): Promise<Result<string>> {
    const stored = this.stored(name);
    if (stored !== undefined) return ok(stored);
    return this.making.once(name, async () => {
      const value = await make();
      if (value.ok) this.keep(name, value.value);
      return value;
    });
  }

  private stored(name: string): string | undefined {
    return firstRow<{ value: string }>(this.sql, "SELECT value FROM fixed WHERE name = ?", name)?.value;
  }

  private keep(name: string, value: string): void {
    this.sql.exec("INSERT OR IGNORE INTO fixed VALUES (?, ?)", name, value);
  }
}

type Answer<Value> = Result<Value> | Promise<Result<Value>>;

export interface HasDays extends DayEnv {
  DAY: DurableObjectNamespace<Day>;
}

export function askDay<Value>(
  env: HasDays,
  date: string,
  call: (day: DurableObjectStub<Day>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject(`day ${date}`, () => call(env.DAY.getByName(date)));
}

/** Whether a date has closed. The Day is asked only while the clock says no, and the clock is believed without it. */
export async function isClosed(env: HasDays, date: string): Promise<boolean> {
  if (hasClosed(date, nowMs(env))) return true;
  const progress = await askDay(env, date, (day) => day.progress(date));
  return progress.ok && progress.value.closed;
}

/** Whether a date's par has been worked out. Asking makes no file for a date that nobody has opened. */
export async function hasBenchmark(
  env: HasDays,
  date: string,
  ruleset?: RulesetId,
): Promise<Result<boolean>> {
  if (!(await mayExist(env, "Day", env.DAY.idFromName(date)))) return ok(false);
  const progress = await askDay(env, date, (day) => day.progress(date, ruleset));
  return progress.ok ? ok(progress.value.hasBenchmark) : progress;
}

/** Until the close, a date's practice, par and replays are only for those who have finished its daily. */
export async function spoilerRefusal(
  env: HasDays,
  date: string,
  finishedDates: readonly string[],
): Promise<Refused | null> {
  if (finishedDates.includes(date) || (await isClosed(env, date))) return null;
  const message = "That would give away a daily that is still open. Finish it first.";
  return { ok: false, error: { code: "finish-the-daily-first", message, date } };
}
