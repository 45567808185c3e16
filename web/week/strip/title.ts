import type { WeekView } from "../../../shared/game/week/schema.ts";
import { dateInWords } from "../../base/ui/dates.ts";

export function isCallout({ ruleset }: WeekView): boolean {
  return ruleset.id === "callout";
}

/** Why a daily is not ranked: its date has closed, or it was asked for under another ruleset. */
export interface Unranked {
  isClosed?: boolean | undefined;
  isAside?: boolean | undefined;
}

/** What kind of week it is, and its date. */
export function weekName({ mode, date, ruleset }: WeekView, { isClosed, isAside }: Unranked = {}): string {
  const daily = isClosed ? "Closed, unranked" : "Daily";
  const callout = isClosed ? daily : "The Callout";
  const kind = isAside
    ? `${ruleset.name}, unranked`
    : { daily, callout, practice: "Practice, unranked", career: "Career" }[mode];
  return date ? `${kind} · ${dateInWords(date)}` : kind;
}
