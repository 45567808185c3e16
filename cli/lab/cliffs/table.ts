import { targets } from "../../../content/balance/index.ts";
import { at, sortBy } from "../../../shared/core/lists.ts";
import { counted, listed } from "../../../shared/core/words.ts";
import { signed, type Table, wholeDollars } from "../words.ts";
import { type Cliffs, isCliff } from "./measure.ts";

/** How many of the steepest steps are shown when fewer than this are cliffs. */
const STEEPEST = 5;

/** A median can end in half a dollar, and the rule can turn on that half. */
function exactDollars(amount: number): string {
  return Number.isInteger(amount) ? wholeDollars(amount) : `${wholeDollars(Math.trunc(amount))}.50`;
}

export function greenThumbTable({ greenThumb: { candidates, ceilingTakings } }: Cliffs): Table {
  const levels = at(candidates, 0).steps;
  const without = exactDollars(at(levels, 0).takingsBefore);
  return {
    headings: ["Green Thumb's magnitude", "None", ...levels.map(({ level }) => `Level ${level}`), "Rule"],
    rows: [
      ...candidates.map(({ magnitude, steps, passes }) => [
        String(magnitude),
        without,
        ...steps.map(({ takings }) => exactDollars(takings)),
        passes ? "passes" : "fails",
      ]),
      [
        String(targets.greenThumb.ceiling),
        without,
        ...levels.map(({ level }) => (level === 1 ? exactDollars(ceilingTakings) : "")),
        "the ceiling",
      ],
    ],
  };
}

export function greenThumbVerdict({ greenThumb: { candidates, chosen, week }, seeds }: Cliffs): string {
  const verdict = candidates.some(({ passes }) => passes)
    ? `The largest magnitude that passes is ${chosen}.`
    : `No magnitude passes, so the rule falls back on ${chosen}.`;
  return `Median takings of ${seeds} paired weeks, on the save of week ${week}. ${verdict}`;
}

/** Every cliff, and after them the steps that come closest. */
export function stepsTable({ steps, cliffs }: Cliffs): Table {
  const gentler = sortBy(
    steps.filter((step) => !isCliff(step)),
    ({ nightsWon }) => -nightsWon,
  );
  return {
    headings: ["Steepest levels", "Week", "Takings before", "after", "Nights won", "Verdict"],
    rows: [...cliffs, ...gentler]
      .slice(0, Math.max(cliffs.length, STEEPEST))
      .map((step) => [
        `${step.name} ${step.level}`,
        String(step.week),
        wholeDollars(step.takingsBefore),
        wholeDollars(step.takings),
        signed(step.nightsWon, 2),
        isCliff(step) ? "CLIFF" : "no cliff",
      ]),
  };
}

export function cliffsVerdict({ steps, cliffs, weeks, seeds }: Cliffs): string {
  const where = `${weeks.length === 1 ? "week" : "weeks"} ${listed(weeks.map(String))}`;
  const found = cliffs.length === 0 ? "No cliff" : counted(cliffs.length, "cliff");
  return `${found} among ${counted(steps.length, "level")} tried at ${where}, on ${seeds} paired weeks each.`;
}
