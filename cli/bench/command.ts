import { Command } from "commander";
import { telemetryBenchCommand } from "./telemetry.ts";

export const benchCommand: Command = new Command("bench")
  .description("measure speed and memory")
  .addCommand(telemetryBenchCommand);
