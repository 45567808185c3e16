import { afterEach, expect, test, vi } from "vitest";
import { childSeed } from "../../shared/core/random.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startTestServer } from "../support/server.ts";

const CLOSED_DATE = "2026-03-01";

afterEach(() => vi.unstubAllEnvs());

async function seedInNewFolder(dailySeed) {
  vi.stubEnv("DAILY_SEED", dailySeed);
  const server = await startTestServer({ dataDir: scratchFolder() });
  try {
    return (await (await fetch(`${server.url}/api/v1/days/${CLOSED_DATE}`)).json()).seed;
  } finally {
    await server.stop();
  }
}

test("a day draws its own seed, unless DAILY_SEED is set", async () => {
  const drawn = [await seedInNewFolder(""), await seedInNewFolder("")];
  for (const seed of drawn) expect(seed).toMatch(/^[0-9a-f]{32}$/);
  expect(drawn[0]).not.toBe(drawn[1]);
  expect(await seedInNewFolder("any text")).toBe(childSeed("any text", CLOSED_DATE));
});
