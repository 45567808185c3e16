import { expect, test } from "vitest";
import { gradeChecks, measureGrades } from "../../cli/lab/grades/command.ts";
import { lab } from "./support.ts";

// A few weeks cannot tell one grade from the next. `lab grades` plays enough to hold each step.
test("the four steps up the licence grades together cost the strong bot at least 0.4 nights each", async () => {
  const { nightsWon } = await measureGrades(lab, { seed0: 0, seeds: 4 });
  expect(nightsWon).toHaveLength(5);
  expect(nightsWon[0] - nightsWon[4]).toBeGreaterThanOrEqual(4 * 0.4);
});

test("a grade that costs under 0.4 nights misses its target, and one that costs 0.4 meets it", () => {
  expect(gradeChecks([4.8, 4.4, 4.01, 3, 3.5], 40).map(({ met }) => met)).toEqual([true, false, true, false]);
});
