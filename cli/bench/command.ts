import { Command } from "commander";

export const benchCommand: Command = new Command("bench").description("measure speed and memory");
