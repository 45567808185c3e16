import { join } from "node:path";
import { Command, type Option } from "commander";
import { targets } from "../../content/balance/index.ts";
import { content } from "../../content/index.ts";
import { countOption, listOption, wholeNumber } from "../options.ts";
import { type Lab, LabProblem } from "./lab.ts";
import { withPool, workersOption } from "./pool.ts";
import { saveResult } from "./reports-folder.ts";

export interface LabFlags {
  workers: number;
  out: string;
  cache: boolean;
  json?: boolean;
}

interface Measurement<Flags, Result> {
  name: string;
  description: string;
  options: Option[];
  measure(lab: Lab, flags: Flags & LabFlags): Promise<Result>;
  describe(result: Result): string;
}

export function seedOptions(usual: number, description: string): Option[] {
  return [
    countOption("--seed0 <number>", "the first seed", 0, 0),
    countOption("--seeds <count>", description, 1, usual),
  ];
}

function asProblem(error: unknown): LabProblem {
  if (error instanceof LabProblem) return error;
  if (error instanceof Error && "syscall" in error) return new LabProblem("file-system", error.message);
  throw error;
}

/** A command that measures something, keeps the result in the reports folder, and prints it. */
export function measuringCommand<Flags, Result extends object>(spec: Measurement<Flags, Result>): Command {
  const command = new Command(spec.name).description(spec.description);
  for (const option of spec.options) command.addOption(option);
  return command
    .option("--json", "print the result as JSON")
    .option("--out <folder>", "where reports go", "reports")
    .option("--no-cache", "play everything afresh")
    .addOption(workersOption())
    .action(async () => {
      const flags = command.opts<Flags & LabFlags>();
      const cacheFolder = flags.cache ? join(flags.out, "cache") : undefined;
      try {
        const result = await withPool({ workers: flags.workers, cacheFolder }, (run) =>
          spec.measure({ content, run }, flags),
        );
        const json = saveResult(flags.out, spec.name, result);
        console.log(flags.json ? json : spec.describe(result));
      } catch (error) {
        const { code, message } = asProblem(error);
        process.exitCode = 1;
        if (flags.json) console.log(JSON.stringify({ error: { code, message } }));
        console.error(`${code}: ${message}`);
      }
    });
}

export function careerOption(): Option {
  return countOption("--career <seed>", "the seed of the career whose save is used", 0, 0);
}

export function checkpointsOption(): Option {
  return listOption("--weeks <numbers>", "the checkpoints", wholeNumber(1), targets.checkpointWeeks);
}

export function itemsOption(): Option {
  return listOption("--items <ids>", "items to try in place of the whole workshop", String);
}
