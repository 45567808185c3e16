import { describe, expect, test } from "vitest";
import { byId } from "../../shared/core/lists.ts";
import { planLeg } from "../../shared/fleet/leg.ts";
import { distanceMkm } from "../../shared/fleet/preview/orbits.ts";
import { content, morning, mornings, PORT_IDS, surveyHours, Yard } from "./yard.ts";

/** Worked from distance and factor alone, apart from the rule under test. */
function hasWayOut(rangeMkm, portId, knownIds, hour) {
  const reach = rangeMkm * byId(content.fleet.ports, portId).rangeFactor;
  return knownIds.some((to) => to !== portId && distanceMkm(content, portId, to, hour) <= reach);
}

/** The first yard, morning by morning, in which the newest ship's empty run to a port meets a condition. */
function findYard(modelId, from, to, portsKnown, isWanted) {
  for (const hour of mornings(192)) {
    const yard = new Yard({ hour }).given(modelId, from, portsKnown);
    const trip = yard.ship.deadheads.find((option) => option.to === to);
    if (isWanted(trip, yard)) return { yard, trip, action: { type: "deadhead", shipId: "ship-2", to } };
  }
  throw new Error("No such morning");
}

describe("would-strand", () => {
  test("names the port, changes nothing, and passes once another port within reach is known", () => {
    const { yard, trip, action } = findYard(
      "clipper",
      "moon",
      "mars",
      3,
      ({ blocked, arrivesAtHour }) =>
        blocked?.code === "would-strand" && hasWayOut(180, "mars", ["ceres"], arrivesAtHour + 48),
    );
    const before = structuredClone(yard.fleet);
    expect(yard.refusal(action)).toEqual(trip.blocked);
    expect(trip.blocked.message).toContain("could not leave Mars");
    expect(yard.fleet).toEqual(before);

    yard.fleet = { ...yard.fleet, knownIds: [...yard.fleet.knownIds, "ceres"] };
    expect(yard.attempt(action).ok).toBe(true);
  });

  test("comes after range", () => {
    const yard = new Yard().given("courier", "earth", 3);
    expect(hasWayOut(40, "mars", PORT_IDS, yard.hour)).toBe(false);
    expect(yard.refusal({ type: "deadhead", shipId: "ship-2", to: "mars" }).code).toBe("out-of-range");
  });

  test("no allowed trip, on any sampled date, leaves a base ship unable to fly on 48 hours after landing", () => {
    const refusedModels = new Set();
    let allowed = 0;
    const pairs = PORT_IDS.flatMap((from) =>
      PORT_IDS.filter((to) => to !== from).map((to) => ({ from, to })),
    );
    const misjudged = content.fleet.models.flatMap((spec) =>
      surveyHours(content).flatMap((hour) =>
        pairs.filter(({ from, to }) =>
          [2, 3, 4, 5].some((portsKnown) => {
            const knownIds = PORT_IDS.slice(0, portsKnown);
            if (!knownIds.includes(from)) return false;
            const leg = planLeg(content, { spec, from, to, hour, tonnes: spec.holdTonnes, knownIds });
            if (leg.obstacle === "out-of-range") return false;
            if (leg.obstacle) refusedModels.add(spec.id);
            else allowed++;
            return hasWayOut(spec.rangeMkm, to, knownIds, leg.arrivesAtHour + 48) !== !leg.obstacle;
          }),
        ),
      ),
    );
    expect(misjudged).toEqual([]);
    expect(allowed).toBeGreaterThan(10_000);
    expect([...refusedModels]).toEqual(["clipper", "freighter"]);
  });
});

describe("a window that shuts", () => {
  const warned = () => findYard("clipper", "moon", "mars", 3, ({ warning }) => warning !== null);
  const nextMorning = (hour) => mornings(192).find((candidate) => candidate >= hour);

  test("is warned of on the sheet, kept out of the routine, and does shut the ship in", () => {
    const { yard, trip, action } = warned();
    expect(trip.warning).toMatch(
      /^The way out of Mars shuts on \d+ \w+ 20\d\d, for about 15 months\. That is before you are next at work\.$/,
    );
    const picked = yard.ship.contracts.find(({ contractId }) => contractId === yard.ship.pick);
    expect(picked.warning).toBeNull();
    yard.act(action);
    yard.advance(nextMorning(trip.arrivesAtHour));
    expect(yard.ship.status).toBe("lingering");
    expect(Math.round((yard.ship.reopensAtHour - yard.hour) / 730)).toBe(15);
  });

  test("a trip with no warning never does", () => {
    let flown = 0;
    for (const hour of mornings(40)) {
      const yard = new Yard({ hour }).given("clipper", "moon", 3);
      const trip = yard.ship.deadheads.find(({ to }) => to === "mars");
      if (trip.blocked || trip.warning) continue;
      yard.act({ type: "deadhead", shipId: "ship-2", to: "mars" });
      yard.advance(nextMorning(trip.arrivesAtHour));
      expect(yard.ship.status).toBe("ready");
      flown++;
    }
    expect(flown).toBeGreaterThan(100);
  });

  test("a ship in port is told when its last way out shuts before next month", () => {
    const shutting = mornings(16).find(
      (hour) => new Yard({ hour }).given("clipper", "mars", 3).ship.shutsAtHour,
    );
    const { shutsAtHour } = new Yard({ hour: shutting }).given("clipper", "mars", 3).ship;
    const open = (hour) => hasWayOut(180, "mars", ["earth", "moon"], hour);
    expect([open(shutsAtHour - 24), open(shutsAtHour)]).toEqual([true, false]);
  });

  test("a lingering ship shows the day it reopens, and can leave then", () => {
    const yard = new Yard({ hour: morning(18) }).given("clipper", "mars", 3);
    const { status, reopensAtHour } = yard.ship;
    expect(status).toBe("lingering");
    yard.advance(reopensAtHour - 24);
    expect(yard.ship.status).toBe("lingering");
    yard.advance(reopensAtHour);
    expect(yard.ship.deadheads[0].blocked).toBeNull();
  });

  test("a lingering ship can be sold where it stands, unless it is the last", () => {
    const yard = new Yard({ hour: morning(18) }).given("clipper", "mars", 3);
    const sell = { type: "sell-ship", shipId: "ship-2" };
    expect(yard.attempt(sell).ok).toBe(true);
    yard.act({ type: "sell-ship", shipId: "ship-1" });
    expect(yard.refusal(sell).code).toBe("last-ship");
  });
});
