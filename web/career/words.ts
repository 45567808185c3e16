import { civilDate, longDate, MONTHS, parseIsoDate } from "../../shared/core/calendar.ts";
import { dollars } from "../../shared/core/words.ts";

/** "+$12" or "−$3". */
export function signed(amount: number): string {
  return `${amount > 0 ? "+" : ""}${dollars(amount)}`;
}

/** "3 January 2033", from a date on the career's calendar. */
export function spokenDate(isoDate: string): string {
  return longDate(parseIsoDate(isoDate) ?? 0);
}

/** "January 2033". */
export function monthOf(isoDate: string): string {
  const { year, month } = civilDate(parseIsoDate(isoDate) ?? 0);
  return `${MONTHS[month - 1]} ${year}`;
}
