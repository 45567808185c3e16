import { Command } from "commander";
import { sweepBenchCommand } from "../lab/bench.ts";
import { wholeNumber } from "../options.ts";
import { boardBenchCommand } from "./board.ts";
import { careerBenchCommand } from "./career.ts";
import { costBenchCommand } from "./cost.ts";
import { crowdBenchCommand } from "./crowd.ts";
import { reviewBenchCommand } from "./review.ts";
import { stormBenchCommand } from "./storm.ts";
import { telemetryBenchCommand } from "./telemetry.ts";
import { benchThroughput } from "./throughput.ts";

export const benchCommand: Command = new Command("bench")
  .description("time real game actions against a bare write to a Durable Object, or run another benchmark")
  // Without this, a subcommand's --json and --rounds would be taken for these.
  .enablePositionalOptions()
  .option("--players <count>", "players sending actions at once", wholeNumber(1), 32)
  .option("--rounds <count>", "alternating rounds to take the median of", wholeNumber(1), 7)
  .option("--json", "print the figures as JSON")
  .action(benchThroughput)
  .addCommand(crowdBenchCommand)
  .addCommand(costBenchCommand)
  .addCommand(careerBenchCommand)
  .addCommand(boardBenchCommand)
  .addCommand(stormBenchCommand)
  .addCommand(sweepBenchCommand)
  .addCommand(reviewBenchCommand)
  .addCommand(telemetryBenchCommand);
