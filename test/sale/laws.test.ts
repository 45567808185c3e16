import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findOf, offerOn } from "../../shared/sale/offers.ts";
import { planMarket, planMarketOn } from "../../shared/sale/plan.ts";
import { auctionRefusal, keeperOffer } from "../../shared/sale/selling.ts";
import { ticketPrice } from "../../shared/sale/ticket.ts";
import { planTowns } from "../../shared/sale/towns.ts";
import { atCrate, bag, content, SALE_DAY, STREET } from "./dig.ts";

const towns = planTowns(content, "laws").filter(({ shops }) => shops.length > 0);
const week = fc.record({ seed: fc.string({ maxLength: 12 }), town: fc.constantFrom(...towns) });

/** Holds a law over random weeks. The law returns how many marked records it met, and too few is a failure. */
function holds(law, { numRuns = 60, leastMarked = 400 } = {}) {
  let marked = 0;
  const property = fc.property(week, ({ seed, town }) => {
    const plan = planMarket(content, seed, town);
    const offers = plan.stock.map((stock) => offerOn(plan, stock, plan.saleDay));
    marked += law({ seed, town, plan, offers, tickets: offers.filter(({ ticket }) => ticket) });
  });
  fc.assert(property, { numRuns, seed: 2033 });
  expect(marked).toBeGreaterThanOrEqual(leastMarked);
}

const kept = (plan, offer) => ({ ...findOf(plan, offer), origin: "career", status: "kept" });

describe("1. band floor", () => {
  test("a marked price is the markdown rounded down, and never under the band", () => {
    let floored = 0;
    holds(({ tickets }) => {
      for (const { price, ask, guide, ticket } of tickets) {
        const markedDown = Number((BigInt(ask) * BigInt(100 - ticket.percentOff)) / 100n);
        expect(price).toBe(Math.max(guide.low, markedDown));
        expect(price).toBeLessThan(ticket.was);
        floored += Number(markedDown < guide.low);
      }
      return tickets.length;
    });
    expect(floored).toBeGreaterThan(20);
  });

  test.each([
    [50, 35, 25, 32],
    [41, 50, 25, 25],
    [180, 35, 60, 117],
    [90, 30, 2, 63],
    [8, 25, 8, 8],
  ])("$%i at %i per cent off over a floor of $%i is $%i", (ask, percentOff, low, price) => {
    expect(ticketPrice(ask, percentOff, low)).toBe(price);
  });

  test("no guide, or no saving, means no ticket", () => {
    const { stock, tickets } = content.sale;
    const everyAsk = { ...stock, askUpperPercent: 100, noGuideShare: 0.2 };
    const generous = { sale: { ...content.sale, stock: everyAsk, tickets: { ...tickets, share: 1 } } };
    const plan = planMarketOn(generous, "all marked", STREET, SALE_DAY);
    const plain = plan.stock.filter((record) => !record.gem && !offerOn(plan, record, SALE_DAY).ticket);
    const unsaved = plain.filter(({ guide }) => guide);
    expect(plain.filter(({ guide }) => !guide)).toEqual(plan.stock.filter(({ guide }) => !guide));
    expect(unsaved.length).toBeGreaterThan(5);
    expect(unsaved.map(({ ask }) => ask)).toEqual(unsaved.map(({ guide }) => guide.low));
  });
});

test("2. no pump: a keeper pays at least $1 less than any record but a gem cost", () => {
  let gemsThatGain = 0;
  holds(({ plan, offers, tickets }) => {
    const gains = offers.filter((offer) => keeperOffer(content, findOf(plan, offer)) >= offer.price);
    expect(gains.filter(({ gem }) => !gem)).toEqual([]);
    gemsThatGain += gains.length;
    return tickets.length;
  });
  expect(gemsThatGain).toBeGreaterThan(50);
});

test("3. provenance: the auction refuses a red-ticket find, and takes an unmarked one from the same shop", () => {
  holds(({ plan, offers, tickets }) => {
    for (const marked of tickets) {
      const plain = offers.find(({ shopId, ticket, guide }) => shopId === marked.shopId && !ticket && guide);
      expect(auctionRefusal(content, kept(plan, marked)).code).toBe("red-ticket");
      expect(auctionRefusal(content, kept(plan, plain))).toBeNull();
    }
    return tickets.length;
  });
});

test("4. gems: no record is both a gem and ticketed", () => {
  let gemsOnRoster = 0;
  holds(({ plan, offers, tickets }) => {
    expect(tickets.filter(({ gem }) => gem)).toEqual([]);
    const onRoster = plan.sale.roster.map(({ shopId }) => shopId);
    gemsOnRoster += offers.filter(({ gem, shopId }) => gem && onRoster.includes(shopId)).length;
    return tickets.length;
  });
  expect(gemsOnRoster).toBeGreaterThan(60);
});

test("5. identity: buying one record changes no other's ticket, thinned or not", () => {
  const law = ({ plan }) => {
    const { shopId } = plan.sale.roster[0];
    let marked = 0;
    for (const thinned of [[], [shopId]]) {
      const dig = atCrate(plan, `${shopId}1`);
      dig.market = { ...dig.market, thinned };
      const prices = () => dig.view.crate.sleeves.map(({ id, price, ticket }) => ({ id, price, ticket }));
      const before = prices();
      for (const { id } of [before[0], ...before.slice(1).filter(({ ticket }) => ticket)]) {
        dig.do(bag(id));
        expect(prices()).toEqual(before);
      }
      marked += before.filter(({ ticket }) => ticket).length;
    }
    return marked;
  };
  holds(law, { leastMarked: 100 });
});

describe("6. determinism", () => {
  test("the same seed, town and day give the same roster and tickets, and another day other tickets", () => {
    holds(({ seed, town, plan, tickets }) => {
      expect(planMarketOn(content, seed, town, plan.saleDay).sale).toEqual(plan.sale);
      const nextDay = planMarketOn(content, seed, town, (plan.saleDay + 1) % 7);
      expect(nextDay.sale.tickets).not.toEqual(plan.sale.tickets);
      return tickets.length;
    });
  });

  test("with the sale off, the stock is identical but for the tickets", () => {
    holds(({ seed, town, plan, tickets }) => {
      const saleOff = planMarketOn(content, seed, town, null);
      expect(JSON.stringify(saleOff)).toBe(JSON.stringify({ ...plan, saleDay: null, sale: null }));
      return tickets.length;
    });
  });

  test("more tickets move neither the calendar, the roster nor the tickets already written", () => {
    const doubled = { sale: { ...content.sale, tickets: { ...content.sale.tickets, share: 0.2 } } };
    holds(({ seed, town, plan, tickets }) => {
      const { sale } = planMarket(doubled, seed, town);
      expect([sale.day, sale.roster]).toEqual([plan.sale.day, plan.sale.roster]);
      expect(sale.tickets.map(({ recordId }) => recordId)).toEqual(
        expect.arrayContaining(tickets.map(({ id }) => id)),
      );
      return tickets.length;
    });
  });
});
