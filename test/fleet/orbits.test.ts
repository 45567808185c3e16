import { describe, expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import {
  distanceMkm,
  JULIAN_DAY_OF_2033,
  MKM_PER_AU,
  positionOf,
} from "../../shared/fleet/preview/orbits.ts";
import { isInRange, windowsOf } from "../../shared/fleet/preview/range.ts";
import { FleetContent } from "../../shared/fleet/schema/content.ts";
import reference from "../fixtures/orbit-distances.json" with { type: "json" };
import { content, PORT_IDS } from "./yard.ts";

const hourOf = (date) => (Date.parse(date) - Date.UTC(2033, 0, 1)) / 3_600_000;

describe("orbits", () => {
  test.each([
    ["earth", "mars", "earthMars"],
    ["earth", "jupiter", "earthJupiter"],
    ["mars", "jupiter", "marsJupiter"],
  ])("%s to %s is within 1.5 million km of every reference row", (from, to, column) => {
    const errors = reference.samples.map((row) =>
      Math.abs(distanceMkm(content, from, to, hourOf(row.date)) - row[column]),
    );
    expect(errors.length).toBeGreaterThan(50);
    expect(Math.max(...errors)).toBeLessThan(1.5);
  });

  test("Ceres is within 0.01 au of JPL Horizons' vector for Julian day 2459740.5", () => {
    const { x, y, z } = positionOf(content.fleet.orbits, "ceres", (2459740.5 - JULIAN_DAY_OF_2033) * 24);
    const missAu = Math.hypot(
      x / MKM_PER_AU + 0.8354726583796999,
      y / MKM_PER_AU - 2.455132459520164,
      z / MKM_PER_AU - 0.2314862198331841,
    );
    expect(missAu).toBeLessThan(0.01);
  });

  test("the Moon circles Earth at 384,400 km, and is across it half a period later", () => {
    const offset = (hour) => {
      const [moon, earth] = ["moon", "earth"].map((id) => positionOf(content.fleet.orbits, id, hour));
      return [moon.x - earth.x, moon.y - earth.y];
    };
    const [x, y] = offset(100);
    expect(Math.hypot(x, y)).toBeCloseTo(0.3844, 9);
    expect(distanceMkm(content, "moon", "earth", 100)).toBe(0.3844);
    expect(offset(100 + 27.321661 * 12)).toEqual([expect.closeTo(-x, 6), expect.closeTo(-y, 6)]);
  });

  test("a port is no distance from itself, and a stranger is named", () => {
    expect(PORT_IDS.map((id) => distanceMkm(content, id, id, 5000))).toEqual([0, 0, 0, 0, 0]);
    expect(() => distanceMkm(content, "earth", "pluto", 0)).toThrow(/pluto/);
  });

  test("the search for windows, which skips ahead, agrees with looking every day", () => {
    const days = range(3000).map((day) => day * 24);
    const hops = PORT_IDS.flatMap((from) =>
      PORT_IDS.flatMap((to) => [64, 180, 450].map((rangeMkm) => ({ rangeMkm, from, to }))),
    );
    const found = hops.map((hop) => windowsOf(content, hop, 0, 3000 * 24));
    expect(found.filter((windows) => windows.length > 1).length).toBeGreaterThan(10);
    const disagreements = days.flatMap((hour) =>
      hops.filter(
        (hop, index) =>
          isInRange(content, hop, hour) !==
          found[index].some(({ opensAtHour, shutsAtHour }) => hour >= opensAtHour && hour < shutsAtHour),
      ),
    );
    expect(disagreements).toEqual([]);
  });
});

test("the fleet's content fits its schema, and every id in it names a port", () => {
  const { lanes, specials, orbits, start } = FleetContent.parse(content.fleet);
  const named = [...lanes, ...specials].flatMap(({ from, to }) => [from, to]);
  expect(new Set([...named, ...start.knownIds])).toEqual(new Set(PORT_IDS));
  expect([...orbits.planets, ...orbits.moons].map(({ id }) => id).sort()).toEqual([...PORT_IDS].sort());
});
