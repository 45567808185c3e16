import { ok, type Result } from "../core/result.ts";
import type { Find } from "../sale/schema/record.ts";
import { applyCareer } from "./career/apply.ts";
import type { LedgerEntry } from "./career/schema.ts";
import { careerMoves, type ViewCache, viewCareer } from "./career/view.ts";
import type { Content } from "./content.ts";
import type { Action, GameEvent, GameState, View } from "./schema.ts";
import { applyWeek, weekMoves } from "./week/apply.ts";
import { rulesRefusal } from "./week/rulesets.ts";
import type { WeekState } from "./week/schema.ts";
import { summariseWeek } from "./week/summary.ts";
import { viewWeek } from "./week/view.ts";

export interface Outcome {
  state: GameState;
  events: GameEvent[];
  /** Rows of the collection that are new or have changed. */
  finds: Find[];
  /** Rows to add to the ledger. */
  ledger: LedgerEntry[];
  /** The week that this action finished, if it did. */
  endedWeek: WeekState | null;
}

/**
 * The one way to change a game. The action must have been parsed by `Action`, and `finds` holds the rows of the
 * collection that `findsNamedBy` asks for. A refusal changes nothing.
 */
export function apply(
  content: Content,
  state: GameState,
  action: Action,
  finds: readonly Find[] = [],
  cache?: ViewCache,
): Result<Outcome> {
  const plan = weekOf(state)?.plan;
  const unknown = plan && rulesRefusal(plan);
  if (unknown) return unknown;
  if (state.kind === "career") return applyCareer(content, state, action, finds, cache);
  const step = applyWeek(content, state, action, cache);
  if (!step.ok) return step;
  const { week, events, finds: found } = step.value;
  return ok({ state: week, events, finds: found, ledger: [], endedWeek: isFinished(week) ? week : null });
}

export function findsNamedBy(state: GameState, action: Action): string[] {
  return state.kind === "career" && "findId" in action ? [action.findId] : [];
}

/** What the player may know. Treat it as read-only: it shares parts with the state, and with any cache. */
export function view(content: Content, state: GameState, cache?: ViewCache): View {
  return state.kind === "career" ? viewCareer(content, state, cache) : viewWeek(content, state, cache);
}

/** Ready-to-send legal actions: empty only when finished, and always taking the first ends the week. */
export function moves(content: Content, state: GameState, cache?: ViewCache): Action[] {
  return state.kind === "career" ? careerMoves(content, state, cache) : weekMoves(content, state, cache);
}

/** A career never is. */
export function isFinished(state: GameState): boolean {
  return state.kind === "week" && state.phase === "done";
}

export function scoreOf(content: Content, state: GameState): number | null {
  return state.kind === "week" && isFinished(state) ? summariseWeek(content, state).score : null;
}

/** The week being played. Null for a career that is between weeks. */
export function weekOf(state: GameState): WeekState | null {
  return state.kind === "week" ? state : state.week;
}
