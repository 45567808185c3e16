import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { commonestOf, countIn, PLACES } from "../../worker/day/commonest.ts";

function counted(kinds, leaders = []) {
  for (const kind of kinds) countIn(leaders, kind, 1);
  return leaders;
}

const oneOffs = (count, batch) => range(count).map((index) => `${batch} ${index}`);

test("counts are exact while every kind has a place, and can be taken out again", () => {
  const leaders = counted(["a", "b", "a", "b", "a", ...oneOffs(PLACES - 2, "rare")]);
  expect(commonestOf(leaders)).toEqual(["a", 3, 0]);
  for (const kind of ["a", "a", "never seen"]) countIn(leaders, kind, -1);
  expect(commonestOf(leaders)).toEqual(["b", 2, 0]);
});

test("a kind that is one in fifty is counted exactly among 10,000 others, even if it comes late", () => {
  const crowd = (favourite) => range(100).flatMap((batch) => [favourite, ...oneOffs(49, batch + favourite)]);
  const leaders = counted(crowd("early"));
  expect(commonestOf(leaders)).toEqual(["early", 100, 0]);
  counted([...crowd("late"), "late"], leaders);
  expect(commonestOf(leaders).slice(0, 2)).toEqual(["late", 101]);
  expect(leaders).toHaveLength(PLACES);
});
