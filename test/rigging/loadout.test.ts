import { describe, expect, test } from "vitest";
import { STANDARD_CLOTH } from "../../shared/rigging/storm/cloth.ts";
import {
  cornerOn,
  eventsOf,
  exactly,
  lockIn,
  lull,
  most,
  peakKn,
  played,
  pull,
  refusalOf,
  scene,
  square,
  viewAfter,
} from "./yard.ts";

const FLAT_SLACK = { highs: "", tension: "slack" };
const SIDEWAYS = { storm: { fromDeg: 270 }, forecast: { slant: 2 } };
const health = (view) => view.result.health;
const wear = (view) => view.timeline.frames.at(-1).wear[cornerOn(view, "A")];
const flog = (view) => most(view, (frame) => frame.flog);
const pond = (view) => most(view, (frame) => frame.pondKg);
const named = (id, fields) => ({ id, name: id, ...fields });
const withProp = (effect, figures = {}, fields = {}) =>
  scene({ loadout: { props: [named(effect, { effect, ...figures })] }, ...fields });

describe("skills", () => {
  test("a better forecast is narrower, holds the truth, and leaves the storm alone", () => {
    const sharp = scene({ loadout: { forecastFactor: 0.5 } });
    const { low, high } = viewAfter(sharp).sheet.forecast.odds.secondGustMs;
    expect(high - low).toBeCloseTo(2);
    expect(low <= 20 && high >= 20).toBe(true);
    expect(played(sharp).timeline).toEqual(played(scene()).timeline);
  });

  test("mousing scales the wear", () => {
    const worn = (wearFactor) => wear(played(scene({ loadout: { wearFactor } }), square(FLAT_SLACK)));
    expect(worn(0.5) / worn(1)).toBeCloseTo(0.5, 0.7);
  });

  test("reputation raises the fee on the quote and on the invoice", () => {
    const { quote, result } = played(scene({ loadout: { feeFactor: 1.2 } }));
    expect([quote.lines[0].amount, result.invoice.fee]).toEqual([68, 68]);
  });

  test("Green Thumb mends the garden in a calm, faster the longer it lasts, and never under hail", () => {
    const { frames } = played(scene({ ...SIDEWAYS, loadout: { regrowth: 0.25 } })).timeline;
    const gains = frames
      .slice(1)
      .map((frame, step) => ({ harm: frame.harm, gain: frame.health - frames[step].health }));
    expect(gains.filter(({ harm, gain }) => harm > 0 && gain > 0)).toEqual([]);
    const lastCalm = gains.slice(gains.findLastIndex(({ harm }) => harm > 0) + 2);
    expect(lastCalm[0].gain).toBeGreaterThan(0);
    const mended = (regrowth) =>
      health(played(scene({ storm: { harm: 3 }, forecast: { leak: 0.3 }, loadout: { regrowth } })));
    expect(mended(0.5) - mended(0)).toBeGreaterThan(1.7 * (mended(0.25) - mended(0)));
    expect(lastCalm[4].gain).toBeGreaterThan(lastCalm[0].gain);
  });
});

describe("cloth", () => {
  test.each([
    ["windFactor", 0.7, peakKn, -1],
    ["flogFactor", 0.4, flog, -1],
    ["pondFactor", 0.2, pond, -1],
    ["reachFactor", 1.2, health, 1],
    ["leakFactor", 0.3, health, 1],
  ])("a %s of %f tells, and only when the cloth is rigged", (factor, value, measure, direction) => {
    const context = scene({
      ...SIDEWAYS,
      loadout: { cloths: [{ ...STANDARD_CLOTH, id: "kit", [factor]: value }] },
    });
    const plain = measure(played(context, square(FLAT_SLACK)));
    expect(plain).toBe(measure(played(scene(SIDEWAYS), square(FLAT_SLACK))));
    expect(
      direction * (measure(played(context, square({ ...FLAT_SLACK, cloth: "kit" }))) / plain - 1),
    ).toBeGreaterThan(0.05);
  });

  test("shows in a test pull", () => {
    const context = scene({ loadout: { cloths: [{ ...STANDARD_CLOTH, id: "kit", windFactor: 0.7 }] } });
    const [plain, kit] = viewAfter(context, pull(), pull(square({ cloth: "kit" }))).pulls;
    expect(kit.corners[0].loadKn.high).toBeLessThan(0.8 * plain.corners[0].loadKn.high);
  });
});

