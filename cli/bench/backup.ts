import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Command } from "commander";
import { at, range, sumBy } from "../../shared/core/lists.ts";
import { counted, thousands } from "../../shared/core/words.ts";
import { restoreBackup } from "../backup/restore.ts";
import type { Taken } from "../backup/take.ts";
import { Client } from "../client.ts";
import { countOption } from "../options.ts";
import { makeTable, print } from "../output.ts";
import { checkRestored, Throng } from "./backup-trial.ts";
import { onScratchServer, todayOn } from "./scratch-server.ts";

interface Flags {
  bots: number;
  backups: number;
  json?: boolean;
}

interface Round extends Taken {
  folder: string;
  acknowledged: number[];
}

/** In a process of its own, as an operator would run it. */
async function runBackup(dataDir: string, folder: string): Promise<Taken> {
  const args = [at(process.argv, 1), "backup", folder, "--data", dataDir, "--json"];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

function backUpInPlay(
  scratch: string,
  { bots, backups }: Flags,
): Promise<{ throng: Throng; rounds: Round[] }> {
  const dataDir = join(scratch, "played");
  return onScratchServer({ dataDir }, async ({ url }) => {
    const throng = new Throng(url, await todayOn(url), bots);
    const rounds: Round[] = [];
    try {
      for (const round of range(backups)) {
        await throng.waitForScores(bots);
        const folder = join(scratch, `backup-${round}`);
        rounds.push({ folder, acknowledged: throng.acknowledged(), ...(await runBackup(dataDir, folder)) });
      }
    } finally {
      await throng.stop();
    }
    return { throng, rounds };
  });
}

async function checkRound(throng: Throng, { folder, acknowledged }: Round): Promise<number> {
  const dataDir = `${folder}-restored`;
  const ADMIN_TOKEN = crypto.randomUUID();
  await restoreBackup(folder, dataDir, false);
  return onScratchServer({ dataDir, vars: { ADMIN_TOKEN } }, ({ url }) =>
    checkRestored(new Client(url, ADMIN_TOKEN), throng, acknowledged),
  );
}

async function measure(scratch: string, flags: Flags): Promise<void> {
  console.error(`${counted(flags.bots, "bot")} are playing…`);
  const { throng, rounds } = await backUpInPlay(scratch, flags);
  const backups = [];
  for (const round of rounds) {
    const { players, bytes, pausedMs, acknowledged } = round;
    const scores = await checkRound(throng, round);
    backups.push({ players, bytes, pausedMs, actions: sumBy(acknowledged, (count) => count), scores });
  }
  const rows = backups.map(({ players, bytes, pausedMs, actions, scores }) =>
    [players, Math.round(bytes / 1e6), pausedMs ?? 0, actions, scores].map(thousands),
  );
  print(
    flags.json,
    { bots: flags.bots, backups },
    makeTable(["Players", "MB", "Pause, ms", "Actions acknowledged before it", "Scores"], rows, 0),
    "No request failed. Each backup restored every one of those actions, and its boards agree with its players.",
  );
}

export const backupBenchCommand: Command = new Command("backup")
  .description("back up while bots play, restore, and fail on a lost action or a board that disagrees")
  .addOption(countOption("--bots <count>", "how many play at once", 1, 50))
  .addOption(countOption("--backups <count>", "how many to take, one after another", 1, 3))
  .option("--json", "print the figures as JSON")
  .action(async (flags: Flags) => {
    const scratch = mkdtempSync(join(tmpdir(), "second-wind-"));
    await measure(scratch, flags).finally(() => rmSync(scratch, { recursive: true, force: true }));
  });
