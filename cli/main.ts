#!/usr/bin/env node
import { Command } from "commander";
import { serveCommand } from "./serve/command.ts";

await new Command("second-wind")
  .description("Shade sails, storms and record crates.")
  .addCommand(serveCommand)
  .parseAsync();
