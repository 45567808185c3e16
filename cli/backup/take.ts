import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { CodedProblem } from "../problems.ts";
import { GAME_PARTS, isServed, UNFINISHED_RESTORE } from "../serve/data-folder.ts";
import { whilePaused } from "../serve/pause.ts";
import { type Contents, contentsOf, filesOf, writeManifest } from "./manifest.ts";
import { Mirror } from "./mirror.ts";

/** The first copies everything, and each of the others what changed during the one before. */
const PASSES_IN_PLAY = 3;
const TRIES = 3;

export interface Taken extends Contents {
  /** How long the game stood still. Null if no server was running. */
  pausedMs: number | null;
}

function checkPaths(dataDir: string, backup: string): void {
  if (existsSync(join(dataDir, UNFINISHED_RESTORE)))
    throw new CodedProblem("unfinished-restore", `A restore into ${dataDir} was cut short. Run it again.`);
  if (!["d1", "do"].some((part) => existsSync(join(dataDir, part))))
    throw new CodedProblem(
      "not-a-data-folder",
      `${dataDir} holds no game. Name the data folder with --data.`,
    );
  if (GAME_PARTS.some((part) => (resolve(backup) + sep).startsWith(resolve(dataDir, part) + sep)))
    throw new CodedProblem("bad-target", `${backup} is among the game's own files. Choose somewhere else.`);
  const stats = statSync(backup, { throwIfNoEntry: false });
  if (stats && !(stats.isDirectory() && readdirSync(backup).length === 0))
    throw new CodedProblem(
      "target-exists",
      `${backup} already exists, and is left as it is. Name a new folder.`,
    );
}

/** Leaves the mirror as the folder was at one instant. */
async function settle(mirror: Mirror, dataDir: string): Promise<number | null> {
  let pausedMs: number | null = null;
  for (let tried = 0; tried < TRIES; tried++) {
    for (let pass = 0; pass < PASSES_IN_PLAY; pass++) mirror.catchUp();
    let isExact = false;
    const finish = (): void => {
      mirror.catchUp();
      isExact = mirror.isExact();
    };
    if (await isServed(dataDir)) pausedMs = (pausedMs ?? 0) + Math.ceil(await whilePaused(dataDir, finish));
    else finish();
    if (isExact) return pausedMs;
  }
  throw new CodedProblem(
    "too-busy",
    `Something other than its server keeps writing to ${dataDir}. Stop it first.`,
  );
}

/** It only reads the data folder, and the backup gets its name only once it is whole. */
export async function takeBackup(dataDir: string, backup: string): Promise<Taken> {
  checkPaths(dataDir, backup);
  const target = resolve(backup);
  mkdirSync(dirname(target), { recursive: true });
  // Only its owner can open it, which suits the seeds and tokens inside.
  const partial = mkdtempSync(`${target}.partial-`);
  try {
    const mirror = new Mirror(dataDir, filesOf(partial));
    const pausedMs = await settle(mirror, dataDir);
    const manifest = await writeManifest(partial, mirror.names, new Date());
    renameSync(partial, target);
    return { ...contentsOf(manifest), pausedMs };
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}
