import { describe, expect, test } from "vitest";
import { planLeg } from "../../shared/fleet/leg.ts";
import { distanceMkm } from "../../shared/fleet/preview/orbits.ts";
import { reachMkm } from "../../shared/fleet/preview/range.ts";
import { canEverFly, furthestByHopping } from "../../shared/fleet/reach.ts";
import { content, model, morning, PORT_IDS, shareInRange, surveyHours, Yard } from "./yard.ts";

const EVERY_LEG = PORT_IDS.flatMap((from) => PORT_IDS.filter((to) => to !== from).map((to) => [from, to]));

describe("the reach table, on the first of each month", () => {
  test("covers sixteen years from January 2033", () => {
    const hours = surveyHours(content);
    expect([hours.length, hours[0], hours.at(-1)]).toEqual([
      192,
      0,
      (Date.UTC(2048, 11) - Date.UTC(2033, 0)) / 3_600_000,
    ]);
  });

  test.each([
    ["courier", "earth", "moon"],
    ["courier", "moon", "earth"],
    ["lighter", "earth", "moon"],
    ["lighter", "moon", "earth"],
    ["freighter", "earth", "mars"],
    ...EVERY_LEG.map((leg) => ["hauler", ...leg]),
  ])("a %s from %s always reaches %s", (modelId, from, to) => {
    expect(shareInRange(model(modelId), from, to)).toBe(1);
  });

  test.each([
    ["clipper", "earth", "mars", 0.3],
    ["clipper", "moon", "mars", shareInRange(model("clipper"), "earth", "mars")],
    ["clipper", "mars", "ceres", 0],
    ["freighter", "earth", "ceres", 0.5],
    ["freighter", "ceres", "jupiter", 0],
  ])("a %s from %s reaches %s on some dates, over a share of %f", (modelId, from, to, least) => {
    expect(shareInRange(model(modelId), from, to)).toBeGreaterThan(least);
    expect(shareInRange(model(modelId), from, to)).toBeLessThan(1);
  });

  test.each([
    ["courier", "earth", "mars"],
    ["courier", "moon", "mars"],
    ["lighter", "earth", "mars"],
    ["lighter", "moon", "mars"],
    ["clipper", "earth", "ceres"],
    ["clipper", "moon", "ceres"],
    ...["earth", "moon", "mars", "ceres"].map((from) => ["clipper", from, "jupiter"]),
    ...["earth", "moon", "mars"].map((from) => ["freighter", from, "jupiter"]),
  ])("a %s from %s never reaches %s", (modelId, from, to) => {
    expect(shareInRange(model(modelId), from, to)).toBe(0);
  });

  test.each([
    ["courier", "moon", []],
    ["lighter", "moon", []],
    ["clipper", "ceres", ["mars"]],
    ["freighter", "jupiter", ["ceres"]],
    ["hauler", "jupiter", []],
  ])("a %s from Earth hops as far as %s, via %j", (modelId, portId, viaIds) => {
    expect(furthestByHopping(content, model(modelId), ["earth"])).toEqual({ portId, viaIds });
  });
});

test("the market's survey, which skips dates, finds a leg just when trying every date does", () => {
  const hours = surveyHours(content);
  for (const rangeMkm of [1, 42, 45, 50, 57, 70, 150, 180, 200, 240, 290, 450, 470, 500, 600, 700]) {
    const spec = { ...model("clipper"), rangeMkm };
    for (const [from, to] of EVERY_LEG) {
      const flies = (hour) =>
        !planLeg(content, { spec, from, to, hour, tonnes: 0, knownIds: PORT_IDS }).obstacle;
      expect(canEverFly(content, spec, from, to), `${rangeMkm} ${from} ${to}`).toBe(hours.some(flies));
    }
  }
});

describe("range factors", () => {
  test.each([
    ["earth", 100],
    ["moon", 130],
    ["mars", 115],
    ["ceres", 130],
    ["jupiter", 100],
  ])("a range of 100 from %s is %i", (from, reach) => {
    expect(reachMkm(content, 100, from)).toBeCloseTo(reach, 9);
  });

  test("with every factor 1, the check is plain distance against range", () => {
    const flat = {
      fleet: { ...content.fleet, ports: content.fleet.ports.map((port) => ({ ...port, rangeFactor: 1 })) },
    };
    for (const [from, to] of EVERY_LEG) {
      const legMkm = distanceMkm(content, from, to, 9000);
      const tooFar = (rules, rangeMkm) => {
        const spec = { ...model("hauler"), rangeMkm };
        return (
          planLeg(rules, { spec, from, to, hour: 9000, tonnes: 0, knownIds: PORT_IDS }).obstacle ===
          "out-of-range"
        );
      };
      expect([tooFar(flat, legMkm), tooFar(flat, legMkm * 0.999)]).toEqual([false, true]);
      expect(tooFar(content, legMkm * 0.999)).toBe(from === "earth" || from === "jupiter");
    }
  });
});

describe("reach lines", () => {
  const lineFor = (yard, id) => yard.view.market.find(({ modelId }) => modelId === id).reachLine;

  test("follow the planets", () => {
    expect(lineFor(new Yard(), "clipper")).toBe(
      "From Earth today: the Moon. By way of Mars it can get as far as Ceres.",
    );
    expect(lineFor(new Yard({ hour: morning(5) }), "clipper")).toContain(
      "From Earth today: the Moon and Mars.",
    );
  });

  test("gain a sentence for each HQ, and lose the stops that it saves", () => {
    const yard = new Yard({ hour: morning(5) }).given("courier", "earth", 3);
    yard.act({ type: "open-hq", portId: "mars" });
    expect(lineFor(yard, "courier")).toContain("From Mars today: nowhere.");
    expect(lineFor(yard, "clipper")).toMatch(/and Ceres\. That is as far as it goes\.$/);
    yard.advance(morning(6));
    expect(lineFor(yard, "clipper")).toMatch(/the Moon\. It can get as far as Ceres\.$/);
  });

  test("an unknown port lists models by each origin that holds a ship or an HQ", () => {
    const yard = new Yard({ hour: morning(2) });
    const toMars = () => yard.view.ports[2].approaches.map(({ text }) => text);
    expect(toMars()).toEqual(["From Earth: Freighter and Bulk Hauler."]);
    yard.given("courier", "moon", 2);
    expect(toMars()).toEqual([
      "From Earth: Freighter and Bulk Hauler.",
      "From the Moon: Clipper, Freighter and Bulk Hauler.",
    ]);
  });
});
