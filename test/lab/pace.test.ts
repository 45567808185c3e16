import { expect, test } from "vitest";
import { paceChecks, titleCheck } from "../../cli/lab/careers/pace.ts";
import { content } from "../../content/index.ts";
import { scratchFolder } from "../support/scratch.ts";
import { labCommand } from "./support.ts";

// One career. When it fails, run `lab pace` on its usual twenty, and then `lab propose`.
test("the median bot following the tip is on pace, with freight a fair share of its income", () => {
  const { stdout } = labCommand(
    scratchFolder(),
    ..."pace --seed0 500 --seeds 1 --workers 1 --json".split(" "),
  );
  expect(JSON.parse(stdout).checks).toMatchObject([
    { name: expect.stringContaining("Rigger and Kit"), target: "12–18", met: true },
    { name: expect.stringContaining("Whole"), target: "24–36", met: true },
    { name: expect.stringContaining("Freight"), target: "25%–50%", met: true },
    { name: expect.stringContaining("Title"), target: "2–4", met: true },
  ]);
});

test.each([
  [{ core: 12, whole: 24 }, 0.25, content.career.ranks[1].nightsWon, true],
  [{ core: 18, whole: 36 }, 0.5, content.career.ranks[4].nightsWon - 1, true],
  [{ core: 11, whole: 23 }, 0.24, content.career.ranks[1].nightsWon - 1, false],
  [{ core: 19, whole: null }, 0.51, content.career.ranks[4].nightsWon, false],
])("a target is met up to its edge and no further: %j", (milestones, freightShare, median, isMet) => {
  const paced = { careers: 1, milestones, byWeek: { week: 30, freightShare, nightsWon: { median } } };
  const checks = [...paceChecks(content, paced), titleCheck(content, paced)];
  expect(checks.map(({ met }) => met)).toEqual([isMet, isMet, isMet, isMet]);
});
