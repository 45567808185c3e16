import { readdirSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { TEST_DATE } from "../support/game.ts";
import { newDataFolder, startTestServer } from "../support/server.ts";

const DAILY = { mode: "daily", date: TEST_DATE };
const AFTER_THE_CLOSE = "2026-12-26T15:00:00Z";

let dataDir: string;
beforeEach(async () => {
  dataDir = await newDataFolder();
});
afterEach(() => rmSync(dataDir, { recursive: true, force: true }));

async function onServer(options, work) {
  const server = await startTestServer({ dataDir, ...options });
  return work(server).finally(server.stop);
}

function empty(folder) {
  for (const name of readdirSync(join(dataDir, folder)).filter((name) => !name.startsWith("metadata"))) {
    truncateSync(join(dataDir, folder, name));
  }
}

const codeOf = async (reply) => (await reply).error?.code;

test("an emptied Day is reported and deals no other week, while a run that has its own copy plays on", async () => {
  const { token, run } = await onServer({}, async ({ url }) => {
    const player = await Client.newPlayer(url, { bot: false });
    return { token: player.token, run: await player.start(DAILY) };
  });
  empty("do/second-wind-Day");
  await onServer({}, async ({ url, output }) => {
    expect(output()).toMatch(/second-wind-Day.*is empty/);
    const newcomer = await Client.newPlayer(url, { bot: false });
    expect(await codeOf(newcomer.call("POST", "/runs", DAILY))).toBe("damaged-storage");
    for (const path of ["", "/board"]) {
      expect(await codeOf(newcomer.call("GET", `/days/${TEST_DATE}${path}`))).toBe("damaged-storage");
    }
    expect((await new Client(url, token).play(run)).finished).toBe(true);
    expect(await codeOf(newcomer.call("GET", "/days/2026-12-24"))).toBeUndefined();
  });
});

test("an emptied database stops the server from starting, until it is told to go on", async () => {
  const { token } = await onServer({}, ({ url }) => Client.newPlayer(url, { bot: false }));
  empty("d1/miniflare-D1DatabaseObject");
  await expect(startTestServer({ dataDir })).rejects.toThrow(/database.*is empty or missing.*--new-database/);
  await onServer({ flags: ["--new-database"] }, async ({ url }) => {
    expect(await codeOf(new Client(url, token).call("GET", "/me"))).toBeUndefined();
  });
});

test("a day that has shown its seed stays shut when the clock goes back, and ranks nobody more", async () => {
  const { token, run } = await onServer({}, async ({ url }) => {
    const player = await Client.newPlayer(url, { bot: false });
    return { token: player.token, run: await player.start(DAILY) };
  });
  const { seed } = await onServer({ now: AFTER_THE_CLOSE }, ({ url }) =>
    new Client(url).get(`/days/${TEST_DATE}`),
  );
  await onServer({}, async ({ url }) => {
    const newcomer = await Client.newPlayer(url, { bot: false });
    expect(await newcomer.get(`/days/${TEST_DATE}`)).toMatchObject({
      open: false,
      takesNewRuns: false,
      seed,
    });
    expect(await codeOf(newcomer.call("POST", "/runs", DAILY))).toBe("day-closed");
    expect(await codeOf(newcomer.call("POST", "/runs", { ...DAILY, mode: "practice" }))).toBeUndefined();
    const player = new Client(url, token);
    await player.play(run);
    expect(await player.get(`/runs/${run.runId}/result`)).toMatchObject({ ranked: false, standing: null });
    expect((await player.get(`/days/${TEST_DATE}/board`)).players).toBe(0);
  });
});
