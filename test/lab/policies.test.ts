import { describe, expect, test } from "vitest";
import { valueTables } from "../../cli/lab/sweep/measure.ts";
import { content } from "../../content/index.ts";
import { buyByValue, followTheTip } from "../../shared/bots/policies.ts";
import { byId, sum } from "../../shared/core/lists.ts";
import { viewCareer } from "../../shared/game/career/view.ts";
import { costOf, nextPrice, withLevel } from "../../shared/workshop/price.ts";
import { whyInert } from "../../shared/workshop/purchase.ts";
import { career } from "../support/games.ts";
import { run } from "./support.ts";

const price = (id) => nextPrice(content, {}, id);
const table = (spent, values) => ({
  spent,
  values: Object.entries(values).map(([itemId, value]) => ({ itemId, value })),
});

function depot(levels = {}, spent = 0) {
  const { totals } = career();
  return viewCareer(
    content,
    career({ levels, savings: 99_999, totals: { ...totals, money: { workshop: -spent } } }),
  );
}

test("policy A buys all but the Imports, never a level that would do nothing, and waits when it is short", () => {
  let levels = {};
  for (let id = followTheTip(depot(), 99_999); id; id = followTheTip(depot(levels), 99_999)) {
    expect(whyInert(content, levels, byId(content.workshop.items, id))).toBeNull();
    levels = withLevel(levels, id);
  }
  const left = content.workshop.items.filter(({ id }) => nextPrice(content, levels, id) !== null);
  expect(left).toEqual(content.workshop.items.filter(({ tab }) => tab === "imports"));
  expect(followTheTip(depot(), 1)).toBeNull();
});

describe("policy B", () => {
  const values = { "green-thumb": price("green-thumb") / 10, windbreak: price("windbreak") / 5 };
  const policy = buyByValue([table(0, values), table(1000, { valance: 1 })]);

  test("buys the best value, and saves for it while it is out of reach", () => {
    expect(policy(depot(), 99_999)).toBe("windbreak");
    expect(policy(depot(), price("windbreak") - 1)).toBeNull();
  });

  test("reads the table closest to its own spend", () => {
    expect([499, 501].map((spent) => policy(depot({}, spent), 99_999))).toEqual(["windbreak", "valance"]);
  });

  test("waits for cash rather than buy something worthless, even the tip", () => {
    const tipOnly = price(depot().workshop.tip);
    expect(buyByValue([table(0, { logistics: 9 })])(depot(), tipOnly)).toBeNull();
    expect(followTheTip(depot(), tipOnly)).not.toBeNull();
  });

  test("follows the tip once nothing of value is left, or none that would work or is on sale", () => {
    const view = depot({ valance: 1 });
    const spent = buyByValue([table(0, { valance: 9, "bomber-power": 9, "dust-canvas": 9 })]);
    expect(spent(view, 99_999)).toBe(view.workshop.tip);
  });

  test("values an item over the rest of the career, and not at all if its gain may be luck", () => {
    const row = (itemId, mean, verdict = "positive") => ({ itemId, takings: { mean, verdict } });
    const unsure = (itemId, mean) => row(itemId, mean, "no measurable effect");
    const checkpoints = [
      { spent: 0, rows: [row("valance", 90), unsure("drone-recharge", 10), unsure("bag", 50)], owned: [] },
      { spent: 1000, rows: [], owned: [unsure("valance", 0), row("drone-recharge", 400)] },
    ];
    expect(valueTables({ checkpoints })).toEqual([
      table(0, { valance: 45, "drone-recharge": 205 }),
      table(1000, { "drone-recharge": 400 }),
    ]);
  });

  test("passes over Kit that a full van would leave on the shelf", () => {
    const liking = ["valance", "weak-link", "guy-wire", "windbreak"];
    const packer = buyByValue([table(0, { windbreak: 99, "green-thumb": 1 })], liking);
    const vans = [
      { valance: 1, "weak-link": 1 },
      { valance: 1, "weak-link": 1, "guy-wire": 1 },
    ];
    expect(vans.map((levels) => packer(depot(levels), 99_999))).toEqual(["windbreak", "green-thumb"]);
  });

  test("buys the slot before a first drone", () => {
    const flier = buyByValue([table(0, { decoy: 9 })]);
    expect([depot(), depot({ "drone-slots": 1 })].map((view) => flier(view, 99_999))).toEqual([
      "drone-slots",
      "decoy",
    ]);
  });
});

test.each([
  ["A", null],
  ["B", [table(0, { mousing: 50, float: 1 })]],
])("policy %s conserves money", async (_, tables) => {
  const job = {
    content,
    profileId: "median",
    seedNumber: 0,
    tables,
    firstPurchase: "lighter",
    weeks: { least: 3, most: 3 },
  };
  const [{ weeks }] = await run("recordCareer", [job]);
  const levels = weeks.flatMap(({ purchases }) => purchases).reduce(withLevel, {});
  const { money, savings } = weeks.at(-1);
  expect(money.workshop).toBeLessThan(0);
  expect(money.workshop).toBe(-costOf(content, levels));
  expect(money.week).toBe(sum(weeks.map(({ outcome }) => outcome.wallet)));
  expect(savings).toBe(sum(Object.values(money)));
});
