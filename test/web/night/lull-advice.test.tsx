import { cleanup, render } from "@testing-library/preact";
import { afterEach, expect, test } from "vitest";
import words from "../../../content/help/storm.json" with { type: "json" };
import { DronePicker } from "../../../web/night/rig/kit.tsx";
import { anchorFacts } from "../../../web/night/stage/words.ts";
import { adviceOn } from "../../../web/night/storm/moves.ts";

afterEach(cleanup);

const gear = {
  tensions: [
    { id: "slack", reach: 0.85 },
    { id: "tight", reach: 1 },
  ],
};

function advice({ pastSaving = false, tension = "slack", move = { kind: "ride" } }) {
  return adviceOn(gear, { pastSaving }, tension, move);
}

test("a sail that is past saving is said to be", () => {
  expect(advice({ pastSaving: true })).toBe(words.pastSaving);
  expect(advice({ pastSaving: false })).toBe("");
});

test("a clue is given as a clue, and a known anchor as a fact", () => {
  const anchor = { ratingKn: { low: 2, high: 6 }, heightM: { low: 3, high: 3 }, sway: 0, collateral: null };
  expect(anchorFacts({ ...anchor, doubt: { clue: "Old bolt, good brick." } })).toBe(
    "May hold 2 or 6 kN, at 3 m. Only a clue: Old bolt, good brick.",
  );
  expect(anchorFacts({ ...anchor, ratingKn: { low: 6, high: 6 }, doubt: null })).toBe("Holds 6 kN, at 3 m.");
});

test.each([
  [["falls"], false, /cuts the hail 50% short/],
  [["daylight"], true, /no hail tonight/],
])("a bomber in a storm with %j is offered only if it has work", (traits, disabled, note) => {
  const drones = [
    { id: "b", name: "Bomber", effect: "bomber", power: 0.5, lifespanHours: 3, rechargingNights: 0 },
  ];
  const props = {
    sheet: { gear: { drones }, forecast: { traits }, yard: {} },
    ready: ["b"],
    slots: 1,
    chosen: [],
  };
  const button = render(<DronePicker {...props} />).getByRole("button");
  expect(button).toMatchObject({ disabled, textContent: expect.stringMatching(note) });
});

test("a new tension says how much the sheltered area changes", () => {
  expect(advice({ tension: "slack", move: { kind: "tension", tension: "tight" } })).toContain("38%");
  expect(advice({ tension: "tight", move: { kind: "tension", tension: "slack" } })).toContain("28%");
});
