import { at, sortBy } from "../core/lists.ts";
import { type Cell, cellOf, count, type RollUp, type Tally } from "./roll-up.ts";
import type { RunLog } from "./schema/run-log.ts";

export const RETURN_DAYS: readonly number[] = [1, 7, 30];
/** A player's logs arrive in order, so none can be about a day this long before their newest. */
const RECENT_DAYS = 60;

/** What must be known of one player to count them once a day, and each of their milestones once. */
export interface History {
  /** The days on which they started a week, oldest first. */
  visits: Cell[];
  /** The earliest career week logged with each milestone. */
  milestones: Record<string, Cell & { week: number }>;
}

export const NO_HISTORY: History = { visits: [], milestones: {} };

/** The result is the same in whatever order the logs come, and however often. */
export function withLog(history: History, log: RunLog): History {
  const cell = cellOf(log);
  const milestones = { ...history.milestones };
  for (const id of log.milestones) {
    const known = milestones[id];
    if (!known || log.week < known.week) milestones[id] = { ...cell, week: log.week };
  }
  return { visits: withVisit(history.visits, cell), milestones };
}

function withVisit(visits: Cell[], { day, segments }: Cell): Cell[] {
  if (!isRemembered(visits, day)) return visits;
  const earlier = visits.find((visit) => visit.day === day)?.segments.split(" ") ?? [];
  const merged = { day, segments: [...new Set([...earlier, segments])].sort().join(" ") };
  return sortBy([...visits.filter((visit) => visit.day !== day), merged], (visit) => visit.day);
}

function isRemembered(visits: Cell[], day: number): boolean {
  if (visits.length === 0) return true;
  const decidesReturns = day <= at(visits, 0).day + Math.max(...RETURN_DAYS);
  return decidesReturns || day >= at(visits, visits.length - 1).day - RECENT_DAYS;
}

/** Drops the visits that can no longer change any count. They stay counted. */
export function trimHistory({ visits, milestones }: History): History {
  return { visits: visits.filter(({ day }) => isRemembered(visits, day)), milestones };
}

/** What one player adds to the roll-ups. Their returns count on their first day, with the rest of its cohort. */
export function rollUpsOf({ visits, milestones }: History): RollUp[] {
  const days = visits.map((visit, index) => {
    const tally: Tally = {};
    count(tally, "players", "active");
    if (index === 0) {
      count(tally, "players", "new");
      const returns = RETURN_DAYS.filter((after) => visits.some(({ day }) => day === visit.day + after));
      for (const after of returns) count(tally, "players", ["back", after]);
    }
    return { ...visit, tally };
  });
  const reached = Object.entries(milestones).map(([id, { day, segments, week }]) => {
    const tally: Tally = {};
    count(tally, "milestones", [id, week]);
    return { day, segments, tally };
  });
  return [...days, ...reached];
}
