import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { recordDailies } from "../../cli/bench/recordings.ts";
import { Client } from "../../cli/client.ts";
import { range, sumBy } from "../../shared/core/lists.ts";
import { TEST_DATE } from "../support/game.ts";
import { newDataFolder, startTestServer } from "../support/server.ts";

// KILL_BOTS and KILLS make a longer trial.
const BOTS = Number(process.env.KILL_BOTS ?? 6);
const KILLS = Number(process.env.KILLS ?? 3);
const unhurried = { interval: 250 };

/** A server that is killed, with all its process group, and started again on the same data a minute later. */
async function startMortalServer() {
  const dataDir = await newDataFolder();
  const start = (minute) => startTestServer({ dataDir, now: `${TEST_DATE}T09:${10 + minute}:00Z` });
  const mortal = {
    kills: 0,
    cutOff: 0,
    living: start(0),
    kill(server) {
      const minute = ++mortal.kills;
      mortal.living = server.kill().then(() => start(minute));
    },
    /** Does some work as a player, and again from its start whenever the server dies under it. */
    async persist(token, work) {
      for (let isRetry = false; ; isRetry = true) {
        const life = mortal.living;
        const server = await life;
        try {
          return await work(new Client(server.url, token), { server, life, isRetry });
        } catch (error) {
          // A refusal or a failed expectation is never forgiven.
          if (life === mortal.living || error.code !== "unreachable") throw error;
          mortal.cutOff++;
        }
      }
    },
  };
  onTestFinished(async () => {
    await (await mortal.living).stop();
    rmSync(dataDir, { recursive: true, force: true });
  });
  return mortal;
}

async function playThroughKills(mortal, { token, actions }, onSending) {
  const { runId } = await mortal.persist(token, (bot) => bot.start({ mode: "daily", date: TEST_DATE }));
  for (const [revision, action] of actions.entries()) {
    await mortal.persist(token, async (bot, { server, life, isRetry }) => {
      // The action that was cut off may or may not have been stored. All before it were acknowledged.
      if (isRetry) expect([revision, revision + 1]).toContain((await bot.get(`/runs/${runId}`)).revision);
      // A kill comes as an action leaves, so that it cuts off at least that one.
      if (!isRetry) onSending(server, life);
      expect((await bot.act({ runId, revision }, action)).revision).toBe(revision + 1);
    });
  }
}

const inOrder = (rows) => rows.map((row) => JSON.stringify(row)).sort();

test(`${KILLS} kills under ${BOTS} bots lose no acknowledged action, and repeat none`, {
  timeout: 900_000,
}, async () => {
  const mortal = await startMortalServer();
  const { url } = await mortal.living;
  const recordings = await recordDailies(url, TEST_DATE, 2);
  const bots = [];
  for (const index of range(BOTS)) {
    // They sign up as people, to have a board apart from the two that made the recordings.
    bots.push({ token: (await Client.newPlayer(url, { bot: false })).token, ...recordings[index % 2] });
  }

  // Kills are spread by actions, not by time, and the last falls among the bots' last actions.
  const total = sumBy(bots, ({ actions }) => actions.length) - 5;
  let sent = 0;
  const killIfDue = (server, life) => {
    const due = Math.floor((++sent * KILLS) / total);
    if (life === mortal.living && mortal.kills < Math.min(due, KILLS)) mortal.kill(server);
  };
  await Promise.all(bots.map((bot) => playThroughKills(mortal, bot, killIfDue)));
  expect(mortal.kills).toBe(KILLS);
  expect(mortal.cutOff).toBeGreaterThan(KILLS);

  // These come first, so that no player's object has been woken to deliver what it still holds.
  const server = await mortal.living;
  const operator = new Client(server.url, server.telemetryToken);
  const board = () => operator.get(`/days/${TEST_DATE}/board`);
  const logs = async () => (await operator.get("/telemetry/runs?bot=false")).rows;
  await expect.poll(board, unhurried).toMatchObject({ players: BOTS });
  await expect.poll(async () => (await logs()).filter((log) => log.finished).length, unhurried).toBe(BOTS);

  const records = [];
  for (const { token, actions, score } of bots) {
    const { player, weeks, finds } = await new Client(server.url, token).get("/me/export");
    expect(weeks).toMatchObject([{ actions, score, ranked: true }]);
    expect(finds).toHaveLength(actions.filter(({ type }) => type === "bag-record").length);
    records.push({ name: player.name, ...weeks[0] });
  }
  const { top, histogram } = await board();
  const entries = (rows) => inOrder(rows.map(({ name, score, replayId }) => [name, score, replayId]));
  expect(top.length).toBeGreaterThan(0);
  expect(entries(records)).toEqual(expect.arrayContaining(entries(top)));
  const within = ({ from, to }) => records.filter(({ score }) => score >= from && score <= to).length;
  expect(histogram.map(({ count }) => count)).toEqual(histogram.map(within));
  // A log names neither its player nor their run, so they are matched by what was played.
  expect(inOrder((await logs()).map((log) => [log.revision, log.score]))).toEqual(
    inOrder(records.map(({ actions, score }) => [actions.length, score])),
  );
  const { rows } = await operator.get("/telemetry/summary/overview?bot=false");
  expect(rows).toMatchObject([{ n: BOTS, total_score: sumBy(records, ({ score }) => score) }]);
});
