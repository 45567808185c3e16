import { describe, expect, test } from "vitest";
import { weekSpread } from "../../cli/lab/careers/measure.ts";
import { chooseMagnitude, judgeGreenThumb } from "../../cli/lab/cliffs/green-thumb.ts";
import { isCliff } from "../../cli/lab/cliffs/steps.ts";
import { changeOf } from "../../cli/lab/statistics.ts";
import { joinShards } from "../../cli/lab/trials/paired.ts";
import { range } from "../../shared/core/lists.ts";
import { stream } from "../../shared/core/random.ts";

/** Thirty paired differences, with a standard deviation of 40 about a planted effect. */
function noisy(effect, trial) {
  const random = stream("noise", trial);
  return range(30).map(() => effect + 40 * random.bell());
}

describe("the bootstrap", () => {
  const trials = (effect) => range(100).map((trial) => changeOf(noisy(effect, trial)));

  test("finds a planted effect, and its interval holds the true size about nine times in ten", () => {
    const changes = trials(35);
    expect(changes.filter(({ verdict }) => verdict === "positive").length).toBeGreaterThan(97);
    const covered = changes.filter(({ low, high }) => low <= 35 && high >= 35).length;
    expect(covered).toBeGreaterThanOrEqual(82);
    expect(covered).toBeLessThanOrEqual(96);
  });

  test("calls noise alone unmeasurable about nine times in ten", () => {
    const quiet = trials(0).filter(({ verdict }) => verdict === "no measurable effect");
    expect(quiet.length).toBeGreaterThanOrEqual(82);
  });

  test.each([
    [[0, 0, 0], "no measurable effect"],
    [[0, 0, 0, 0, 0, 90], "no measurable effect"],
    [[50], "no measurable effect"],
    [[-5, -7, -6], "negative"],
  ])("judges %j: %s", (differences, verdict) => {
    expect(changeOf(differences).verdict).toBe(verdict);
  });

  test("gives the median and the mean apart, and the same interval every time", () => {
    expect(changeOf([1, 2, 9])).toMatchObject({ median: 2, mean: 4 });
    expect(changeOf(noisy(0, 1))).toEqual(changeOf(noisy(0, 1)));
  });
});

test("a milestone that the median career never reaches is null, and the careers that miss it still count", () => {
  expect(weekSpread([12, undefined, undefined])).toMatchObject({ median: null, reached: 1 });
  expect(weekSpread([12, 20, undefined])).toEqual({ median: 20, low: 13.6, high: null, reached: 2 });
});

test("shards that disagree on the base arm stop the run", () => {
  const week = (takings) => ({ takings });
  expect(
    joinShards(
      [
        [week(1), week(2)],
        [week(1), week(3)],
      ],
      "a",
    ),
  ).toEqual([1, 2, 3].map(week));
  expect(() =>
    joinShards(
      [
        [week(1), week(2)],
        [week(9), week(3)],
      ],
      "a",
    ),
  ).toThrow(/base arm of "a" differently/);
});

describe("cliffs", () => {
  const weeks = (...takings) => takings.map((taken) => ({ takings: taken, nightsWon: 0 }));
  const ladder = (...takings) => takings.map((taken) => weeks(taken));

  test.each([
    [100, 200, 0.5, false],
    [100, 201, 0, true],
    [100, 100, 0.51, true],
    [-10, 5, 0, false],
  ])("takings from $%i to $%i with %f more nights won: %s", (takingsBefore, takings, nightsWon, expected) => {
    expect(isCliff({ level: 1, takingsBefore, takings, nightsWon })).toBe(expected);
  });

  test.each([
    ["all stay below the ceiling", 400, ladder(100, 150, 200, 300), 0.33],
    ["the largest only equals the ceiling", 300, ladder(100, 150, 200, 300), 0.25],
    ["a level of the largest more than doubles takings", 400, ladder(100, 110, 230, 300), 0.25],
    ["none passes", 105, ladder(100, 150, 200, 300), 0.2],
  ])("Green Thumb's magnitude when %s", (_, ceiling, largest, chosen) => {
    const gentle = ladder(100, 110, 120, 130);
    const elsewhere = judgeGreenThumb([gentle, gentle, gentle], weeks(999));
    expect(chooseMagnitude([elsewhere, judgeGreenThumb([gentle, gentle, largest], weeks(ceiling))])).toBe(
      chosen,
    );
  });

  test("one lucky week does not lift a magnitude over the ceiling", () => {
    const lucky = [weeks(300, 400, 500), weeks(303, 403, 503), weeks(306, 406, 506), weeks(309, 509, 509)];
    const { ceilingTakings, candidates } = judgeGreenThumb([lucky, lucky, lucky], weeks(312, 412, 512));
    expect(candidates[0].steps.at(-1).takings).toBeGreaterThan(ceilingTakings);
    expect(candidates[0]).toMatchObject({ belowCeiling: 3, passes: true });
  });
});
