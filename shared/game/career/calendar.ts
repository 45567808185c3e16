import { FIRST_DAY_OF_2033, firstMondayOf, makeIsoDate } from "../../core/calendar.ts";
import type { CareerState } from "../../schema/career.ts";
import type { Content } from "../../schema/content.ts";

function today({ weekNumber, week }: CareerState): number {
  return firstMondayOf(weekNumber - 1) + (week?.day ?? 0);
}

export function dateOf(career: CareerState): string {
  return makeIsoDate(today(career));
}

/** The fleet's clock, in hours since the start of 2033. */
export function hourOf(content: Content, career: CareerState): number {
  return (today(career) - FIRST_DAY_OF_2033) * 24 + content.career.workHour;
}
