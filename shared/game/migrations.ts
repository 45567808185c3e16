import { CLASSIC_TRAITS } from "../rigging/preview/traits.ts";
import type { CareerState } from "./career/schema.ts";
import type { WeekContent } from "./content.ts";
import type { Action, GameEvent } from "./schema.ts";
import type { WeekPlan, WeekState, WeekView } from "./week/schema.ts";

type SavedWeek = Omit<WeekState, "plan">;
type SavedCareer = Omit<CareerState, "week"> & { week: SavedWeek | null };

/** Everything of a game that outlives a release. Each is stored apart, with the format that it was written in. */
export interface Stored {
  state: SavedWeek | SavedCareer;
  plan: WeekPlan;
  /** As frozen with a week. A career's has every part, and any other week's only its own. */
  content: WeekContent;
  /** In a run's log, or a replay file. */
  action: Action;
  /** Kept to answer an action that is sent twice. */
  event: GameEvent;
  closingView: WeekView;
}

/** One step from a format to the next. It names only what changed. */
export type Migration = { [Kind in keyof Stored]?: (old: Stored[Kind]) => Stored[Kind] };

/** Entry n leaves format n + 1. A released entry is never edited, and every format has frozen fixtures. */
const MIGRATIONS: readonly Migration[] = [
  {
    plan: (plan) => ({
      ...plan,
      jobs: plan.jobs.map(({ posting, ...job }) => {
        const forecast = { ...posting.forecast, traits: CLASSIC_TRAITS[posting.forecast.threat] };
        return { ...job, posting: { ...posting, nightCount: plan.jobs.length, forecast } };
      }),
    }),
    closingView: (view) => ({ ...view, ruleset: { id: "classic", name: "Classic" }, nightCount: 5 }),
  },
];

/** The first release wrote no format beside its logs, closing views or replay files. */
export const FIRST_FORMAT = 1;
export const SAVE_FORMAT: number = FIRST_FORMAT + MIGRATIONS.length;

/** Brings something stored up to today's format. It gives the very same object if nothing has changed. */
export function upgrade<Kind extends keyof Stored>(
  kind: Kind,
  stored: Stored[Kind],
  format: number = FIRST_FORMAT,
): Stored[Kind] {
  return MIGRATIONS.slice(format - FIRST_FORMAT).reduce((old, step) => step[kind]?.(old) ?? old, stored);
}
