import { expect, test } from "vitest";
import { marginWord } from "../../shared/rigging/preview/margin.ts";
import { bestRefit, cornersAhead } from "../../shared/rigging/preview/prospect.ts";
import { eventsOf, exactly, gusts, lockIn, lull, played, scene, square, viewAfter } from "./yard.ts";

const RIDE = { kind: "ride" };
const drone = (effect, power, lifespanHours) => ({ id: effect, name: effect, effect, power, lifespanHours });
const withDrones = (...drones) => ({ drones, droneSlots: drones.length });
const lullOf = (context, rig) => viewAfter(context, lockIn(rig)).lull;
const refitsIn = ({ prospects }) => prospects.flatMap(({ move }) => (move.kind === "refit" ? move : []));
const mostKn = (seen, move, drones = []) =>
  Math.max(...cornersAhead(seen, move, drones).map(({ job }) => job.loadKn.high));
const blownAt = (anchors) =>
  square({ fittings: Object.fromEntries([...anchors].map((id) => [id, "carabiner"])) });

test("a decoy counts only for as long as it will fly", () => {
  const rig = square({ fitting: "shackle", drones: ["decoy"] });
  const night = (hours) => scene({ storm: gusts(28), loadout: withDrones(drone("decoy", 0.6, hours)) });
  const words = (hours) =>
    cornersAhead(lullOf(night(hours), rig), RIDE, []).map(({ job }) => marginWord(job.loadKn, job.holdsKn));
  expect(words(9)).toEqual(["safe", "safe", "safe", "safe"]);
  expect(eventsOf(played(night(9), rig), "let-go")).toEqual([]);
  expect(words(2)).toEqual(["safe", "safe", "risky", "risky"]);
  expect(played(night(2), rig).result.cornersHeld).toBeLessThan(4);
  const [landed, flying] = [2, 9].map((hours) => lullOf(night(hours), rig).corners[0].aheadKn.high);
  expect(landed).toBeGreaterThan(2 * flying);
});

test("the loads follow the chosen tension and drones, and a drone that eases none changes nothing", () => {
  const seen = lullOf(
    scene({ loadout: withDrones(drone("decoy", 0.3, 9), drone("interceptor", 0.5, 9)) }),
    square(),
  );
  expect(mostKn(seen, { kind: "tension", tension: "tight" })).toBeGreaterThan(mostKn(seen, RIDE));
  expect(mostKn(seen, RIDE, ["interceptor", "decoy"])).toBeLessThan(mostKn(seen, RIDE));
  expect(mostKn(seen, RIDE, ["interceptor"])).toBe(mostKn(seen, RIDE));
});

test("a refit is offered only if it is in stock and can be paid for", () => {
  const fittings = (fields) =>
    refitsIn(lullOf(scene(fields), blownAt("A")))
      .filter(({ anchor }) => anchor === "A")
      .map(({ fitting }) => fitting);
  expect(fittings({})).toEqual(["carabiner", "shackle", "rated"]);
  expect(fittings({ rules: { weeklyStock: { rated: 3 } } })).toEqual(["carabiner", "shackle"]);
  expect(fittings({ wallet: 100 })).toEqual(["carabiner"]);
});

test("no refit is offered for a corner whose anchor would go first, or that is safe already", () => {
  const night = (ratingKn) => scene({ storm: { squallGustMs: 30 }, anchors: { A: { ratingKn } } });
  const refitsOfA = (context, rig) => refitsIn(lullOf(context, rig)).filter(({ anchor }) => anchor === "A");
  const shackled = square({ fittings: { A: "shackle" } });
  expect(refitsOfA(night(exactly(50)), shackled)).toContainEqual({
    kind: "refit",
    anchor: "A",
    fitting: "rated",
  });
  expect(lullOf(night(exactly(2.8)), shackled).corners[0].state).toBe("holding");
  expect(refitsOfA(night(exactly(2.8)), shackled)).toEqual([]);
  expect(refitsOfA(scene(), square())).toEqual([]);
});

test("the refit suggested raises the blown corner, on the cheapest fitting that will last", () => {
  const view = viewAfter(scene({ storm: { ...gusts(17), squallGustMs: 18 } }), lockIn(blownAt("A")));
  expect(bestRefit(view.sheet.gear, view.lull, refitsIn(view.lull))).toEqual({
    kind: "refit",
    anchor: "A",
    fitting: "shackle",
  });
});

test("a sail is past saving once no refit that can be paid for gives it three corners", () => {
  expect(lullOf(scene(), blownAt("AB")).pastSaving).toBe(false);
  expect(lullOf(scene({ wallet: 70 }), blownAt("AB")).pastSaving).toBe(true);
  expect(lullOf(scene({ storm: gusts(40) }), blownAt("ABCD")).pastSaving).toBe(true);
});

test("a verdict tells of a corner that went and was put back", () => {
  const { result, report } = played(
    scene({ storm: { harm: 0.6 } }),
    blownAt("A"),
    lull({ kind: "refit", anchor: "A", fitting: "rated" }),
  );
  expect(result.cause).toBe("held");
  expect(report.verdict).toMatch(
    /^The carabiner on steel post A let go.* A new fitting goes on steel post A. Four corners up/,
  );
});
