import { Command } from "commander";

export const labCommand: Command = new Command("lab").description("measure the game's balance with bots");
