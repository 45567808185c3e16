import { html } from "hono/html";
import { range } from "../../../shared/core/lists.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Change } from "../statistics.ts";

export type Html = ReturnType<typeof html>;

export interface Line {
  name: string;
  /** From week 1. */
  values: number[];
  /** The middle 80% of careers. */
  band?: { low: number[]; high: number[] };
}

/** The weeks in which a line should pass through this amount. */
export interface Goal {
  name: string;
  amount: number;
  low: number;
  high: number;
}

const BOX = { width: 520, height: 300, left: 76, right: 14, top: 22, bottom: 42 };
const WEEKS_A_TICK = 5;
const STYLES = 4;

/** A step of 1, 2 or 5 followed by zeros, which divides the amount into about five. */
function tickFor(amount: number): number {
  const unit = 10 ** Math.floor(Math.log10(amount / 5));
  return unit * ([1, 2, 5].find((step) => amount / (unit * step) <= 6) ?? 10);
}

interface Scale {
  x(week: number): number;
  y(amount: number): number;
}

function axes({ x, y }: Scale, weeks: number, tick: number, ticks: number): Html {
  const across = range(ticks + 1).map(
    (index) => html`<path class="grid" d="M${x(0)} ${y(index * tick)}H${x(weeks)}"/>
      <text x="${x(0) - 6}" y="${y(index * tick) + 4}" text-anchor="end">${dollars(index * tick)}</text>`,
  );
  const along = range(Math.floor(weeks / WEEKS_A_TICK) + 1).map(
    (index) =>
      html`<text x="${x(index * WEEKS_A_TICK)}" y="${y(0) + 17}" text-anchor="middle">${index * WEEKS_A_TICK}</text>`,
  );
  return html`${across}${along}<text x="${x(weeks / 2)}" y="${BOX.height - 4}" text-anchor="middle">Week</text>`;
}

function drawLine({ x, y }: Scale, { values, band }: Line, index: number): Html {
  const points = (amounts: readonly number[]): string[] =>
    amounts.map((amount, week) => `${x(week + 1)},${y(amount)}`);
  const outline = band && [...points(band.low), ...points(band.high).reverse()].join(" ");
  return html`<g class="series-${index % STYLES}">${outline ? html`<polygon points="${outline}"/>` : null}
    <polyline points="${points(values).join(" ")}"/></g>`;
}

function drawGoal({ x, y }: Scale, { name, amount, low, high }: Goal): Html {
  return html`<path class="goal" d="M${x(low)} ${y(amount) - 6}v12m0 -6H${x(high)}m0 -6v12"/>
    <text class="goal-name" x="${x(low) - 6}" y="${y(amount) + 4}" text-anchor="end">${name}</text>`;
}

/** Dollars against weeks, a line for each group of careers. */
export function curveChart(title: string, lines: readonly Line[], goals: readonly Goal[] = []): Html {
  const weeks = Math.max(...lines.map(({ values }) => values.length), ...goals.map(({ high }) => high));
  const most = Math.max(
    5,
    ...lines.flatMap(({ values, band }) => band?.high ?? values),
    ...goals.map(({ amount }) => amount),
  );
  const tick = tickFor(most);
  const ticks = Math.ceil(most / tick);
  const scale: Scale = {
    x: (week) => roundTo(BOX.left + (week / weeks) * (BOX.width - BOX.left - BOX.right), 1),
    y: (amount) =>
      roundTo(BOX.top + (1 - Math.max(0, amount) / (tick * ticks)) * (BOX.height - BOX.top - BOX.bottom), 1),
  };
  const keys = lines.map(
    (
      { name },
      index,
    ) => html`<li><svg class="series-${index % STYLES}" width="30" height="8" aria-hidden="true">
      <polyline points="0,4 30,4"/></svg> ${name}</li>`,
  );
  return html`<figure><figcaption>${title}</figcaption>
    <svg class="chart" viewBox="0 0 ${BOX.width} ${BOX.height}" role="img" aria-label="${title}">
      ${axes(scale, weeks, tick, ticks)}${lines.map((line, index) => drawLine(scale, line, index))}
      ${goals.map((goal) => drawGoal(scale, goal))}
    </svg><ul class="keys">${keys}</ul></figure>`;
}

/** A bar sits in a table's cell. The figures are beside it, so a screen reader skips it. */
const BAR = { width: 200, margin: 6 };

function scaleOver(values: readonly number[]): (value: number) => number {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  return (value) =>
    roundTo(BAR.margin + ((value - least) / (most - least)) * (BAR.width - 2 * BAR.margin), 1);
}

/** Draws any of these intervals on one scale. A hollow dot is a mean that cannot be told from zero. */
export function intervalBars(changes: readonly Change[]): (change: Change) => Html {
  const x = scaleOver(changes.flatMap(({ low, high }) => [low, high]));
  return ({
    low,
    high,
    mean,
    verdict,
  }) => html`<svg class="bar ${verdict.split(" ")[0] ?? ""}" width="${BAR.width}" height="18" aria-hidden="true">
    <path class="zero" d="M${x(0)} 0v18"/><path d="M${x(low)} 9H${x(high)}"/><circle cx="${x(mean)}" cy="9" r="4"/></svg>`;
}

/** Draws a move from a hollow dot to a full one, on the scale of all these amounts. */
export function moveBars(amounts: readonly number[]): (from: number, to: number) => Html {
  const x = scaleOver(amounts);
  return (from, to) => html`<svg class="bar move" width="${BAR.width}" height="18" aria-hidden="true">
    <path class="zero" d="M${x(0)} 0v18"/><path d="M${x(from)} 9H${x(to)}"/>
    <circle class="old" cx="${x(from)}" cy="9" r="4"/><circle cx="${x(to)}" cy="9" r="4"/></svg>`;
}