describe("fittings", () => {
  const withFitting = (figures, fields) =>
    scene({ loadout: { fittings: [named("kit", { price: 10, holdsKn: 6.5, ...figures })] }, ...fields });
  const onA = (fields) => square({ fittings: { A: "kit" }, ...fields });

  test("a damper softens the snatch and the wear on its own corner", () => {
    const damped = played(withFitting({ snatchFactor: 0.3, wearFactor: 0.4 }), onA(FLAT_SLACK));
    const plain = played(scene(), square(FLAT_SLACK));
    expect(peakKn(damped, "A")).toBeLessThan(0.75 * peakKn(plain, "A"));
    expect(wear(damped)).toBeLessThan(wear(plain) / 2);
    expect(peakKn(damped, "B")).toBe(peakKn(plain, "B"));
  });

  test("a breakaway goes before its anchor and breaks nothing", () => {
    const gnome = { id: "gnome", kind: "gnome", name: "gnome", cost: 15, x: 2, y: 1 };
    const site = {
      anchors: { A: { ratingKn: exactly(1.5), collateral: { name: "gutter", cost: 60 } } },
      yard: { breakables: [gnome] },
    };
    expect(played(withFitting({}, site), onA()).result.invoice.collateral).toBe(75);
    expect(played(withFitting({ breakaway: true }, site), onA()).result).toMatchObject({
      cornersHeld: 3,
      invoice: { collateral: 0 },
    });
  });
});

describe("props", () => {
  test("a portable post is one more anchor", () => {
    const anchors = (context) => viewAfter(context).sheet.yard.anchors;
    expect(anchors(withProp("portable-post", { ratingKn: 6 }))).toEqual([
      ...anchors(scene()),
      expect.objectContaining({ id: "P", ratingKn: exactly(6) }),
    ]);
  });

  test("a guy wire braces the anchor that it is put on", () => {
    const context = withProp(
      "guy-wire",
      { ratingFactor: 1.7 },
      { anchors: { A: { ratingKn: exactly(1.6) } } },
    );
    expect(["A", "B"].map((guyed) => played(context, square({ guyed })).result.cornersHeld)).toEqual([4, 3]);
    expect(refusalOf(context, lockIn(square({ guyed: "F" })))).toBe("not-a-corner");
  });

  test("turnbuckles ease one corner and leave the others tight", () => {
    const tight = square({ tension: "tight" });
    const eased = played(withProp("turnbuckles"), {
      ...tight,
      corners: tight.corners.with(0, { ...tight.corners[0], tension: "slack" }),
    });
    expect(peakKn(eased, "A")).toBeLessThan(0.8 * peakKn(played(scene(), tight), "A"));
    expect(peakKn(eased, "B")).toBeGreaterThanOrEqual(peakKn(played(scene(), tight), "B"));
  });

  test("a bed cover scales the damage", () => {
    const mild = { ...SIDEWAYS, storm: { fromDeg: 270, harm: 0.8 } };
    const loss = (context) => 100 - health(played(context));
    expect(loss(withProp("bed-cover", { damageFactor: 0.5 }, mild)) / loss(scene(mild))).toBeCloseTo(0.5, 1);
  });

  test("a windbreak slows the wind at the sail", () => {
    expect(peakKn(played(withProp("windbreak", { windFactor: 0.9 })))).toBeLessThan(
      0.86 * peakKn(played(scene())),
    );
  });
});

