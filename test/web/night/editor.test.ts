import { describe, expect, test } from "vitest";
import { content } from "../../../content/index.ts";
import { range } from "../../../shared/core/lists.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import { planWeek } from "../../../shared/game/week/plan.ts";
import { viewWeek } from "../../../shared/game/week/view.ts";
import { clockTime } from "../../../shared/rigging/preview/clock.ts";
import { makesSail } from "../../../shared/rigging/preview/sail.ts";
import { fittingsUnder } from "../../../shared/rigging/tracks.ts";
import { fittingsFor, toggleAnchor, withFittingAllRound, withLastRig } from "../../../web/night/rig/draft.ts";
import { coverOf } from "../../../web/night/stage/cover.ts";
import { pointOf, underPixel } from "../../../web/night/stage/drag.ts";
import { MARK, spread } from "../../../web/night/stage/marks.tsx";
import { span } from "../../../web/night/stage/words.ts";
import { makeCamera } from "../../../web/night/yard/camera.ts";

const plan = planWeek(content, { seed: "editor", date: null, ruleset: "classic" });
const view = viewWeek(content, startWeek(content, plan, { mode: "practice" })).night;

/** A square, a point inside it and a point just beyond its far corner. */
const SPOTS = { A: [2, 2], B: [8, 2], C: [8, 8], D: [2, 8], E: [6, 4], F: [9, 9] };
const anchors = Object.entries(SPOTS).map(([id, [x, y]]) => ({ ...view.sheet.yard.anchors[0], id, x, y }));
const square = { ...view, sheet: { ...view.sheet, yard: { ...view.sheet.yard, anchors } } };

const tap = (ids, from = { corners: [], tension: "firm" }) =>
  [...ids].reduce((draft, id) => toggleAnchor(square, draft, id), from);
const picked = (draft) => draft.corners.map(({ anchor }) => anchor).join("");

describe("tapping anchors", () => {
  test("hooks them in the order tapped, and a second tap unhooks", () => {
    expect(picked(tap("CADB"))).toBe("CADB");
    expect(picked(tap("CADBA"))).toBe("CDB");
  });

  test("refuses a fourth that would dent the sail", () => {
    expect(tap("ABCE")).toBeNull();
    expect(makesSail(tap("ABCD").corners.map(({ anchor }) => anchors.find(({ id }) => id === anchor)))).toBe(
      true,
    );
  });

  test("a fifth takes over the nearest corner, with its settings", () => {
    const draft = tap("ABCD");
    draft.corners[2].high = true;
    expect(tap("F", draft).corners[2]).toEqual({ ...draft.corners[2], anchor: "F" });
  });

  test("the guy wire comes off with its anchor, and only then", () => {
    const guyed = { ...tap("ABCD"), guyed: "C" };
    expect(tap("C", guyed).guyed).toBeUndefined();
    expect(tap("A", guyed).guyed).toBe("C");
  });
});

test.each([
  ["shackle", []],
  ["carabiner", ["cheap-steel"]],
])("a stormy night's corner starts on a %s, with the tracks %j", (fitting, ids) => {
  const tracks = content.rigging.deck.stereo.tracks.filter(({ id }) => ids.includes(id));
  const gear = { ...square.sheet.gear, fittings: fittingsUnder(square.sheet.gear.fittings, tracks) };
  const stormy = { ...square, sheet: { ...square.sheet, night: 2, gear } };
  expect(toggleAnchor(stormy, { corners: [] }, "A").corners[0].fitting).toBe(fitting);
});

test("the van's last fitting is offered only to the corner that has it", () => {
  const draft = tap("A");
  const gear = { ...view.sheet.gear, fittings: view.sheet.gear.fittings.map((it) => ({ ...it, left: 1 })) };
  const offered = (anchor) => fittingsFor(gear, draft, anchor).map(({ id }) => id);
  expect(offered("A")).toContain(draft.corners[0].fitting);
  expect(offered("B")).not.toContain(draft.corners[0].fitting);
});

test("a fitting goes all round only if that is a change, and the van has four", () => {
  const draft = tap("ABCD");
  const { gear } = view.sheet;
  const best = gear.fittings.at(-1).id;
  const withLeft = (left) => ({ ...gear, fittings: gear.fittings.map((it) => ({ ...it, left })) });
  const fitted = withFittingAllRound(withLeft(4), draft, best);
  expect(fitted.corners).toEqual(draft.corners.map((corner) => ({ ...corner, fitting: best })));
  expect(withFittingAllRound(withLeft(3), draft, best)).toBeNull();
  expect(withFittingAllRound(gear, fitted, best)).toBeNull();
});

test("a sail with two corners down earns no tag, whatever it is clear of", () => {
  const clearway = { x: -50, y: -50, widthM: 1, depthM: 5 };
  const wedding = { ...square, sheet: { ...square.sheet, yard: { ...square.sheet.yard, clearway } } };
  const rig = tap("ABCD");
  const sail = rig.corners.map((corner) => pointOf(wedding.sheet.yard, corner));
  const tagsWith = (up) => coverOf(wedding, rig, sail, (corner) => corner < up).paying.length;
  expect([4, 3, 2].map(tagsWith)).toEqual([1, 1, 0]);
});

describe("on a small phone's stage", () => {
  const insets = { top: 130, bottom: 150, left: 0, right: 0 };
  const dealt = range(8).flatMap((week) => planWeek(content, { seed: `marks-${week}`, date: null }).jobs);
  const yards = [...plan.jobs, ...dealt].map(({ posting }) => posting.yard);

  test.each([false, true])("no two anchors' touch targets overlap, with every corner high: %s", (high) => {
    for (const yard of yards) {
      const camera = makeCamera(yard, 360, 592, insets);
      const points = yard.anchors.map(({ id }) => camera.see(pointOf(yard, { anchor: id, high })));
      const places = spread({ camera, insets }, points, MARK);
      const gaps = places.flatMap((a, index) =>
        places.slice(0, index).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
      );
      expect(Math.min(...gaps), yard.site).toBeGreaterThanOrEqual(44);
    }
  });

  test("a dragged corner is drawn under the finger", () => {
    const [yard] = yards;
    const camera = makeCamera(yard, 360, 592, insets);
    const finger = { x: 101, y: 333 };
    expect(camera.see(underPixel(camera, yard, finger, 2.4))).toMatchObject({
      x: expect.closeTo(finger.x, 0),
      y: expect.closeTo(finger.y, 0),
    });
  });
});

test("hours past midnight and ranges read as a person would say them", () => {
  expect([21, 24, 24.667, 12.5, 23.9999].map(clockTime)).toEqual([
    "9 pm",
    "12 am",
    "12:40 am",
    "12:30 pm",
    "12 am",
  ]);
  expect([span({ low: 1.94, high: 2.4 }), span({ low: 3.18, high: 3.22 })]).toEqual(["1.9–2.4", "3.2"]);
});

test("Same as last time keeps the drone and the cloth picked for tonight", () => {
  const lastRig = { ...tap("ABCD"), cloth: "hail-net" };
  const tonight = { ...tap(""), drones: ["decoy"] };
  expect(withLastRig(tonight, lastRig)).toEqual({ ...lastRig, drones: ["decoy"] });
  expect(withLastRig({ ...tonight, cloth: "drain-cloth" }, lastRig).cloth).toBe("drain-cloth");
});
