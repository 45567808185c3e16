import type { LogLine } from "../../shared/analysis/rerun.ts";
import { LIMITS } from "../../shared/api/common.ts";
import type { ActionRequest } from "../../shared/api/runs.ts";
import { hashJson } from "../../shared/core/hash.ts";
import type { Refused, Result } from "../../shared/core/result.ts";
import { refuse } from "../../shared/core/result.ts";
import { thousands } from "../../shared/core/words.ts";
import type { Outcome } from "../../shared/game/play.ts";
import { apply, findsNamedBy, moves, scoreOf, weekOf } from "../../shared/game/play.ts";
import type { Action, GameEvent } from "../../shared/game/schema.ts";
import { LIVE } from "../frozen-week.ts";
import type { Account } from "./account.ts";
import { addRetired, addToLedger, keepsakesOf, readFinds, saveFinds } from "./belongings.ts";
import { endWeek, snapshotCareer } from "./end-week.ts";
import { freeze, tidyShelf } from "./frozen.ts";
import { type ReplyForm, replyTo } from "./reply.ts";
import type { LiveRun, RunHead } from "./run.ts";
import { counts, hasStarted, makeLogLine, showRun, thisBuild } from "./run.ts";
import { logCareerWeekStart, logProgressLater } from "./run-logs.ts";
import {
  currentRun,
  findRun,
  isBetweenWeeks,
  openRun,
  RUN_NOT_FOUND,
  readLastStep,
  restoreWeek,
  saveRun,
} from "./run-rows.ts";

// The one way through an action: find the run, `apply`, one commit, reply.

export async function act(
  account: Account,
  runId: string,
  request: ActionRequest,
  form: ReplyForm,
): Promise<Result<string>> {
  const trouble = await restoreWeek(account, runId);
  if (trouble) return trouble;
  // Nothing is awaited from here to the commit, so no other action can come between.
  const head = findRun(account, runId);
  if (!head) return RUN_NOT_FOUND;
  if (request.revision !== head.revision) return answerStale(account, head, request, form);
  if (head.score !== null) return refuse("run-finished", "This week is over.");
  const run = openRun(account, head);
  return run.ok ? play(account, run.value, request.action, form) : run;
}

function play(account: Account, before: LiveRun, action: Action, form: ReplyForm): Result<string> {
  const finds = readFinds(account, findsNamedBy(before.state, action));
  const outcome =
    limitRefusal(before, action) ??
    apply(before.edition.content, before.state, action, finds, before.viewCache);
  if (!outcome.ok) return outcome;

  const played = advanced(before, [action, ...finds], outcome.value, account.nowMs());
  const isPutAway = outcome.value.endedWeek || restartIn(outcome.value);
  const after = isPutAway ? withWeekPutAway(played) : played;
  // The reply is made first, so that a state which cannot be shown is never stored.
  const reply = replyTo(form, before, showRun(after, after.head.updatedAt), outcome.value.events);
  account.commit(() => store(account, { before, played, after }, action, outcome.value));
  return reply;
}

/** The last action, sent again, gets its first answer. Anything else is out of date. */
function answerStale(
  account: Account,
  head: RunHead,
  { revision, action }: ActionRequest,
  form: ReplyForm,
): Result<string> {
  const last = revision === head.revision - 1 ? readLastStep(account, head.runId) : undefined;
  if (!last || hashJson(last.action) !== hashJson(action)) {
    return refuse(
      "stale-revision",
      `This run is at revision ${head.revision}. Fetch it and carry on from there.`,
    );
  }
  const run = currentRun(account, head);
  return run.ok ? replyTo(form, null, run.value, last.events) : run;
}

function limitRefusal({ head, edition, state }: LiveRun, action: Action): Refused | null {
  if (head.logLength < LIMITS.actionsInWeek) return null;
  if (hashJson(action) === hashJson(moves(edition.content, state)[0])) return null;
  const most = thousands(LIMITS.actionsInWeek);
  return refuse(
    "too-many-actions",
    `This week has had its ${most} actions. Only the first listed move is left.`,
  );
}

function startsWeek({ events }: Outcome): boolean {
  return events.some(({ type }) => type === "week-started");
}

function restartIn({ events }: Outcome): Extract<GameEvent, { type: "started-again" }> | undefined {
  return events.find((event) => event.type === "started-again");
}

function advanced({ head, log, ...run }: LiveRun, line: LogLine, outcome: Outcome, nowMs: number): LiveRun {
  return {
    ...run,
    head: {
      ...head,
      revision: head.revision + 1,
      logLength: head.logLength + 1,
      startedAt: startsWeek(outcome) || !hasStarted(head) ? nowMs : head.startedAt,
      updatedAt: nowMs,
      score: scoreOf(run.edition.content, outcome.state),
      build: thisBuild(),
    },
    shown: null,
    state: outcome.state,
    log: log + makeLogLine(line),
  };
}

/** A finished week takes its log with it, and a career comes to its depot on the deployed content. */
function withWeekPutAway(run: LiveRun): LiveRun {
  const edition = run.head.mode === "career" ? LIVE.career : run.edition;
  return { ...run, head: { ...run.head, logLength: 0 }, edition, log: "" };
}

/** `played` is the run with the action taken. `after` differs from it only if that ended a week or a career. */
function store(
  account: Account,
  { before, played, after }: Record<"before" | "played" | "after", LiveRun>,
  action: Action,
  outcome: Outcome,
): void {
  const { state, events, finds, ledger, endedWeek } = outcome;
  const { runId } = after.head;
  // A daily's records are keepsakes only while it can still be ranked.
  const keepsakes = state.kind === "week" && counts(after.head) ? keepsakesOf(account, finds) : null;
  saveRun(account, after, { action, events }, keepsakes);
  if (state.kind === "career") saveFinds(account, finds);
  addToLedger(account, ledger);

  // A career's plan changes as a week starts, on a drive to another town, and as the week ends.
  const plan = weekOf(state)?.plan ?? null;
  const isRedealt = isBetweenWeeks(before.head) || plan !== (weekOf(before.state)?.plan ?? null);
  if (isRedealt) freeze(account, after.head, played.edition, plan);

  const restart = restartIn(outcome);
  if (restart?.retired) addRetired(account, restart.retired);
  if (restart) snapshotCareer(account, runId, state);
  else if (endedWeek) endWeek(account, played, endedWeek);
  else if (state.kind === "career" && startsWeek(outcome)) logCareerWeekStart(account, runId, state.levels);
  else logProgressLater(account, runId);
  if (isRedealt || endedWeek) tidyShelf(account);
}
