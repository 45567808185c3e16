import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playCareer } from "../../shared/bots/play.ts";
import { range } from "../../shared/core/lists.ts";
import { stream } from "../../shared/core/random.ts";
import { unwrap } from "../../shared/core/result.ts";
import { ViewCache } from "../../shared/game/career/view.ts";
import { contentUnder } from "../../shared/game/content.ts";
import { apply, moves, view } from "../../shared/game/play.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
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

test.each(["standard", "callout", "classic"])(
  "in a %s week, a cache changes no outcome, view or move",
  (ruleset) => {
    const itsContent = contentUnder(content, ruleset);
    const plan = planWeek(itsContent, { seed: "cached", date: null });
    // One cache for them all, so that it also meets another game's night.
    const cache = new ViewCache();
    for (const seed of range(3)) {
      const random = stream("cached", seed);
      let state = startWeek(itsContent, plan, { mode: "practice" });
      for (let listed = moves(itsContent, state); listed.length > 0; listed = moves(itsContent, state)) {
        const type = random.pick([...new Set(listed.map((move) => move.type))]);
        // The strongest fittings are listed last, and reach the knock-off.
        const ofType = listed.filter((move) => move.type === type);
        const action =
          type === "lull"
            ? { ...random.pick(ofType), ladder: ruleset !== "classic" || undefined }
            : type === "lock-in"
              ? ofType.at(-1)
              : random.pick(ofType);
        const outcome = apply(itsContent, state, action, [], cache);
        expect(outcome).toEqual(apply(itsContent, state, action));
        state = unwrap(outcome).state;
        expectSame(cache, state, itsContent);
      }
    }
  },
);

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
