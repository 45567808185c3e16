import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playCareer } from "../../shared/bots/play.ts";
import { ViewCache } from "../../shared/game/career/view.ts";
import { moves, view } from "../../shared/game/play.ts";
import { career } from "../support/games.ts";

function expectSame(cache, state, itsContent = content) {
  expect(view(itsContent, state, cache)).toEqual(view(itsContent, state));
  expect(moves(itsContent, state, cache)).toEqual(moves(itsContent, state));
}

test("through a career's week, the view and the moves are the same with a cache as without", () => {
  const cache = new ViewCache();
  const onTurn = ({ outcome }) => expectSame(cache, outcome.state);
  const end = playCareer(content, career({ savings: 9000 }), "weak", "cached", { weeks: 1, onTurn });
  expect(end.fleet.totals.legs).toBeGreaterThan(0);
});

test("a cache follows a change to any one thing that its parts rest on", () => {
  const start = career();
  const cache = new ViewCache();
  const changes = [
    { seed: "another" },
    { savings: 5000 },
    { levels: { float: 1 } },
    { weekNumber: 6 },
    { fleet: { ...start.fleet, hqIds: ["earth", "moon"] } },
  ];
  for (const change of changes) {
    expectSame(cache, start);
    expectSame(cache, { ...start, ...change });
  }
  expectSame(cache, start);
  expectSame(cache, start, { ...content, workshop: { ...content.workshop, vanPlaces: 1 } });
});

test("the fleet's view is kept by a cache, and by nothing else", () => {
  const [state, cache] = [career(), new ViewCache()];
  expect(view(content, state, cache).fleet).toBe(view(content, state, cache).fleet);
  expect(view(content, state).fleet).not.toBe(view(content, state).fleet);
});
