import type { Command } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { at, sortBy } from "../../../shared/core/lists.ts";
import { counted, listed } from "../../../shared/core/words.ts";
import {
  careerOption,
  checkpointsOption,
  itemsOption,
  measuringCommand,
  seedOptions,
} from "../measuring-command.ts";
import { asText, signed, type Table, wholeDollars } from "../words.ts";
import type { GreenThumbGrid } from "./green-thumb.ts";
import { type Cliffs, measureCliffs } from "./measure.ts";
import { isCliff } from "./steps.ts";

/** How many of the steepest steps are shown when fewer than this are cliffs. */
const STEEPEST = 5;

/** A median can end in half a dollar, and the rule can turn on that half. */
function exactDollars(amount: number): string {
  const size = Math.abs(amount);
  const text = Number.isInteger(size) ? wholeDollars(size) : `${wholeDollars(Math.trunc(size))}.50`;
  return amount < 0 ? `−${text}` : text;
}

function gridRows({ week, candidates, ceilingTakings }: GreenThumbGrid): string[][] {
  const levels = at(candidates, 0).steps;
  const lead = (magnitude: number): string[] => [
    String(magnitude),
    String(week),
    exactDollars(at(levels, 0).takingsBefore),
  ];
  const ceiling = levels.map(({ level }) => (level === 1 ? exactDollars(ceilingTakings) : ""));
  return [
    ...candidates.map(({ magnitude, steps, belowCeiling, passes }) => [
      ...lead(magnitude),
      ...steps.map(({ takings }) => exactDollars(takings)),
      exactDollars(belowCeiling),
      passes ? "passes" : "fails",
    ]),
    [...lead(targets.greenThumb.ceiling), ...ceiling, "", "the ceiling"],
  ];
}

export function greenThumbTable({ greenThumb: { grids } }: Cliffs): Table {
  const levels = at(at(grids, 0).candidates, 0).steps.map(({ level }) => `Level ${level}`);
  return {
    headings: ["Green Thumb's magnitude", "Week", "None", ...levels, "Below the ceiling by", "Rule"],
    rows: grids.flatMap(gridRows),
  };
}

export function greenThumbVerdict({ greenThumb: { grids, chosen }, seeds }: Cliffs): string {
  const fails = grids.some(({ candidates }) =>
    candidates.some(({ magnitude, passes }) => magnitude === chosen && !passes),
  );
  const verdict = fails
    ? `No magnitude passes at every checkpoint, so the rule falls back on ${chosen}.`
    : `The largest magnitude that passes at every checkpoint is ${chosen}.`;
  return `Median takings of ${seeds} paired weeks. ${verdict}`;
}

/** Every cliff, and after them the steps that come closest. */
export function stepsTable({ steps, cliffs }: Cliffs): Table {
  const gentler = sortBy(
    steps.filter((step) => !isCliff(step)),
    ({ nightsWon }) => -nightsWon,
  );
  return {
    headings: ["Steepest levels", "Week", "Takings before", "after", "Nights won", "Paired weeks", "Verdict"],
    rows: [...cliffs, ...gentler]
      .slice(0, Math.max(cliffs.length, STEEPEST))
      .map((step) => [
        `${step.name} ${step.level}`,
        String(step.week),
        wholeDollars(step.takingsBefore),
        wholeDollars(step.takings),
        signed(step.nightsWon, 2),
        String(step.seeds),
        isCliff(step) ? "CLIFF" : "no cliff",
      ]),
  };
}

export function cliffsVerdict({ steps, cliffs, weeks, seeds }: Cliffs): string {
  const where = `${weeks.length === 1 ? "week" : "weeks"} ${listed(weeks.map(String))}`;
  const found = cliffs.length === 0 ? "No cliff" : counted(cliffs.length, "cliff");
  const retried = steps.filter((step) => step.seeds > seeds);
  const again = retried[0]
    ? ` The steepest ${retried.length} were judged on ${retried[0].seeds} fresh ones.`
    : "";
  return `${found} among ${counted(steps.length, "level")} tried at ${where}, on ${seeds} paired weeks each.${again}`;
}

export const cliffsCommand: Command = measuringCommand({
  name: "cliffs",
  description: "settle Green Thumb's magnitude, and find any level that changes the game too much",
  options: [
    ...seedOptions(30, "paired weeks for each level"),
    careerOption(),
    checkpointsOption(),
    itemsOption(),
  ],
  measure: measureCliffs,
  describe: (cliffs) =>
    [
      asText(greenThumbTable(cliffs)),
      greenThumbVerdict(cliffs),
      asText(stepsTable(cliffs)),
      cliffsVerdict(cliffs),
    ].join("\n\n"),
});
