import { describe, expect, it } from "vitest";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { sum } from "../../shared/core/lists.ts";
import { isFinished, moves } from "../../shared/game/play.ts";
import { bestRigsOf } from "../../shared/game/review/best.ts";
import { differenceOf } from "../../shared/game/review/difference.ts";
import { markFor, reviewWeek } from "../../shared/game/review/review.ts";
import { Review } from "../../shared/game/review/schema.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { viewWeek } from "../../shared/game/week/view.ts";
import { expectedEarnings } from "../../shared/rigging/expectation.ts";
import { after, classicDaily, daily, hurry } from "../support/games.ts";

const monday = classicDaily();
const benchmark = { par: 600, bestRigs: bestRigsOf(content, monday.plan) };
const played = playWeek(content, monday, "weak", "review");
const review = reviewWeek(content, played, benchmark);

function alone(night, fields = {}) {
  return { ...startWeek(content, monday.plan, { mode: "practice", onlyNight: night }), ...fields };
}

function reviewAlone(start, ...actions) {
  return reviewWeek(content, hurry(after(start, ...actions), isFinished), benchmark).nights[0];
}

function withPlan(week, change) {
  return { ...week, plan: { ...week.plan, jobs: week.plan.jobs.map(change) } };
}

describe("a week's review", () => {
  it("is plain JSON that fits its schema", () => {
    expect(Review.parse(JSON.parse(JSON.stringify(review)))).toEqual(review);
  });

  it("splits each night's gap from the best rig into skill and luck, to the dollar", () => {
    expect(review.nights.map(({ best, givenUp, luck }) => best.pay - givenUp + luck)).toEqual(
      played.nights.map(({ invoice }) => invoice.pay - invoice.spent),
    );
    expect(review.nights.every(({ givenUp }) => givenUp >= 0)).toBe(true);
    expect(review.givenUp).toBeGreaterThan(0);
  });

  it("holds a best bag at least as good as the player's, which leaves that night's rig paid for", () => {
    const { saleDay } = monday.plan.market;
    const morning = played.nights[saleDay - 1].invoice.wallet;
    expect(review.sale.best.gain).toBeGreaterThanOrEqual(review.sale.gain);
    expect(review.sale.best.finds.length).toBeGreaterThan(0);
    expect(morning - review.sale.best.spent).toBeGreaterThanOrEqual(played.nights[saleDay].invoice.spent);
  });

  it("counts the nights that going broke cancelled as pay given up", () => {
    const broke = { ...played, broke: true, nights: played.nights.slice(0, 3) };
    const { cancelled, givenUp, nights } = reviewWeek(content, broke, benchmark);
    const [, , , thursday, friday] = benchmark.bestRigs;
    expect(cancelled).toBe(2);
    expect(givenUp).toBe(
      nights[0].givenUp + nights[1].givenUp + nights[2].givenUp + thursday.pay + friday.pay,
    );
  });
});

describe("a Standard week's review", () => {
  const start = daily();
  const week = playWeek(content, start, "median", "review");
  const standard = reviewWeek(content, week, { par: 1500, bestRigs: bestRigsOf(content, start.plan) });

  it("fits its schema, and tells the week's title and each night's story", () => {
    expect(Review.parse(JSON.parse(JSON.stringify(standard)))).toEqual(standard);
    expect(standard.title).toBe(start.plan.title);
    expect(standard.nights.map(({ story }) => story.site)).toEqual(
      week.nights.map(({ story }) => story.site),
    );
  });

  it("splits each night's gap into skill and luck, on the sheet that its tracks had bent", () => {
    for (const [index, { best, givenUp, luck, sheet }] of standard.nights.entries()) {
      const { invoice, story } = week.nights[index];
      expect(best.pay - givenUp + luck).toBe(invoice.pay - invoice.spent);
      expect(sheet.tracks?.map(({ id }) => id) ?? []).toEqual(story.tracks);
    }
    expect(standard.nights.some(({ sheet }) => sheet.tracks)).toBe(true);
  });
});

