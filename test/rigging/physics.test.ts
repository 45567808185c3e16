import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { mean } from "../../shared/core/lists.ts";
import {
  areaM2,
  centreOf,
  makesSail,
  sailCorners,
  twistOf,
  twistWord,
} from "../../shared/rigging/preview/sail.ts";
import { shelteredPatch } from "../../shared/rigging/preview/shelter.ts";
import { windageM2 } from "../../shared/rigging/preview/windage.ts";
import { KPA_PER_MS_SQUARED } from "../../shared/rigging/storm/corner.ts";
import {
  cornerOn,
  eventsOf,
  exactly,
  gusts,
  ICE,
  most,
  peakKn,
  played,
  post,
  scene,
  square,
} from "./yard.ts";

const { tensions } = content.rigging.model;
const DRY = { rain: 0 };
const flogOf = (view) => most(view, ({ flog }) => flog);
const pondOf = (view) => most(view, ({ pondKg }) => pondKg);
const lastFrame = ({ timeline }) => timeline.frames.at(-1);

describe("wind", () => {
  test("doubling it gives about four times the force", () => {
    const windKn = (ms) =>
      peakKn(played(scene({ storm: gusts(ms), forecast: DRY }))) - tensions.firm.pretensionKn;
    expect(KPA_PER_MS_SQUARED).toBeCloseTo(0.613 / 1000, 9);
    expect(windKn(24) / windKn(12)).toBeGreaterThan(3.9);
    expect(windKn(24) / windKn(12)).toBeLessThan(4.3);
  });

  test("windward corners carry more than leeward ones", () => {
    const view = played(scene(), square({ highs: "" }));
    expect(peakKn(view, "A")).toBeGreaterThan(1.2 * peakKn(view, "D"));
  });

  test("cloth tilted into it catches more than cloth tilted along it", () => {
    const sail = sailCorners(scene().job.posting.yard, square({ highs: "AB" }).corners);
    expect(windageM2(sail, 180)).toBeGreaterThan(1.5 * windageM2(sail, 90));
  });

  test("tight cloth loads a twisted sail's corners more than slack", () => {
    expect(peakKn(played(scene(), square({ tension: "tight" })))).toBeGreaterThan(
      1.2 * peakKn(played(scene(), square({ tension: "slack" }))),
    );
  });

  test("a swaying tree snatches at its own corner", () => {
    const swaying = played(scene({ anchors: { A: { sway: 0.35 } } }));
    expect(peakKn(swaying, "A")).toBeGreaterThan(1.15 * peakKn(played(scene()), "A"));
    expect(peakKn(swaying, "B")).toBe(peakKn(played(scene()), "B"));
  });
});

describe("flogging", () => {
  test("twist lowers it, and a slope does not", () => {
    const flat = flogOf(played(scene(), square({ highs: "" })));
    expect(flogOf(played(scene(), square({ highs: "AC" })))).toBeLessThan(flat / 3);
    expect(flogOf(played(scene(), square({ highs: "AB" })))).toBe(flat);
  });

  test("tension lowers it", () => {
    const at = (tension) => flogOf(played(scene(), square({ highs: "", tension })));
    expect(at("tight")).toBeLessThan(at("firm"));
    expect(at("firm")).toBeLessThan(at("slack"));
  });

  test("it wears a fitting until that lets go under its listed rating", () => {
    const rig = square({ highs: "", tension: "slack", fitting: "shackle" });
    const night = (wearFactor) =>
      played(scene({ storm: gusts(19), forecast: DRY, rules: { wearFactor } }), rig);
    expect(eventsOf(night(0), "let-go")).toEqual([]);
    const [letGo] = eventsOf(night(10), "let-go");
    expect(letGo.strain).toBe("flogging");
    expect(letGo.loadKn).toBeLessThan(3.2);
  });
});

describe("ponding", () => {
  const flatSlack = square({ highs: "", tension: "slack" });

  test("a flat slack sail ponds, and the water loads its corners", () => {
    const wet = played(scene(), flatSlack);
    const dry = played(scene({ forecast: DRY }), flatSlack);
    expect(pondOf(wet)).toBeGreaterThan(100);
    expect(pondOf(dry)).toBe(0);
    expect(peakKn(wet)).toBeGreaterThan(peakKn(dry) + 0.4);
  });

  test.each([
    ["twist", { highs: "AC", tension: "slack" }],
    ["a slope", { highs: "AD", tension: "slack" }],
    ["tension", { highs: "", tension: "tight" }],
  ])("%s sheds it", (_, change) => {
    expect(pondOf(played(scene(), square(change)))).toBeLessThan(pondOf(played(scene(), flatSlack)) / 2);
  });

  test("ice settles where hail does not", () => {
    expect(pondOf(played(scene({ forecast: { ...DRY, ...ICE } }), flatSlack))).toBeGreaterThan(50);
  });
});

