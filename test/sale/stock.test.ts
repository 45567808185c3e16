import { describe, expect, test } from "vitest";
import { mean, range } from "../../shared/core/lists.ts";
import { offerOn } from "../../shared/sale/offers.ts";
import { paperFor } from "../../shared/sale/paper.ts";
import { worthOf } from "../../shared/sale/record.ts";
import { fills } from "../../shared/sale/wants.ts";
import { content, dailyPlan } from "./dig.ts";

const plans = range(100).map(dailyPlan);
const offers = plans.flatMap((plan) => plan.stock.map((stock) => offerOn(plan, stock, plan.saleDay)));
const crated = offers.filter(({ crateId }) => crateId);
const share = (items, passes) => mean(items.map((item) => Number(Boolean(passes(item)))));

describe("a daily's town", () => {
  test("has a roster of three with a stall and a record shop, on sale on Tuesday or Wednesday", () => {
    for (const { town, sale } of plans) {
      expect(sale.roster).toHaveLength(3);
      expect(new Set(town.shops.map(({ kind }) => kind)).size).toBe(2);
    }
    expect(new Set(plans.map(({ saleDay }) => saleDay))).toEqual(new Set([1, 2]));
  });

  test("gives a stall 2–4 crates and a record shop 3–8, each of sixteen sleeves with different titles", () => {
    const shops = plans.flatMap(({ town }) => town.shops);
    const sizes = (kind) =>
      [...new Set(shops.filter((shop) => shop.kind === kind).map((shop) => shop.crateCount))].sort();
    expect([sizes("stall"), sizes("record-shop")]).toEqual([
      [2, 3, 4],
      [3, 4, 5, 6, 7, 8],
    ]);
    const [{ crates, stock }] = plans;
    const titlesIn = ({ id }) =>
      new Set(stock.filter(({ crateId }) => crateId === id).map(({ record }) => record.title));
    expect(crates.map((crate) => titlesIn(crate).size)).toEqual(crates.map(() => 16));
  });

  test("has a red-ticket grail in each window", () => {
    const windows = offers.filter(({ crateId }) => !crateId);
    expect(windows).toHaveLength(3 * plans.length);
    expect(windows.every(({ ticket, guide }) => ticket && guide.low === 60)).toBe(true);
  });

  test("stocks each line of the want list in one shop alone, a different one each, as the paper hints", () => {
    for (const plan of plans) {
      const stockists = plan.wants.flatMap((want) => [
        ...new Set(plan.stock.filter(({ record }) => fills(record, want)).map(({ shopId }) => shopId)),
      ]);
      expect(stockists).toEqual(paperFor(content, plan, plan.saleDay).hints.map(({ shopId }) => shopId));
      expect(new Set(stockists).size).toBe(3);
    }
  });
});

describe("the stock", () => {
  const listed = crated.filter(({ guide, gem }) => guide && !gem);

  test("falls 24 / 42 / 28 / 6% into the bands, asking in the upper 55% of each", () => {
    for (const band of content.sale.stock.bands) {
      const asks = listed.filter(({ guide }) => guide.low === band.low).map(({ ask }) => ask);
      expect(Math.abs(asks.length / listed.length - band.share)).toBeLessThan(0.02);
      expect(Math.min(...asks)).toBe(Math.ceil(band.low + 0.45 * (band.high - band.low)));
      expect(Math.max(...asks)).toBe(band.high);
    }
  });

  test("is ticketed about one in ten, at about $20 with about $10 saved, and not always a bargain", () => {
    const tickets = crated.filter(({ ticket }) => ticket);
    expect(tickets.length / crated.length).toBeCloseTo(0.1, 1.7);
    expect(Math.abs(mean(tickets.map(({ price }) => price)) - 20)).toBeLessThan(2);
    expect(Math.abs(mean(tickets.map(({ price, ask }) => ask - price)) - 10)).toBeLessThan(2);
    expect(share(tickets, (offer) => offer.price > worthOf(offer))).toBeGreaterThan(0.03);
  });

  test("hides a gem in about one sleeve in seventy, under its band and behind an ordinary price", () => {
    const gems = crated.filter(({ gem }) => gem);
    const ordinaryAsks = new Set(listed.map(({ ask }) => ask));
    expect(Math.abs(crated.length / gems.length - 70)).toBeLessThan(4);
    expect(gems.every(({ ask, guide }) => ask <= guide.low * 0.4 && ordinaryAsks.has(ask))).toBe(true);
  });

  test("bears out the paper's clues: every gem fits one, and most other records neither", () => {
    for (const plan of plans) {
      const { label, fromYear, toYear } = paperFor(content, plan, 0).clues;
      const fits = ({ record }) =>
        record.label === label || (record.year >= fromYear && record.year <= toYear);
      expect(
        share(
          plan.stock.filter(({ gem }) => gem),
          fits,
        ),
      ).toBe(1);
      expect(share(plan.stock, fits)).toBeLessThan(0.4);
    }
  });

  test("leads each crate with the genre on its label", () => {
    const leads = plans.flatMap(({ crates, stock }) =>
      crates.map(({ id, genre }) =>
        share(
          stock.filter(({ crateId }) => crateId === id),
          ({ record }) => record.genre === genre,
        ),
      ),
    );
    expect(mean(leads)).toBeGreaterThan(0.5);
  });

  test("has names with every gap filled, and seldom the same record twice", () => {
    const names = offers.map(({ record }) => `${record.artist}: ${record.title}`);
    expect(names.filter((name) => /[{}]/.test(name))).toEqual([]);
    expect(new Set(names).size / names.length).toBeGreaterThan(0.8);
  });
});
