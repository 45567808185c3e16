import { describe, expect, test } from "vitest";
import { sortBy } from "../../shared/core/lists.ts";
import { specOf } from "../../shared/fleet/ship.ts";
import { content, model, shareInRange, Yard } from "./yard.ts";

const { models } = content.fleet;
const [courier, lighter, clipper, freighter, hauler] = models;
const ranked = (figure) => sortBy(models, (each) => each[figure]).map(({ id }) => id);

describe("the ship table", () => {
  test("speed runs from the Bulk Hauler, through Lighter, Freighter and Courier, to the Clipper", () => {
    expect(ranked("speedMkmPerDay")).toEqual(["hauler", "lighter", "freighter", "courier", "clipper"]);
  });

  test("capacity runs from the Courier to the Bulk Hauler", () => {
    expect(ranked("holdTonnes")).toEqual(["courier", "clipper", "lighter", "freighter", "hauler"]);
  });

  test("a Lighter holds 75-90% of a Freighter", () => {
    expect(lighter.holdTonnes / freighter.holdTonnes).toBeGreaterThanOrEqual(0.75);
    expect(lighter.holdTonnes / freighter.holdTonnes).toBeLessThanOrEqual(0.9);
  });

  test("a Clipper holds about 1.5 Couriers", () => {
    expect(clipper.holdTonnes / courier.holdTonnes).toBeCloseTo(1.5, 1);
  });

  test("overhead is low for the three small ships, and highest for the Bulk Hauler", () => {
    for (const small of [courier, lighter, clipper])
      expect(small.overheadHours).toBeLessThan(freighter.overheadHours);
    expect(freighter.overheadHours).toBeLessThan(hauler.overheadHours);
  });

  test("the Lighter handles fastest, and the rest alike", () => {
    const rest = new Set([courier, clipper, freighter, hauler].map((each) => each.handlingHoursPerTonne));
    expect(rest.size).toBe(1);
    expect(lighter.handlingHoursPerTonne).toBeLessThan(courier.handlingHoursPerTonne);
  });

  test("fuel rate is lowest for the Courier, highest for the Bulk Hauler, and a Clipper's is above a Freighter's", () => {
    expect(ranked("fuelPerMkm")).toEqual(["courier", "lighter", "freighter", "clipper", "hauler"]);
  });

  test("the Courier is cheapest and the Bulk Hauler dearest", () => {
    expect(ranked("price")).toEqual(["courier", "lighter", "clipper", "freighter", "hauler"]);
  });

  test.each([
    ["lighter", 0.4],
    ["clipper", 0.6],
  ])("a %s's price is %f of the way from a Courier's to a Freighter's", (modelId, share) => {
    expect((model(modelId).price - courier.price) / (freighter.price - courier.price)).toBeCloseTo(share, 9);
  });

  test("ranges are 40, 20, 180, 450 and 1,300 million km", () => {
    expect(models.map(({ rangeMkm }) => rangeMkm)).toEqual([40, 20, 180, 450, 1300]);
  });
});

