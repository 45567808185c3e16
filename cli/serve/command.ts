import { Command } from "commander";

export const serveCommand: Command = new Command("serve").description("run the game on this computer");
