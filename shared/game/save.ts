import { ok, type Refused, type Result, refuse } from "../core/result.ts";
import { SAVE_FORMAT, type Stored, upgrade } from "./migrations.ts";
import type { GameState } from "./schema.ts";
import { rulesRefusal } from "./week/rulesets.ts";
import type { WeekPlan } from "./week/schema.ts";

/** A game without its week's plan, which is large, seldom changes and is stored apart. */
export interface Save {
  format: number;
  state: Stored["state"];
}

/** Why something written in this format cannot be read, or null if it can. */
export function formatRefusal(format: number): Refused | null {
  return format > SAVE_FORMAT ? refuse("newer-save", "This game was saved by a newer release.") : null;
}

/** A stored plan in today's format, if this release knows its rules. */
export function openPlan(stored: WeekPlan): Result<WeekPlan> {
  const { format } = stored;
  const plan = format < SAVE_FORMAT ? { ...upgrade("plan", stored, format), format: SAVE_FORMAT } : stored;
  return formatRefusal(format) ?? rulesRefusal(plan) ?? ok(plan);
}

export function makeSave(state: GameState): { save: Save; plan: WeekPlan | null } {
  if (state.kind === "week") {
    const { plan, ...week } = state;
    return { save: { format: SAVE_FORMAT, state: week }, plan };
  }
  if (!state.week) return { save: { format: SAVE_FORMAT, state }, plan: null };
  const { plan, ...week } = state.week;
  return { save: { format: SAVE_FORMAT, state: { ...state, week } }, plan };
}

/** Brings a save up to today's format. One from a newer release, or under unknown rules, is refused untouched. */
export function openSave(save: Save, storedPlan: WeekPlan | null): Result<GameState> {
  const plan = formatRefusal(save.format) ?? (storedPlan && openPlan(storedPlan));
  if (plan && !plan.ok) return plan;
  const state = upgrade("state", save.state, save.format);
  if (state.kind === "career" && !state.week) return ok({ ...state, week: null });
  if (!plan) return refuse("missing-plan", "This save cannot be opened without its week's plan.");
  if (state.kind === "week") return ok({ ...state, plan: plan.value });
  return ok({ ...state, week: state.week && { ...state.week, plan: plan.value } });
}
