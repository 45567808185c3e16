#!/usr/bin/env node
import { Command } from "commander";
import { backupCommand, restoreCommand } from "./backup/command.ts";
import { benchCommand } from "./bench/command.ts";
import { controlCommand } from "./control/command.ts";
import { labCommand } from "./lab/command.ts";
import { serveCommand } from "./serve/command.ts";
import { verifyCommand } from "./verify.ts";

await new Command("second-wind")
  .description("Shade sails, storms and record crates.")
  .addCommand(serveCommand)
  .addCommand(controlCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(verifyCommand)
  .addCommand(labCommand)
  .addCommand(benchCommand)
  .parseAsync();
