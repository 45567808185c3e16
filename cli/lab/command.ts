import { Command } from "commander";
import { depthCommand } from "./depth/command.ts";
import { populateCommand } from "./populate.ts";

export const labCommand: Command = new Command("lab")
  .description("measure the game's balance with bots")
  .addCommand(depthCommand)
  .addCommand(populateCommand);
