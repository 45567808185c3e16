import type { LogLine } from "../../shared/analysis/rerun.ts";
import type { Refused, Result } from "../../shared/core/result.ts";
import { ok, refuse } from "../../shared/core/result.ts";
import { ViewCache } from "../../shared/game/career/view.ts";
import { SAVE_FORMAT, upgrade } from "../../shared/game/migrations.ts";
import type { Save } from "../../shared/game/save.ts";
import { makeSave, openSave } from "../../shared/game/save.ts";
import type { Action, GameEvent, Run } from "../../shared/game/schema.ts";
import { LIVE } from "../frozen-week.ts";
import { jsonRows, okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { dealtWeekOf, freeze, isFrozen, readFrozen } from "./frozen.ts";
import type { LiveRun, RunHead } from "./run.ts";
import { makeLogLine, parseLog, showRun, unrankedMarks } from "./run.ts";
import { openReplay } from "./week-rows.ts";

/** Another player's run is in another object, so it gets the same answer. */
export const RUN_NOT_FOUND: Refused = refuse("run-not-found", "You have no run with that id.");

/** What answers an action that is sent twice. */
export interface LastStep {
  action: Action;
  events: GameEvent[];
}

const SELECT_HEADS = `SELECT id AS runId, mode, date, seed, night, week_key AS weekKey, started_at AS startedAt,
  updated_at AS updatedAt, revision, log_length AS logLength, score, deferred, ruleset, aside, build FROM runs`;

/** Newest first. */
export function findRuns({ sql }: Account, condition: string, ...values: SqlStorageValue[]): RunHead[] {
  return sql.exec<RunHead>(`${SELECT_HEADS} WHERE ${condition} ORDER BY rowid DESC`, ...values).toArray();
}

export function findRun(account: Account, runId: string): RunHead | undefined {
  return account.liveRuns.get(runId)?.head ?? findRuns(account, "id = ?", runId)[0];
}

export function readLastStep({ sql }: Account, runId: string): LastStep | undefined {
  const query = "SELECT last_step FROM runs WHERE id = ? AND last_step IS NOT NULL";
  const [last] = jsonRows<LastStep & { format?: number }>(sql, query, runId);
  if (!last) return undefined;
  const events = last.events.map((event) => upgrade("event", event, last.format));
  return { action: upgrade("action", last.action, last.format), events };
}

/** The log of an unfinished run, which is in the format of the save beside it. */
export function readLog({ sql }: Account, runId: string): LogLine[] {
  const query = "SELECT log, save ->> 'format' AS format FROM runs WHERE id = ?";
  const { log, format } = sql.exec<{ log: string; format: number }>(query, runId).one();
  return parseLog(log, format);
}

/**
 * An unfinished run gives up its week some time after the day closes. This fetches it again, and is the only
 * waiting that an action ever does: it must come before the run is read.
 */
export async function restoreWeek(account: Account, runId: string): Promise<Refused | null> {
  const lacksWeek = (): boolean => findRun(account, runId)?.score === null && !isFrozen(account, runId);
  const head = findRun(account, runId);
  if (!head || !lacksWeek()) return null;
  const week = await dealtWeekOf(account, head);
  if (!week.ok) return week;
  // Another request may have got there in the meantime.
  if (lacksWeek()) account.commit(() => freeze(account, head, week.value.edition, week.value.plan));
  return null;
}

/** A career takes up the deployed content between weeks, and keeps it from its first action at the depot. */
export function isBetweenWeeks({ mode, logLength }: RunHead): boolean {
  return mode === "career" && logLength === 0;
}

export function openRun(account: Account, head: RunHead): Result<LiveRun> {
  const { runId } = head;
  const inMemory = account.liveRuns.get(runId);
  if (inMemory) return ok(inMemory);
  const frozen = isBetweenWeeks(head) ? ok({ edition: LIVE.career, plan: null }) : readFrozen(account, runId);
  if (!frozen.ok) return frozen;
  const { edition, plan } = frozen.value;
  const row = account.sql
    .exec<{ save: string; log: string }>("SELECT save, log FROM runs WHERE id = ?", runId)
    .one();
  const save: Save = JSON.parse(row.save);
  const state = openSave(save, plan);
  if (!state.ok) return state;
  const log =
    save.format === SAVE_FORMAT ? row.log : parseLog(row.log, save.format).map(makeLogLine).join("");
  return ok(
    account.liveRuns.set(runId, {
      head,
      edition,
      state: state.value,
      log,
      viewCache: new ViewCache(),
      shown: null,
    }),
  );
}

const WITH_KEEPSAKES = `iif(?10 IS NULL, keepsakes, (SELECT json_group_object(key, json(value)) FROM (
  SELECT key, value FROM json_each(keepsakes) UNION ALL SELECT key, value FROM json_each(?10)
)))`;

const SAVE_RUN = `UPDATE runs SET revision = ?, log_length = ?, started_at = ?, updated_at = ?, score = ?, build = ?,
  last_step = ?, save = ?, log = ?, keepsakes = ${WITH_KEEPSAKES} WHERE id = ?11`;

/** The one row that most actions write. */
export function saveRun(account: Account, run: LiveRun, last: LastStep, keepsakes: string | null): void {
  const { runId, revision, logLength, startedAt, updatedAt, score, build } = run.head;
  const save = score === null ? JSON.stringify(makeSave(run.state).save) : null;
  account.sql.exec(
    SAVE_RUN,
    ...[revision, logLength, startedAt, updatedAt, score, build],
    ...[JSON.stringify({ format: SAVE_FORMAT, ...last }), save, run.log, keepsakes, runId],
  );
  if (score === null) account.liveRuns.set(runId, run);
  else account.liveRuns.delete(runId);
}

/** A finished run shows the view that it ended on, and so needs neither its week nor its Day. */
export function currentRun(account: Account, head: RunHead): Result<Run> {
  const { runId, revision, score } = head;
  if (score === null) {
    const live = openRun(account, head);
    return live.ok ? ok(showRun(live.value, account.nowMs())) : live;
  }
  const replay = openReplay(account, "run_id = ?", runId) ?? RUN_NOT_FOUND;
  return replay.ok
    ? ok({
        runId,
        revision,
        finished: true,
        score,
        view: replay.value.view,
        moves: [],
        ...unrankedMarks(head, account.nowMs()),
      })
    : replay;
}

export async function getRun(account: Account, runId: string): Promise<Result<string>> {
  const trouble = await restoreWeek(account, runId);
  if (trouble) return trouble;
  const head = findRun(account, runId);
  const run = head ? currentRun(account, head) : RUN_NOT_FOUND;
  return run.ok ? okJson<Run>(run.value) : run;
}
