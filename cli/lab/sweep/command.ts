import { type Command, Option } from "commander";
import { dollars, listed } from "../../../shared/core/words.ts";
import { makeTable } from "../../output.ts";
import { describeSeeds } from "../lab.ts";
import {
  careerOption,
  checkpointsOption,
  itemsOption,
  measuringCommand,
  seedOptions,
} from "../measuring-command.ts";
import type { Change } from "../statistics.ts";
import { interval, percent, signed, type Table, wholeDollars } from "../words.ts";
import type { Checkpoint, SweepRow } from "./checkpoint.ts";
import { measureSweep, SWEEP_SEEDS, type Sweep } from "./measure.ts";

export function checkpointTitle({ save, spent, baseTakings }: Checkpoint): string {
  const takings = `median takings ${wholeDollars(baseTakings)}`;
  return `Week ${save.week}: grade ${save.grade}, ${dollars(spent)} spent, ${takings}`;
}

export function rowName({ name, level }: SweepRow): string {
  return level > 1 ? `${name} ${level}` : name;
}

export function valueCell({ valuePerDollar }: SweepRow): string {
  return valuePerDollar === null ? "no measurable effect" : signed(valuePerDollar, 3);
}

export function meanCell(change: Change): string {
  return `${signed(change.mean, 1)} (${interval(change)})`;
}

/** What the table's columns leave out, a sentence each. */
export function checkpointNotes({ rows, skipped, owned, nights }: Checkpoint): string[] {
  const names = (reason: string): string[] =>
    skipped.flatMap((item) => (item.reason === reason ? item.name : []));
  const notes: [string, string[]][] = [
    [
      "Change in records' worth",
      rows.flatMap(({ name, worth }) => (worth ? `${name} ${meanCell(worth)}` : [])),
    ],
    [
      `Nights of ${nights} on which each piece of Kit was the best`,
      rows.flatMap(({ name, bestOnNights }) => (bestOnNights === null ? [] : `${name} ${bestOnNights}`)),
    ],
    [
      "Maxed, so measured by taking its last level away",
      owned.map((row) => `${rowName(row)} ${meanCell(row.takings)}`),
    ],
    ["Skipped as dead without a drone", names("dead")],
  ];
  return notes.flatMap(([label, parts]) => (parts.length > 0 ? `${label}: ${listed(parts)}.` : []));
}

export function unlocksLine({ unlocks: { positive, others }, checkpoints }: Sweep): string {
  const count = positive.length + others.length;
  if (count === 0) return "No Rigger, Kit or drone unlock was swept.";
  const share = `${positive.length} of ${count} Rigger, Kit and drone unlocks (${percent(positive.length / count)})`;
  const items = checkpoints.flatMap(({ rows, skipped }) => [...rows, ...skipped]);
  const names = others.map((id) => items.find(({ itemId }) => itemId === id)?.name ?? id);
  const rest = others.length > 0 ? ` The others: ${listed(names)}.` : "";
  return `${share} have a positive effect at some checkpoint.${rest}`;
}

export function recheckTable({ rechecks }: Sweep): Table {
  return {
    headings: [
      "Mean change in takings (90% interval)",
      "End",
      "Week",
      "Weak bot",
      "Median bot",
      "Strong bot",
    ],
    rows: rechecks.map(({ name, end, week, weak, median, strong }) => [
      name,
      end,
      String(week),
      ...[weak, median, strong].map(meanCell),
    ]),
  };
}

function describeCheckpoint(checkpoint: Checkpoint): string {
  const table = makeTable(
    [
      "One more level",
      "Price",
      "Takings: median",
      "mean (90% interval)",
      "Nights: median",
      "mean",
      "Value per $",
    ],
    checkpoint.rows.map((row) => [
      rowName(row),
      dollars(row.price),
      signed(row.takings.median, 1),
      meanCell(row.takings),
      signed(row.nightsWon.median, 1),
      signed(row.nightsWon.mean, 2),
      valueCell(row),
    ]),
  );
  return [checkpointTitle(checkpoint), table, ...checkpointNotes(checkpoint)].join("\n");
}

function describeSweep(sweep: Sweep): string {
  const { headings, rows } = recheckTable(sweep);
  return [
    ...sweep.checkpoints.map(describeCheckpoint),
    ...(rows.length > 0 ? [makeTable(headings, rows)] : []),
    `${unlocksLine(sweep)}\nEach figure is from ${sweep.seeds} paired weeks, ${describeSeeds(sweep)}.`,
  ].join("\n\n");
}

export const sweepCommand: Command = measuringCommand({
  name: "sweep",
  description: "measure one more level of every item, at each checkpoint of a career",
  options: [
    ...seedOptions(SWEEP_SEEDS, "paired weeks for each item"),
    careerOption(),
    checkpointsOption(),
    itemsOption(),
    new Option("--no-recheck", "skip the weak and strong bots' check of the top and bottom ten"),
  ],
  measure: measureSweep,
  describe: describeSweep,
});
