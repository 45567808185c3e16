import { expect, test } from "vitest";
import { linesTarget, measureLines } from "../../cli/lab/careers/lines.ts";
import { careerTargets, longestQuiet, rankingTarget } from "../../cli/lab/careers/targets.ts";
import { content } from "../../content/index.ts";
import { range } from "../../shared/core/lists.ts";
import { lab } from "./support.ts";

/** Thirty weeks, with each season's weekly takings, its named storm's first try, and news every so many weeks. */
function record({ takings, beaten, newsEvery, milestones }) {
  const weeks = range(30).map((week) => ({
    outcome: { takings: takings[Math.floor(week / 10)] },
    hadNews: week % newsEvery === 0,
    firstTry: week % 10 === 9 ? beaten[Math.floor(week / 10)] : null,
  }));
  return { weeks, milestones };
}

const figures = (targets) => targets.map(({ value, met }) => [value, met]);

test("a career on the edge of every target meets them", () => {
  const edge = { takings: [100, 140, 196], newsEvery: 4, milestones: { core: 12, whole: 36 } };
  const records = [
    record({ ...edge, beaten: [true, true, false] }),
    record({ ...edge, beaten: [false, true, false] }),
  ];
  const targets = careerTargets(content, records);
  expect(figures(targets)).toEqual([12, 36, 1.4, 1.4, 3, 50].map((value) => [value, true]));
  expect(targets.at(-1)).toMatchObject({ low: 33.33, high: 66.67 });
});

test("one past each edge misses, and a milestone never reached counts as the week after the last", () => {
  const past = record({
    takings: [100, 139, 139],
    beaten: [true, true, true],
    newsEvery: 5,
    milestones: { core: null, whole: 23 },
  });
  expect(figures(careerTargets(content, [past]))).toEqual(
    [31, 23, 1.39, 1, 4, 100].map((value) => [value, false]),
  );
});

test("a quiet run at the end of a career counts", () => {
  expect(longestQuiet([true, false, true, false, false].map((hadNews) => ({ hadNews })))).toBe(2);
});

test("the ranking has to bank as much as the tip, over all seeds together", () => {
  const targets = [rankingTarget([100, 300], [90, 310]), rankingTarget([100, 300], [110, 286])];
  expect(figures(targets)).toEqual([
    [100, true],
    [99, false],
  ]);
});

test("a line is measured from none to its top level, and counts only if its gain is clear", async () => {
  const [line] = await measureLines(lab, { seed0: 0, seeds: 2 }, ["reputation"]);
  expect(line.gain.verdict).toBe("positive");
  const inert = { ...line, gain: { ...line.gain, verdict: "no measurable effect" } };
  const withInert = (count) => linesTarget(range(10).map((index) => (index < count ? inert : line)));
  expect(figures([withInert(1), withInert(2)])).toEqual([
    [90, true],
    [80, false],
  ]);
});
