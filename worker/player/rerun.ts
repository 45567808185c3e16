import { content } from "../../content/index.ts";
import type { WeekResult } from "../../shared/api/runs.ts";
import { hashJson } from "../../shared/core/hash.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import type { Content } from "../../shared/game/content.ts";
import { apply } from "../../shared/game/play.ts";
import { openSave } from "../../shared/game/save.ts";
import type { Action, GameEvent, GameState } from "../../shared/game/schema.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import type { WeekState, WeekView } from "../../shared/game/week/schema.ts";
import { viewWeek } from "../../shared/game/week/view.ts";
import { isLiveContent, planOf } from "../frozen-week.ts";
import { Recent } from "../recent.ts";
import type { Account } from "./account.ts";
import { parseLog } from "./action-log.ts";
import { findRun, RUN_NOT_FOUND, thawStored } from "./run-rows.ts";
import { findReplay, type StoredReplay } from "./week-rows.ts";
import { thawDated } from "./week-source.ts";

export const OLDER_RULES: Refused = refuse(
  "older-rules",
  "This week was played under older rules, so only its result can be shown.",
);

interface Step {
  action: Action | null;
  events: GameEvent[];
  state: GameState;
}

/** A finished week played again from its log. */
export interface Rerun {
  content: Content;
  steps: Step[];
  week: WeekState;
}

type Start = { content: Content; state: GameState };

/** By replay id. A career's week has to be planned again, which is too slow to do for each page of steps. */
const reruns = new Recent<Rerun>(4);

async function startOf(
  account: Account,
  result: WeekResult,
  { snapshot }: StoredReplay,
): Promise<Result<Start>> {
  if (snapshot) {
    const state = openSave(snapshot, null);
    return state.ok ? ok({ content, state: state.value }) : state;
  }
  const head = findRun(account, result.runId);
  if (!head?.weekKey || head.mode === "career") return RUN_NOT_FOUND;
  const week = head.date
    ? await thawDated(account.env, head.date, head.weekKey)
    : ok(thawStored(account, head));
  if (!week.ok) return week;
  const options = { mode: head.mode, onlyNight: head.night ?? undefined };
  return ok({
    content: week.value.content,
    state: startWeek(week.value.content, planOf(week.value), options),
  });
}

function storyOf({ nights, bag }: WeekView): string {
  const invoices = nights.map(({ won, health, invoice }) => [won, health, invoice.spent, invoice.pay]);
  return hashJson([invoices, bag.finds.map(({ id }) => id)]);
}

/** Null if the log no longer plays to the end of the week. */
function playAgain({ content, state: opening }: Start, replay: StoredReplay): Rerun | null {
  const steps: Step[] = [{ action: null, events: [], state: opening }];
  let state = opening;
  let week: WeekState | null = null;
  for (const [action, ...finds] of parseLog(replay.log)) {
    const outcome = apply(content, state, action, finds);
    if (!outcome.ok) return null;
    ({ state, endedWeek: week } = outcome.value);
    steps.push({ action, events: outcome.value.events, state });
  }
  return week && { content, steps, week };
}

/** A career's week is dealt again from today's content, which an older log may not fit at all. */
function attempt(start: Start, replay: StoredReplay): Rerun | null {
  try {
    return playAgain(start, replay);
  } catch (error) {
    if (isLiveContent(replay.contentHash)) throw error;
    return null;
  }
}

/** A replay must never tell a different story from the one that was stored. */
function endsAsStored({ content, week }: Rerun, { score }: WeekResult, stored: WeekView): boolean {
  const ending = viewWeek(content, week);
  return ending.summary?.score === score && storyOf(ending) === storyOf(stored);
}

export async function rerun(account: Account, result: WeekResult): Promise<Result<Rerun>> {
  const { replayId } = result;
  const replay = replayId && findReplay(account, "replay_id = ?", replayId);
  if (!replay) return RUN_NOT_FOUND;
  const cached = reruns.get(replayId);
  if (cached) return ok(cached);
  const start = await startOf(account, result, replay);
  if (!start.ok) return start;
  const played = attempt(start.value, replay);
  return played && endsAsStored(played, result, replay.view) ? ok(reruns.set(replayId, played)) : OLDER_RULES;
}
