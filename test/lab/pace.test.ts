import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { labCommand, scratchFolder } from "./support.ts";

// A small version of `lab careers`. When it fails, run that on twenty seeds, and then `lab propose`.

test("the median bot following the tip is on pace, with freight a fair share of its income", () => {
  const flags = "careers --profile median --policy tip --seed0 500 --seeds 3 --weeks 37 --workers 1 --json";
  const { milestones, groups } = JSON.parse(labCommand(scratchFolder(), ...flags.split(" ")).stdout);
  const [{ byWeek }] = groups;
  expect(milestones.core).toBeGreaterThanOrEqual(12);
  expect(milestones.core).toBeLessThanOrEqual(18);
  expect(milestones.whole).toBeGreaterThanOrEqual(24);
  expect(milestones.whole).toBeLessThanOrEqual(36);
  expect(byWeek.freightShare).toBeGreaterThanOrEqual(0.25);
  expect(byWeek.freightShare).toBeLessThanOrEqual(0.5);

  const rank = content.career.ranks.findLastIndex(({ nightsWon }) => byWeek.nightsWon.median >= nightsWon);
  expect(rank, "a median career earns neither the first title nor the last").toBeGreaterThan(0);
  expect(rank).toBeLessThan(content.career.ranks.length - 1);
});
