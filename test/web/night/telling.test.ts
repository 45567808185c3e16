import { describe, expect, test } from "vitest";
import { tellingOf } from "../../../web/night/dawn/telling.ts";
import { isQuiet } from "../../../web/night/storm/moves.ts";
import { beatsOf, closestCall } from "../../../web/night/storm/pace.ts";
import { stormOf } from "../../../web/night/storm/storm-scene.ts";
import { BANK, CAKE, deckScene, HIVE, STAY, toKnockOff, WILD_MS } from "../../rigging/deck-yard.ts";
import { exactly, lockIn, lull, peakKn, played, scene, viewAfter } from "../../rigging/yard.ts";

const barelyKn = Math.ceil(peakKn(played(deckScene())) * 10) / 10 + 0.1;
const NARROW = { anchors: { A: { ratingKn: exactly(barelyKn) } } };

test.each([
  ["Won", {}, [toKnockOff(), BANK]],
  ["Legend", {}, [toKnockOff(), STAY, STAY, STAY]],
  ["One too many", { squallsMs: [20, WILD_MS, 20] }, [toKnockOff(), STAY, STAY]],
  [/^Held by 0\.\d kN$/, NARROW, [lull()]],
  ["Lost", {}, [lull({ kind: "cut" })]],
])("the dawn's stamp can say %s", (stamp, fields, actions) => {
  const view = viewAfter(deckScene(fields), lockIn(), ...actions);
  expect(tellingOf(stormOf(view), view.result).stamp).toMatch(stamp);
});

test("the client names the extra that was missed", () => {
  const view = played(deckScene({ yard: { extras: [CAKE, HIVE] } }));
  expect(tellingOf(stormOf(view), view.result).word).toContain(HIVE.name);
});

test("time slows at the closest call, and a storm with none keeps its pace", () => {
  const slowed = (storm) => beatsOf(storm, 0).flatMap(({ motion }, step) => (motion < 1 ? step : []));
  const narrow = stormOf(played(deckScene(NARROW)));
  expect(slowed(narrow)[0]).toBe(closestCall(narrow, 0).step);
  expect(slowed(stormOf(played(deckScene())))).toEqual([]);
});

describe("the lull", () => {
  test.each([
    ["is passed over when all is well", deckScene(), true],
    ["stops for a turn", deckScene({ turn: { kind: "extra", extra: CAKE } }), false],
    ["stops for a corner in trouble", deckScene({ ...NARROW, storm: { secondGustMs: 24 } }), false],
    ["stops in Classic, where overtime is answered there", scene(), false],
  ])("%s", (_, context, expected) => {
    const view = viewAfter(context, lockIn());
    expect(isQuiet(view.sheet, view.lull)).toBe(expected);
  });
});
