import type { WeekResult } from "../../shared/api/runs.ts";
import { hashJson } from "../../shared/core/hash.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { apply } from "../../shared/game/play.ts";
import { openSave } from "../../shared/game/save.ts";
import type { Action, GameEvent, GameState } from "../../shared/game/schema.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import type { WeekState, WeekView } from "../../shared/game/week/schema.ts";
import { viewWeek } from "../../shared/game/week/view.ts";
import type { Edition } from "../frozen-week.ts";
import type { Account } from "./account.ts";
import { dealtWeekOf, editionUnder } from "./frozen.ts";
import { parseLog } from "./run.ts";
import { findRun, RUN_NOT_FOUND } from "./run-rows.ts";
import { openReplay, type StoredReplay } from "./week-rows.ts";

export const OLDER_RULES: Refused = refuse(
  "older-rules",
  "This week was played under older rules, so only its result can be shown.",
);

interface Step {
  action: Action | null;
  events: GameEvent[];
  state: GameState;
}

/** A finished week played again from its log, by the content that it was played with. */
export interface Rerun {
  edition: Edition;
  steps: Step[];
  week: WeekState;
}

type Start = { edition: Edition; state: GameState };

/** A career's week is dealt again by the log's own first actions. Any other's is on the shelf, or with its Day. */
async function startOf(account: Account, runId: string, replay: StoredReplay): Promise<Result<Start>> {
  if (replay.snapshot) {
    const edition = editionUnder(account, replay.contentHash);
    if (!edition.ok) return edition;
    const state = openSave(replay.snapshot, null);
    return state.ok ? ok({ edition: edition.value, state: state.value }) : state;
  }
  const head = findRun(account, runId);
  if (!head) return RUN_NOT_FOUND;
  const week = await dealtWeekOf(account, head);
  if (!week.ok) return week;
  const { edition, plan } = week.value;
  return ok({ edition, state: startWeek(edition.content, plan, { mode: head.mode, onlyNight: head.night }) });
}

function storyOf({ nights, bag }: WeekView): string {
  const invoices = nights.map(({ won, health, invoice }) => [won, health, invoice.spent, invoice.pay]);
  return hashJson([invoices, bag.finds.map(({ id }) => id)]);
}

/** Null if the log no longer plays to the end of the week. */
function playAgain({ edition, state: opening }: Start, replay: StoredReplay): Rerun | null {
  const steps: Step[] = [{ action: null, events: [], state: opening }];
  let state = opening;
  let week: WeekState | null = null;
  for (const [action, ...finds] of parseLog(replay.log, replay.format)) {
    const outcome = apply(edition.content, state, action, finds);
    if (!outcome.ok) return null;
    ({ state, endedWeek: week } = outcome.value);
    steps.push({ action, events: outcome.value.events, state });
  }
  return week && { edition, steps, week };
}

/** A replay must never tell a different story from the one that was stored. */
function endsAsStored({ edition, week }: Rerun, { score }: WeekResult, stored: WeekView): boolean {
  const ending = viewWeek(edition.content, week);
  return ending.summary?.score === score && storyOf(ending) === storyOf(stored);
}

export async function rerun(account: Account, result: WeekResult): Promise<Result<Rerun>> {
  const { runId, replayId } = result;
  const replay = (replayId && openReplay(account, "replay_id = ?", replayId)) || RUN_NOT_FOUND;
  if (!replay.ok) return replay;
  const start = await startOf(account, runId, replay.value);
  if (!start.ok) return start;
  const played = playAgain(start.value, replay.value);
  return played && endsAsStored(played, result, replay.value.view) ? ok(played) : OLDER_RULES;
}
