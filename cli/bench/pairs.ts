import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, range } from "../../shared/core/lists.ts";
import type { RunningServer, ServerOptions } from "../serve/server.ts";

const ROUNDS = 15;
const CALLS_A_ROUND = 40;

export type Call = () => Promise<unknown>;

export interface Comparison {
  smallMs: number;
  largeMs: number;
  ratio: number;
}

async function meanMs(call: Call): Promise<number> {
  const start = performance.now();
  for (const _ of range(CALLS_A_ROUND)) await call();
  return (performance.now() - start) / CALLS_A_ROUND;
}

/** Times the same call on a small case and a large one, in alternating rounds, and takes the medians. */
export async function compare(small: Call, large: Call): Promise<Comparison> {
  const rounds = [];
  for (const _ of range(ROUNDS)) rounds.push({ small: await meanMs(small), large: await meanMs(large) });
  return {
    smallMs: median(rounds.map((round) => round.small)),
    largeMs: median(rounds.map((round) => round.large)),
    ratio: median(rounds.map((round) => round.large / round.small)),
  };
}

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
