import { expect, test } from "vitest";
import { content } from "../../../content/index.ts";
import { lookOf } from "../../../web/base/ui/genres.ts";
import { loopOf } from "../../../web/week/stereo/loops.ts";

const genres = [...new Set(content.rigging.deck.stereo.tracks.map(({ genre }) => genre))];

test.each(genres)("%s has a short loop, whose notes can be heard and start inside it", (genre) => {
  const { seconds, notes } = loopOf(genre);
  expect(seconds).toBeLessThan(15);
  expect(notes.length).toBeGreaterThan(30);
  expect(notes.filter(({ hz, after }) => !(hz > 40 && hz < 11_000 && after < seconds))).toEqual([]);
});

test("no two genres sound or look alike", () => {
  for (const of of [loopOf, lookOf])
    expect(new Set(genres.map((genre) => JSON.stringify(of(genre)))).size).toBe(genres.length);
});

test("a genre that has no loop is silent", () => {
  expect(loopOf("Polka")).toBeNull();
});
