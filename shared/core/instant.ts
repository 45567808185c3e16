import { makeIsoDate, parseIsoDate } from "./calendar.ts";

export const DAY_MS = 86_400_000;
/** The start of the year 10000, which ISO dates cannot write. */
export const END_OF_TIME_MS = 253_402_300_800_000;

/** A URL's unescaped + arrives as a space, so an offset may start with either. */
const ISO_INSTANT =
  /^(\d{4}-\d\d-\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?(?:Z|([-+ ])([01]\d|2[0-3])(?::?([0-5]\d))?)?)?$/;

/** Whole UTC days since 1970. */
export function dayOfInstant(ms: number): number {
  return Math.floor(ms / DAY_MS);
}

/** "2026-12-25T09:00:00.000Z". */
export function makeInstant(ms: number): string {
  const part = (unitMs: number, units: number): string =>
    String(Math.floor(ms / unitMs) % units).padStart(String(units - 1).length, "0");
  const time = `${part(3_600_000, 24)}:${part(60_000, 60)}:${part(1000, 60)}.${part(1, 1000)}`;
  return `${makeIsoDate(dayOfInstant(ms))}T${time}Z`;
}

/** Epoch milliseconds, or an ISO date or time, which is in UTC unless it gives an offset. Otherwise null. */
export function parseInstant(text: string): number | null {
  if (/^\d+$/.test(text)) return Number(text) <= END_OF_TIME_MS ? Number(text) : null;
  const [
    ,
    date = "",
    hours = 0,
    minutes = 0,
    seconds = 0,
    fraction = "",
    sign,
    zoneHours = 0,
    zoneMinutes = 0,
  ] = ISO_INSTANT.exec(text) ?? [];
  const day = parseIsoDate(date);
  if (day === null) return null;
  const offsetMinutes = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const minuteOfDay = Number(hours) * 60 + Number(minutes) - offsetMinutes;
  return (
    day * DAY_MS + (minuteOfDay * 60 + Number(seconds)) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3))
  );
}
