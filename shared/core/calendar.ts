// Gregorian dates as whole days since 1970-01-01, by Howard Hinnant's civil-date formulas. The simulation
// cannot use Date, and a puzzle date has no time zone.

export interface CivilDate {
  year: number;
  /** 1 to 12. */
  month: number;
  day: number;
}

const DAYS_PER_ERA = 146097;
/** From 0000-03-01, where an era starts, to 1970-01-01. */
const DAYS_TO_1970 = 719468;

/** The archive starts here. */
export const FIRST_DAILY = "2026-01-01";

export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
] as const;

export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

export function dayNumber({ year, month, day }: CivilDate): number {
  const marchYear = month <= 2 ? year - 1 : year;
  const era = Math.floor(marchYear / 400);
  const yearOfEra = marchYear - era * 400;
  const dayOfYear = Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 1;
  return era * DAYS_PER_ERA + daysBefore(yearOfEra) + dayOfYear - DAYS_TO_1970;
}

export function civilDate(days: number): CivilDate {
  const era = Math.floor((days + DAYS_TO_1970) / DAYS_PER_ERA);
  const dayOfEra = days + DAYS_TO_1970 - era * DAYS_PER_ERA;
  const leapDays = Math.floor(dayOfEra / 1460) - Math.floor(dayOfEra / 36524) + Math.floor(dayOfEra / 146096);
  const yearOfEra = Math.floor((dayOfEra - leapDays) / 365);
  const dayOfYear = dayOfEra - daysBefore(yearOfEra);
  const monthsSinceMarch = Math.floor((5 * dayOfYear + 2) / 153);
  const month = ((monthsSinceMarch + 2) % 12) + 1;
  const day = dayOfYear - Math.floor((153 * monthsSinceMarch + 2) / 5) + 1;
  return { year: era * 400 + yearOfEra + (month <= 2 ? 1 : 0), month, day };
}

function daysBefore(yearOfEra: number): number {
  return yearOfEra * 365 + Math.floor(yearOfEra / 4) - Math.floor(yearOfEra / 100);
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(days: number): number {
  return (((days + 3) % 7) + 7) % 7;
}

/** "2026-12-25". */
export function makeIsoDate(days: number): string {
  const { year, month, day } = civilDate(days);
  return `${String(year).padStart(4, "0")}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

/** The day number of a real date written as YYYY-MM-DD, or null. */
export function parseIsoDate(text: string): number | null {
  const parts = /^(\d{4})-(\d{2})-(\d{2})$/.exec(text);
  if (!parts) return null;
  const days = dayNumber({ year: Number(parts[1]), month: Number(parts[2]), day: Number(parts[3]) });
  return makeIsoDate(days) === text ? days : null;
}

/** For a date that a schema has already checked. */
export function dayOfDate(date: string): number {
  const day = parseIsoDate(date);
  if (day === null) throw new Error(`"${date}" is not a date`);
  return day;
}

/** "25 December 2026". */
export function longDate(days: number): string {
  const { year, month, day } = civilDate(days);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

/** "No. 212: The Wedding". The first daily is No. 1, and a typed seed has no number. */
export function numberedTitle(title: string, date: string | null): string {
  return date ? `No. ${dayOfDate(date) - dayOfDate(FIRST_DAILY) + 1}: ${title}` : title;
}

/** The career's clock counts hours from the start of this day. */
export const FIRST_DAY_OF_2033: number = dayNumber({ year: 2033, month: 1, day: 1 });

/** A career works one week a month, from this day. Months count from January 2033, which is 0. */
export function firstMondayOf(months: number): number {
  const years = Math.floor(months / 12);
  const first = dayNumber({ year: 2033 + years, month: months - years * 12 + 1, day: 1 });
  return first + ((7 - weekdayOf(first)) % 7);
}

export function dayOfHour(hoursSince2033: number): number {
  return FIRST_DAY_OF_2033 + Math.floor(hoursSince2033 / 24);
}
