import { type Command, Option } from "commander";
import { dollars } from "../../../shared/core/words.ts";
import { makeTable } from "../../table.ts";
import { describeSeeds } from "../lab.ts";
import { measuringCommand, seedOptions } from "../shell.ts";
import { careerOption, checkpointsOption, itemsOption } from "../trials/options.ts";
import { signed } from "../words.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { measureSweep, SWEEP_SEEDS, type Sweep } from "./measure.ts";
import {
  checkpointNotes,
  checkpointTitle,
  meanCell,
  recheckTable,
  rowName,
  unlocksLine,
  valueCell,
} from "./table.ts";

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

export function describeSweep(sweep: Sweep): string {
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
