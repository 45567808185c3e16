import { describe, expect, test } from "vitest";
import { mean, range } from "../../shared/core/lists.ts";
import { findOf, offerOn } from "../../shared/sale/offers.ts";
import { FreshFind } from "../../shared/sale/schema/record.ts";
import { openSealedCrate } from "../../shared/sale/sealed.ts";
import { auctionLot, auctionRefusal, keeperOffer, keeperRefusal } from "../../shared/sale/selling.ts";
import { content, dailyPlan } from "./dig.ts";

const atFullPrice = range(60)
  .map(dailyPlan)
  .flatMap((plan) => plan.stock.map((stock) => findOf(plan, offerOn(plan, stock, 0))))
  .filter(({ guide }) => guide);

test("a keeper pays half the band's low, or half what was paid with no guide", () => {
  expect(content.sale.stock.bands.map((guide) => keeperOffer(content, { guide, paid: 99 }))).toEqual([
    1, 4, 12, 30,
  ]);
  expect(keeperOffer(content, { guide: null, paid: 21 })).toBe(10);
});

test.each([
  [{}, undefined, undefined],
  [{ origin: "sealed" }, undefined, undefined],
  [{ origin: "daily" }, "keepsake", "keepsake"],
  [{ status: "sold" }, "already-sold", "already-sold"],
  [{ status: "at-auction" }, "at-auction", "at-auction"],
  [{ guide: null }, undefined, "no-guide"],
  [{ ticket: { was: 50, percentOff: 35 } }, undefined, "red-ticket"],
])("a find with %j meets %s from a keeper and %s from the auction", (changes, keeper, auction) => {
  const find = { ...atFullPrice[0], origin: "career", status: "kept", ...changes };
  expect([keeperRefusal(content, find)?.code, auctionRefusal(content, find)?.code]).toEqual([
    keeper,
    auction,
  ]);
});

describe("over 10,000 lots", () => {
  const sell = (finds) => finds.map((find) => ({ ...find, ...auctionLot(content, "week", find) }));
  const lots = sell(atFullPrice.filter(({ gem }) => !gem).slice(0, 10_000));
  const meanGain = (sold) => mean(sold.map(({ proceeds, paid }) => proceeds - paid));

  test("bidding wars are near 12%", () => {
    expect(lots).toHaveLength(10_000);
    expect(Math.abs(mean(lots.map(({ biddingWar }) => Number(biddingWar))) - 0.12)).toBeLessThan(0.01);
  });

  test("the hammer falls within the band, or at 1.5 to 2 times such a price in a war", () => {
    const isFair = ({ hammer, biddingWar, guide: { low, high } }) =>
      biddingWar ? hammer >= Math.floor(low * 1.5) && hammer <= high * 2 : hammer >= low && hammer <= high;
    expect(lots.filter((lot) => !isFair(lot))).toEqual([]);
  });

  test("ordinary stock loses in every band, even bought at the band's lowest ask", () => {
    for (const { low } of content.sale.stock.bands) {
      const inBand = lots.filter(({ guide }) => guide.low === low);
      expect(mean(inBand.map(({ proceeds }) => proceeds))).toBeLessThan(
        Math.min(...inBand.map(({ paid }) => paid)),
      );
    }
    expect(meanGain(lots)).toBeLessThan(-5);
  });

  test("gems gain", () => {
    const gems = sell(atFullPrice.filter(({ gem }) => gem));
    expect(gems.length).toBeGreaterThan(100);
    expect(gems.filter(({ proceeds, paid }) => proceeds <= paid)).toEqual([]);
  });
});

test("a sealed crate holds its own port's pressings, worth more the further they came", () => {
  const worths = ["moon", "mars", "ceres", "jupiter"].map((port) => {
    const finds = range(100).flatMap((seed) => openSealedCrate(content, `${seed}`, port));
    expect(new Set(finds.map(({ id }) => id)).size).toBe(500);
    expect(new Set(finds.map(({ record }) => record.genre)).size).toBe(1);
    expect(content.sale.records.genres.map(({ name }) => name)).not.toContain(finds[0].record.genre);
    return mean(
      FreshFind.array()
        .parse(finds)
        .map(({ worth }) => worth),
    );
  });
  expect(worths).toEqual(worths.toSorted((a, b) => a - b));
});
