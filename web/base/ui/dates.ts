import {
  civilDate,
  dayOfDate,
  longDate,
  MONTHS,
  makeIsoDate,
  parseIsoDate,
} from "../../../shared/core/calendar.ts";

/** "25 December 2026". Text that is no date comes back as it is, for the server to refuse. */
export function dateInWords(date: string): string {
  const day = parseIsoDate(date);
  return day === null ? date : longDate(day);
}

/** "25 Dec". */
export function dayAndMonth(date: string): string {
  const { day, month } = civilDate(dayOfDate(date));
  return `${day} ${MONTHS[month - 1]?.slice(0, 3)}`;
}

/** "December 2026". */
export function monthAndYear(date: string): string {
  const { month, year } = civilDate(dayOfDate(date));
  return `${MONTHS[month - 1]} ${year}`;
}

export function daysAfter(date: string, days: number): string {
  const day = parseIsoDate(date);
  return day === null ? date : makeIsoDate(day + days);
}
