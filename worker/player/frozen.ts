import { sha256Hex } from "../../shared/core/hash.ts";
import type { Result } from "../../shared/core/result.ts";
import { ok } from "../../shared/core/result.ts";
import { weekContent } from "../../shared/game/content.ts";
import { SAVE_FORMAT } from "../../shared/game/migrations.ts";
import { openPlan } from "../../shared/game/save.ts";
import type { RulesetId, WeekPlan } from "../../shared/game/week/schema.ts";
import { askDay } from "../day/day.ts";
import { lostDay, type SentWeek } from "../day/dealer.ts";
import type { DealtWeek, Edition, FrozenContent } from "../frozen-week.ts";
import { benchmarkWeek, thawContent, thawWeek } from "../frozen-week.ts";
import { logError } from "../log.ts";
import { Recent } from "../recent.ts";
import { countRows, firstRow, jsonRows } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { isContest, type RunHead } from "./run.ts";

// What each run is played by. Content and plans are large and often shared, so each is on the shelf once, under
// its hash, and a run's row in `frozen` names them. A daily or a Callout shares with no other run and lets both go as it
// ends, so it holds them in that row, and writes one row where the shelf would take five.

interface FrozenRow extends Record<string, SqlStorageValue> {
  contentHash: string;
  /** Null for a career between weeks. */
  planHash: string | null;
}

/** Objects share an isolate, and most are playing the day's week or its Callout. So one that wakes seldom has to read its plan. */
const plansInUse = new Recent<WeekPlan>(16);

const STILL_NEEDED = `SELECT content_hash FROM frozen
  UNION SELECT plan_hash FROM frozen WHERE plan_hash IS NOT NULL
  UNION SELECT replay ->> 'contentHash' FROM weeks WHERE mode = 'career' AND replay_id IS NOT NULL`;

function shelve({ sql }: Account, hash: string, write: () => string): string {
  if (countRows(sql, "shelf WHERE hash = ?", hash) === 0)
    sql.exec("INSERT INTO shelf VALUES (?, ?)", hash, write());
  return hash;
}

/** Clears the shelf of whatever no run and no career's replay still names. */
export function tidyShelf({ sql }: Account): void {
  sql.exec(`DELETE FROM shelf WHERE hash NOT IN (${STILL_NEEDED})`);
}

/** From now on the run is played by these. */
export function freeze(
  account: Account,
  { runId, mode }: Pick<RunHead, "runId" | "mode">,
  { content, contentHash, playHash }: Edition,
  plan: WeekPlan | null,
): void {
  const frozen = {
    content: mode === "career" ? content : weekContent(content),
    format: SAVE_FORMAT,
    playHash,
  };
  const writeContent = (): string => JSON.stringify(frozen satisfies FrozenContent);
  const planJson = plan && JSON.stringify(plan);
  const planHash = planJson && sha256Hex(planJson);
  const { sql } = account;
  if (isContest({ mode })) {
    const query =
      "INSERT INTO frozen (run_id, content_hash, plan_hash, plan, content) VALUES (?, ?, ?, ?, ?)";
    sql.exec(query, runId, contentHash, planHash, planJson, writeContent());
    return;
  }
  sql.exec(
    isFrozen(account, runId)
      ? "UPDATE frozen SET content_hash = ?2, plan_hash = ?3 WHERE run_id = ?1"
      : "INSERT INTO frozen (run_id, content_hash, plan_hash) VALUES (?1, ?2, ?3)",
    runId,
    shelve(account, contentHash, writeContent),
    planJson && planHash && shelve(account, planHash, () => planJson),
  );
}

/** What it named stays on the shelf until that is tidied. */
export function unfreeze(account: Account, runId: string): void {
  account.sql.exec("DELETE FROM frozen WHERE run_id = ?", runId);
  account.liveRuns.delete(runId);
}

export function isFrozen({ sql, liveRuns }: Account, runId: string): boolean {
  return liveRuns.get(runId) !== undefined || countRows(sql, "frozen WHERE run_id = ?", runId) > 0;
}

