import { sortBy, sumBy } from "../../../shared/core/lists.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import { KEY_GAP } from "../../../shared/telemetry/roll-up.ts";
import type { Counters } from "../roll-ups.ts";

/** One bar of a histogram. */
export interface Bin {
  value: number;
  count: number;
}

export function counter(counters: Counters | undefined, ...key: (string | number)[]): number {
  return counters?.[key.join(KEY_GAP)] ?? 0;
}

/** For a whole that is more than zero. */
export function ratio(part: number, whole: number): number {
  return roundTo(part / whole, 4);
}

export function shareOf(part: number, whole: number): number | null {
  return whole === 0 ? null : ratio(part, whole);
}

/** Splits two-part keys: the counters under each first part, keyed by their second. */
export function grouped(counters: Counters): Map<string, Counters> {
  const groups = new Map<string, Counters>();
  for (const [key, count] of Object.entries(counters)) {
    const [group, name] = key.split(KEY_GAP);
    if (group !== undefined && name !== undefined) groups.set(group, { ...groups.get(group), [name]: count });
  }
  return groups;
}

/** Counters whose keys are numbers, smallest first. */
export function binsOf(counters: Counters = {}): Bin[] {
  const bins = Object.entries(counters).map(([value, count]) => ({ value: Number(value), count }));
  return sortBy(bins, ({ value }) => value);
}

export function sizeOf(bins: readonly Bin[]): number {
  return sumBy(bins, ({ count }) => count);
}

/** The smallest value with at least this share of the sample at or below it. Null for an empty one. */
export function quantile(bins: readonly Bin[], share: number): number | null {
  let toGo = sizeOf(bins) * share;
  for (const { value, count } of bins) {
    toGo -= count;
    if (toGo <= 0) return value;
  }
  return null;
}
