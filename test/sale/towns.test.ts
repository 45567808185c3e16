import { describe, expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { paperFor, rumoursHeard } from "../../shared/sale/paper.ts";
import { drawRoster, planMarket, saleDayOf } from "../../shared/sale/plan.ts";
import { planTowns, viewTowns } from "../../shared/sale/towns.ts";
import { content, Dig, HOME, START, STREET } from "./dig.ts";

const coasts = range(30).map((seed) => planTowns(content, `coast-${seed}`));
const [towns] = coasts;
const rosterOf = (seed, town) => drawRoster(content.sale, seed, town, 0).map(({ shopId }) => shopId);
const isClose = (shops) =>
  shops.every((a) => shops.every((b) => Math.hypot(a.xM - b.xM, a.yM - b.yM) <= 400));

describe("the roster", () => {
  test("is, in every town, the largest set of up to three with no pair over 400 m apart", () => {
    let leftOut = 0;
    for (const town of coasts.flat()) {
      const sets = range(2 ** town.shops.length).map((bits) =>
        town.shops.filter((_, shop) => bits & (1 << shop)),
      );
      const largest = Math.max(
        ...sets.filter((set) => set.length <= 3 && isClose(set)).map((set) => set.length),
      );
      const roster = town.shops.filter(({ id }) => rosterOf("week", town).includes(id));
      expect([roster.length, town.rosterSize, isClose(roster)]).toEqual([largest, largest, true]);
      leftOut += town.shops.length - roster.length;
    }
    expect(leftOut).toBeGreaterThan(100);
  });

  test("takes a shop at 400 m, and at 401 m breaks the tie by seed", () => {
    const apart = (xM) => ({ ...STREET, shops: [STREET.shops[0], { ...STREET.shops[1], xM }] });
    const rosters = (xM) => new Set(range(20).map((seed) => rosterOf(`${seed}`, apart(xM)).join()));
    expect([rosters(400), rosters(401)]).toEqual([new Set(["a,b"]), new Set(["a", "b"])]);
  });

  test("is three in five of the 26 towns, home among them, two in seven, one in eleven and none in three", () => {
    for (const coast of coasts) {
      expect([3, 2, 1, 0].map((size) => coast.filter((town) => town.rosterSize === size).length)).toEqual([
        5, 7, 11, 3,
      ]);
      expect(coast.find(({ id }) => id === content.sale.homeTownId).rosterSize).toBe(3);
    }
    expect(coasts[0].map((town) => town.rosterSize)).not.toEqual(coasts[1].map((town) => town.rosterSize));
  });

  test("leaves a shop outside it at full price, and the day starts at one within it", () => {
    const town = towns.find(({ shops, rosterSize }) => rosterSize === 1 && shops.length === 2);
    const { shops, here } = new Dig(planMarket(content, "week", town)).view;
    expect(shops.filter(({ percentOff }) => percentOff).map(({ id }) => id)).toEqual([here.shopId]);
  });
});

test("each town keeps its own calendar, and turns its stock over weekly", () => {
  const trading = towns.filter(({ rosterSize }) => rosterSize > 0);
  expect(new Set(trading.map((town) => saleDayOf("week", town))).size).toBeGreaterThan(4);
  expect(new Set(range(60).map((week) => saleDayOf(`${week}`, trading[0]))).size).toBe(7);
  const [first, second] = ["one", "two"].map((week) => planMarket(content, week, trading[0]));
  expect(first.stock[0].record).not.toEqual(second.stock[0].record);
  expect(first.tag).not.toBe(second.tag);
});

test("the paper advertises a sale until it is over, and never in a town with no crates", () => {
  const advertised = (plan) => range(7).map((day) => paperFor(content, plan, day).sale !== null);
  const plan = planMarket(content, "week", STREET);
  expect(advertised(plan)).toEqual(range(7).map((day) => day <= plan.saleDay));
  const bare = planMarket(
    content,
    "week",
    towns.find(({ rosterSize }) => rosterSize === 0),
  );
  expect(advertised(bare)).not.toContain(true);
  const dig = new Dig(bare, { day: 0 });
  expect([dig.moves, dig.refusalOf(START)]).toEqual([[HOME], "no-crates"]);
  expect(dig.do(HOME).view.docket.spent).toBe(0);
});

test("each keeper met passes on one more rumour, and every rumour comes true", () => {
  const townId = content.sale.homeTownId;
  const heard = (visited) =>
    rumoursHeard(content, { nextWeekSeed: "next", towns, townId, market: { visited } });
  expect([heard([]).length, heard(["a", "c"]).length]).toEqual([1, 3]);
  expect(heard(["a", "c"]).slice(0, 2)).toEqual(heard(["a"]));
  for (const rumour of heard(["a", "b", "c"])) {
    const { sale, town } = planMarket(
      content,
      "next",
      towns.find(({ id }) => id === rumour.townId),
    );
    expect([rumour.saleDay, rumour.percentOff]).toEqual([
      sale.day,
      Math.max(...sale.roster.map((shop) => shop.percentOff)),
    ]);
    expect(rumour.text).toContain(town.name);
  }
});

test("the coast's list agrees with the towns as they are laid out", () => {
  for (const [seed, towns] of coasts.entries()) {
    const laidOut = towns.map(({ shops, ...town }) => ({ ...town, shopCount: shops.length }));
    expect(viewTowns(content, `coast-${seed}`)).toEqual(laidOut);
  }
});
