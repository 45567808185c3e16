import { hashJson } from "../core/hash.ts";
import type { Refused, Result } from "../core/result.ts";
import { ok, refuse } from "../core/result.ts";
import type { Content } from "../game/content.ts";
import { apply } from "../game/play.ts";
import type { Save } from "../game/save.ts";
import { openSave } from "../game/save.ts";
import type { Action, GameEvent, GameState } from "../game/schema.ts";
import type { WeekOptions } from "../game/week/days.ts";
import { startWeek } from "../game/week/days.ts";
import type { WeekPlan, WeekState, WeekView } from "../game/week/schema.ts";
import { viewWeek } from "../game/week/view.ts";
import type { Find } from "../sale/schema/record.ts";

/** An action, and the finds that it was handed. */
export type LogLine = [Action, ...Find[]];

/** A finished week, with all that it takes to play it again. */
export interface Recording {
  content: Content;
  /** A career's week opens from a save at the depot, and is dealt again by its own first actions. */
  opening: { save: Save } | ({ plan: WeekPlan } & WeekOptions);
  log: LogLine[];
  score: number;
  closingView: WeekView;
}

interface Step {
  action: Action | null;
  events: GameEvent[];
  state: GameState;
}

const OLDER_RULES: Refused = refuse(
  "older-rules",
  "This week was played under older rules, so only its result can be shown.",
);

function storyOf({ nights, bag }: WeekView): string {
  const invoices = nights.map(({ won, health, invoice }) => [won, health, invoice.spent, invoice.pay]);
  return hashJson([invoices, bag.finds.map(({ id }) => id)]);
}

/** A replay must never tell a different story from the one that was stored. */
function endsAsStored({ content, score, closingView }: Recording, week: WeekState): boolean {
  const ending = viewWeek(content, week);
  return ending.summary?.score === score && storyOf(ending) === storyOf(closingView);
}

export function rerun(recording: Recording): Result<{ steps: Step[]; week: WeekState }> {
  const { content, opening, log } = recording;
  const opened =
    "save" in opening ? openSave(opening.save, null) : ok(startWeek(content, opening.plan, opening));
  if (!opened.ok) return opened;
  let state = opened.value;
  let week: WeekState | null = null;
  const steps: Step[] = [{ action: null, events: [], state }];
  for (const [action, ...finds] of log) {
    const outcome = apply(content, state, action, finds);
    if (!outcome.ok) return OLDER_RULES;
    ({ state, endedWeek: week } = outcome.value);
    steps.push({ action, events: outcome.value.events, state });
  }
  return week && endsAsStored(recording, week) ? ok({ steps, week }) : OLDER_RULES;
}
