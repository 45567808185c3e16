import { roundTo } from "../../../shared/core/maths.ts";
import type { Change } from "../statistics.ts";
import { type Html, html } from "./html.ts";

// Small drawings for a table's cells. The figures are beside them, so a screen reader skips them.

const WIDTH = 200;
const MARGIN = 6;

function scaleOver(values: readonly number[]): (value: number) => number {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  return (value) => roundTo(MARGIN + ((value - least) / (most - least)) * (WIDTH - 2 * MARGIN), 1);
}

/** Draws any of these intervals on one scale. A hollow dot is a mean that cannot be told from zero. */
export function intervalBars(changes: readonly Change[]): (change: Change) => Html {
  const x = scaleOver(changes.flatMap(({ low, high }) => [low, high]));
  return ({
    low,
    high,
    mean,
    verdict,
  }) => html`<svg class="bar ${verdict.split(" ")[0] ?? ""}" width="${WIDTH}" height="18" aria-hidden="true">
    <path class="zero" d="M${x(0)} 0v18"/><path d="M${x(low)} 9H${x(high)}"/><circle cx="${x(mean)}" cy="9" r="4"/></svg>`;
}

/** Draws a move from a hollow dot to a full one, on the scale of all these amounts. */
export function moveBars(amounts: readonly number[]): (from: number, to: number) => Html {
  const x = scaleOver(amounts);
  return (from, to) => html`<svg class="bar move" width="${WIDTH}" height="18" aria-hidden="true">
    <path class="zero" d="M${x(0)} 0v18"/><path d="M${x(from)} 9H${x(to)}"/>
    <circle class="old" cx="${x(from)}" cy="9" r="4"/><circle cx="${x(to)}" cy="9" r="4"/></svg>`;
}