describe("letting go", () => {
  const weakA = square({ fittings: { A: "carabiner" } });

  test("a lost corner raises the others' loads", () => {
    const [whole, broken] = [played(scene()), played(scene(), weakA)];
    const [{ step, corner, part }] = eventsOf(broken, "let-go");
    expect([corner, part]).toEqual([cornerOn(broken, "A"), "fitting"]);
    for (const other of [..."BCD"].map((id) => cornerOn(broken, id))) {
      expect(broken.timeline.frames[step].loadsKn[other]).toBeGreaterThan(
        whole.timeline.frames[step].loadsKn[other],
      );
    }
  });

  test("it can take with it a corner that would have held", () => {
    const rig = (A) => square({ fitting: "shackle", fittings: { A } });
    const context = scene({ storm: gusts(23) });
    expect(played(context, rig("shackle")).result.cornersHeld).toBe(4);
    const view = played(context, rig("carabiner"));
    expect(eventsOf(view, "let-go")[1].strain).toBe("cascade");
    expect(view.result.won).toBe(false);
  });

  test("an anchor weaker than its fitting goes first, with its collateral", () => {
    const fascia = { ratingKn: exactly(1.5), collateral: { name: "gutter", cost: 60 } };
    const view = played(scene({ anchors: { A: fascia } }));
    expect(eventsOf(view, "let-go")[0]).toMatchObject({ part: "anchor", ratingKn: 1.5 });
    expect(view.result.invoice).toMatchObject({ collateral: 60, clean: 0 });
    expect(played(scene({ anchors: { A: fascia } }), weakA).result.invoice.collateral).toBe(0);
  });

  test("the loose fitting whips what is in reach, and nothing further", () => {
    const gnome = { id: "gnome", kind: "gnome", name: "gnome", cost: 15, x: 2, y: 1 };
    const pots = { id: "pots", kind: "pots", name: "pots", cost: 20, x: 0, y: 9 };
    const view = played(scene({ yard: { breakables: [gnome, pots] } }), weakA);
    expect(eventsOf(view, "broke").map(({ thing }) => thing)).toEqual(["gnome"]);
  });

  test("three corners shelter less than four", () => {
    expect(played(scene(), weakA).result.cover).toBeLessThan(played(scene()).result.cover - 0.1);
  });
});

describe("shelter", () => {
  const sail = sailCorners(scene().job.posting.yard, square().corners);

  test("the patch moves downwind, by the sail's height", () => {
    const { outlook } = played(scene());
    const centre = centreOf(shelteredPatch(sail, 1, outlook.drift));
    expect(outlook.drift.y).toBeGreaterThan(0.2);
    expect(centre.x).toBeCloseTo(5.5);
    expect(centre.y).toBeCloseTo(4.1 + 2.7 * outlook.drift.y);
  });

  test("hail gets in on the windward side of the bed", () => {
    const westToEast = (fromDeg) => {
      const { plants } = lastFrame(played(scene({ storm: { fromDeg }, forecast: { slant: 2 } })));
      const column = (index) => mean(plants.filter((_, plant) => plant % 6 === index));
      return column(5) - column(0);
    };
    expect(westToEast(270)).toBeGreaterThan(30);
    expect(westToEast(90)).toBeLessThan(-30);
  });

  test("slack, firm and tight cloth shelter 85, 95 and 100% of the outline's width", () => {
    const widths = ["slack", "firm", "tight"].map((id) =>
      Math.sqrt(areaM2(shelteredPatch(sail, tensions[id].reach, { x: 0, y: 0 })) / areaM2(sail)),
    );
    expect(widths.map((width) => Math.round(100 * width))).toEqual([85, 95, 100]);
  });

  test("garden health is the mean of the plants", () => {
    const { plants, health } = lastFrame(played(scene({ storm: { fromDeg: 250 }, forecast: { slant: 2 } })));
    expect(new Set(plants).size).toBeGreaterThan(2);
    expect(Math.abs(mean(plants) - health)).toBeLessThan(0.5);
  });
});

describe("the funnel", () => {
  const funnel = { x: 5.5, y: 0, fromDeg: 180, spreadDeg: 40, widthM: 8, speedFactor: 1.35 };
  const gain = (fromDeg, gap = funnel) =>
    peakKn(played(scene({ storm: { fromDeg }, yard: { funnel: gap } }))) /
    peakKn(played(scene({ storm: { fromDeg } })));

  test("acts only from its bearing", () => {
    expect(gain(180)).toBeGreaterThan(1.6);
    expect(gain(205)).toBeLessThan(gain(180));
    expect([gain(225), gain(90), gain(0)]).toEqual([1, 1, 1]);
  });

  test("acts only in its lane", () => {
    expect(gain(180, { ...funnel, x: 0, widthM: 3 })).toBe(1);
  });
});

describe("the preview", () => {
  const at = (...spots) => spots.map(([x, y]) => post("", x, y));

  test("a sail needs four anchors in a convex outline, in any order", () => {
    expect(makesSail(at([0, 0], [4, 4], [4, 0], [0, 4]))).toBe(true);
    expect(makesSail(at([0, 0], [4, 0], [2, 1], [2, 4]))).toBe(false);
    expect(makesSail(at([0, 0], [2, 0], [4, 0], [2, 4]))).toBe(false);
    expect(makesSail(at([0, 0], [4, 0], [2, 4]))).toBe(false);
  });

  test("twist comes from opposite corners high and low", () => {
    const word = (highs) =>
      twistWord(twistOf(sailCorners(scene().job.posting.yard, square({ highs }).corners)));
    expect(["", "AB", "A", "AC"].map(word)).toEqual(["flat", "flat", "some", "good"]);
  });
});
