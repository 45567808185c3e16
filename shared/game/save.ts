import { ok, type Result, refuse } from "../core/result.ts";
import type { CareerState } from "../schema/career.ts";
import type { GameState } from "../schema/run.ts";
import type { WeekPlan, WeekState } from "../schema/week.ts";

type SavedWeek = Omit<WeekState, "plan">;
type SavedCareer = Omit<CareerState, "week"> & { week: SavedWeek | null };

/** A game without its week's plan, which is large, seldom changes and is stored apart. */
export interface Save {
  format: number;
  state: SavedWeek | SavedCareer;
}

interface Stored {
  save: Save;
  plan: WeekPlan | null;
}

/** Entry n takes what was stored in format n + 1 to the next format. Each has a frozen fixture. */
const MIGRATIONS: readonly ((stored: Stored) => Stored)[] = [];

export const SAVE_FORMAT: number = MIGRATIONS.length + 1;

export function makeSave(state: GameState): Stored {
  if (state.kind === "week") {
    const { plan, ...week } = state;
    return { save: { format: SAVE_FORMAT, state: week }, plan };
  }
  if (!state.week) return { save: { format: SAVE_FORMAT, state }, plan: null };
  const { plan, ...week } = state.week;
  return { save: { format: SAVE_FORMAT, state: { ...state, week } }, plan };
}

/** Brings a save up to today's format. One from a newer release is refused untouched. */
export function openSave(save: Save, plan: WeekPlan | null): Result<GameState> {
  if (save.format > SAVE_FORMAT) return refuse("newer-save", "This game was saved by a newer release.");
  return join(MIGRATIONS.slice(save.format - 1).reduce((stored, migrate) => migrate(stored), { save, plan }));
}

function join({ save: { state }, plan }: Stored): Result<GameState> {
  if (state.kind === "career" && !state.week) return ok({ ...state, week: null });
  if (!plan) return refuse("missing-plan", "This save cannot be opened without its week's plan.");
  return ok(
    state.kind === "week" ? { ...state, plan } : { ...state, week: state.week && { ...state.week, plan } },
  );
}
