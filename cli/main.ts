#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { backupCommand, restoreCommand } from "./backup/command.ts";
import { benchCommand } from "./bench/command.ts";
import { controlCommand } from "./control/command.ts";
import { labCommand } from "./lab/command.ts";
import { serveCommand } from "./serve/command.ts";
import { verifyCommand } from "./verify.ts";

await new Command("second-wind")
  .description("Shade sails, storms and record crates.")
  .version(createRequire(import.meta.url)("second-wind/package.json").version)
  .addCommand(serveCommand)
  .addCommand(controlCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(verifyCommand)
  .addCommand(labCommand)
  .addCommand(benchCommand)
  .parseAsync();
