import { describe, expect, test } from "vitest";
import { maxBy, mean, range, sortBy } from "../../shared/core/lists.ts";
import { content, morning, mornings, runFleet, Yard } from "./yard.ts";

const SEEDS = ["wattle", "banksia", "waratah"];

/** Profit a day for each dollar of its price, on its best load, every third month for sixteen years. */
function returnOn(model, from, to) {
  const profits = range(64).map((quarter) => {
    const { contracts } = new Yard({ hour: morning(quarter * 3) }).given(model.id, from).ship;
    const loads = contracts.filter(({ contractId }) => !contractId.startsWith("special"));
    return loads.find((trip) => trip.to === to && !trip.blocked)?.profitPerDay ?? 0;
  });
  return mean(profits) / model.price;
}

describe("every model is the best earner, for its price, on a lane that others can fly", () => {
  test.each([
    ["courier", "moon", "earth"],
    ["lighter", "earth", "moon"],
    ["clipper", "earth", "mars"],
    ["freighter", "ceres", "earth"],
    ["hauler", "ceres", "jupiter"],
  ])("the %s from %s to %s", (modelId, from, to) => {
    const returns = content.fleet.models.map((model) => ({ id: model.id, rate: returnOn(model, from, to) }));
    expect(maxBy(returns, ({ rate }) => rate).id).toBe(modelId);
    expect(sortBy(returns, ({ rate }) => -rate)[1].rate).toBeGreaterThan(0);
  });
});

describe("a bot that puts a third of its income into ships", () => {
  const runs = (firstPurchase) => SEEDS.map((seed) => runFleet(seed, { firstPurchase }));
  const byFirst = { lighter: runs("lighter"), clipper: runs("clipper"), freighter: runs("freighter") };

  test.each(Object.keys(byFirst))(
    "buys a %s first when told to, and has 25-50%% of its income from freight",
    (first) => {
      for (const { yard, freightShare } of byFirst[first]) {
        expect(yard.fleet.ships[1].modelId).toBe(first);
        expect(freightShare).toBeGreaterThan(0.25);
        expect(freightShare).toBeLessThan(0.5);
      }
    },
  );

  test("reaches four ships within 25% of the same time, Lighter first or Freighter first", () => {
    const weeks = ["lighter", "freighter"].map((first) =>
      mean(byFirst[first].map((run) => run.boughtInWeek[2])),
    );
    expect(Math.max(...weeks) / Math.min(...weeks)).toBeLessThanOrEqual(1.25);
  });
});

test("the Moon's boards run dry: a last Lighter adds under a tenth of what the first did", () => {
  const takings = (lighters) => {
    const yard = new Yard();
    for (const _ of range(lighters)) yard.given("lighter", "earth", 2);
    for (const hour of mornings(6)) {
      yard.advance(hour);
      if (yard.view.routine.ships > 0) yard.act({ type: "dispatch-all" });
    }
    return yard.savings;
  };
  expect(takings(7) - takings(6)).toBeLessThan((takings(1) - takings(0)) / 10);
});
