import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { applyNight } from "../../shared/rigging/night/apply.ts";
import { nightMoves } from "../../shared/rigging/night/moves.ts";
import { marginOf, pullFor } from "../../shared/rigging/preview/margin.ts";
import { Night, NightView } from "../../shared/rigging/schema/night.ts";
import { NightAction } from "../../shared/rigging/schema/rig.ts";
import {
  exactly,
  gusts,
  lockIn,
  lull,
  nightAfter,
  OVERTIME,
  peakKn,
  played,
  pull,
  refusalOf,
  scene,
  square,
  viewAfter,
  week,
} from "./yard.ts";

const DOUBTFUL = { ratingKn: { low: 1.5, high: 7 }, doubt: { clue: "Rust.", soundChance: 0.5 } };
const doubting = (fields = {}) =>
  scene({ anchors: { A: DOUBTFUL, B: DOUBTFUL }, ratingsKn: { A: 6.8, B: 6.6 }, ...fields });
const inspect = (anchor) => ({ type: "inspect", anchor });
const onAnchors = (ids) => ({
  ...square(),
  corners: [...ids].map((anchor) => ({ anchor, high: false, fitting: "shackle" })),
});
const FIVE_PULLS = Array(5).fill(pull());
const weakA = square({ fittings: { A: "carabiner" } });
const refit = (anchor, fitting = "rated", fields = {}) => lull({ kind: "refit", anchor, fitting }, fields);

describe("a test pull", () => {
  test("brackets the load that comes, and costs nothing", () => {
    const { pulls, cash, pullsLeft } = viewAfter(scene(), pull());
    expect([cash, pullsLeft]).toEqual([200, 4]);
    pulls[0].corners.forEach(({ loadKn }, corner) => {
      const { anchor } = pulls[0].rig.corners[corner];
      expect(peakKn(played(scene()), anchor)).toBeGreaterThan(loadKn.low);
      expect(peakKn(played(scene()), anchor)).toBeLessThan(loadKn.high);
    });
  });

  test("holds good when a fitting changes, and not when the tension does", () => {
    const { sheet, pulls } = viewAfter(scene(), pull());
    const words = (rig) => marginOf(sheet, pullFor(sheet, pulls, rig), rig, rig.corners[0]).word;
    expect([words(square()), words(weakA)]).toEqual(["safe", "over"]);
    expect(pullFor(sheet, pulls, square({ tension: "slack" }))).toBeNull();
  });

  test("has no limit on night 1 or in practice", () => {
    expect(viewAfter({ ...scene(), job: week()[0] }).pullsLeft).toBeNull();
    expect(viewAfter(scene({ freePulls: true }), ...FIVE_PULLS, pull()).pulls).toHaveLength(5);
  });
});

test("an inspection costs a pull and shows the true rating for the rest of the week", () => {
  const view = viewAfter(doubting(), inspect("A"));
  expect(view).toMatchObject({ pullsLeft: 4, canInspect: false });
  expect(view.sheet.yard.anchors[0]).toMatchObject({ ratingKn: exactly(6.8), doubt: null });
  const { result } = viewAfter(doubting(), inspect("A"), lockIn(), lull());
  const [a, b] = viewAfter(doubting({ past: [result] })).sheet.yard.anchors;
  expect([a.ratingKn, b.ratingKn]).toEqual([exactly(6.8), DOUBTFUL.ratingKn]);
});

test("corners may come in any order", () => {
  const [a, b, c, d] = square().corners;
  expect(played(scene(), { ...square(), corners: [c, a, d, b] }).result.invoice).toEqual(
    played(scene()).result.invoice,
  );
});

test("the last rig in this yard is offered again, and one from another yard is not", () => {
  const { result } = played(scene());
  expect(viewAfter(scene({ past: [result] })).lastRig).toEqual(result.rig);
  expect(viewAfter(scene({ past: [{ ...result, yardId: "elsewhere" }] })).lastRig).toBeNull();
});

describe("the lull", () => {
  test("shows the storm so far, and a narrower forecast that still holds the truth", () => {
    const { timeline, sheet, phase } = viewAfter(scene(), lockIn());
    const { low, high } = sheet.forecast.odds.secondGustMs;
    expect([phase, timeline.frames.length]).toEqual(["lull", timeline.lullStep]);
    expect(played(scene()).timeline.frames.slice(0, timeline.lullStep)).toEqual(timeline.frames);
    expect(high - low).toBeLessThan(2);
    expect(low <= 20 && high >= 20).toBe(true);
  });

  test("a refit puts a blown corner back", () => {
    expect(played(scene(), weakA).result.cornersHeld).toBe(3);
    expect(played(scene(), weakA, refit("A", "rated", { overtime: true })).result).toMatchObject({
      cornersHeld: 4,
      invoice: { overtime: 30 },
    });
  });

  test("easing the tension can save a corner from the second blow", () => {
    const context = scene({ storm: { firstGustMs: 16, secondGustMs: 26 } });
    const rig = square({ fitting: "shackle", tension: "tight" });
    expect(played(context, rig).result.cornersHeld).toBeLessThan(4);
    expect(played(context, rig, lull({ kind: "tension", tension: "slack" })).result.cornersHeld).toBe(4);
  });

  test("cutting down loses the night and bares the bed, but saves the hardware and the site", () => {
    const fascia = { ratingKn: exactly(3), collateral: { name: "gutter", cost: 60 } };
    const context = scene({ anchors: { A: fascia }, storm: { secondGustMs: 30 } });
    expect(played(context).result.invoice.collateral).toBe(60);
    const { result } = played(context, square(), lull({ kind: "cut" }));
    expect(result).toMatchObject({
      won: false,
      cause: "cut",
      invoice: { fee: 20, refund: 60, collateral: 0 },
    });
    expect(result.health).toBeLessThan(played(scene()).result.health - 30);
  });

  test("overtime pays if all four corners last, and what breaks in it counts", () => {
    expect(played(scene(), square(), OVERTIME).result.invoice.overtime).toBe(30);
    const [context, rig] = [scene({ storm: { squallGustMs: 28 } }), square({ fitting: "shackle" })];
    expect(played(context, rig).result).toMatchObject({ won: true, invoice: { overtime: 0 } });
    expect(played(context, rig, OVERTIME).result).toMatchObject({
      won: false,
      cause: "overtime",
      invoice: { overtime: 0 },
    });
  });
});

