import { afterEach, expect, test, vi } from "vitest";
import { startTestServer } from "../support/server.ts";

afterEach(() => vi.unstubAllEnvs());

/** A closed day's seed, in each of two new data folders. */
function seedsWith(dailySeed) {
  vi.stubEnv("DAILY_SEED", dailySeed);
  const seedOnNewServer = async () => {
    const server = await startTestServer();
    try {
      return (await (await fetch(`${server.url}/api/v1/days/2026-03-01`)).json()).seed;
    } finally {
      await server.stop();
    }
  };
  return Promise.all([seedOnNewServer(), seedOnNewServer()]);
}

test("a day draws its own seed, unless DAILY_SEED is set", async () => {
  const [drawn, fixed] = [await seedsWith(""), await seedsWith("any text")];
  for (const seed of [...drawn, ...fixed]) expect(seed).toMatch(/^[0-9a-f]{32}$/);
  expect(drawn[0]).not.toBe(drawn[1]);
  expect(fixed[0]).toBe(fixed[1]);
});
