import { expect, test } from "vitest";
import { classicDepthOfSeed as depthOfSeed } from "../../cli/lab/depth/classic-job.ts";
import { classicTargets as depthTargets } from "../../cli/lab/depth/classic-targets.ts";
import { content } from "../../content/index.ts";

const seed = depthOfSeed({ content, seedNumber: 0 });
const targetIn = (seeds, name) => depthTargets(content, seeds).find((target) => target.name.includes(name));

test("one daily is enough to give every target a figure", () => {
  const targets = depthTargets(content, [seed]);
  expect(targets).toHaveLength(21);
  expect(targets.filter(({ value }) => !Number.isFinite(value))).toEqual([]);
  expect(seed.nights.map(({ lullAnswer }) => lullAnswer === null)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("a game with one answer to everything misses its targets, and a varied one meets them", () => {
  const answering = (answers) => ({
    ...seed,
    nights: seed.nights.map((night, index) => ({ ...night, lullAnswer: answers[index] })),
  });
  expect(targetIn([answering([null, "ride", "ride", "ride", "cut"])], "lull")).toMatchObject({
    value: 75,
    met: false,
  });
  expect(targetIn([answering([null, "ride", "ride", "refit", "cut"])], "lull")).toMatchObject({
    value: 50,
    met: true,
  });
  const repeated = { ...seed, nights: seed.nights.with(3, seed.nights[1]) };
  expect(targetIn([repeated], "also night 4")).toMatchObject({ value: 100, met: false });
});
