import { at, mean, median, quantile, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { stream } from "../../shared/core/random.ts";

const RESAMPLES = 4000;
/** Each tail of a 90% interval. */
const TAIL = 0.05;

export type Verdict = "positive" | "negative" | "no measurable effect";

/** What a set of paired differences shows. `low` and `high` bound the mean. */
export interface Change {
  median: number;
  mean: number;
  low: number;
  high: number;
  verdict: Verdict;
}

/** A 90% percentile bootstrap of any figure of a sample. */
export function intervalOf<Item>(
  items: readonly Item[],
  figure: (sample: readonly Item[]) => number,
): { low: number; high: number } {
  const random = stream("bootstrap");
  const figures = range(RESAMPLES).map(() => figure(items.map(() => random.pick(items))));
  return { low: quantile(figures, TAIL), high: quantile(figures, 1 - TAIL) };
}

/** A 90% percentile bootstrap of the mean. One pair alone shows nothing. */
export function changeOf(differences: readonly number[]): Change {
  const interval = intervalOf(differences, mean);
  const [low, high] = [roundTo(interval.low, 3), roundTo(interval.high, 3)];
  const isMeasurable = differences.length > 1 && (low > 0 || high < 0);
  const direction = low > 0 ? "positive" : "negative";
  return {
    median: median(differences),
    mean: roundTo(mean(differences), 3),
    low,
    high,
    verdict: isMeasurable ? direction : "no measurable effect",
  };
}

/** The change in one figure between two arms that played the same seeds. */
export function pairedChange<Figure extends string>(
  before: readonly Record<Figure, number>[],
  after: readonly Record<Figure, number>[],
  figure: Figure,
): Change {
  return changeOf(after.map((outcome, index) => outcome[figure] - at(before, index)[figure]));
}
