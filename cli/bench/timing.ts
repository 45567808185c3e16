import { median, range } from "../../shared/core/lists.ts";

/** Does some work and gives its processor time, so that a busy machine does not count against it. */
export function timed<Value>(work: () => Value): { ms: number; value: Value } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000, value };
}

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
