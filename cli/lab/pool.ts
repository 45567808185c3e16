import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { Option } from "commander";
import { Tinypool } from "tinypool";
import { wholeNumber } from "../options.ts";
import type * as jobs from "./jobs.ts";
import { openCache } from "./reports-folder.ts";

type Jobs = typeof jobs;
type InputOf<Name extends keyof Jobs> = Jobs[Name] extends (input: infer Input) => unknown ? Input : never;
type OutputOf<Name extends keyof Jobs> = Jobs[Name] extends (input: never) => infer Output ? Output : never;

/** Runs one job for each input. Outputs keep the inputs' order. */
export type RunJobs = <Name extends keyof Jobs>(
  name: Name,
  inputs: readonly InputOf<Name>[],
  label: string,
) => Promise<OutputOf<Name>[]>;

interface PoolOptions {
  workers: number;
  /** Where finished jobs are kept for later runs. With none, every job is run. */
  cacheFolder?: string;
}

// The build writes jobs.ts beside the command, under this name.
const JOBS_FILE = new URL(/* @vite-ignore */ "./lab-jobs.js", import.meta.url);
/** Trial storms are short-lived garbage, so a roomy nursery saves most collections. */
const NURSERY_MB = 96;

export function workersOption(): Option {
  return new Option("--workers <count>", "threads to use; the results do not depend on it")
    .argParser(wholeNumber(1))
    .default(availableParallelism(), "all cores");
}

/** Keeps one set of warm threads, and one progress bar on standard error, for as long as `work` runs. */
export async function withPool<Outcome>(
  { workers, cacheFolder }: PoolOptions,
  work: (run: RunJobs) => Promise<Outcome>,
): Promise<Outcome> {
  const cached = cacheFolder === undefined ? null : openCache(cacheFolder, JOBS_FILE);
  const bar = new SingleBar({ format: "{label} {bar} {value}/{total}", clearOnComplete: true });
  const pool = new Tinypool({
    filename: JOBS_FILE.href,
    minThreads: workers,
    maxThreads: workers,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  });
  let total = 0;
  const run: RunJobs = (name, inputs, label) => {
    total += inputs.length;
    bar.setTotal(total);
    bar.increment(0, { label });
    return Promise.all(
      inputs.map(async (input) => {
        const job = (): Promise<OutputOf<typeof name>> => pool.run(input, { name });
        const output = await (cached ? cached([name, input], job) : job());
        bar.increment(1, { label });
        return output;
      }),
    );
  };
  bar.start(0, 0, { label: "Starting" });
  try {
    return await work(run);
  } finally {
    bar.stop();
    await pool.destroy();
  }
}
