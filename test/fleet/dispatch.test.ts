import { describe, expect, test } from "vitest";
import { byId, range, sumBy } from "../../shared/core/lists.ts";
import { distanceMkm } from "../../shared/fleet/preview/orbits.ts";
import { content, morning, Yard } from "./yard.ts";

const send = (shipId, contractId, more = {}) => ({ type: "dispatch", shipId, contractId, ...more });
const ofKind = (yard, portId, kind, to) =>
  yard.board(portId).find((contract) => contract.kind === kind && contract.to === to);

describe("a dispatch", () => {
  test("takes overhead, handling and distance over speed, and burns distance times rate plus a scaled launch", () => {
    const yard = new Yard().given("freighter", "mars");
    const trip = yard.ship.contracts.find(({ to, blocked }) => to === "earth" && !blocked);
    const legMkm = distanceMkm(content, "mars", "earth", yard.hour);
    expect(trip.arrivesAtHour - yard.hour).toBe(Math.ceil(24 + trip.tonnes + (24 * legMkm) / 11));
    expect(trip.fuel).toBe(Math.round(legMkm * 0.2 + 10 * 0.6));
  });

  test("makes the profit that the sheet showed, on the hour that it showed", () => {
    const yard = new Yard().given("freighter", "earth");
    const [trip] = yard.ship.contracts.filter(({ to }) => to === "mars");
    yard.act(send("ship-2", trip.contractId));
    yard.advance(trip.arrivesAtHour - 1);
    expect([yard.savings, yard.ship.status]).toEqual([100_000 - trip.fuel, "flying"]);
    yard.advance(trip.arrivesAtHour);
    expect([yard.savings, yard.ship.portId]).toEqual([100_000 + trip.profit, "mars"]);
  });

  test("is listed best first, with what cannot be flown last", () => {
    const { contracts, deadheads } = new Yard({ hour: morning(4) }).given("clipper", "earth").ship;
    for (const sheet of [contracts, deadheads]) {
      const open = sheet.filter(({ blocked }) => !blocked);
      expect(open.length).toBeGreaterThan(1);
      expect(open.length).toBeLessThan(sheet.length);
      expect(sheet.slice(0, open.length)).toEqual(open.toSorted((a, b) => b.profitPerDay - a.profitPerDay));
    }
  });

  test("leaves at most once a day", () => {
    const yard = new Yard();
    const [, { arrivesAtHour }] = yard.act({ type: "deadhead", shipId: "ship-1", to: "moon" });
    const home = { type: "deadhead", shipId: "ship-1", to: "earth" };
    expect(yard.refusal(home).code).toBe("in-flight");
    yard.advance(arrivesAtHour);
    expect([yard.refusal(home).code, yard.ship.status]).toEqual(["flown-today", "resting"]);
    yard.advance(morning(0, 1));
    expect(yard.attempt(home).ok).toBe(true);
  });

  test.each([
    ["unknown-ship", send("ship-9", "anything")],
    ["unknown-contract", send("ship-1", "constructor")],
    ["unknown-port", { type: "deadhead", shipId: "ship-1", to: "mars" }],
    ["unknown-port", { type: "deadhead", shipId: "ship-1", to: "pluto" }],
    ["already-there", { type: "deadhead", shipId: "ship-1", to: "earth" }],
    ["cannot-afford", { type: "deadhead", shipId: "ship-1", to: "moon" }],
    ["nothing-to-send", { type: "dispatch-all" }],
    ["unknown-model", { type: "buy-ship", modelId: "ute", portId: "earth" }],
    ["no-hq", { type: "buy-ship", modelId: "courier", portId: "pluto" }],
    ["cannot-afford", { type: "buy-ship", modelId: "courier", portId: "earth" }],
    ["cannot-afford", { type: "upgrade-ship", shipId: "ship-1", part: "tank" }],
    ["cannot-afford", { type: "open-hq", portId: "moon" }],
    ["unknown-port", { type: "open-hq", portId: "mars" }],
    ["hq-open", { type: "open-hq", portId: "earth" }],
  ])("with no savings, is refused as %s: %j", (code, action) => {
    expect(new Yard({ savings: 0 }).refusal(action).code).toBe(code);
  });
});

