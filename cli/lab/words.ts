import { dollars } from "../../shared/core/words.ts";
import { makeTable } from "../output.ts";
import type { Change } from "./statistics.ts";

// How the lab's tables and its report word their figures.

export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  if (Number(size) === 0) return size;
  return `${value < 0 ? "−" : "+"}${size}`;
}

export function interval({ low, high }: Change, decimals = 1): string {
  return `${signed(low, decimals)} to ${signed(high, decimals)}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function wholeDollars(amount: number): string {
  return dollars(Math.round(amount));
}

export function weekOrNever(week: number | null): string {
  return week === null ? "never" : String(week);
}

/** A figure held against its target. */
export interface Check {
  name: string;
  figure: string;
  target: string;
  sample: string;
  met: boolean;
}

export function checksTable(checks: readonly Check[]): string {
  const rows = checks.map(({ name, figure, target, sample, met }) => [
    name,
    figure,
    target,
    sample,
    met ? "met" : "MISSED",
  ]);
  return makeTable(["Target", "Measured", "Goal", "Sample", ""], rows);
}

export interface Table {
  headings: string[];
  rows: string[][];
}

export function asText({ headings, rows }: Table): string {
  return makeTable(headings, rows);
}
