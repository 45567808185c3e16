import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { makeRigger } from "../../shared/bots/rigging/rigger.ts";
import { mean, range, sumBy } from "../../shared/core/lists.ts";
import { BASE_LOADOUT } from "../../shared/core/loadout.ts";
import { STANDARD_CLOTH } from "../../shared/rigging/storm/cloth.ts";
import { nightsWon, playNights } from "./bot-week.ts";
import { lockIn, pull, scene, square, viewAfter, week } from "./yard.ts";

const PROFILES = ["weak", "median", "strong"];
const { catches, bots } = content.rigging;

test("skill tells: the stronger bot wins more nights and takes more", () => {
  const [weak, median, strong] = PROFILES.map((profile) => {
    const weeks = catches.map(({ id }) =>
      playNights(week("catch", { catchId: id }), makeRigger(content, profile, id)),
    );
    const takings = (views) => sumBy(views, ({ result: { invoice } }) => invoice.pay - invoice.spent);
    return [mean(weeks.map(nightsWon)), mean(weeks.map(takings))];
  });
  for (const measure of [0, 1]) {
    expect(median[measure]).toBeGreaterThan(weak[measure]);
    expect(strong[measure]).toBeGreaterThan(median[measure]);
  }
});

test("the weak bot has no trial storms, and the median at most 200", () => {
  expect(bots.map(({ id }) => id)).toEqual(PROFILES);
  expect(bots[0].trials).toBe(0);
  expect(bots[1].trials).toBeLessThanOrEqual(200);
});

test.each(PROFILES)("a new %s bot can take over at any action, and plays the same", (profile) => {
  const afresh = (view) => makeRigger(content, profile, "same")(JSON.parse(JSON.stringify(view)));
  expect(playNights(week(), afresh)).toEqual(playNights(week(), makeRigger(content, profile, "same")));
});

test.each(PROFILES)("the %s bot locks in when someone else has used the pulls", (profile) => {
  const view = viewAfter(scene(), ...Array(5).fill(pull()));
  expect(makeRigger(content, profile, "late")(view).type).toBe("lock-in");
});

describe("the median bot at the top grade", () => {
  const named = (id, fields) => ({ id, name: id, ...fields });
  const play = (van, weeks) =>
    range(weeks).flatMap((seed) =>
      playNights(week(`van-${seed}`, { grade: 5 }), makeRigger(content, "median", "van"), {
        ...BASE_LOADOUT,
        ...van,
      }),
    );
  const choices = (views) => JSON.stringify(views.map(({ result }) => [result.rig, result.lull]));

  test("uses each kind of Kit, and wins more for it", () => {
    const cloths = [{ ...STANDARD_CLOTH, id: "mesh", windFactor: 0.8 }];
    const fittings = [named("damper", { price: 18, holdsKn: 4.4, snatchFactor: 0.3 })];
    const props = [
      named("guy", { effect: "guy-wire", ratingFactor: 1.7 }),
      named("turnbuckles", { effect: "turnbuckles" }),
      named("post", { effect: "portable-post", ratingKn: 6 }),
    ];
    const kitted = play({ cloths, fittings, props }, 5);
    for (const sign of ['"mesh"', '"damper"', '"guyed"', '"anchor":"P"', '"tension":"slack"}']) {
      expect(choices(kitted)).toContain(sign);
    }
    expect(nightsWon(kitted)).toBeGreaterThan(nightsWon(play({}, 5)) + 2);
  });

  test.each([
    ["decoy", 0.2],
    ["bomber", 0.3],
    ["interceptor", 0.25],
    ["disruptor", 0.6],
  ])("launches a %s", (effect, power) => {
    const drones = [named(effect, { effect, power, lifespanHours: 2 })];
    expect(choices(play({ drones, droneSlots: 1 }, 3))).toContain(effect);
  });
});

test("the median bot launches logistics for a corner that will blow and that it cannot afford to refit", () => {
  const drones = [{ id: "logistics", name: "Logistics", effect: "logistics", power: 7, lifespanHours: 2 }];
  const launched = (secondGustMs) => {
    const context = scene({
      storm: { secondGustMs, squallGustMs: 20 },
      wallet: 105,
      loadout: { drones, droneSlots: 1 },
    });
    return makeRigger(
      content,
      "median",
      "van",
    )(viewAfter(context, lockIn(square({ fittings: { A: "shackle" } })))).drones;
  };
  expect([launched(20), launched(34)]).toEqual([undefined, ["logistics"]]);
});
