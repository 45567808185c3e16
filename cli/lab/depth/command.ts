import { Command, Option } from "commander";
import { content } from "../../../content/index.ts";
import { wholeNumber } from "../../options.ts";
import { type Target, targetsTable } from "../goals.ts";
import { seedNumbers } from "../lab.ts";
import { type RunJobs, withPool, workersOption } from "../pool.ts";
import { calloutTargets } from "./callout.ts";
import { classicTargets } from "./classic-targets.ts";
import { depthTargets } from "./targets.ts";

interface DepthOptions {
  seed0: number;
  seeds: number;
  workers: number;
  json?: boolean;
  classic?: boolean;
  callout?: boolean;
  crowd: number;
}

async function measure(run: RunJobs, { classic, callout, crowd, ...seeds }: DepthOptions): Promise<Target[]> {
  const jobs = seedNumbers(seeds).map((seedNumber) => ({ content, seedNumber }));
  if (callout)
    return calloutTargets(
      await run(
        "calloutDepthOfSeed",
        jobs.map((job) => ({ ...job, crowd })),
        "Callouts",
      ),
    );
  return classic
    ? classicTargets(content, await run("classicDepthOfSeed", jobs, "Dailies"))
    : depthTargets(content, await run("depthOfSeed", jobs, "Dailies"));
}

async function reportDepth(options: DepthOptions): Promise<void> {
  const { seed0, seeds, workers, json } = options;
  const targets = await withPool({ workers }, (run) => measure(run, options));
  if (json) {
    console.log(JSON.stringify({ seed0, seeds, targets }, null, 2));
    return;
  }
  console.log(targetsTable(targets));
  console.log(
    `\n${targets.filter(({ met }) => met).length} of ${targets.length} met, on seeds ${seed0} to ${seed0 + seeds - 1}.`,
  );
}

export const depthCommand: Command = new Command("depth")
  .description("check that the daily has depth: no one rig, answer or level of skill wins everything")
  .option("--seed0 <number>", "the first seed", wholeNumber(0), 0)
  .option("--seeds <count>", "how many dailies to measure", wholeNumber(1), 200)
  .option("--classic", "measure the Classic week, against its own targets")
  .addOption(new Option("--callout", "measure the Callout, on one date for each seed").conflicts("classic"))
  .option("--crowd <count>", "with --callout, how many median bots rig each date", wholeNumber(1), 100)
  .option("--json", "print the targets as JSON")
  .addOption(workersOption())
  .action(reportDepth);
