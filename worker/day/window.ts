import { dayOfDate, FIRST_DAILY } from "../../shared/core/calendar.ts";
import { DAY_MS } from "../../shared/core/instant.ts";
import { type Refused, refuse } from "../../shared/core/result.ts";

const HOUR_MS = 3_600_000;

// In hours from midnight UTC at the start of the date: when it begins at UTC+14, when it ends at UTC−12, and
// two hours more for the last starters to finish.
const OPENS = -14;
const LAST_START = 36;
const CLOSES = 38;

function hourOf(date: string, hours: number): number {
  return dayOfDate(date) * DAY_MS + hours * HOUR_MS;
}

export function opensAt(date: string): number {
  return hourOf(date, OPENS);
}

export function closesAt(date: string): number {
  return hourOf(date, CLOSES);
}

export function hasClosed(date: string, nowMs: number): boolean {
  return nowMs >= closesAt(date);
}

export function takesNewRuns(date: string, nowMs: number): boolean {
  return nowMs >= opensAt(date) && nowMs < hourOf(date, LAST_START);
}

/** Why a date has no week yet, or null if it has one. */
export function dateRefusal(date: string, nowMs: number): Refused | null {
  if (date < FIRST_DAILY) return refuse("no-such-day", `The archive starts on ${FIRST_DAILY}.`);
  if (nowMs < opensAt(date)) return refuse("day-not-open", `It is not ${date} anywhere on Earth yet.`);
  return null;
}
