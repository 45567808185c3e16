import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { content } from "../../content/index.ts";
import type { ContestMode } from "../../shared/api/days.ts";
import type { StartRequest } from "../../shared/api/runs.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { PROFILE_IDS, type ProfileId } from "../../shared/bots/week.ts";
import { at, range, sumBy } from "../../shared/core/lists.ts";
import type { Action } from "../../shared/game/schema.ts";
import { Client } from "../client.ts";

/** A bot's daily. Everyone on a date has the same week, so any new player can send these actions again. */
export interface Recording {
  actions: Action[];
  score: number | null;
}

async function record(
  url: string,
  game: StartRequest,
  profileId: ProfileId,
  seed: string,
): Promise<Recording> {
  const player = await Client.newPlayer(url, { bot: true });
  const bot = makeBot(content, profileId, seed);
  const actions: Action[] = [];
  const { score } = await player.play(await player.start(game), ({ view }) => {
    actions.push(bot(view));
    return actions.at(-1);
  });
  return { actions, score };
}

/** Weak, median and strong bots in turn. They play beforehand, so that their thinking is never timed. */
export async function recordDailies(
  url: string,
  date: string,
  count: number,
  mode: ContestMode = "daily",
): Promise<Recording[]> {
  console.error(
    `${count} bots are playing the ${mode === "daily" ? "daily" : "Callout"}, to record its actions…`,
  );
  const recordings: Recording[] = [];
  for (const index of range(count)) {
    recordings.push(
      await record(url, { mode, date }, at(PROFILE_IDS, index % PROFILE_IDS.length), `bench ${index}`),
    );
  }
  return recordings;
}

/** One player's requests, which are sent one after another. */
export interface Script {
  url: string;
  token: string | null;
  bodies: string[];
  headers?: Record<string, string>;
}

export interface Load {
  seconds: number;
  /** Of each request, in milliseconds. */
  latencies: number[];
  replyBytes: number;
  /** workerd closes a connection that it has not read for five seconds. A browser then sends again, as this does. */
  reconnections: number;
}

/**
 * Gives the reply's length, or null if the server had just let the connection go. Anything but a 200 fails.
 * It shares the computer with the server, so it uses node:http, at a fraction of fetch's cost, and parses nothing.
 */
function post(agent: Agent, { url, token, headers: more }: Script, body: string): Promise<number | null> {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}`, ...more };
  return new Promise((done, fail) => {
    const sent = request(url, { method: "POST", agent, headers }, (reply) => {
      const chunks: Buffer[] = [];
      reply.on("data", (chunk) => chunks.push(chunk)).on("error", fail);
      reply.on("end", () => {
        if (reply.statusCode === 200) done(sumBy(chunks, ({ length }) => length));
        else fail(new Error(`${reply.statusCode}: ${Buffer.concat(chunks)}`));
      });
    });
    sent.on("error", (error) => (sent.reusedSocket ? done(null) : fail(error))).end(body);
  });
}

/** Every script at once, each as fast as its replies come back, or with a pause of about this long before each. */
export async function sendAll(scripts: readonly Script[], pauseMs = 0): Promise<Load> {
  const load: Load = { seconds: 0, latencies: [], replyBytes: 0, reconnections: 0 };
  const send = async (script: Script): Promise<void> => {
    const agent = new Agent({ keepAlive: true });
    for (const body of script.bodies) {
      if (pauseMs > 0) await sleep(2 * pauseMs * Math.random());
      const sentAt = performance.now();
      let bytes = await post(agent, script, body);
      for (; bytes === null; load.reconnections++) bytes = await post(agent, script, body);
      load.latencies.push(performance.now() - sentAt);
      load.replyBytes += bytes;
    }
    agent.destroy();
  };
  const start = performance.now();
  await Promise.all(scripts.map(send));
  return { ...load, seconds: (performance.now() - start) / 1000 };
}

/** New players, each with the daily started and one of the recordings to play. */
export function seatPlayers(
  url: string,
  date: string,
  recordings: readonly Recording[],
  players: number,
  { deferStart }: { deferStart?: boolean } = {},
): Promise<Script[]> {
  return Promise.all(
    range(players).map(async (index) => {
      const player = await Client.newPlayer(url, { bot: true });
      const { runId } = await player.start({ mode: "daily", date, deferStart });
      const { actions } = at(recordings, index % recordings.length);
      const bodies = actions.map((action, revision) => JSON.stringify({ revision, action }));
      return { url: `${url}/api/v1/runs/${runId}/actions`, token: player.token, bodies };
    }),
  );
}
