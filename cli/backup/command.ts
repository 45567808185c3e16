import { Command, InvalidArgumentError } from "commander";
import { counted, thousands } from "../../shared/core/words.ts";
import { print } from "../output.ts";
import { CodedProblem, errorCode } from "../problems.ts";
import { reportingProblems } from "../reporting.ts";
import { type Contents, contentsOf } from "./manifest.ts";
import { checkBackup, restoreBackup } from "./restore.ts";
import { takeBackup } from "./take.ts";

interface Flags {
  data: string;
  json?: boolean;
}

const DISK_TROUBLES: Readonly<Record<string, string>> = {
  ENOSPC: "The disk is full",
  EACCES: "Permission is denied",
  EPERM: "Permission is denied",
  EROFS: "The disk is read-only",
  ENOTDIR: "Part of the path is a file, not a folder",
  EEXIST: "Part of the path is a file, not a folder",
  ELOCKED: "A server is using the data folder",
};

/** An unset variable in a script must not come to mean the current folder. */
function parsePath(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("Name a folder.");
  return text;
}

function onTheDisk(json: boolean | undefined, work: () => Promise<void>): Promise<void> {
  return reportingProblems(json, () =>
    work().catch((error: unknown) => {
      if (!(error instanceof Error) || !/^E[A-Z]+$/.test(errorCode(error))) throw error;
      const trouble = DISK_TROUBLES[errorCode(error)] ?? "The disk refused";
      throw new CodedProblem("disk-error", `${trouble} (${error.message}). No game or backup has been lost.`);
    }),
  );
}

function inWords({ players, bytes, takenAt }: Contents): string {
  return `${counted(players, "player")} in ${(bytes / 1e6).toFixed(1)} MB, as of ${takenAt}`;
}

export const backupCommand: Command = new Command("backup")
  .description("copy a data folder, even while it is being played")
  .argument("<folder>", "a new folder to hold the backup", parsePath)
  .option("--data <folder>", "where games are saved", parsePath, ".data")
  .option("--json", "print the result as JSON")
  .action((folder: string, { data, json }: Flags) =>
    onTheDisk(json, async () => {
      const taken = await takeBackup(data, folder);
      const pause = taken.pausedMs === null ? "" : ` Play waited for ${thousands(taken.pausedMs)} ms.`;
      print(json, taken, `${folder} holds ${inWords(taken)}.${pause}`);
    }),
  );

export const restoreCommand: Command = new Command("restore")
  .description("make a data folder from a backup")
  .argument("<backup>", "a folder that `backup` made", parsePath)
  .option("--data <folder>", "the data folder to make", parsePath, ".data")
  .option("--replace", "if it holds a game, move that aside")
  .option("--check", "only check that the backup is whole")
  .option("--json", "print the result as JSON")
  .action((path: string, { data, json, replace, check }: Flags & { replace?: boolean; check?: boolean }) =>
    onTheDisk(json, async () => {
      if (check) {
        const contents = contentsOf((await checkBackup(path)).manifest);
        return print(json, contents, `${path} is whole. It holds ${inWords(contents)}.`);
      }
      const restored = await restoreBackup(path, data, replace ?? false);
      const aside = restored.setAside ? ` The game that it held is now in ${restored.setAside}.` : "";
      print(json, restored, `${data} holds ${inWords(restored)}.${aside}`);
    }),
  );