describe("a night's review", () => {
  const lockInBest = (night) => ({ type: "lock-in", rig: benchmark.bestRigs[night - 1].rig });

  it("gives the day's best rig the best mark, with nothing given up", () => {
    const night = reviewAlone(alone(1), lockInBest(1));
    expect(night).toMatchObject({
      givenUp: 0,
      mark: "best",
      limit: null,
      difference: content.review.lines.same,
    });
  });

  it("judges skill by the forecast alone: a wilder storm changes only the luck", () => {
    const wilder = withPlan(alone(4), (job) => {
      const values = { ...job.secret.storm.values, firstGustMs: 70, secondGustMs: 70 };
      return { ...job, secret: { ...job.secret, storm: { ...job.secret.storm, values } } };
    });
    const [fair, foul] = [alone(4), wilder].map((start) => reviewAlone(start, lockInBest(4)));
    expect([foul.yours, foul.best, foul.givenUp]).toEqual([fair.yours, fair.best, fair.givenUp]);
    expect(foul.luck).toBeLessThan(fair.luck);
  });

  it("compares a short wallet with a rig that it could pay for, and says so", () => {
    const night = reviewAlone(alone(4, { float: 25, wallet: 25 }));
    expect(benchmark.bestRigs[3].cost).toBeGreaterThan(25);
    expect(night.best.cost).toBeLessThanOrEqual(25);
    expect(night.limit).toContain("You had $25");
  });

  it("compares a short van with a rig that it had the fittings for, and says so", () => {
    const { fitting } = benchmark.bestRigs[1].rig.corners.find((corner) => corner.fitting !== "carabiner");
    const short = withPlan(alone(2), (job) => ({
      ...job,
      rules: { ...job.rules, weeklyStock: { [fitting]: 0 } },
    }));
    const night = reviewAlone(short);
    expect(night.best.rig.corners.map((corner) => corner.fitting)).not.toContain(fitting);
    expect(night.limit).toBe(content.review.lines["limit-stock"]);
  });

  it("says how much of the luck was the player's own call at the lull", () => {
    const answer = (kind, overtime) => ({ type: "lull", move: { kind }, overtime });
    const ridden = reviewAlone(alone(2), lockInBest(2), answer("ride", benchmark.bestRigs[1].overtime));
    const cut = reviewAlone(alone(2), lockInBest(2), answer("cut", false));
    expect(ridden.lull).toBeNull();
    expect(cut.lull).toContain(`$${ridden.actual - cut.actual} less`);
  });

  it("needs no benchmark", () => {
    const week = hurry(alone(1), isFinished);
    expect(reviewWeek(content, week, { par: null, bestRigs: [] })).toEqual(
      reviewWeek(content, week, benchmark),
    );
  });

  it.each([
    [true, 3, "best"],
    [true, 4, "close"],
    [true, 12, "close"],
    [true, 30, "fair"],
    [true, 31, "rough"],
    [false, 0, "lost"],
  ])("marks won: %s with $%i given up as %s", (won, givenUp, mark) => {
    expect(markFor(content.review.within, won, givenUp)).toBe(mark);
  });
});

describe("the sentence on what differed", () => {
  const { sheet } = viewWeek(content, monday).night;
  const rigOn = (anchors, fields = {}) => ({
    ...moves(content, monday).find(({ type }) => type === "lock-in").rig,
    tension: "firm",
    corners: [...anchors].map((anchor) => ({ anchor, high: false, fitting: "shackle" })),
    ...fields,
  });
  const yours = { rig: rigOn("ABCD"), cost: 60, pay: 50, overtime: false, holdChance: 0.5, health: 80 };
  const even = { fee: 30, garden: 30, site: 10, overtime: 0, hardware: -20, winChance: 0.25 };
  const against = (fields, gains, words = content.review) => {
    const best = { ...yours, pay: 90, rig: rigOn("ABCE"), ...fields };
    return differenceOf(
      { ...content, review: words },
      {
        sheet,
        yours,
        best,
        earnings: { yours: even, best: { ...even, ...gains } },
      },
    );
  };

  it("names the anchors and the tension, and the line of the invoice that gains most", () => {
    const best = { rig: rigOn("ABFE", { tension: "slack" }), health: 82 };
    expect(against(best, { fee: 65, garden: 35, winChance: 1 })).toBe(
      "The best rig ties to E and F instead of C and D, and runs slack rather than firm. " +
        "It wins 100% of the storms forecast, and yours 25%.",
    );
  });

  it.each([
    [{ cost: 20 }, { hardware: 20 }, /spends \$40 less on fittings. You paid for steel/],
    [{ holdChance: 1 }, { hardware: 20 }, /all four corners in 100% .* yours in 50%/],
    [{}, { site: 50 }, /breaks less of theirs, which is worth about \$40/],
    [{ health: 99 }, { garden: 70 }, /garden at about 99, to your 80/],
    [{ overtime: true }, { overtime: 30 }, /take the overtime/],
    [{ pay: 56 }, { fee: 32, garden: 32, site: 12 }, /a little better all round/],
  ])("gives the reason for %o with %o", (fields, gains, words) => {
    expect(against(fields, gains)).toMatch(words);
  });

  it("never calls a wide gap little, even in an edition with no words for its reason", () => {
    expect(against({}, { fee: 40, garden: 39, site: 21, overtime: 10 })).toMatch(/breaks less/);
    const older = { ...content.review, reasons: undefined };
    expect(against({}, { site: 50 }, older)).toBe("The best rig ties to E instead of D.");
  });

  it("rests on amounts that add up to a rig's expected pay", () => {
    for (const { sheet, yours } of review.nights) {
      const { winChance: _, ...amounts } = expectedEarnings(
        content,
        sheet,
        yours.rig,
        Number(yours.overtime),
      );
      expect(Math.abs(sum(Object.values(amounts)) - yours.pay)).toBeLessThanOrEqual(0.5);
    }
  });
});
