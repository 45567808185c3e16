import type { DiaryDay } from "../../shared/api/control.ts";
import type { DayInfo } from "../../shared/api/days.ts";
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
import { logError } from "../log.ts";
import { SharedWork } from "../recent.ts";
import type { Settings } from "../settings.ts";
import { nowMs } from "../settings.ts";
import { Rewindable } from "../storage/rewind.ts";
import { countRows, firstRow, migrate, NEWER_STORAGE } from "../storage/tables.ts";
import { MIGRATIONS } from "./tables.ts";
import { hasClosed, opensAt } from "./window.ts";
import { wasWitnessed, witnessDay } from "./witness.ts";

const BENCHMARK_AFTER_MS = 20_000;

export interface DayEnv extends Settings, HasAnalysts {
  DB: D1Database;
}

/** A date's secret, and whether it has closed: by the clock, or for good once the secret has been shown. */
export interface DayFacts extends Pick<DayInfo, "ruleset" | "title" | "catch" | "callout" | "voided"> {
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

/** A game's billing is null until it has been dealt. */
export type DayOverview = Pick<DiaryDay, "state" | "redeals" | "voided"> &
  Record<"week" | "callout", Billing | null>;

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

type Answer<Value> = Result<Value> | Promise<Result<Value>>;

/**
 * A date's secret seed, and all that is made from it: the frozen week and Callout, each with its par. Its own week is
 * dealt under the default ruleset of the day. Another ruleset's, which the Callout is, is dealt from the same seed
 * when it is first asked for.
 */
export class Dealer extends Rewindable<DayEnv> {
  protected readonly sql: SqlStorage = this.ctx.storage.sql;
  protected readonly isReadable: boolean = migrate(this.ctx.storage, MIGRATIONS);
  private readonly making = new SharedWork<string>(3);
  /** Work that has the seed or its week in hand, which a redeal must wait for. */
  private readonly underWay = new Set<Promise<unknown>>();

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
        voided: this.stored("voided"),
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
    if (week) await this.tracked(this.benchmarkOf(week));
  }

  /** Cheap: it makes nothing. */
  overview(date: string): Result<DayOverview> {
    if (!this.isReadable) return NEWER_STORAGE;
    return ok({
      state: this.hasClosed(date) ? "closed" : this.hasOpened(date) ? "open" : "to-come",
      week: this.headingUnder(undefined),
      callout: this.headingUnder("callout"),
      redeals: this.redeals(),
      voided: this.stored("voided") ?? null,
    });
  }

  /** Forgets all that came of the seed, and draws another. */
  async redeal(date: string): Promise<Result<null>> {
    if (!this.isReadable) return NEWER_STORAGE;
    while (this.underWay.size > 0 && !this.hasOpened(date)) await Promise.allSettled(this.underWay);
    if (this.hasOpened(date)) {
      return refuse(
        "day-has-opened",
        `${date} has opened, so somebody may be playing it. It can only be voided.`,
      );
    }
    const redeals = this.redeals() + 1;
    this.ctx.storage.transactionSync(() => {
      this.sql.exec("DELETE FROM fixed WHERE name != 'voided'");
      this.keep("redeals", String(redeals));
      this.keep("seed", this.newSeed(date));
    });
    this.making.forget();
    return this.withSeed(date, () => ok(null));
  }

  private redeals(): number {
    return Number(this.stored("redeals") ?? 0);
  }

  /** For good, once it has been handed out while open, even if the clock goes back. */
  private hasOpened(date: string): boolean {
    return nowMs(this.env) >= opensAt(date) || this.stored("opened") !== undefined || this.hasClosed(date);
  }

  protected hasClosed(date: string): boolean {
    return this.stored("closed") !== undefined || hasClosed(date, nowMs(this.env));
  }

  private tracked<Value>(work: Promise<Value>): Promise<Value> {
    this.underWay.add(work);
    return work.finally(() => this.underWay.delete(work));
  }

  protected withSeed<Value>(date: string, work: (seed: string) => Answer<Value>): Promise<Result<Value>> {
    return this.tracked(this.witnessedSeed(date).then((seed) => (seed.ok ? work(seed.value) : seed)));
  }

  private async witnessedSeed(date: string): Promise<Result<string>> {
    if (!this.isReadable) return NEWER_STORAGE;
    const seed = await this.made("seed", () => this.drawSeed(date));
    if (!seed.ok) return seed;
    if (!this.stored("witnessed") && (await witnessDay(this.env.DB, date, sha256Hex(seed.value)))) {
      this.keep("witnessed", "true");
    }
    return seed;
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
      if (!this.stored("opened") && this.hasOpened(date)) this.keep("opened", "true");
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
    return ok(this.newSeed(date));
  }

  private newSeed(date: string): string {
    const { DAILY_SEED } = this.env;
    const redeals = this.redeals();
    return DAILY_SEED ? childSeed(DAILY_SEED, redeals > 0 ? `${date} redeal ${redeals}` : date) : newSeed();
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

  /** A value that is made at first use, however many are asking, and that only a redeal changes. */
  private async made(name: string, make: () => Promise<Result<string>>): Promise<Result<string>> {
    const stored = this.stored(name);
    if (stored !== undefined) return ok(stored);
    return this.making.once(name, async () => {
      const value = await make();
      if (value.ok) this.keep(name, value.value);
      return value;
    });
  }

  protected stored(name: string): string | undefined {
    return firstRow<{ value: string }>(this.sql, "SELECT value FROM fixed WHERE name = ?", name)?.value;
  }

  protected keep(name: string, value: string): void {
    this.sql.exec("INSERT OR IGNORE INTO fixed VALUES (?, ?)", name, value);
  }
}
