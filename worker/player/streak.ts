import type { Streak } from "../../shared/api/players.ts";
import { dayOfDate, makeIsoDate } from "../../shared/core/calendar.ts";
import { hasClosed } from "../day/window.ts";

const DAYS_FOR_A_RAIN_CHECK = 7;

/**
 * From the dates on which a daily or a Callout was ranked. It counts puzzle dates, so neither the player's zone nor a
 * change of clocks can break it. Every seventh date of a streak earns a rain check, which covers one missed date.
 * A void date counts for those who played it, and is missed by nobody.
 */
export function streakOf(dates: readonly string[], nowMs: number, voidDates: readonly string[] = []): Streak {
  const voidDays = voidDates.map(dayOfDate);
  const days = [...new Set(dates)].map(dayOfDate).sort((a, b) => a - b);
  const streak = { current: 0, best: 0, rainChecks: 0 };
  let [length, checks] = [0, 0];
  for (const [index, day] of days.entries()) {
    const last = days[index - 1] ?? day - 1;
    const gap = day - last - 1 - voidDays.filter((voidDay) => voidDay > last && voidDay < day).length;
    [length, checks] = gap <= checks ? [length + 1, checks - gap] : [1, 0];
    if (length % DAYS_FOR_A_RAIN_CHECK === 0) checks++;
    streak.best = Math.max(streak.best, length);
    // A date is missed only once it has closed. Playing tomorrow's before today's leaves a gap that can still be
    // filled, so the longer run stands.
    let missed = 0;
    for (let next = day + 1; missed <= checks && hasClosed(makeIsoDate(next), nowMs); next++) {
      if (!voidDays.includes(next)) missed++;
    }
    if (missed <= checks && length > streak.current)
      Object.assign(streak, { current: length, rainChecks: checks - missed });
  }
  return streak;
}
