import { describe, expect, test } from "vitest";
import { workshop } from "../../content/workshop/index.ts";
import { byId, range } from "../../shared/core/lists.ts";
import { BASE_LOADOUT } from "../../shared/core/loadout.ts";
import { viewWorkshop } from "../../shared/workshop/cards.ts";
import { loadoutFor } from "../../shared/workshop/loadout.ts";
import { nextPrice, withLevel } from "../../shared/workshop/price.ts";
import { checkPurchase, checkVan, tipFor, whyInert } from "../../shared/workshop/purchase.ts";

const content = { workshop };
const { items, prices } = workshop;
const inTab = (tab) => items.filter((item) => item.tab === tab);
const rich = (levels = {}, landedAt = []) => ({ levels, savings: 1e6, landedAt });
const ladder = (id) => range(prices[id].levels + 1).map((owned) => nextPrice(content, { [id]: owned }, id));

describe("the catalogue", () => {
  test("it has at least six skills, thirteen pieces of Kit, five drones and an Import from each port", () => {
    expect(inTab("rigger").length).toBeGreaterThanOrEqual(6);
    expect(inTab("kit").length).toBeGreaterThanOrEqual(13);
    expect(items.filter(({ effect }) => effect.kind === "drone").length).toBeGreaterThanOrEqual(5);
    expect(inTab("imports").map(({ from }) => from.port)).toEqual(["moon", "mars", "ceres", "jupiter"]);
    expect(Object.keys(prices).sort()).toEqual(items.map(({ id }) => id).sort());
  });

  test("no two names are alike once case, spaces and punctuation are dropped", () => {
    const names = items.map(({ name }) => name.toLowerCase().replace(/[^a-z0-9]/g, ""));
    expect(new Set(names).size).toBe(items.length);
  });

  test("the fixed prices hold", () => {
    expect(ladder("green-thumb")).toEqual([60, 96, 154, null]);
    expect(ladder("decoy")).toEqual([0, null]);
  });

  test.each(items)("each level of $name shows something new on every line of its card", ({ id }) => {
    for (const owned of range(prices[id].levels)) {
      const { lines } = byId(viewWorkshop(content, rich(owned ? { [id]: owned } : {})).cards, id);
      expect(lines.length).toBeGreaterThan(0);
      for (const { label, now, next } of lines) {
        expect(Object.values(workshop.labels)).toContain(label);
        expect(next).toBeTruthy();
        expect(next).not.toBe(now);
      }
    }
  });
});

describe("the loadout", () => {
  test("owning nothing gives the daily's gear", () => {
    expect({ ...loadoutFor(content, {}, []), rechargeNights: 0 }).toEqual(BASE_LOADOUT);
  });

  test("levels stack", () => {
    const { adds } = byId(items, "float").effect;
    const { times } = byId(items, "mousing").effect;
    expect(loadoutFor(content, { float: 3, mousing: 2 }, [])).toMatchObject({
      extraFloat: 3 * adds,
      wearFactor: times * times,
    });
  });

  test("Drone Power and Drone Lifespan multiply every drone by their own figures", () => {
    const owned = { decoy: 1, logistics: 1 };
    const plain = loadoutFor(content, owned, []).drones;
    const better = loadoutFor(content, { ...owned, "drone-power": 2, "drone-lifespan": 1 }, []).drones;
    expect(better).toHaveLength(2);
    better.forEach((drone, index) => {
      expect(drone.power / plain[index].power).toBeCloseTo(byId(items, "drone-power").effect.times ** 2, 3);
      expect(drone.lifespanHours / plain[index].lifespanHours).toBeCloseTo(
        byId(items, "drone-lifespan").effect.times,
        3,
      );
    });
  });

  test("a drone's stat is inert without that drone", () => {
    const plain = loadoutFor(content, { decoy: 1 }, []);
    expect(loadoutFor(content, { decoy: 1, "bomber-power": 2 }, [])).toEqual(plain);
    expect(loadoutFor(content, { decoy: 1, "decoy-power": 2 }, [])).not.toEqual(plain);
  });

  test("Kit works only from the van", () => {
    expect(loadoutFor(content, { windbreak: 1 }, []).props).toEqual([]);
    expect(loadoutFor(content, { windbreak: 1 }, ["windbreak"]).props).toHaveLength(1);
  });
});

describe("buying and packing", () => {
  test.each([
    ["unknown-item", rich(), "constructor"],
    ["top-level", rich({ decoy: 1 }), "decoy"],
    ["not-imported", rich({}, ["moon"]), "dust-canvas"],
    ["not-enough-savings", { ...rich(), savings: 59 }, "green-thumb"],
  ])("a purchase is refused as %s", (code, buyer, id) => {
    expect(checkPurchase(content, buyer, id).error.code).toBe(code);
  });

  test("an Import is on sale once a ship has landed at its port", () => {
    expect(checkPurchase(content, rich({}, ["mars"]), "dust-canvas").ok).toBe(true);
  });

  test("a card warns when the van may have no room for it", () => {
    const caution = (levels, id) => byId(viewWorkshop(content, rich(levels)).cards, id).caution;
    const two = { windbreak: 1, valance: 1 };
    const three = { ...two, "guy-wire": 1 };
    expect(caution(three, "weak-link")).toMatch(/waits until you pack on Monday/);
    expect([caution(two, "weak-link"), caution(three, "valance"), caution(three, "float")]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test("the van takes three different pieces of owned Kit", () => {
    const levels = { windbreak: 1, valance: 1, "guy-wire": 1, "weak-link": 1, float: 1 };
    const codeFor = (van) => checkVan(content, levels, van).error?.code;
    expect(codeFor(["windbreak", "valance", "guy-wire"])).toBeUndefined();
    expect(codeFor(["windbreak", "valance", "guy-wire", "weak-link"])).toBe("van-full");
    expect([["windbreak", "windbreak"], ["float"], ["hail-net"]].map(codeFor)).toEqual(
      Array(3).fill("bad-van"),
    );
  });
});

test("the tip leads through everything but Imports, with a slot before each drone and no dead stat", () => {
  let levels = {};
  for (let id = tipFor(content, levels); id; id = tipFor(content, levels)) {
    expect(checkPurchase(content, rich(levels), id).ok).toBe(true);
    expect(whyInert(content, levels, byId(items, id))).toBeNull();
    levels = withLevel(levels, id);
    const { drones, droneSlots } = loadoutFor(content, levels, []);
    expect(droneSlots).toBeGreaterThanOrEqual(drones.length);
  }
  const local = items.filter(({ from }) => !from);
  expect(levels).toEqual(Object.fromEntries(local.map(({ id }) => [id, prices[id].levels])));
});

test("a card for a further level describes that level, and says when a slot would stand empty", () => {
  const card = (levels, id) => byId(viewWorkshop(content, rich(levels)).cards, id);
  expect(card({}, "float").blurb).toMatch(/A fatter tin/);
  expect(card({ float: 1 }, "float").blurb).toMatch(/More again/);
  expect(card({ decoy: 1 }, "drone-slots").caution).toBeNull();
  expect(card({ decoy: 1, "drone-slots": 1 }, "drone-slots")).toMatchObject({
    blurb: expect.stringMatching(/Another cradle/),
    caution: "It stands empty until you own 2 drones.",
  });
  expect(card({ decoy: 1, bomber: 1, "drone-slots": 1 }, "drone-slots").caution).toBeNull();
});
