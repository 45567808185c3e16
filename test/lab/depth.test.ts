import { expect, test } from "vitest";
import { depthOfSeed } from "../../cli/lab/depth/job.ts";
import { depthTargets } from "../../cli/lab/depth/targets.ts";
import { content } from "../../content/index.ts";

const seed = depthOfSeed({ content, seedNumber: 1000 });
const targetIn = (change, name) =>
  depthTargets(content, [{ ...seed, ...change }]).find((target) => target.name.includes(name));
const taking = (takings) =>
  Object.fromEntries(
    Object.entries(seed.weeks).map(([bot, week]) => [bot, { ...week, takings: takings[bot] ?? 1000 }]),
  );

test("one week is enough to give every target a figure", () => {
  const targets = depthTargets(content, [seed]);
  expect(targets).toHaveLength(24 + content.rigging.deck.stereo.tracks.length);
  expect(targets.filter(({ value }) => !Number.isFinite(value))).toEqual([]);
});

test("the calendar's targets, which need no sample, are met", () => {
  const calendar = depthTargets(content, [seed]).filter(({ name }) => /dates|days running/.test(name));
  expect(calendar.map(({ met }) => met)).toEqual([true, true, true, true]);
});

test("a routine that plays as well as the strong bot misses its target, and so do pulls that are worth nothing", () => {
  expect(targetIn({ weeks: taking({ routine: 880 }) }, "routine")).toMatchObject({ value: 88, met: false });
  expect(targetIn({ weeks: taking({ routine: 500 }) }, "routine")).toMatchObject({ value: 50, met: true });
  expect(targetIn({ weeks: taking({}) }, "no pulls")).toMatchObject({ value: 0, met: false });
});

test("a track that beats every other is always picked, and one that beats none never is", () => {
  const { tracks } = content.rigging.deck.stereo;
  const trackWorths = tracks.map((_, index) => index);
  expect(targetIn({ trackWorths }, tracks.at(-1).name)).toMatchObject({ value: 100, met: false });
  expect(targetIn({ trackWorths }, tracks[0].name)).toMatchObject({ value: 0, met: false });
  expect(targetIn({ trackWorths }, tracks[15].name).met).toBe(true);
});
