import { Command } from "commander";
import { backupBenchCommand } from "./backup.ts";
import { boardBenchCommand } from "./board.ts";
import { cachesBenchCommand } from "./caches.ts";
import { careerBenchCommand } from "./career.ts";
import { coldBenchCommand } from "./cold.ts";
import { costBenchCommand } from "./cost.ts";
import { crowdBenchCommand } from "./crowd.ts";
import { monitoringBenchCommand } from "./monitoring.ts";
import { reviewBenchCommand } from "./review.ts";
import { rushBenchCommand } from "./rush.ts";
import { startBenchCommand } from "./start.ts";
import { stormBenchCommand } from "./storm.ts";
import { sweepBenchCommand } from "./sweep.ts";
import { telemetryBenchCommand } from "./telemetry.ts";
import { throughputBenchCommand } from "./throughput.ts";

export const benchCommand: Command = new Command("bench")
  .description("measure speed, memory and cost")
  .addCommand(throughputBenchCommand, { isDefault: true })
  .addCommand(coldBenchCommand)
  .addCommand(crowdBenchCommand)
  .addCommand(rushBenchCommand)
  .addCommand(backupBenchCommand)
  .addCommand(costBenchCommand)
  .addCommand(careerBenchCommand)
  .addCommand(boardBenchCommand)
  .addCommand(stormBenchCommand)
  .addCommand(cachesBenchCommand)
  .addCommand(sweepBenchCommand)
  .addCommand(reviewBenchCommand)
  .addCommand(startBenchCommand)
  .addCommand(monitoringBenchCommand)
  .addCommand(telemetryBenchCommand);
