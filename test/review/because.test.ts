import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { becauseOf } from "../../shared/game/review/because.ts";
import { judge } from "../../shared/game/review/best.ts";
import { reviewNight } from "../../shared/game/review/review.ts";
import { expectedEarnings } from "../../shared/rigging/expectation.ts";
import { sheetFor } from "../../shared/rigging/sheet.ts";
import { exactly, gusts, lockIn, lull, nightAfter, scene, square } from "../rigging/yard.ts";

const STAKES = { pots: [30, 90, 210], potKept: 0, foresight: false, moves: 1, extraCover: 0.7 };
const SQUALLS = [22, 26, 30].map((ms) => ({ low: ms - 4, high: ms + 4 }));
const { deckLines, deckWithin, within } = content.review;

/** The test yard as a job from the deck, so that no figure of the real deck's decides a test. */
function deckScene({ forecast = {}, posting = {}, pots = [], turn, ...rest } = {}) {
  const context = scene({
    ...rest,
    forecast: { traits: ["lull", "falls", "ladder"], squallsMs: SQUALLS, ...forecast },
    posting: { stakes: { ...STAKES, pots }, ...posting },
  });
  const { secret } = context.job;
  const storm = { ...secret.storm, laterSquallsMs: [20, 20] };
  return { ...context, job: { ...context.job, secret: { ...secret, storm, turn } } };
}

function reason(context, yourRig, bestRig) {
  const sheet = sheetFor(content, context);
  const [yours, best] = [yourRig, bestRig].map((rig) => judge(content, sheet, rig));
  expect(best.pay).toBeGreaterThan(yours.pay);
  const earningsOf = ({ rig, squalls }) => expectedEarnings(content, sheet, rig, squalls);
  const earnings = { yours: earningsOf(yours), best: earningsOf(best) };
  return becauseOf(content, deckLines, { sheet, yours, best, earnings });
}

const movedTo = (anchor, rig = square()) => ({
  ...rig,
  corners: rig.corners.map((corner) => (corner.anchor === "C" ? { ...corner, anchor } : corner)),
});
const bonus = (name, per, pay) => ({
  id: name,
  name,
  genre: "",
  blurb: "",
  bends: [{ effect: "bonus", per, pay }],
});
const CAKE = { id: "cake", name: "cake", x: 8.4, y: 7, pay: 60 };

describe("the reason why the best rig pays", () => {
  const downpour = { storm: gusts(8), forecast: { rain: 3, slant: 0 } };

  test("is the pond, where a flat sail would have sunk under it", () => {
    const flat = square({ highs: "", fitting: "carabiner" });
    expect(reason(deckScene(downpour), flat, square({ highs: "C", fitting: "carabiner" }))).toMatch(
      /^That sheds the pond, which keeps all four corners/,
    );
  });

  test("names the one change of two that sheds it, and what that leaves room for", () => {
    const context = deckScene({ ...downpour, yard: { extras: [CAKE] } });
    expect(
      reason(
        context,
        square({ highs: "", tension: "slack" }),
        movedTo("F", square({ highs: "A", tension: "slack" })),
      ),
    ).toMatch(/^Raising A sheds the pond, which leaves room for the cake\.$/);
  });

  test("claims no easing where the best rig only reaches further", () => {
    const context = deckScene({ storm: gusts(8), forecast: { rain: 0, slant: 0 }, yard: { extras: [CAKE] } });
    expect(reason(context, square(), movedTo("F"))).toBe("That brings the cake under the shelter.");
  });

  test("blames the anchor or the fitting, whichever would go first", () => {
    const rotten = deckScene({ anchors: { C: { ratingKn: exactly(0.5) } }, storm: gusts(14) });
    expect(reason(rotten, square(), movedTo("F"))).toMatch(
      /^Your weak link was steel post C\. Doing without/,
    );
    expect(
      reason(deckScene({ storm: gusts(24) }), square({ fittings: { B: "carabiner" } }), square()),
    ).toMatch(/^Your weak link was the fitting on steel post B\./);
  });

  test("speaks of more squalls only where the best rig stays for more", () => {
    const ladder = (ms) =>
      deckScene({
        pots: STAKES.pots,
        storm: gusts(12),
        forecast: { squallsMs: ms.map(([low, high]) => ({ low, high })) },
      });
    const rigs = [square({ fitting: "carabiner" }), square()];
    const [mild, wild] = [
      [10, 12],
      [21, 22],
    ];
    expect(reason(ladder([mild, mild, wild]), ...rigs)).toContain("in hand for 3 squalls to your 2");
    expect(reason(ladder([mild, mild, [10, 22]]), ...rigs)).toContain("betters the odds in overtime");
  });

  test("names only the tracks that pay the best rig more, and what it gives up for them", () => {
    const tracks = [bonus("Safety Pins", "corners-on-carabiners", 40), bonus("Green Green", "health", 1)];
    const context = deckScene({
      storm: gusts(8),
      forecast: { rain: 0, slant: 0 },
      posting: { tracks },
      yard: { extras: [CAKE] },
    });
    expect(reason(context, movedTo("F"), square({ fitting: "carabiner" }))).toBe(
      "That plays to Safety Pins, for about $160 more. It lets about $60 of extras go to do it.",
    );
  });

  test("says so when the steel was simply not needed", () => {
    expect(reason(deckScene({ storm: gusts(8) }), square(), square({ fitting: "carabiner" }))).toBe(
      content.review.lines["why-cheaper"],
    );
  });
});

describe("a night from the deck", () => {
  const calm = { storm: gusts(10), forecast: { rain: 0, slant: 0 } };
  const reviewOf = (context, ...actions) =>
    reviewNight(content, context, nightAfter(context, lockIn(), ...actions).result, undefined);

  test("sets the turn's part in the luck apart from the player's own", () => {
    const turned = deckScene({ ...calm, turn: { kind: "branch", towardDeg: 45 } });
    const [plain, ridden] = [deckScene(calm), turned].map((context) => reviewOf(context, lull()));
    const cut = reviewOf(turned, lull({ kind: "cut" }));
    const turnCost = `Ridden out, the turn at the lull would have cost $${plain.actual - ridden.actual}.`;
    expect([plain.lull, ridden.lull]).toEqual([null, turnCost]);
    expect(cut.lull).toContain(
      `${turnCost} Your calls after lock-in made $${Math.abs(cut.actual - ridden.actual)}`,
    );
    expect([ridden.yours, ridden.best]).toEqual([plain.yours, plain.best]);
  });

  test("has survived its overtime only if no squall took a corner, whatever is left of the pot", () => {
    const stakes = { ...STAKES, potKept: 0.5 };
    const context = deckScene({ ...calm, storm: { ...gusts(10), squallGustMs: 10 }, posting: { stakes } });
    context.job.secret.storm.laterSquallsMs = [90, 90];
    const ladder = [lull({ kind: "ride" }, { ladder: true }), { type: "stay" }];
    expect(reviewOf(context, ...ladder, { type: "bank" }).overtimeSurvived).toBe(true);
    expect(reviewOf(context, ...ladder, { type: "stay" }).overtimeSurvived).toBe(false);
  });

  test("is marked by wider limits than a Classic one", () => {
    const context = deckScene(calm);
    const result = nightAfter(context, lockIn(), lull()).result;
    const { givenUp } = reviewNight(content, context, result, undefined);
    const review = { ...content.review, deckWithin: { ...deckWithin, best: givenUp } };
    expect(givenUp).toBeGreaterThan(within.best);
    expect(reviewNight({ ...content, review }, context, result, undefined).mark).toBe("best");
  });
});
