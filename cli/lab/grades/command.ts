import type { Command } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { at, mean } from "../../../shared/core/lists.ts";
import { roundTo } from "../../../shared/core/maths.ts";
import { counted } from "../../../shared/core/words.ts";
import { type Lab, type Seeds, seedNumbers } from "../lab.ts";
import { measuringCommand, seedOptions } from "../measuring-command.ts";
import { type Check, checksTable } from "../words.ts";

interface Grades extends Seeds {
  /** The mean a week at each licence grade, from the first. */
  nightsWon: number[];
  checks: Check[];
}

/** What each grade costs in nights won, against the grade below. */
export function gradeChecks(nightsWon: readonly number[], weeks: number): Check[] {
  return nightsWon.slice(1).map((won, below) => {
    // Rounded, so that a step of exactly the target is not lost to floating point.
    const cost = roundTo(at(nightsWon, below) - won, 6);
    return {
      name: `Nights that grade ${below + 2} costs`,
      figure: cost.toFixed(2),
      target: `${targets.leastNightsAGradeCosts} or more`,
      sample: counted(weeks, "week"),
      met: cost >= targets.leastNightsAGradeCosts,
    };
  });
}

export async function measureGrades({ content, run }: Lab, { seed0, seeds }: Seeds): Promise<Grades> {
  const nightsWon = await Promise.all(
    content.rigging.grades.map(async (_, index) => {
      const jobs = seedNumbers({ seed0, seeds }).map((seedNumber) => ({
        content,
        grade: index + 1,
        seedNumber,
      }));
      return mean(await run("wonAtGrade", jobs, "Grades"));
    }),
  );
  return { seed0, seeds, nightsWon, checks: gradeChecks(nightsWon, seeds) };
}

function describe({ nightsWon, checks }: Grades): string {
  const means = nightsWon.map((won) => won.toFixed(2)).join(", ");
  return `${checksTable(checks)}\n\nNights won a week, from grade 1 up: ${means}.`;
}

export const gradesCommand: Command = measuringCommand({
  name: "grades",
  description: "check that each licence grade is harder than the last, for the strong bot with no upgrades",
  options: seedOptions(40, "weeks to play at each grade"),
  measure: measureGrades,
  describe,
});
