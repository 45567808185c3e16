import { longDate, makeIsoDate, parseIsoDate } from "../../shared/core/calendar.ts";

export const FIRST_DAILY = "2026-01-01";

/** "25 December 2026". Text that is no date comes back as it is, for the server to refuse. */
export function dateInWords(date: string): string {
  const day = parseIsoDate(date);
  return day === null ? date : longDate(day);
}

export function daysAfter(date: string, days: number): string {
  const day = parseIsoDate(date);
  return day === null ? date : makeIsoDate(day + days);
}
