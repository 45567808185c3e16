import { LIMITS } from "../../shared/api/common.ts";
import type { RunOrigin, StartRequest } from "../../shared/api/runs.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { startCareer } from "../../shared/game/career/depot.ts";
import { makeSave } from "../../shared/game/save.ts";
import type { GameState } from "../../shared/game/schema.ts";
import { nightRefusal, startWeek } from "../../shared/game/week/days.ts";
import { rulesetOf } from "../../shared/game/week/rulesets.ts";
import type { RulesetId } from "../../shared/game/week/schema.ts";
import { newId, newSeed } from "../codes.ts";
import { type Contest, spoilerRefusal } from "../day/spoilers.ts";
import { dateRefusal, hasClosed, takesNewRuns } from "../day/window.ts";
import type { DealtWeek, Edition } from "../frozen-week.ts";
import { DEFAULT_RULESET, dealWeek, LIVE } from "../frozen-week.ts";
import type { Account } from "./account.ts";
import { snapshotCareer } from "./end-week.ts";
import { freeze, tidyShelf, unfreeze, weekOfDate } from "./frozen.ts";
import { finishedOpenDates } from "./me.ts";
import { checkpointDestination } from "./messages.ts";
import { contestOf, hasStarted, isContest, isMissed, type RunHead, thisBuild } from "./run.ts";
import { logProgress } from "./run-logs.ts";
import { findRuns, getRun } from "./run-rows.ts";
import { dropReplays } from "./week-rows.ts";

interface Opening {
  weekKey: string | null;
  edition: Edition;
  state: GameState;
  ruleset: RulesetId;
  aside: boolean;
}

/** A request with its gaps filled, but for the ruleset: left out, that depends on what a date has frozen. */
type Wanted = Pick<RunOrigin, "mode" | "date" | "seed" | "night"> & { ruleset?: RulesetId };

function wantedBy(request: StartRequest): Wanted {
  const {
    mode,
    date = null,
    seed = null,
    night = null,
    ruleset,
  }: Pick<Wanted, "mode"> & Partial<Wanted> = request;
  return { mode, date, seed, night, ruleset: mode === "callout" ? mode : ruleset };
}

/** There is one run of a Callout, one of a daily under each ruleset, and one career, but finished practice can be played again. */
function existingRun(account: Account, { mode, date, seed, night, ruleset }: Wanted): RunHead | undefined {
  const condition =
    "mode = ? AND date IS ? AND seed IS ? AND night IS ? AND (mode != 'practice' OR score IS NULL)";
  return findRuns(account, condition, mode, date, seed, night).find((run) =>
    ruleset ? run.ruleset === ruleset : !run.aside,
  );
}

function dayClosed({ mode, date }: Contest): Refused {
  const what = mode === "daily" ? "daily" : "Callout";
  return refuse(
    "day-closed",
    `The ${what} for ${date} takes no new runs. Once it has closed, it is practice.`,
  );
}

async function weekFor(
  account: Account,
  wanted: Wanted,
): Promise<Result<DealtWeek & { key?: string; aside?: boolean }>> {
  const { seed, ruleset } = wanted;
  const contest = contestOf(wanted);
  if (!contest) {
    return account.meters.deals.refusal() ?? dealWeek(account.env, { seed: seed ?? "", date: null, ruleset });
  }
  const { date } = contest;
  const isPractice = !isContest(wanted);
  const barred =
    dateRefusal(date, account.nowMs()) ??
    (isPractice ? await spoilerRefusal(account.env, contest, finishedOpenDates(account)) : null);
  if (barred) return barred;
  if (!isPractice && !takesNewRuns(date, account.nowMs())) return dayClosed(contest);
  const week = await weekOfDate(account, date, ruleset);
  return !isPractice && week.ok && week.value.closed ? dayClosed(contest) : week;
}

async function openingFor(account: Account, wanted: Wanted): Promise<Result<Opening>> {
  const { mode, night } = wanted;
  if (mode === "career") {
    const state = startCareer(LIVE.career.content, newSeed());
    return ok({ weekKey: null, edition: LIVE.career, state, ruleset: "classic", aside: false });
  }
  const week = await weekFor(account, wanted);
  if (!week.ok) return week;
  const { key = null, edition, plan } = week.value;
  const noSuchNight = nightRefusal(plan, night);
  if (noSuchNight) return noSuchNight;
  const state = startWeek(edition.content, plan, { mode, onlyNight: night });
  const ruleset = rulesetOf(plan).id;
  return ok({
    weekKey: key,
    edition,
    state,
    ruleset,
    aside: mode !== "callout" && (week.value.aside ?? ruleset !== DEFAULT_RULESET),
  });
}

function insertRun(
  account: Account,
  wanted: Wanted,
  { weekKey, edition, state, ruleset, aside }: Opening,
  deferred: boolean,
): string {
  const runId = newId();
  const { mode, date, seed, night } = wanted;
  const { save, plan } = makeSave(state);
  account.sql.exec(
    `INSERT INTO runs (id, mode, date, seed, night, week_key, started_at, updated_at, save, deferred, ruleset, aside, build)
     VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, ?8, ?9, ?10, ?11, ?12)`,
    ...[runId, mode, date, seed, night, weekKey, account.nowMs(), JSON.stringify(save), Number(deferred)],
    ...[ruleset, Number(aside), thisBuild()],
  );
  freeze(account, { runId, mode }, edition, plan);
  if (mode === "career") snapshotCareer(account, runId, state);
  return runId;
}

function dropOldPractice(account: Account): void {
  for (const { runId } of findRuns(account, "mode = 'practice'").slice(LIMITS.practiceRuns)) {
    account.sql.exec("DELETE FROM runs WHERE id = ?", runId);
    unfreeze(account, runId);
    dropReplays(account, "run_id = ?", runId);
  }
}

/** An abandoned daily's week is most of what a player stores, and the Day has a copy. */
function dropClosedWeeks(account: Account): void {
  for (const head of findRuns(
    account,
    "mode IN ('daily', 'callout') AND id IN (SELECT run_id FROM frozen)",
  )) {
    const { runId, date } = head;
    if (date === null || !hasClosed(date, account.nowMs())) continue;
    if (account.outbox.holds(checkpointDestination(runId))) logProgress(account, runId);
    unfreeze(account, runId);
    if (isMissed(head, account.nowMs())) account.sql.exec("DELETE FROM runs WHERE id = ?", runId);
  }
}

function startNow(account: Account, { runId }: RunHead): void {
  const query = "UPDATE runs SET deferred = 0, started_at = ?1, updated_at = ?1 WHERE id = ?2";
  account.sql.exec(query, account.nowMs(), runId);
  account.liveRuns.delete(runId);
  logProgress(account, runId);
}

export async function startRun(account: Account, request: StartRequest): Promise<Result<string>> {
  const wanted = wantedBy(request);
  const { deferStart = false } = request;
  const existing = existingRun(account, wanted);
  if (existing && !isMissed(existing, account.nowMs())) {
    if (!deferStart && !hasStarted(existing)) account.commit(() => startNow(account, existing));
    return getRun(account, existing.runId);
  }
  const opening = await openingFor(account, wanted);
  if (!opening.ok) return opening;
  // Another tab may have started this run while the Day was being asked.
  const runId =
    existingRun(account, wanted)?.runId ??
    account.commit(() => {
      dropClosedWeeks(account);
      const inserted = insertRun(account, wanted, opening.value, deferStart);
      dropOldPractice(account);
      tidyShelf(account);
      logProgress(account, inserted);
      return inserted;
    });
  return getRun(account, runId);
}
