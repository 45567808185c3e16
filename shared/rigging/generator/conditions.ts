import { byId, sumBy } from "../../core/lists.ts";
import type { Conditions, Factor } from "../schema/conditions.ts";
import type { Grade, RiggingContent } from "../schema/content.ts";

export interface WeekOptions {
  catchId?: string | null;
  /** The licence grade, from 1. */
  grade?: number;
  retainerId?: string | null;
  /** Takes the place of the last night's storm. */
  namedStormId?: string | null;
  /** A daily's date, as days since 1970. It deals the briefs, so that none comes twice in a month. */
  dayNumber?: number | null;
}

export function factorOf(conditions: Conditions, factor: Factor): number {
  return conditions.factors?.[factor] ?? 1;
}

/** Factors multiply and extras add. For anything else, the later has its way. */
export function combined(all: readonly Conditions[]): Conditions {
  const factors: Record<string, number> = {};
  for (const [factor, value] of all.flatMap((conditions) => Object.entries(conditions.factors ?? {}))) {
    factors[factor] = (factors[factor] ?? 1) * value;
  }
  return {
    ...Object.assign({}, ...all),
    factors,
    extraDoubts: sumBy(all, ({ extraDoubts }) => extraDoubts ?? 0),
    extraBreakables: sumBy(all, ({ extraBreakables }) => extraBreakables ?? 0),
  };
}

export function gradeOf({ grades }: RiggingContent, { grade = 1 }: WeekOptions): Grade {
  const found = grades[grade - 1];
  if (!found) throw new Error(`There is no licence grade ${grade}`);
  return found;
}

export function weekConditions(rigging: RiggingContent, options: WeekOptions): Conditions {
  const { catchId, retainerId } = options;
  return combined([
    gradeOf(rigging, options).conditions,
    catchId ? byId(rigging.catches, catchId).conditions : {},
    retainerId ? byId(rigging.retainers, retainerId).conditions : {},
  ]);
}
