import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { eventsOf, exactly, gusts, ICE, lull, OVERTIME, played, scene, square } from "./yard.ts";

const funnel = { x: 5.5, y: 0, fromDeg: 180, spreadDeg: 40, widthM: 8, speedFactor: 1.35 };
const shackled = (fields = {}) => square({ fitting: "shackle", ...fields });
const iceNight = (fields = {}) =>
  scene({
    storm: { harm: 2.2 },
    posting: { beyondSaving: true },
    forecast: { ...ICE, leak: 0.32, ...fields },
  });

test.each([
  ["held", /garden/i, scene(), square()],
  [
    "limped",
    /carabiner on steel post A/,
    scene({ storm: { harm: 0.6 } }),
    square({ fittings: { A: "carabiner" } }),
  ],
  [
    "overload",
    /shackle on steel post [AB] let go/,
    scene({ storm: gusts(30) }),
    shackled({ tension: "tight" }),
  ],
  [
    "anchor",
    /steel post A tore out at .* against 2.0/,
    scene({ anchors: { A: { ratingKn: exactly(2) } } }),
    shackled({ tension: "tight" }),
  ],
  ["funnel", /from the gap/, scene({ yard: { funnel } }), shackled()],
  [
    "flogging",
    /flogging/,
    scene({ storm: gusts(25), forecast: { rain: 0 } }),
    shackled({ highs: "", tension: "slack" }),
  ],
  [
    "ponding",
    /pond/,
    scene({ storm: { ...gusts(10), harm: 2.5 }, forecast: { rain: 7 } }),
    shackled({ highs: "", tension: "slack" }),
  ],
  [
    "exposed",
    /hail got in on the west side/,
    scene({ storm: { fromDeg: 270 }, forecast: { slant: 3 } }),
    square(),
  ],
])("the verdict for %s names what happened", (cause, words, context, rig) => {
  const { result, report } = played(context, rig);
  expect(result.cause).toBe(cause);
  expect(result.won).toBe(cause === "held" || cause === "limped");
  expect(report.verdict).toMatch(words);
});

test("a verdict gives the load and the rating that the storm recorded", () => {
  const view = played(scene({ storm: gusts(30) }), shackled({ tension: "tight" }));
  const [{ loadKn, ratingKn }] = eventsOf(view, "let-go");
  const [, load, rating] = /at ([\d.]+) kN against (\d\.\d+)/.exec(view.report.verdict).map(Number);
  expect(Math.abs(load - loadKn)).toBeLessThan(0.06);
  expect(Math.abs(rating - ratingKn)).toBeLessThan(0.06);
});

test("a lost corner is not blamed when the sail was in the wrong place anyway", () => {
  const context = scene({ storm: { fromDeg: 270 }, forecast: { slant: 3 } });
  expect(played(context, square({ fittings: { C: "carabiner" } })).result).toMatchObject({
    cornersHeld: 3,
    cause: "exposed",
  });
});

test("a bed beyond saving is won on steel, and the sheet, the invoice and the verdict all say so", () => {
  const { result, quote, report } = played(iceNight());
  expect(result).toMatchObject({ won: true, cause: "steel" });
  expect(result.health).toBeLessThan(50);
  expect(result.invoice.garden).toBe(Math.round((result.health / 100) * 45));
  for (const text of [quote.toWin, report.lines[1].note, report.verdict])
    expect(text).toMatch(/standard gear (cannot|could not)/i);
});

test("steel needs all four corners, half the bed sheltered, and the flag", () => {
  expect(played(iceNight(), square({ fittings: { C: "carabiner" } })).result).toMatchObject({
    won: false,
    cornersHeld: 3,
  });
  const uncovered = played(iceNight({ slant: 4 }));
  expect(uncovered.result).toMatchObject({ won: false, cornersHeld: 4 });
  expect(uncovered.report.verdict).toMatch(/needs 50%.*nobody's fault/);
  expect(played(scene({ storm: { harm: 2.2 }, forecast: { ...ICE, leak: 0.32 } })).result.won).toBe(false);
});

test("overtime is not blamed for a night that was lost before it", () => {
  const job = planWeek(content, { seed: "qa3", date: null, ruleset: "classic" }).jobs[2];
  const corners = [..."ABCG"].map((anchor) => ({ anchor, high: "AC".includes(anchor), fitting: "shackle" }));
  const ending = (answer) => played({ ...scene(), job }, { corners, tension: "firm" }, answer);
  const { result, report } = ending(OVERTIME);
  expect(ending(lull()).result).toMatchObject({ won: false, cause: "exposed" });
  expect(result.cause).toBe("exposed");
  expect(result.cornersHeld).toBeLessThan(3);
  expect(report.verdict).not.toMatch(/overtime|squall/);
});
