import { setTimeout as sleep } from "node:timers/promises";
import { content } from "../../content/index.ts";
import type { Board, Health } from "../../shared/api/days.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { PROFILE_IDS, type ProfileId } from "../../shared/bots/week.ts";
import { at, range } from "../../shared/core/lists.ts";
import type { Action } from "../../shared/game/schema.ts";
import { Client } from "../client.ts";

const LOOK_EVERY_MS = 100;
const MOST_LOOKS = 1200;

/** A bot's daily. Everyone on a date has the same week, so any new player can send these actions again. */
export interface Recording {
  actions: Action[];
  score: number | null;
}

export async function todayOn(url: string): Promise<string> {
  const { now } = await new Client(url).get<Health>("/health");
  return new Date(now).toISOString().slice(0, 10);
}

async function record(url: string, date: string, profileId: ProfileId, seed: string): Promise<Recording> {
  const player = await Client.newPlayer(url, { bot: true });
  const bot = makeBot(content, profileId, seed);
  const actions: Action[] = [];
  const { score } = await player.play(await player.start({ mode: "daily", date }), ({ view }) => {
    actions.push(bot(view));
    return actions.at(-1);
  });
  return { actions, score };
}

/** Weak, median and strong bots in turn. They play beforehand, so that their thinking is never timed. */
export async function recordDailies(url: string, date: string, count: number): Promise<Recording[]> {
  console.error(`${count} bots are playing the daily, to record its actions…`);
  const recordings: Recording[] = [];
  for (const index of range(count)) {
    recordings.push(await record(url, date, at(PROFILE_IDS, index % PROFILE_IDS.length), `bench ${index}`));
  }
  return recordings;
}

export async function waitUntil(what: string, isSo: () => Promise<boolean>): Promise<void> {
  for (let look = 0; look < MOST_LOOKS; look++) {
    if (await isSo()) return;
    await sleep(LOOK_EVERY_MS);
  }
  throw new Error(`Gave up waiting until ${what}`);
}

/** Scores reach the board by the outbox, a moment after the last reply. */
export function waitForBoard(url: string, date: string, bots: number): Promise<void> {
  const board = (): Promise<Board> => new Client(url).get(`/days/${date}/board?bots=true`);
  return waitUntil(`the board had ${bots} bots on it`, async () => (await board()).players === bots);
}
