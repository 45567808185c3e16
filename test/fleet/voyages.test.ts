import { describe, expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { playableHourFrom } from "../../shared/fleet/clock.ts";
import { morning, mornings, Yard } from "./yard.ts";

/** Waits in port, morning by morning, for the first contact with a port, flies it, and tells where from. */
function discover(yard, portId) {
  for (const hour of mornings(192).filter((candidate) => candidate >= yard.hour)) {
    yard.advance(hour);
    const { id: shipId, portId: from, contracts } = yard.ship;
    const trip = contracts.find(({ to, blocked }) => to === portId && !blocked);
    if (!trip) continue;
    yard.act({ type: "dispatch", shipId, contractId: trip.contractId });
    expect(yard.fleet.knownIds).not.toContain(portId);
    expect(yard.advance(trip.arrivesAtHour)).toContainEqual({ type: "port-discovered", portId });
    return from;
  }
  return null;
}

describe("discovery", () => {
  test("a career starts with a Courier and an HQ on Earth, and knows the Moon", () => {
    const { ships, hqIds, knownIds } = new Yard().fleet;
    expect(ships).toMatchObject([{ modelId: "courier", portId: "earth" }]);
    expect([hqIds, knownIds]).toEqual([["earth"], ["earth", "moon"]]);
  });

  test("a Clipper discovers Mars, and then Ceres from Mars", () => {
    const yard = new Yard();
    yard.act({ type: "buy-ship", modelId: "clipper", portId: "earth" });
    expect([discover(yard, "mars"), discover(yard, "ceres")]).toEqual(["earth", "mars"]);
    expect(yard.fleet.landedIds).toEqual(["mars", "ceres"]);
  });

  test("a Freighter reaches Jupiter from Ceres", () => {
    const yard = new Yard();
    yard.act({ type: "buy-ship", modelId: "freighter", portId: "earth" });
    expect(["mars", "ceres", "jupiter"].map((id) => discover(yard, id))).toEqual(["earth", "mars", "ceres"]);
    expect(yard.ship.portId).toBe("jupiter");
  });

  test("a bounty cannot be claimed twice while the first ship is on its way", () => {
    const yard = new Yard().given("freighter", "earth", 2);
    const contacts = () => yard.view.ports.flatMap(({ board }) => board.filter(({ to }) => to === "mars"));
    expect(contacts()).toHaveLength(2);
    yard.act({ type: "dispatch", shipId: "ship-2", contractId: contacts()[0].id });
    yard.fleet = { ...yard.fleet, taken: [] };
    expect(contacts()).toEqual([]);
  });
});

describe("the clock", () => {
  function busyYard() {
    const yard = new Yard({ hour: morning(4) });
    yard
      .given("freighter", "earth")
      .given("clipper", "earth")
      .given("hauler", "ceres")
      .given("lighter", "moon");
    yard.act({ type: "dispatch-all" });
    return yard;
  }

  test("a month in one step or day by day gives the same state and events", () => {
    const [leap, plod] = [busyYard(), busyYard()];
    leap.advance(leap.hour + 31 * 24);
    for (const _ of range(31)) plod.advance(plod.hour + 24);
    expect(leap.fleet.totals.legs).toBe(4);
    expect([leap.fleet, leap.events]).toEqual([plod.fleet, plod.events]);
  });

  test("an arrival pays once", () => {
    const yard = busyYard();
    expect(yard.advance(morning(12)).filter(({ kind }) => kind === "freight").length).toBeGreaterThan(3);
    const settled = yard.fleet;
    expect([...yard.advance(morning(12)), ...yard.advance(morning(13))]).toEqual([]);
    expect(yard.fleet).toBe(settled);
  });

  test("the playable days are the seven from each month's first Monday", () => {
    expect([morning(0), morning(1)]).toEqual([2 * 24 + 6, 37 * 24 + 6]);
    const all = mornings(15);
    for (let hour = morning(0); hour < morning(14); hour += 7) {
      expect(playableHourFrom(hour, morning(0))).toBe(all.find((candidate) => candidate >= hour));
    }
  });
});
