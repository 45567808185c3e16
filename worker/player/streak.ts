import type { Streak } from "../../shared/api/players.ts";
import { dayOfDate, makeIsoDate } from "../../shared/core/calendar.ts";
import { hasClosed } from "../day/window.ts";

/** Counts puzzle dates, so neither the player's zone nor a change of clocks can break it. */
export function streakOf(dates: readonly string[], nowMs: number): Streak {
  const days = dates.map(dayOfDate).sort((a, b) => a - b);
  const streak = { current: 0, best: 0 };
  let length = 0;
  for (const [index, day] of days.entries()) {
    length = days[index - 1] === day - 1 ? length + 1 : 1;
    streak.best = Math.max(streak.best, length);
    // Playing tomorrow's before today's leaves a gap that can still be filled, so the longer run stands.
    if (!hasClosed(makeIsoDate(day + 1), nowMs)) streak.current = Math.max(streak.current, length);
  }
  return streak;
}
