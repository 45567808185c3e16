import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { targets } from "../../content/balance/index.ts";
import { content } from "../../content/index.ts";
import { hashContent } from "../../shared/game/content.ts";
import { wholeNumber } from "../options.ts";
import { type Lab, LabProblem } from "./lab.ts";
import { withPool, workersOption } from "./pool.ts";
import { readJson, writeWhole } from "./reports-folder.ts";

// What the lab's commands have in common: their flags, their pool, and where results and problems go.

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

export function countOption(flags: string, description: string, least: number, usual: number): Option {
  return new Option(flags, description).argParser(wholeNumber(least)).default(usual);
}

export function seedOptions(usual: number, description: string): Option[] {
  return [
    countOption("--seed0 <number>", "the first seed", 0, 0),
    countOption("--seeds <count>", description, 1, usual),
  ];
}

/** An option that takes values separated by commas, and may be given more than once. */
export function listOption<Value>(
  flags: string,
  description: string,
  parse: (text: string) => Value,
  usual: readonly Value[] = [],
): Option {
  const gather = (text: string, earlier: readonly Value[]): Value[] => {
    const values = text.split(",").map((part) => parse(part.trim()));
    return [...new Set([...(earlier === usual ? [] : earlier), ...values])];
  };
  return new Option(flags, description).argParser(gather).default(usual, usual.join() || "none");
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  };
}

/** The result that a command last left in the reports folder, whatever content it was measured on. */
export function savedResult<Result>(out: string, name: string): (Result & { contentHash: string }) | null {
  const saved = readJson(join(out, `${name}.json`));
  const isStamped = typeof saved === "object" && saved !== null && "contentHash" in saved;
  // Only `saveResult` writes this file, with the result of the command that it is named for.
  return isStamped ? (saved as Result & { contentHash: string }) : null;
}

export function saveResult(out: string, name: string, result: object): string {
  const json = JSON.stringify({ ...result, contentHash: hashContent(content) }, null, 2);
  writeWhole(join(out, `${name}.json`), `${json}\n`);
  return json;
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
