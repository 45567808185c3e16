import { DurableObject } from "cloudflare:workers";
import type { Crowd } from "../../shared/api/crowd.ts";
import { type Board, ContestMode, type DayInfo, type Standing } from "../../shared/api/days.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import { childSeed } from "../../shared/core/random.ts";
import type { Refused, Result } from "../../shared/core/result.ts";
import { ok, refuse } from "../../shared/core/result.ts";
import { type Billing, billingFor, billingOf, CLASSIC_SITE } from "../../shared/game/week/billing.ts";
import type { WeekOrder } from "../../shared/game/week/plan.ts";
import { rulesetNumbered, rulesetOf } from "../../shared/game/week/rulesets.ts";
import type { RulesetId, WeekPlan } from "../../shared/game/week/schema.ts";
import type { HasAnalysts } from "../analyst.ts";
import { newSeed } from "../codes.ts";
import { benchmarkWeek, dealWeek, freezeWeek, LIVE, thawWeek } from "../frozen-week.ts";
import { mayExist } from "../host.ts";
import { logError } from "../log.ts";
import { askObject } from "../objects.ts";
import { SharedWork } from "../recent.ts";
import type { Settings } from "../settings.ts";
import { nowMs } from "../settings.ts";
import { countRows, firstRow, migrate, NEWER_STORAGE, okJson } from "../storage/tables.ts";
import { type Entry, Scoreboard } from "./board.ts";
import { readCrowd } from "./crowd.ts";
import { MIGRATIONS } from "./tables.ts";
import { closesAt, hasClosed } from "./window.ts";
import { wasWitnessed, witnessDay } from "./witness.ts";

const BENCHMARK_AFTER_MS = 20_000;

export interface DayEnv extends Settings, HasAnalysts {
  DB: D1Database;
}

/** A date's secret, and whether it has closed: by the clock, or for good once the secret has been shown. */
export interface DayFacts extends Pick<DayInfo, "ruleset" | "title" | "catch" | "callout"> {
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

/** What is known of a week without reading it. */
type Heading = Pick<WeekPlan, "rules"> & Billing;

/** Release 1.0.0 kept no heading, and dealt only Classic. */
const FIRST_HEADING: Heading = { rules: 1, site: CLASSIC_SITE };

export function lostDay(date: string): Refused {
  return refuse(
    "damaged-storage",
    `The server has lost its record of ${date}, and will not deal another in its place. Its operator can restore it.`,
  );
}

/**
 * One for each date: its secret seed, and the frozen week and Callout, each with its par, board and crowd. Callers
 * decide who may see what. Its own week is dealt under the default ruleset of the day. Another ruleset's, which the
 * Callout is, is dealt from the same seed when it is first asked for.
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
      const { title = "" } = this.headingUnder("callout") ?? billingFor(LIVE.callout.content, date);
      return ok({
        seed,
        ruleset: rulesetOf(heading),
        title: heading.title,
        catch: card,
        callout: { title },
        closed,
      });
    });
  }

  /** Cheap: it makes nothing, and is null for a week that has not been dealt. */
  billing(ruleset?: RulesetId): Result<Billing | null> {
    return this.isReadable ? ok(this.headingUnder(ruleset)) : NEWER_STORAGE;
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
  enter(
    date: string,
    entries: Entry[],
    mode: ContestMode = "daily",
  ): Promise<Result<{ turnedAway: boolean }>> {
    return this.withSeed(date, () => {
      const board = new Scoreboard(this.sql, mode);
      const isClockBack = this.hasClosed(date) && !hasClosed(date, nowMs(this.env));
      const isLate = ({ finishedAt, playerId }: Entry): boolean =>
        finishedAt >= closesAt(date) || (isClockBack && !board.has(playerId));
      const taken = entries.filter((entry) => !isLate(entry));
      this.ctx.storage.transactionSync(() => {
        for (const entry of taken) board.enter(entry);
      });
      return ok({ turnedAway: taken.length < entries.length });
    });
  }

  forget(playerId: string): Result<null> {
    if (!this.isReadable) return NEWER_STORAGE;
    this.ctx.storage.transactionSync(() => {
      for (const mode of ContestMode.options) new Scoreboard(this.sql, mode).forget(playerId);
    });
    return ok(null);
  }

  board(bots: boolean, date: string, mode: ContestMode = "daily"): Promise<Result<string>> {
    return this.withSeed(date, () => okJson<Board>(new Scoreboard(this.sql, mode).read(bots)));
  }

  standing(playerId: string, date: string, mode: ContestMode = "daily"): Promise<Result<string>> {
    return this.withSeed(date, () =>
      okJson<Standing | null>(new Scoreboard(this.sql, mode).standingOf(playerId)),
    );
  }

  wouldStand(score: number, bot: boolean, date: string, mode: ContestMode): Promise<Result<string>> {
    const placing = { score, bot: Number(bot) };
    return this.withSeed(date, () => okJson<Standing>(new Scoreboard(this.sql, mode).wouldStand(placing)));
  }

  crowd(bots: boolean, date: string, mode: ContestMode): Promise<Result<string>> {
    return this.withSeed(date, () => okJson<Crowd>(readCrowd(this.sql, { mode, bot: Number(bots) })));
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

  private headingUnder(ruleset: RulesetId | undefined): Heading | null {
    const name = this.nameUnder(ruleset, "heading");
    if (name !== "heading") return JSON.parse(this.stored(name) ?? "null");
    return countRows(this.sql, "fixed WHERE name = 'week'") > 0 ? this.heading() : null;
  }

  private isAside(ruleset: RulesetId | undefined): boolean {
    return ruleset !== undefined && ruleset !== rulesetNumbered(this.heading().rules);
  }

  private nameUnder(ruleset: RulesetId | undefined, name: "week" | "benchmark" | "heading"): string {
    return this.isAside(ruleset) ? `${ruleset} ${name}` : name;
  }

  /** The date's own week is dealt first, so that no player can choose which ruleset is ranked. The Callout stands apart. */
  private withWeek<Value>(
    date: string,
    ruleset: RulesetId | undefined,
    work: (seed: string, json: string) => Answer<Value>,
  ): Promise<Result<Value>> {
    return this.withSeed(date, async (seed) => {
      const own = ruleset === "callout" ? ok("") : await this.made("week", () => this.dealOwn(seed, date));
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
    this.keep("catch", JSON.stringify(week.value.plan.catch));
    this.keepHeading("heading", week.value.plan);
    // Most dates in the archive are never reviewed.
    if (!this.hasClosed(date)) void this.ctx.storage.setAlarm(Date.now() + BENCHMARK_AFTER_MS);
    return ok(freezeWeek(week.value));
  }

  private async dealAside(order: WeekOrder): Promise<Result<string>> {
    const week = await dealWeek(this.env, order);
    if (!week.ok) return week;
    this.keepHeading(this.nameUnder(order.ruleset, "heading"), week.value.plan);
    return ok(freezeWeek(week.value));
  }

  private keepHeading(name: string, plan: WeekPlan): void {
    this.keep(name, JSON.stringify({ rules: plan.rules, ...billingOf(plan) } satisfies Heading));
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

/** Left to itself, a Day lives near whoever first asks for it, who is often in the world's earliest time zone. */
export function dayOf({ DAY, DAY_LOCATION }: HasDays, date: string): DurableObjectStub<Day> {
  return DAY.getByName(date, { locationHint: DAY_LOCATION });
}

export function askDay<Value>(
  env: HasDays,
  date: string,
  call: (day: DurableObjectStub<Day>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject(`day ${date}`, () => call(dayOf(env, date)));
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
