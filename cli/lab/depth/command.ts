import { Command } from "commander";
import { content } from "../../../content/index.ts";
import { wholeNumber } from "../../options.ts";
import { makeTable } from "../../output.ts";
import { seedNumbers } from "../lab.ts";
import { withPool, workersOption } from "../pool.ts";
import { classicTargets } from "./classic-targets.ts";
import { depthTargets } from "./targets.ts";

interface DepthOptions {
  seed0: number;
  seeds: number;
  workers: number;
  json?: boolean;
  classic?: boolean;
}

async function reportDepth({ seed0, seeds, workers, json, classic }: DepthOptions): Promise<void> {
  const jobs = seedNumbers({ seed0, seeds }).map((seedNumber) => ({ content, seedNumber }));
  const targets = await withPool({ workers }, async (run) =>
    classic
      ? classicTargets(content, await run("classicDepthOfSeed", jobs, "Dailies"))
      : depthTargets(content, await run("depthOfSeed", jobs, "Dailies")),
  );
  if (json) {
    console.log(JSON.stringify({ seed0, seeds, targets }, null, 2));
    return;
  }
  const rows = targets.map(({ name, value, unit, goal, met }) => {
    const sign = unit === "%" ? "%" : "";
    return [name, `${value.toFixed(sign ? 1 : 2)}${sign}`, `${goal}${sign}`, met ? "met" : "MISSED"];
  });
  console.log(makeTable(["Target", "Measured", "Goal", ""], rows));
  console.log(
    `\n${targets.filter(({ met }) => met).length} of ${targets.length} met, on seeds ${seed0} to ${seed0 + seeds - 1}.`,
  );
}

export const depthCommand: Command = new Command("depth")
  .description("check that the daily has depth: no one rig, answer or level of skill wins everything")
  .option("--seed0 <number>", "the first seed", wholeNumber(0), 0)
  .option("--seeds <count>", "how many dailies to measure", wholeNumber(1), 200)
  .option("--classic", "measure the Classic week, against its own targets")
  .option("--json", "print the targets as JSON")
  .addOption(workersOption())
  .action(reportDepth);
