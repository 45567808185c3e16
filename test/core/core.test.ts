import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeIsoDate, parseIsoDate, weekdayOf } from "../../shared/core/calendar.ts";
import { hashJson } from "../../shared/core/hash.ts";
import { mean, median, quantile, range } from "../../shared/core/lists.ts";
import { cosDeg, roundTo, sinDeg } from "../../shared/core/maths.ts";
import { bellAt, stream } from "../../shared/core/random.ts";
import { dollars, fill } from "../../shared/core/words.ts";

describe("exact maths", () => {
  test("sine and cosine agree with the engine's to twelve places", () => {
    fc.assert(
      fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (degrees) => {
        expect(sinDeg(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
        expect(cosDeg(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
      }),
    );
  });

  test("rounding never gives minus zero", () => {
    expect(roundTo(-0.001, 1)).toBe(0);
    expect(roundTo(-0.26, 1)).toBe(-0.3);
  });
});

describe("random streams", () => {
  const draws = (random, count = 8) => range(count).map(() => random.next());

  test("a seed and a label fix a stream, and any other label gives another", () => {
    expect(draws(stream("s", "ticket", 1))).toEqual(draws(stream("s", "ticket", 1)));
    expect(draws(stream("s", "ticket", 1))).not.toEqual(draws(stream("s", "ticket", 2)));
    expect(draws(stream("s", "a", "b"))).not.toEqual(draws(stream("s", "a,b")));
  });

  test("draws are even, and a bell has unit variance", () => {
    const random = stream("even");
    expect(mean(draws(random, 20_000))).toBeCloseTo(0.5, 1);
    expect(mean(range(20_000).map(() => random.bell() ** 2))).toBeCloseTo(1, 1);
    expect(new Set(range(200).map(() => random.int(3, 6)))).toEqual(new Set([3, 4, 5, 6]));
  });

  test("a shuffle keeps every item", () => {
    const shuffled = stream("deck").shuffled(range(20));
    expect(shuffled).not.toEqual(range(20));
    expect(shuffled.toSorted((a, b) => a - b)).toEqual(range(20));
  });
});

describe("the calendar", () => {
  test("dates and weekdays agree with the engine's", () => {
    fc.assert(
      fc.property(fc.integer({ min: -30_000, max: 200_000 }), (days) => {
        const date = new Date(days * 86_400_000);
        expect(makeIsoDate(days)).toBe(date.toISOString().slice(0, 10));
        expect(parseIsoDate(makeIsoDate(days))).toBe(days);
        expect(weekdayOf(days)).toBe((date.getUTCDay() + 6) % 7);
      }),
    );
  });

  test.each(["2026-02-29", "2026-13-01", "2026-1-1", "2026-12-25T00:00", ""])("%j is not a date", (text) => {
    expect(parseIsoDate(text)).toBeNull();
  });
});

test("a hash ignores the order of keys, but not their values", () => {
  expect(hashJson({ a: 1, b: { c: 2, d: 3 } })).toBe(hashJson({ b: { d: 3, c: 2 }, a: 1 }));
  expect(hashJson({ a: 1 })).not.toBe(hashJson({ a: 2 }));
});

test("a line takes its values as plain text", () => {
  expect(fill("{who} owes {sum}", { who: "$& {sum}", sum: dollars(-1250) })).toBe("$& {sum} owes −$1,250");
  expect(() => fill("{who}", {})).toThrow("{who}");
});

test("a quantile lies in proportion between its neighbours", () => {
  expect([median([9, 1, 4]), median([9, 1, 4, 2]), quantile([0, 10], 0.9), quantile([3, 7], 1)]).toEqual([
    4, 3, 9, 7,
  ]);
});

test("indexed bell noise has a mean of 0 and a spread of 1, and neighbours are unrelated", () => {
  const values = range(20_000).map((index) => bellAt(7, index));
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(mean(values.map((value) => value * value))).toBeCloseTo(1, 1);
  expect(mean(values.slice(1).map((value, index) => value * values[index]))).toBeCloseTo(0, 1);
});
