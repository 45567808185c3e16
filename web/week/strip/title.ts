import { dayOfDate, FIRST_DAILY } from "../../../shared/core/calendar.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import { dateInWords } from "../../base/ui/dates.ts";

/** "No. 212: The Wedding". The first daily is No. 1, and a typed seed has no number. */
export function weekTitle(title: string, date: string | null): string {
  return date ? `No. ${dayOfDate(date) - dayOfDate(FIRST_DAILY) + 1}: ${title}` : title;
}

/** Why a daily is not ranked: its date has closed, or it was asked for under another ruleset. */
export interface Unranked {
  isClosed?: boolean | undefined;
  isAside?: boolean | undefined;
}

/** What kind of week it is, and its date. */
export function weekName({ mode, date, ruleset }: WeekView, { isClosed, isAside }: Unranked = {}): string {
  const daily = isClosed ? "Closed, unranked" : "Daily";
  const kind = isAside
    ? `${ruleset.name}, unranked`
    : { daily, practice: "Practice, unranked", career: "Career" }[mode];
  return date ? `${kind} · ${dateInWords(date)}` : kind;
}
