import { mean } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { makeTable } from "../output.ts";

export interface Target {
  name: string;
  value: number;
  /** "%", or what is counted. */
  unit: string;
  /** The goal in words. */
  goal: string;
  met: boolean;
  /** A 90% interval, where the value has one. */
  low?: number;
  high?: number;
}

export interface Goal {
  words: string;
  isMet: (value: number) => boolean;
}

export const under = (limit: number): Goal => ({ words: `under ${limit}`, isMet: (value) => value < limit });
export const atMost = (limit: number): Goal => ({
  words: `at most ${limit}`,
  isMet: (value) => value <= limit,
});
export const atLeast = (limit: number): Goal => ({
  words: `at least ${limit}`,
  isMet: (value) => value >= limit,
});
export const between = (low: number, high: number): Goal => ({
  words: `${low} to ${high}`,
  isMet: (value) => value >= low && value <= high,
});

export function target(name: string, value: number, goal: Goal, unit = "%"): Target {
  return { name, value: roundTo(value, 2), unit, goal: goal.words, met: goal.isMet(value) };
}

export function percent<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return 100 * mean(items.map((item) => Number(test(item))));
}

export function targetsTable(targets: readonly Target[]): string {
  const rows = targets.map(({ name, value, unit, goal, met, low, high }) => {
    const sign = unit === "%" ? "%" : "";
    const shown = (figure: number): string => `${figure.toFixed(sign ? 1 : 2)}${sign}`;
    const interval = low === undefined || high === undefined ? "" : ` (${shown(low)} to ${shown(high)})`;
    return [name, shown(value) + interval, `${goal}${sign}`, met ? "met" : "MISSED"];
  });
  return makeTable(["Target", "Measured", "Goal", ""], rows);
}