describe("refusals", () => {
  const torn = scene({ anchors: { A: { ratingKn: exactly(1) } } });
  const ownTension = {
    ...square(),
    corners: square().corners.map((corner) => ({ ...corner, tension: "slack" })),
  };

  test.each([
    ["unknown-anchor", scene(), [lockIn(onAnchors("ABCZ"))]],
    ["unknown-anchor", scene(), [inspect("constructor")]],
    ["repeated-anchor", scene(), [lockIn(onAnchors("ABCC"))]],
    ["not-convex", scene(), [pull(onAnchors("ABCE"))]],
    ["unknown-fitting", scene(), [lockIn(square({ fitting: "string" }))]],
    ["unknown-fitting", scene(), [lockIn(), refit("A", "string")]],
    ["out-of-stock", scene({ rules: { weeklyStock: { rated: 3 } } }), [lockIn()]],
    ["out-of-stock", scene({ rules: { weeklyStock: { rated: 4 } } }), [lockIn(), refit("A")]],
    ["tension-unavailable", scene({ rules: { noTension: "firm" } }), [lockIn()]],
    [
      "tension-unavailable",
      scene({ rules: { noTension: "slack" } }),
      [lockIn(), lull({ kind: "tension", tension: "slack" })],
    ],
    ["kit-not-in-van", scene(), [lockIn(square({ cloth: "silk" }))]],
    ["kit-not-in-van", scene(), [lockIn(square({ guyed: "A" }))]],
    ["kit-not-in-van", scene(), [lockIn(ownTension)]],
    ["unknown-drone", scene(), [lockIn(square({ drones: ["decoy"] }))]],
    ["not-enough-cash", scene({ wallet: 119 }), [lockIn()]],
    ["not-enough-cash", scene({ wallet: 149 }), [lockIn(), refit("A")]],
    ["no-pulls-left", scene(), [...FIVE_PULLS, pull()]],
    ["no-pulls-left", doubting(), [...FIVE_PULLS, inspect("A")]],
    ["not-in-doubt", doubting(), [inspect("C")]],
    ["already-inspected", doubting(), [inspect("A"), inspect("B")]],
    ["not-a-corner", scene(), [lockIn(), refit("F")]],
    ["anchor-gone", torn, [lockIn(), refit("A")]],
    ["no-overtime", scene(), [lockIn(weakA), OVERTIME]],
    ["no-overtime", scene(), [lockIn(), lull({ kind: "cut" }, { overtime: true })]],
    ["wrong-phase", scene(), [lull()]],
    ["wrong-phase", scene(), [lockIn(), lockIn()]],
    ["wrong-phase", scene(), [lockIn(), lull(), lull()]],
  ])("%s (case %#)", (code, context, actions) => {
    expect(refusalOf(context, ...actions)).toBe(code);
  });

  test("the last dollar can be spent", () => {
    expect(refusalOf(scene({ wallet: 120 }), lockIn())).toBeUndefined();
    expect(refusalOf(scene({ wallet: 150 }), lockIn(), refit("A"))).toBeUndefined();
  });
});

test("every listed move is legal and leaves plain JSON, down to a wallet of $20", () => {
  for (const context of week().flatMap((job) => [20, 300].map((wallet) => ({ ...scene(), job, wallet })))) {
    const [first] = nightMoves(content, context, nightAfter(context));
    expect(first.type).toBe("lock-in");
    for (const night of [nightAfter(context), nightAfter(context, first)]) {
      for (const move of nightMoves(content, context, night)) {
        const next = applyNight(content, context, night, NightAction.parse(move)).value.night;
        expect(Night.parse(JSON.parse(JSON.stringify(next)))).toStrictEqual(next);
      }
    }
  }
});

test("every phase's view fits its schema, even for a job with no client or brief", () => {
  const context = scene({ storm: gusts(30), posting: { client: null, address: null, brief: null } });
  for (const actions of [[pull()], [lockIn(weakA)], [lockIn(weakA), lull()]]) {
    const view = viewAfter(context, ...actions);
    expect(NightView.parse(JSON.parse(JSON.stringify(view)))).toStrictEqual(view);
  }
});
