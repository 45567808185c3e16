import { cleanup, render } from "@testing-library/preact";
import { afterEach, expect, test } from "vitest";
import hints from "../../../content/help/hints.json" with { type: "json" };
import { LullAdvice } from "../../../web/night/storm/lull-move.tsx";

afterEach(cleanup);

const gear = {
  tensions: [
    { id: "slack", reach: 0.85 },
    { id: "tight", reach: 1 },
  ],
};

function advice({
  holding = 4,
  down = "blown",
  dronesReady = [],
  tension = "slack",
  move = { kind: "ride" },
}) {
  const corners = [0, 1, 2, 3].map((corner) => ({ state: corner < holding ? "holding" : down }));
  const props = { gear, lull: { corners, dronesReady }, tension, move };
  return render(<LullAdvice {...props} />).container.textContent;
}

test("a sail is past saving once one refit cannot give it three corners", () => {
  expect(advice({ holding: 1 })).toBe(hints.pastSaving);
  expect(advice({ holding: 2 })).toBe("");
  expect(advice({ holding: 2, down: "torn-out" })).toBe(hints.pastSaving);
  expect(advice({ holding: 3, down: "torn-out" })).toBe("");
});

test("a drone in the van cannot raise a corner that is already down", () => {
  expect(advice({ holding: 1, dronesReady: ["logistics"] })).toBe(hints.pastSaving);
});

test("a new tension says how much the sheltered area changes", () => {
  expect(advice({ tension: "slack", move: { kind: "tension", tension: "tight" } })).toContain("38%");
  expect(advice({ tension: "tight", move: { kind: "tension", tension: "slack" } })).toContain("28%");
});