export function editionUnder({ sql }: Account, contentHash: string): Result<Edition> {
  const query = `SELECT json FROM shelf WHERE hash = ?1
    UNION ALL SELECT content FROM frozen WHERE content_hash = ?1 AND content IS NOT NULL LIMIT 1`;
  return thawContent(contentHash, () => jsonRows<FrozenContent>(sql, query, contentHash)[0]);
}

function readPlan({ sql }: Account, runId: string, planHash: string | null): Result<WeekPlan | null> {
  const inUse = planHash && plansInUse.get(planHash);
  if (inUse) return ok(inUse);
  const query =
    "SELECT coalesce(plan, (SELECT json FROM shelf WHERE hash = plan_hash), 'null') FROM frozen WHERE run_id = ?";
  const [stored] = jsonRows<WeekPlan | null>(sql, query, runId);
  const plan = stored ? openPlan(stored) : ok(null);
  if (planHash && plan.ok && plan.value) plansInUse.set(planHash, plan.value);
  return plan;
}

/** What a run froze. The plan is null for a career between weeks. */
export function readFrozen(
  account: Account,
  runId: string,
): Result<{ edition: Edition; plan: WeekPlan | null }> {
  const query = "SELECT content_hash AS contentHash, plan_hash AS planHash FROM frozen WHERE run_id = ?";
  const { contentHash, planHash } = account.sql.exec<FrozenRow>(query, runId).one();
  const plan = readPlan(account, runId, planHash);
  if (!plan.ok) return plan;
  const edition = editionUnder(account, contentHash);
  return edition.ok ? ok({ edition: edition.value, plan: plan.value }) : edition;
}

/** A date's week, with its Day's commitment and whether that has closed. */
export async function weekOfDate(
  { env }: Account,
  date: string,
  ruleset: RulesetId | undefined,
): Promise<Result<DealtWeek & Omit<SentWeek, "json">>> {
  const sent = await askDay(env, date, (day) => day.week(date, ruleset));
  if (!sent.ok) return sent;
  const { json, key, closed, aside } = sent.value;
  const week = thawWeek(json);
  return week.ok ? ok({ ...week.value, key, closed, aside }) : week;
}

function shelvedWeek(account: Account, runId: string): Result<DealtWeek> {
  const frozen = readFrozen(account, runId);
  if (!frozen.ok) return frozen;
  const { edition, plan } = frozen.value;
  if (!plan) throw new Error(`The run ${runId} has no plan`);
  return ok({ edition, plan });
}

/** The week of a daily or practice run. A dated one is let go once it is over, and its Day is asked again. */
export async function dealtWeekOf(
  account: Account,
  { runId, date, weekKey, ruleset }: RunHead,
): Promise<Result<DealtWeek>> {
  if (date === null || isFrozen(account, runId)) return shelvedWeek(account, runId);
  const week = await weekOfDate(account, date, ruleset);
  if (!week.ok || week.value.key === weekKey) return week;
  logError("day-lost", "The Day's week is not the one that a run began on", { date });
  return lostDay(date);
}

/** A typed seed's benchmark, as JSON text. It is worked out once for all of the player's runs of that week. */
export async function seededBenchmark(account: Account, runId: string): Promise<Result<string>> {
  const query = `SELECT other.benchmark FROM frozen AS own JOIN frozen AS other USING (content_hash, plan_hash)
    WHERE own.run_id = ? AND other.benchmark IS NOT NULL`;
  const known = firstRow<{ benchmark: string }>(account.sql, query, runId);
  if (known) return ok(known.benchmark);
  const week = shelvedWeek(account, runId);
  const json = week.ok
    ? (account.meters.benchmarks.refusal() ?? (await benchmarkWeek(account.env, week.value)))
    : week;
  if (json.ok) account.sql.exec("UPDATE frozen SET benchmark = ? WHERE run_id = ?", json.value, runId);
  return json;
}
