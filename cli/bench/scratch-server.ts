import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Board, Health } from "../../shared/api/days.ts";
import { Client } from "../client.ts";
import type { RunningServer, ServerOptions } from "../serve/server.ts";

const LOOK_EVERY_MS = 100;
const MOST_LOOKS = 1200;

/** Runs some work against a server of its own, with rate limits off, and then removes its data. */
export async function onScratchServer<Value>(
  options: Partial<ServerOptions>,
  work: (server: RunningServer) => Promise<Value>,
): Promise<Value> {
  const { startServer } = await import("../serve/server.ts");
  const dataDir = mkdtempSync(join(tmpdir(), "second-wind-"));
  try {
    const server = await startServer({ port: 0, host: "127.0.0.1", dataDir, rateLimit: false, ...options });
    return await work(server).finally(server.stop);
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export async function todayOn(url: string): Promise<string> {
  const { now } = await new Client(url).get<Health>("/health");
  return new Date(now).toISOString().slice(0, 10);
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