describe("boards", () => {
  test("follow from the seed, and neither taking a load nor finding a port moves another", () => {
    const yard = new Yard();
    const toMoon = (someYard) => someYard.board("earth").filter(({ to }) => to === "moon");
    const before = toMoon(yard);
    expect(toMoon(new Yard().given("courier", "earth"))).toEqual(before);
    expect(toMoon(new Yard({ seed: "another" }))).not.toEqual(before);
    const { pick } = yard.ship;
    yard.act(send("ship-1", pick));
    expect(toMoon(yard)).toEqual(before.filter(({ id }) => id !== pick));
    expect(yard.given("courier", "earth").refusal(send("ship-2", pick)).code).toBe("unknown-contract");
  });

  test("Moon loads are fresh each day, while deep-space loads stand for the month", () => {
    const at = (hour, to) => ofKind(new Yard({ hour }).given("courier", "earth"), "earth", "bulk", to);
    expect(at(morning(0, 1), "moon").id).not.toBe(at(morning(0), "moon").id);
    expect(at(morning(0, 6), "mars")).toEqual(at(morning(0), "mars"));
    expect(at(morning(1), "mars").id).not.toBe(at(morning(0), "mars").id);
  });

  test("a bulk load is split for a share of its pay, but not for a small ship", () => {
    const yard = new Yard().given("lighter", "earth");
    const bulk = ofKind(yard, "earth", "bulk", "mars");
    const trip = yard.ship.contracts.find(({ contractId }) => contractId === bulk.id);
    expect(bulk.tonnes).toBeGreaterThan(48);
    expect([trip.tonnes, trip.profit + trip.fuel]).toEqual([48, Math.round((bulk.pay * 48) / bulk.tonnes)]);
    expect(yard.refusal(send("ship-1", ofKind(yard, "earth", "bulk", "moon").id)).code).toBe("too-heavy");
  });

  test("a priority load pays a premium, and only to a ship that makes its deadline", () => {
    const yard = [3, 4, 8, 9]
      .map((month) =>
        new Yard({ hour: morning(month) }).given("freighter", "earth").given("clipper", "earth"),
      )
      .find((candidate) => ofKind(candidate, "earth", "priority", "mars"));
    const priority = ofKind(yard, "earth", "priority", "mars");
    expect(priority.pay).toBeGreaterThan(2 * ofKind(yard, "earth", "standard", "mars").pay);
    expect(yard.refusal(send("ship-2", priority.id)).code).toBe("misses-deadline");
    expect(yard.act(send("ship-3", priority.id)).at(-1).arrivesAtHour).toBeLessThanOrEqual(
      priority.dueAtHour,
    );
  });

  test("sending all gives each ship its pick, and the Lighter the bulk load", () => {
    const yard = new Yard().given("lighter", "earth", 2).given("courier", "moon", 2);
    const { ships, routine } = yard.view;
    expect(byId(yard.board("earth"), ships[1].pick).kind).toBe("bulk");
    yard.act({ type: "dispatch-all" });
    expect(yard.fleet.taken.map(({ id }) => id).sort()).toEqual(ships.map(({ pick }) => pick).sort());
    expect([routine.ships, routine.fuel]).toEqual([3, 100_000 - yard.savings]);
  });

  test("sending all spends no more than savings hold", () => {
    const yard = new Yard({ savings: 7 }).given("lighter", "earth", 2);
    yard.act({ type: "dispatch-all" });
    expect(yard.view.summary.flying).toBe(1);
    expect(yard.savings).toBeGreaterThanOrEqual(0);
  });
});

describe("pay in kind", () => {
  test("each month has one special, which pays fittings or a sealed crate and no cash", () => {
    const paid = range(12).map((month) => {
      const yard = new Yard({ hour: morning(month) }).given("courier", "moon");
      const specials = yard.view.ports.flatMap(({ board }) => board.filter(({ kind }) => kind === "special"));
      expect(specials).toHaveLength(1);
      const [{ id, to, inKind }] = specials;
      yard.act(send(to === "moon" ? "ship-1" : "ship-2", id));
      const [, event, ...more] = yard.advance(morning(month, 1));
      expect(event).toMatchObject(
        inKind.what === "crate" ? { portId: "moon", crateId: id } : { worth: inKind.worth },
      );
      expect(more).toEqual([]);
      expect(JSON.stringify(yard.view.ports)).not.toContain("special");
      return event.type;
    });
    expect(new Set(paid)).toEqual(new Set(["crate-landed", "fittings-earned"]));
  });

  test("a ship bound for Earth may buy its port's sealed crate, of which there is one a month", () => {
    const yard = new Yard().given("freighter", "mars").given("freighter", "mars");
    const carry = (shipId, to) => ({ type: "deadhead", shipId, to, withCrate: true });
    expect(yard.refusal(carry("ship-2", "moon")).code).toBe("crate-not-homeward");
    const money = yard.act(carry("ship-2", "earth")).filter(({ type }) => type === "fleet-money");
    expect(money[1]).toMatchObject({ kind: "sealed-crate", amount: -content.fleet.ports[2].cratePrice });
    expect(yard.refusal(carry("ship-3", "earth")).code).toBe("no-crate");
    expect(yard.advance(morning(1))).toContainEqual({
      type: "crate-landed",
      portId: "mars",
      crateId: "crate-mars-m0",
    });

    yard.savings = -sumBy(money, ({ amount }) => amount) - 40;
    expect(yard.refusal(carry("ship-3", "earth")).code).toBe("cannot-afford");
    yard.savings = 1000;
    expect(yard.attempt(carry("ship-3", "earth")).ok).toBe(true);
  });
});
