import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { offerFor } from "../../shared/game/career/selling.ts";
import { apply, moves, view } from "../../shared/game/play.ts";
import { after, career, hurry, refusalCode } from "../support/games.ts";

const monday = after(career(), moves(content, career())[0]);

const gem = {
  id: "gem",
  record: monday.week.plan.market.stock[0].record,
  guide: { low: 25, high: 59 },
  worth: 42,
  day: 0,
  town: "Anywhere",
  shop: "Any shop",
  paid: 4,
  ticket: null,
  gem: true,
  origin: "career",
  foundOn: "2033-01-03",
  status: "kept",
  soldFor: null,
};

const sell = { type: "sell-record", findId: "gem" };
const consign = { type: "consign-record", findId: "gem" };
const outcomeOf = (state, action, find = gem) => apply(content, state, action, [find]).value;

describe("a keeper", () => {
  test("pays under the band into savings, once", () => {
    const { state, finds, ledger } = outcomeOf(monday, sell);
    expect(offerFor(content, gem).keeperPays).toBe(12);
    expect([state.savings - monday.savings, state.week.wallet]).toEqual([12, monday.week.wallet]);
    expect(ledger).toMatchObject([{ kind: "keeper", amount: 12 }]);
    expect(finds).toMatchObject([{ status: "sold", soldFor: 12 }]);
    expect([sell, consign].map((action) => refusalCode(state, action, finds))).toEqual([
      "already-sold",
      "already-sold",
    ]);
  });

  test("is not there at night, or in a town with no crates", () => {
    const { id: townId } = view(content, monday).coast.towns.find(({ shopCount }) => shopCount === 0);
    expect(refusalCode(after(monday, { type: "skip-daytime" }), sell, [gem])).toBe("counter-shut");
    expect(refusalCode(career({ townId }), sell, [gem])).toBe("no-keeper");
  });
});

describe("the auction", () => {
  const { state: consigned, finds: lots } = outcomeOf(monday, consign);

  test("holds a lot overnight, pays once, and prints the result", () => {
    expect(consigned.savings).toBe(monday.savings);
    expect([sell, consign].map((action) => refusalCode(consigned, action, lots))).toEqual([
      "at-auction",
      "at-auction",
    ]);
    const outcomes = [];
    const tuesday = hurry(consigned, ({ week }) => week.day === 1);
    hurry(
      consigned,
      ({ week }) => !week,
      ({ outcome }) => outcomes.push(outcome),
    );
    const [{ lot }] = view(content, tuesday).overnight.auction;
    expect(tuesday.totals.money.auction).toBe(lot.proceeds);
    expect(outcomes.flatMap(({ finds }) => finds)).toMatchObject([
      { id: "gem", status: "sold", soldFor: lot.proceeds },
    ]);
  });

  test("takes two lots a week", () => {
    const lotted = (state, id) => outcomeOf(state, { ...consign, findId: id }, { ...gem, id }).state;
    const full = lotted(lotted(monday, "one"), "two");
    expect(refusalCode(full, consign, [gem])).toBe("lots-full");
    expect(
      refusalCode(
        hurry(full, ({ week }) => !week),
        consign,
        [gem],
      ),
    ).toBeUndefined();
  });

  test("refuses a red-ticket find", () => {
    expect(refusalCode(monday, consign, [{ ...gem, gem: false, ticket: { was: 50, percentOff: 25 } }])).toBe(
      "red-ticket",
    );
  });
});

test("a daily's keepsake, and a record that is not theirs, cannot be sold either way", () => {
  for (const action of [sell, consign]) {
    expect(refusalCode(monday, action, [{ ...gem, origin: "daily" }])).toBe("keepsake");
    expect(refusalCode(monday, action, [])).toBe("unknown-record");
  }
});
