import { dayOfDate, FIRST_DAILY } from "../../../shared/core/calendar.ts";

/** "No. 212: The Wedding". The first daily is No. 1, and a typed seed has no number. */
export function weekTitle(title: string, date: string | null): string {
  return date ? `No. ${dayOfDate(date) - dayOfDate(FIRST_DAILY) + 1}: ${title}` : title;
}
