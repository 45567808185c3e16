import { describe, expect, test } from "vitest";
import { makeDigger } from "../../shared/bots/sale/digger.ts";
import { mean, range } from "../../shared/core/lists.ts";
import { startMarket } from "../../shared/sale/day.ts";
import { reviewMarket } from "../../shared/sale/docket.ts";
import { offersSeen } from "../../shared/sale/offers.ts";
import { planMarket } from "../../shared/sale/plan.ts";
import { worthOf } from "../../shared/sale/record.ts";
import { planTowns } from "../../shared/sale/towns.ts";
import { atCrate, botDig, content, Dig, dailyPlan, HOME } from "./dig.ts";

// A small sample. `lab depth` holds the same targets on 200 whole dailies.
const days = (profileId, options) =>
  range(30).map((seed) => botDig(seed, profileId, { wallet: 110 + ((seed * 37) % 121), ...options }));
const meanGain = (played) => mean(played.map(({ gain }) => gain));

describe("digger bots, with $110–230 on the day", () => {
  const [weak, median, strong] = ["weak", "median", "strong"].map((profileId) => days(profileId));

  test("gain at least 15% more for each step of skill, and for reading the paper", () => {
    expect(meanGain(strong) / meanGain(median)).toBeGreaterThan(1.15);
    expect(meanGain(median) / meanGain(weak)).toBeGreaterThan(1.15);
    expect(meanGain(median) / meanGain(days("median", { readsPaper: false }))).toBeGreaterThan(1.15);
  });

  test("keep back tonight's rig, so that cash limits the bag as a deep wallet does not", () => {
    expect(Math.min(...median.map(({ dig }) => dig.context.wallet))).toBe(60);
    expect(mean(median.map(({ shortOfCash }) => Number(shortOfCash)))).toBeGreaterThan(0.4);
    expect(range(10).some((seed) => botDig(seed, "median", { wallet: 2000 }).shortOfCash)).toBe(false);
  });
});

test("a digger gets through a week in any town on legal moves", () => {
  for (const [index, town] of planTowns(content, "tour").entries()) {
    const plan = planMarket(content, "week", town);
    const bot = makeDigger(content, ["weak", "median", "strong"][index % 3], "tour");
    let market = startMarket();
    for (const day of range(7)) {
      const dig = new Dig(plan, { day, market, wallet: 120 });
      for (let turn = 0; turn < 60 && dig.market.today.phase !== "docket"; turn++) dig.do(bot(dig.view));
      expect(dig.market.today.phase).toBe("docket");
      market = dig.market;
    }
  }
});

describe("the review's best bag", () => {
  test("fits the cash and the bag, and is never worse than the bag carried out", () => {
    const reviews = range(8).map((seed) => {
      const { dig, gain } = botDig(seed, "median", { wallet: 150 });
      const review = reviewMarket(content, dig.context.plan, dig.market, { cash: 130, extraBagSlots: 0 });
      expect(review.gain).toBe(gain);
      expect(review.best.spent).toBeLessThanOrEqual(130);
      expect(review.best.finds.length).toBeLessThanOrEqual(8);
      return review.best.gain - gain;
    });
    expect(Math.min(...reviews)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...reviews)).toBeGreaterThan(0);
  });

  test("gains as much as the best of all the bags that one crate could fill", () => {
    for (const seed of range(10)) {
      const plan = { ...dailyPlan(seed), wants: [] };
      const { market } = atCrate(plan, "a1").do(HOME);
      const bargains = offersSeen(plan, market, market.today).filter((offer) => worthOf(offer) > offer.price);
      const gains = range(2 ** bargains.length).map((bits) => {
        const picks = bargains.filter((_, place) => bits & (1 << place));
        const spent = picks.reduce((total, { price }) => total + price, 0);
        return spent > 80 ? 0 : picks.reduce((total, offer) => total + worthOf(offer), 0) - spent;
      });
      expect(reviewMarket(content, plan, market, { cash: 80, extraBagSlots: 0 }).best.gain).toBe(
        Math.max(...gains),
      );
    }
  });
});
