import { Command } from "commander";
import { ablateCommand } from "./ablate.ts";
import { calibrateCommand } from "./calibrate/command.ts";
import { careersCommand } from "./careers/command.ts";
import { linesCommand } from "./careers/lines.ts";
import { paceCommand } from "./careers/pace.ts";
import { cliffsCommand } from "./cliffs/command.ts";
import { depthCommand } from "./depth/command.ts";
import { gradesCommand } from "./grades/command.ts";
import { populateCommand } from "./populate.ts";
import { proposeCommand } from "./propose/command.ts";
import { reportCommand } from "./report/command.ts";
import { sweepCommand } from "./sweep/command.ts";

export const labCommand: Command = new Command("lab")
  .description("measure the game's balance with bots")
  .addCommand(careersCommand)
  .addCommand(ablateCommand)
  .addCommand(sweepCommand)
  .addCommand(cliffsCommand)
  .addCommand(proposeCommand)
  .addCommand(calibrateCommand)
  .addCommand(reportCommand)
  .addCommand(linesCommand)
  .addCommand(paceCommand)
  .addCommand(gradesCommand)
  .addCommand(depthCommand)
  .addCommand(populateCommand);