describe("drones", () => {
  const fleet = (effect, power, fields = {}, lifespanHours = 6) =>
    scene({
      ...fields,
      loadout: {
        drones: [
          named(effect, { effect, power, lifespanHours }),
          named("spare", { effect: "decoy", power: 0, lifespanHours }),
        ],
        droneSlots: 1,
        rechargeNights: 2,
      },
    });
  const flown = (effect, power, fields, rig = {}) =>
    played(fleet(effect, power, fields), square({ ...rig, drones: [effect] }));
  const stepsWhere = ({ timeline }, isSo) =>
    timeline.frames.flatMap((frame, step) => (isSo(frame) ? step : []));

  test("a decoy draws force off the sail", () => {
    expect(peakKn(flown("decoy", 0.3))).toBeLessThan(0.8 * peakKn(played(fleet("decoy", 0.3))));
  });

  test("a bomber cuts the hail short", () => {
    const hail = (view) => stepsWhere(view, ({ harm }) => harm > 0);
    const [plain, bombed] = [played(scene(SIDEWAYS)), flown("bomber", 0.25, SIDEWAYS)];
    expect(hail(bombed)).toEqual(hail(plain).slice(0, hail(bombed).length));
    expect(hail(bombed).length / hail(plain).length).toBeCloseTo(0.75, 1);
    expect(health(bombed)).toBeGreaterThan(health(plain));
  });

  test("an interceptor guards the most exposed plants", () => {
    expect(health(flown("interceptor", 0.25, SIDEWAYS)) - health(played(scene(SIDEWAYS)))).toBeGreaterThan(
      15,
    );
  });

  test("a disruptor breaks up the funnel", () => {
    const gap = {
      yard: { funnel: { x: 5.5, y: 0, fromDeg: 180, spreadDeg: 40, widthM: 8, speedFactor: 1.35 } },
    };
    expect(peakKn(flown("disruptor", 1, gap))).toBe(peakKn(flown("disruptor", 1)));
    expect(peakKn(flown("disruptor", 0.5, gap))).toBeLessThan(0.8 * peakKn(played(scene(gap))));
  });

  test("logistics refits one blown corner, and the refit holds only its power", () => {
    const saved = flown("logistics", 4, {}, { fittings: { A: "carabiner" } });
    expect(eventsOf(saved, "refit")).toMatchObject([{ corner: cornerOn(saved, "A"), by: "drone" }]);
    expect(saved.result).toMatchObject({ cornersHeld: 4, invoice: { refund: 45 } });
    expect(flown("logistics", 1.5, {}, { fittings: { A: "carabiner" } }).result.cornersHeld).toBe(3);
  });

  test("one flies for its lifespan, from the wind change or from the lull", () => {
    const context = fleet("decoy", 0.3, {}, 1);
    const aloft = (view) => stepsWhere(view, ({ drones }) => drones.length > 0);
    const early = played(context, square({ drones: ["decoy"] }));
    const late = played(context, square(), lull({ kind: "ride" }, { drones: ["decoy"] }));
    expect([aloft(early)[0], aloft(early).length]).toEqual([eventsOf(early, "wind-change")[0].step, 15]);
    expect([aloft(late)[0], aloft(late).length]).toEqual([late.timeline.lullStep, 15]);
  });

  test("launches are limited by slots, and one flies once a night", () => {
    const launch = (id) => [lockIn(square({ drones: ["decoy"] })), lull({ kind: "ride" }, { drones: [id] })];
    expect(["spare", "decoy"].map((id) => refusalOf(fleet("decoy", 0.3), ...launch(id)))).toEqual([
      "no-drone-slot",
      "drone-flown",
    ]);
  });

  test("one that has flown sits out its recharge", () => {
    const past = [flown("decoy", 0.3).result];
    const onNight = (night) =>
      refusalOf(fleet("decoy", 0.3, { past, posting: { night } }), lockIn(square({ drones: ["decoy"] })));
    expect([3, 4, 5].map(onNight)).toEqual(["drone-recharging", "drone-recharging", undefined]);
  });
});
