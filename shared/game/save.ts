import { ok, type Result, refuse } from "../core/result.ts";
import type { CareerState } from "./career/schema.ts";
import type { WeekContent } from "./content.ts";
import type { GameState } from "./schema.ts";
import type { WeekPlan, WeekState } from "./week/schema.ts";

type SavedWeek = Omit<WeekState, "plan">;
type SavedCareer = Omit<CareerState, "week"> & { week: SavedWeek | null };

/** A game without its week's plan, which is large, seldom changes and is stored apart. */
export interface Save {
  format: number;
  state: SavedWeek | SavedCareer;
}

/**
 * One step from a format to the next. A save, a plan and the content frozen with that plan are stored apart and
 * written at different times, so each is moved on by itself.
 */
interface Migration {
  state: (state: Save["state"]) => Save["state"];
  plan: (plan: WeekPlan) => WeekPlan;
  content: (content: WeekContent) => WeekContent;
}

/** Entry n leaves format n + 1. Every format has frozen fixtures. */
const MIGRATIONS: readonly Migration[] = [];

export const SAVE_FORMAT: number = MIGRATIONS.length + 1;

function migrationsFrom(format: number): readonly Migration[] {
  return MIGRATIONS.slice(format - 1);
}

/** The very same object, if it is in today's format already. */
export function upgradePlan(plan: WeekPlan): WeekPlan {
  return migrationsFrom(plan.format).reduce(
    (old, step) => ({ ...step.plan(old), format: old.format + 1 }),
    plan,
  );
}

/** For content that was frozen with a plan of this format. */
export function upgradeContent(content: WeekContent, format: number): WeekContent {
  return migrationsFrom(format).reduce((old, step) => step.content(old), content);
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

/** Brings a save up to today's format. One from a newer release is refused untouched. */
export function openSave(save: Save, storedPlan: WeekPlan | null): Result<GameState> {
  if (Math.max(save.format, storedPlan?.format ?? 0) > SAVE_FORMAT) {
    return refuse("newer-save", "This game was saved by a newer release.");
  }
  const state = migrationsFrom(save.format).reduce((old, step) => step.state(old), save.state);
  if (state.kind === "career" && !state.week) return ok({ ...state, week: null });
  if (!storedPlan) return refuse("missing-plan", "This save cannot be opened without its week's plan.");
  const plan = upgradePlan(storedPlan);
  return ok(
    state.kind === "week" ? { ...state, plan } : { ...state, week: state.week && { ...state.week, plan } },
  );
}
