import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { Option } from "commander";
import { Tinypool } from "tinypool";
import { wholeNumber } from "../options.ts";
import type * as jobs from "./jobs.ts";

type Jobs = typeof jobs;
type InputOf<Name extends keyof Jobs> = Jobs[Name] extends (input: infer Input) => unknown ? Input : never;
type OutputOf<Name extends keyof Jobs> = Jobs[Name] extends (input: never) => infer Output ? Output : never;

export function workersOption(): Option {
  return new Option("--workers <count>", "threads to use; the results do not depend on it")
    .argParser(wholeNumber(1))
    .default(availableParallelism(), "all cores");
}

/** Runs one job for each input, with a progress bar on standard error. Outputs keep the inputs' order. */
export async function runJobs<Name extends keyof Jobs>(
  name: Name,
  inputs: readonly InputOf<Name>[],
  { workers, label }: { workers: number; label: string },
): Promise<OutputOf<Name>[]> {
  const bar = new SingleBar({ format: `${label} {bar} {value}/{total}, {eta_formatted} left` });
  const pool = threads(workers);
  const run = async (input: InputOf<Name>): Promise<OutputOf<Name>> => {
    const output: OutputOf<Name> = await pool.run(input, { name });
    bar.increment();
    return output;
  };
  bar.start(inputs.length, 0);
  try {
    return await Promise.all(inputs.map(run));
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

function threads(count: number): Tinypool {
  // The build writes jobs.ts beside the command, under this name.
  const filename = new URL(/* @vite-ignore */ "./lab-jobs.js", import.meta.url).href;
  return new Tinypool({ filename, minThreads: count, maxThreads: count });
}
