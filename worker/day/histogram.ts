import type { Histogram } from "../../shared/api/days.ts";
import { range } from "../../shared/core/lists.ts";

/** From the count in each bin that has any, where bin n starts at n times the width. */
export function histogramOf(counts: ReadonlyMap<number, number>, widthDollars: number): Histogram {
  if (counts.size === 0) return [];
  const lowest = Math.min(...counts.keys());
  return range(Math.max(...counts.keys()) - lowest + 1).map((index) => {
    const from = (lowest + index) * widthDollars;
    return { from, to: from + widthDollars - 1, count: counts.get(lowest + index) ?? 0 };
  });
}
