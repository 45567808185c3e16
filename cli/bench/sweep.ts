import { availableParallelism } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { Command } from "commander";
import { content } from "../../content/index.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { withPool } from "../lab/pool.ts";
import { measureSweep, SWEEP_SEEDS, type Sweep } from "../lab/sweep/measure.ts";
import { countOption } from "../options.ts";
import { againstTarget, makeTable, print } from "../output.ts";

const MOST_SECONDS = 180;
const LEAST_SPEED_UP = 1.7;

/** With no cache, so that it pays for its saves and its plans. */
async function timedSweep(
  workers: number,
  seeds: number,
): Promise<{ sweep: Sweep; seconds: number; cpuSeconds: number }> {
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  const sweep = await withPool({ workers }, (run) =>
    measureSweep({ content, run }, { seed0: 0, seeds, recheck: true }),
  );
  const { user, system } = process.cpuUsage(cpu);
  return {
    sweep,
    seconds: roundTo((performance.now() - started) / 1000, 1),
    cpuSeconds: roundTo((user + system) / 1e6, 1),
  };
}

async function benchSweep({ seeds, json }: { seeds: number; json?: boolean }): Promise<void> {
  const { sweep: shared, ...two } = await timedSweep(2, seeds);
  const { sweep: alone, ...one } = await timedSweep(1, seeds);
  const speedUp = roundTo(one.seconds / two.seconds, 2);
  const identical = isDeepStrictEqual(shared, alone);
  if (!identical) process.exitCode = 1;
  const cores = availableParallelism();
  print(
    json,
    { seeds, cores, one, two, speedUp, identical },
    `The full sweep at ${seeds} paired seeds, on ${cores} cores:`,
    makeTable(
      ["Workers", "Seconds", "Of processor time"],
      [
        ["Two", two.seconds, two.cpuSeconds],
        ["One", one.seconds, one.cpuSeconds],
      ],
    ),
    `On two, ${againstTarget(two.seconds < MOST_SECONDS, `under ${MOST_SECONDS} s at ${SWEEP_SEEDS} seeds`)}.`,
    `Two are ${speedUp} times as fast as one: ${againstTarget(speedUp >= LEAST_SPEED_UP, `at least ${LEAST_SPEED_UP}`)}.`,
    `The results are ${identical ? "identical" : "DIFFERENT"}.`,
  );
}

export const sweepBenchCommand: Command = new Command("sweep")
  .description("time the balance lab's full sweep on two workers and on one")
  .addOption(countOption("--seeds <count>", "paired weeks for each item", 2, SWEEP_SEEDS))
  .option("--json", "print the timings as JSON")
  .action(benchSweep);
