import { describe, expect, test } from "vitest";
import { bagWorth } from "../../shared/sale/bag.ts";
import { changeTown, startMarket } from "../../shared/sale/day.ts";
import { saleTally } from "../../shared/sale/docket.ts";
import { planMarket } from "../../shared/sale/plan.ts";
import { worthOf } from "../../shared/sale/record.ts";
import { planTowns } from "../../shared/sale/towns.ts";
import { fills } from "../../shared/sale/wants.ts";
import {
  atCrate,
  bag,
  content,
  Dig,
  HOME,
  lookUp,
  open,
  SALE_DAY,
  START,
  streetPlan,
  WAIT,
  walk,
} from "./dig.ts";

const plan = streetPlan();
const plainIn = (dig) => dig.view.crate.sleeves.filter(({ ticket }) => !ticket);
const gem = plan.stock.find((record) => record.gem);

test("worth is the band's midpoint, rounded, or half the ask with no guide", () => {
  expect(content.sale.stock.bands.map((guide) => worthOf({ guide, ask: 1 }))).toEqual([5, 16, 42, 90]);
  expect(worthOf({ guide: null, ask: 21 })).toBe(11);
});

describe("buying", () => {
  test("a find holds its whole story", () => {
    const dig = new Dig(plan).do(START);
    const { record, price, ticket } = dig.view.here.window;
    expect(dig.do(bag("a-window")).finds).toEqual([
      {
        id: `${plan.tag}-a-window`,
        record,
        guide: { low: 60, high: 120 },
        worth: 90,
        day: SALE_DAY,
        town: "Cape Perhaps",
        shop: "The Stall",
        paid: price,
        ticket,
        gem: false,
      },
    ]);
    expect(dig.context.wallet).toBe(1000 - price);
  });

  test("a purchase may leave the reserve, and not a dollar less", () => {
    const { price } = new Dig(plan).do(START).view.here.window;
    const withCash = (wallet, reserve) =>
      new Dig(plan, { wallet, reserve }).do(START).refusalOf(bag("a-window"));
    expect([withCash(price + 20, 20), withCash(price + 19, 20)]).toEqual([null, "keep-reserve"]);
    expect([withCash(price, 0), withCash(price - 1, 0)]).toEqual([null, "short-of-cash"]);
  });

  test("the bag holds eight, or more with extra slots", () => {
    const ninth = (extraBagSlots) => {
      const dig = atCrate(plan, "a1", { extraBagSlots });
      const [last, ...others] = dig.view.crate.sleeves.slice(0, 9).map(({ id }) => bag(id));
      return dig.do(...others).refusalOf(last);
    };
    expect([ninth(0), ninth(1)]).toEqual(["bag-full", null]);
  });

  test("there are six look-ups a day, and a guide once seen is remembered", () => {
    const dig = atCrate(plan, "a1");
    const [seventh, ...six] = plainIn(dig)
      .slice(0, 7)
      .map(({ id }) => lookUp(id));
    expect(dig.do(...six).refusalOf(seventh)).toBe("no-look-ups");
    const tomorrow = atCrate(plan, "a1", { day: SALE_DAY + 1, market: dig.do(HOME).market });
    expect([tomorrow.refusalOf(seventh), tomorrow.refusalOf(six[0])]).toEqual([null, "guide-known"]);
  });

  test("each impossible action has its own refusal", () => {
    expect(new Dig(plan).refusalOf(open("a1"))).toBe("not-digging");
    const dig = atCrate(plan, "a1").do(bag("a1-1"));
    const refusals = [
      [START, "paper-read"],
      [WAIT, "nothing-to-wait-for"],
      [walk("a"), "already-there"],
      [walk("__proto__"), "unknown-shop"],
      [open("b1"), "unknown-crate"],
      [open("a1"), "crate-in-hand"],
      [bag("a2-1"), "not-in-reach"],
      [bag("a1-1"), "already-bagged"],
      [lookUp("a-window"), "guide-known"],
    ];
    expect(refusals.map(([action]) => [action, dig.refusalOf(action)])).toEqual(refusals);
    expect(dig.do(HOME).refusalOf(HOME)).toBe("not-digging");
  });
});

test("the first record for a line of the want list adds $10, and the whole list $30 more", () => {
  let market = startMarket();
  const bonuses = plan.wants.flatMap((want, day) => {
    const copies = plan.stock.filter(({ record }) => fills(record, want));
    const { crateId } = copies.find((copy) =>
      copies.some((twin) => twin !== copy && twin.crateId === copy.crateId),
    );
    const pair = copies.filter((copy) => copy.crateId === crateId).slice(0, 2);
    const dig = atCrate(plan, crateId, { day, market }).do(...pair.map(({ id }) => bag(id)));
    market = dig.market;
    return dig.events.slice(-2).map(({ bonus }) => bonus);
  });
  expect(bonuses).toEqual([10, 0, 10, 0, 40, 0]);
  const worths = market.bag.map(({ recordId }) => worthOf(plan.stock.find(({ id }) => id === recordId)));
  expect(bagWorth(content, plan, market)).toBe(worths.reduce((a, b) => a + b) + 60);
});

describe("the docket", () => {
  test("it adds up the day from the finds", () => {
    const dig = atCrate(plan, "b1");
    const ticketsInHand = () => dig.view.crate.sleeves.filter(({ ticket }) => ticket).length;
    const tickets = ticketsInHand() + (dig.do(open("b2")) && ticketsInHand());
    const [grail, plain] = dig.do(bag("b-window"), bag(plainIn(dig)[0].id), HOME).finds;
    expect(tickets).toBeGreaterThan(0);
    expect(dig.view.docket).toMatchObject({
      ticketsBought: 1,
      saved: grail.ticket.was - grail.paid,
      spent: grail.paid + plain.paid,
      ticketsLeft: tickets,
      shopsMissed: ["The Far Shop"],
    });
  });

  test("it names a gem flipped past, which is gone by morning", () => {
    const dig = atCrate(plan, gem.crateId).do(HOME);
    expect(dig.view.docket.gemsMissed.map(({ record }) => record)).toContainEqual(gem.record);
    const tomorrow = (market) =>
      atCrate(plan, gem.crateId, { day: SALE_DAY + 1, market }).refusalOf(bag(gem.id));
    expect([tomorrow(dig.market), tomorrow(undefined)]).toEqual(["not-in-reach", null]);
  });

  test("the sale day's tally outlasts the day", () => {
    const monday = new Dig(plan, { day: 0 });
    const sale = atCrate(plan, gem.crateId, { market: monday.market }).do(HOME);
    const sunday = new Dig(plan, { day: 6, market: sale.market });
    const { ticketsLeft, shopsMissed, gemsMissed } = sale.view.docket;
    const tally = { ticketsLeft, shopsMissed: shopsMissed.length, gemsMissed: gemsMissed.length };
    expect([monday, sale, sunday].map(({ market }) => saleTally(content, plan, market))).toEqual([
      null,
      tally,
      tally,
    ]);
  });
});

test("the bag travels to another town, and nothing else does", () => {
  const dig = atCrate(plan, "a1").do(bag("a1-1"), HOME);
  const home = planTowns(content, "coast").find(({ id }) => id === content.sale.homeTownId);
  const market = changeTown(content, plan, dig.market);
  const away = atCrate(planMarket(content, "street", home), "a1", { day: 6, market }).do(bag("a1-1"));
  const [carried, bought] = away.view.bag.finds;
  expect(carried).toEqual(dig.view.bag.finds[0]);
  expect(bought.id).not.toBe(carried.id);
});
