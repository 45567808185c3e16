import { describe, expect, test } from "vitest";
import { walkThirds } from "../../shared/sale/clock.ts";
import { atCrate, bag, content, Dig, HOME, open, SALE_DAY, START, streetPlan, WAIT, walk } from "./dig.ts";

const plan = streetPlan();
const started = (options) => new Dig(plan, options).do(START);
const timeOf = ({ view: { clock } }) => clock.times[clock.now];

describe("the clock", () => {
  test("stalls trade through the 9:00 and 12:30 segments, and record shops through 12:30 and 3:30", () => {
    const { shops, clock } = started().view;
    expect(
      shops.slice(0, 2).map((shop) => [shop.opensAt, shop.lateAt, shop.shutsAt].map((at) => clock.times[at])),
    ).toEqual([
      ["9:00 am", "12:30 pm", "3:30 pm"],
      ["12:30 pm", "3:30 pm", "6:30 pm"],
    ]);
  });

  test("the day starts at the door of the first shop to open", () => {
    const dig = started();
    expect([dig.view.here.shopId, dig.view.here.door, timeOf(dig)]).toEqual(["a", "open", "9:00 am"]);
  });

  test("three crates take a segment, and going back to one is free", () => {
    const dig = started().do(open("a1"), open("a2"), open("a3"));
    expect(timeOf(dig)).toBe("12:30 pm");
    expect(timeOf(dig.do(open("a1")))).toBe("12:30 pm");
  });

  test.each([
    [59, 0],
    [60, 1],
    [179, 1],
    [180, 2],
    [400, 3],
  ])("a walk of %i m takes %i thirds", (xM, thirds) => {
    expect(walkThirds(content.sale, { xM: 0, yM: 0 }, { xM, yM: 0 })).toBe(thirds);
  });

  test("a door that is yet to open shows nothing, and can be waited for", () => {
    const dig = started().do(walk("b"));
    expect(dig.view.here).toMatchObject({ door: "not-yet", waitThirds: 2, crates: [], window: null });
    expect(dig.refusalOf(open("b1"))).toBe("door-not-open");
    expect(dig.refusalOf(bag("b-window"))).toBe("not-in-reach");
    expect(timeOf(dig.do(WAIT))).toBe("12:30 pm");
    expect(dig.view.here.crates).toHaveLength(8);
    expect(dig.refusalOf(bag("b-window"))).toBeNull();
  });

  test("the crate in hand may be finished after the shutter falls, but no other", () => {
    const dig = atCrate(plan, "b1").do(...[2, 3, 4, 5, 6].map((crate) => open(`b${crate}`)));
    expect([dig.view.here.door, timeOf(dig)]).toEqual(["shut", "6:30 pm"]);
    expect(dig.refusalOf(bag(dig.view.crate.sleeves[0].id))).toBeNull();
    expect([open("b1"), open("b7"), walk("c")].map((action) => dig.refusalOf(action))).toEqual([
      "shutter-down",
      "shutter-down",
      "shop-shut",
    ]);
  });

  test("every choice costs the time that the view showed for it", () => {
    const dig = started();
    for (const action of [open("a1"), walk("b"), WAIT, open("b1"), open("b2"), open("b1"), walk("c")]) {
      const { clock, here, shops } = dig.view;
      const shown = {
        "open-crate": here.crates.find(({ id }) => id === action.crateId)?.thirds,
        "walk-to-shop": shops.find(({ id }) => id === action.shopId)?.walk.thirds,
        "wait-for-door": here.waitThirds,
      };
      expect(dig.do(action).view.clock.now - clock.now).toBe(shown[action.type]);
    }
    expect(timeOf(dig)).toBe("4:30 pm");
  });
});

describe("thinning", () => {
  const dawdle = [open("a1"), open("a2"), open("a3")];

  /** The far shop's tickets, counted with the clock held so that every crate can be seen. */
  function ticketsAtFarShop(dig) {
    const inCrates = ["c1", "c2", "c3"].flatMap((crateId) => {
      dig.market = { ...dig.market, today: { ...dig.market.today, crateId } };
      return dig.view.crate.sleeves;
    });
    return [...inCrates, dig.view.here.window].filter((sleeve) => sleeve?.ticket).map(({ id }) => id);
  }

  test("a shop first entered in its last open segment has sold half its red tickets", () => {
    for (const seed of ["one", "two", "three", "four"]) {
      const early = ticketsAtFarShop(new Dig(streetPlan(seed)).do(START, open("a1"), open("a2"), walk("c")));
      const late = ticketsAtFarShop(new Dig(streetPlan(seed)).do(START, ...dawdle, walk("c")));
      expect(early.length).toBeGreaterThan(1);
      expect(late).toHaveLength(Math.ceil(early.length / 2));
      expect(early).toEqual(expect.arrayContaining(late));
    }
  });

  test("the view warns of it before the walk", () => {
    const lateAt = (dig) => dig.view.shops.map(({ walk }) => walk?.late);
    expect(lateAt(started().do(...dawdle))).toEqual([undefined, false, true]);
  });

  test("coming back late to a shop already entered thins nothing", () => {
    const dig = atCrate(plan, "b1").do(walk("a"));
    expect(dig.events.at(-1)).toEqual({ type: "shop-entered", shopId: "a", thinned: false });
  });

  test("an ordinary day has no tickets and no thinning", () => {
    const dig = started({ day: SALE_DAY + 1 }).do(...dawdle, walk("c"));
    expect([dig.view.isSale, dig.market.thinned, ticketsAtFarShop(dig)]).toEqual([false, [], []]);
  });
});

test("always taking the first move reaches the docket, which has none", () => {
  const dig = new Dig(plan);
  expect([dig.moves[0], dig.do(START).moves[0]]).toEqual([START, HOME]);
  expect(dig.do(HOME).moves).toEqual([]);
});