describe("upgrade caps", () => {
  /** Buys levels of a part until refused, or until it has that many. */
  function upgraded(modelId, part, levels = Number.POSITIVE_INFINITY) {
    const yard = new Yard().given(modelId, "earth");
    const action = { type: "upgrade-ship", shipId: yard.ship.id, part };
    for (let level = 0; level < levels && yard.attempt(action).ok; level++) yard.act(action);
    return specOf(content, yard.fleet.ships.at(-1));
  }

  test("a Clipper's biggest hold is less than a base Freighter's", () => {
    expect(upgraded("clipper", "hold").holdTonnes).toBeGreaterThan(clipper.holdTonnes);
    expect(upgraded("clipper", "hold").holdTonnes).toBeLessThan(freighter.holdTonnes);
  });

  test("a Courier's best engine is slower than a base Clipper's", () => {
    expect(upgraded("courier", "engine").speedMkmPerDay).toBeGreaterThan(courier.speedMkmPerDay);
    expect(upgraded("courier", "engine").speedMkmPerDay).toBeLessThan(clipper.speedMkmPerDay);
  });

  test.each(["earth", "moon"])("a Lighter with full tanks never reaches Mars from %s", (from) => {
    expect(upgraded("lighter", "tank").rangeMkm).toBeLessThan(42);
    expect(shareInRange(upgraded("lighter", "tank"), from, "mars")).toBe(0);
  });

  test("with full tanks, only a Bulk Hauler reaches Jupiter from Earth at its farthest", () => {
    const always = models.filter(({ id }) => shareInRange(upgraded(id, "tank"), "earth", "jupiter") === 1);
    expect(always).toEqual([hauler]);
  });

  test("a Courier from Earth has Mars in range on some dates with full tanks, and on none at level 2", () => {
    expect(upgraded("courier", "tank").rangeMkm).toBeCloseTo(64, 0);
    expect(shareInRange(upgraded("courier", "tank"), "earth", "mars")).toBeGreaterThan(0);
    expect(upgraded("courier", "tank", 2).rangeMkm).toBeLessThan(55);
    expect(shareInRange(upgraded("courier", "tank", 2), "earth", "mars")).toBe(0);
  });

  test.each([
    ["tank", "rangeMkm"],
    ["engine", "speedMkmPerDay"],
    ["hold", "holdTonnes"],
  ])("each %s level costs and gives what was offered, and a fourth is refused", (part, figure) => {
    const yard = new Yard();
    const action = { type: "upgrade-ship", shipId: "ship-1", part };
    for (let level = 0; level < 3; level++) {
      const { savings, ship } = yard;
      const { next } = ship.upgrades.find((offer) => offer.part === part);
      yard.act(action);
      expect([savings - yard.savings, yard.ship[figure]]).toEqual([next.price, next.figure]);
      expect(next.figure).toBeGreaterThan(ship[figure]);
    }
    expect(yard.refusal(action).code).toBe("fully-upgraded");
  });
});

describe("buying and selling", () => {
  test("a new ship appears at the HQ chosen, and nowhere else", () => {
    const yard = new Yard();
    const buy = { type: "buy-ship", modelId: "lighter", portId: "moon" };
    expect(yard.refusal(buy).code).toBe("no-hq");
    yard.act({ type: "open-hq", portId: "moon" });
    yard.act(buy);
    expect(yard.ship).toMatchObject({ modelId: "lighter", portId: "moon", status: "ready" });
    expect(yard.savings).toBe(100_000 - content.fleet.ports[1].hqPrice - lighter.price);
  });

  test("a ship is not delivered where it could not leave", () => {
    const yard = new Yard().given("courier", "earth", 3);
    yard.act({ type: "open-hq", portId: "mars" });
    expect(yard.refusal({ type: "buy-ship", modelId: "courier", portId: "mars" }).code).toBe("would-strand");
    expect(yard.attempt({ type: "buy-ship", modelId: "freighter", portId: "mars" }).ok).toBe(true);
  });

  test.each(models.map(({ id }) => id))("buying, upgrading and selling a %s loses money", (modelId) => {
    const yard = new Yard();
    yard.act({ type: "buy-ship", modelId, portId: "earth" });
    yard.act({ type: "upgrade-ship", shipId: "ship-2", part: "hold" });
    const outlay = 100_000 - yard.savings;
    const [{ amount }] = yard.act({ type: "sell-ship", shipId: "ship-2" });
    expect(amount).toBe(Math.floor(outlay * 0.6));
  });

  test("the permit caps the fleet, whose names and ids stay distinct through any turnover", () => {
    const yard = new Yard();
    const buy = { type: "buy-ship", modelId: "courier", portId: "earth" };
    for (let round = 0; round < 40; round++) {
      while (yard.attempt(buy).ok) yard.act(buy);
      expect(yard.refusal(buy).code).toBe("fleet-full");
      for (const key of ["id", "name"])
        expect(new Set(yard.fleet.ships.map((ship) => ship[key])).size).toBe(8);
      yard.act({ type: "sell-ship", shipId: yard.ship.id });
    }
  });
});
