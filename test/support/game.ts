import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { lock } from "proper-lockfile";
import { type Game, type GameOptions, startGame } from "second-wind/testing";

export type { Game };

/** The date that is open in a test, unless it is given another `now`. */
export const TEST_DATE = "2026-12-25";
export const TEST_NOW = `${TEST_DATE}T09:00:00Z`;

/** Set DAILY_SEED to test on other dailies. */
export const dailySeed = () => process.env.DAILY_SEED ?? "tests";

async function dealInto(dataDir) {
  const game = await startGame({ now: TEST_NOW, dailySeed: dailySeed(), dataDir });
  try {
    const player = await game.newPlayer({ bot: true });
    await player.call("PATCH", "/me", { telemetry: false });
    await player.play(await player.start({ mode: "daily", date: TEST_DATE }));
    await player.get(`/days/${TEST_DATE}/par`);
    await player.call("DELETE", "/me");
    const board = async () => (await game.fetch(`/api/v1/days/${TEST_DATE}/board?bots=true`)).json();
    while ((await board()).players > 0) await sleep(100);
  } finally {
    await game.stop();
  }
  for (const name of ["do/second-wind-Player", "serve.pid"])
    rmSync(join(dataDir, name), { recursive: true, force: true });
}

/**
 * A data folder with nobody in it, in which the test date is dealt and its par worked out. That takes longer than
 * most tests do, so it is done once for each build, which empties dist/.
 */
export async function dealtFolder() {
  const shelf = fileURLToPath(new URL("../../dist/test-data", import.meta.url));
  const dealt = join(shelf, `seed-${encodeURIComponent(dailySeed())}`);
  if (existsSync(dealt)) return dealt;
  mkdirSync(shelf, { recursive: true });
  const release = await lock(shelf, {
    stale: 60_000,
    retries: { retries: 1000, factor: 1, minTimeout: 250 },
  });
  try {
    if (existsSync(dealt)) return dealt;
    const dataDir = mkdtempSync(join(shelf, "dealing-"));
    await dealInto(dataDir);
    renameSync(dataDir, dealt);
    return dealt;
  } finally {
    await release();
  }
}

/** The published `startGame`, on the test date. */
export async function startTestGame(options: GameOptions = {}): Promise<Game> {
  return startGame({ now: TEST_NOW, dailySeed: dailySeed(), copyOf: await dealtFolder(), ...options });
}
