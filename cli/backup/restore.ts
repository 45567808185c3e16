import { chmodSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { constants, copyFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { CodedProblem } from "../problems.ts";
import {
  BACKUP_LIST,
  GAME_PARTS,
  isServed,
  lockDataFolder,
  UNFINISHED_RESTORE,
} from "../serve/data-folder.ts";
import {
  type Contents,
  checkFiles,
  contentsOf,
  filesOf,
  findBackup,
  flushFiles,
  type Manifest,
  readManifest,
} from "./manifest.ts";

export interface Restored extends Contents {
  /** Where the game that the folder held has been moved to, if it held one. */
  setAside: string | null;
}

const partsIn = (folder: string): string[] => GAME_PARTS.filter((part) => existsSync(join(folder, part)));

export async function checkBackup(path: string): Promise<{ backup: string; manifest: Manifest }> {
  const backup = findBackup(path);
  const manifest = readManifest(backup);
  await checkFiles(backup, manifest);
  return { backup, manifest };
}

async function checkTarget(backup: string, dataDir: string): Promise<void> {
  if (existsSync(join(dataDir, BACKUP_LIST)) || resolve(dataDir).startsWith(resolve(backup) + sep))
    throw new CodedProblem(
      "bad-target",
      `${dataDir} is a backup, or is in one. Name a data folder with --data.`,
    );
  if (await isServed(dataDir))
    throw new CodedProblem(
      "server-running",
      `A server is using ${dataDir}. Stop it, or choose another --data.`,
    );
}

async function copyOut(backup: string, { files }: Manifest, to: string): Promise<void> {
  const names = files.map(({ name }) => name);
  for (const name of names) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    await copyFile(join(filesOf(backup), name), join(to, name), constants.COPYFILE_FICLONE);
    // A backup may have been made read-only, and SQLite must write to these.
    chmodSync(join(to, name), 0o600);
  }
  await flushFiles(to, names);
}

function moveParts(from: string, to: string): void {
  for (const part of partsIn(from)) renameSync(join(from, part), join(to, part));
}

/** While the marker is there, the folder may hold parts of two games, and `serve` refuses it. */
function swapIn(staged: string, dataDir: string): string | null {
  const marker = join(dataDir, UNFINISHED_RESTORE);
  writeFileSync(marker, "", { flush: true });
  const today = new Date().toISOString().slice(0, 10);
  const setAside = partsIn(dataDir).length > 0 ? mkdtempSync(join(dataDir, `replaced-${today}-`)) : null;
  if (setAside) moveParts(dataDir, setAside);
  moveParts(staged, dataDir);
  rmSync(marker);
  return setAside;
}

/** Nothing is touched until the whole backup has been checked and copied, and nothing is ever deleted. */
export async function restoreBackup(path: string, dataDir: string, mayReplace: boolean): Promise<Restored> {
  await checkTarget(findBackup(path), dataDir);
  if (!mayReplace && partsIn(dataDir).length > 0) {
    throw new CodedProblem(
      "target-exists",
      `${dataDir} already holds a game. Choose another --data, or add --replace to move that game aside.`,
    );
  }
  const { backup, manifest } = await checkBackup(path);
  const release = await lockDataFolder(dataDir);
  // Inside the folder, which may be a disk of its own, so that the last step only renames.
  const staged = mkdtempSync(join(dataDir, "restoring-"));
  try {
    await copyOut(backup, manifest, staged);
    return { ...contentsOf(manifest), setAside: swapIn(staged, dataDir) };
  } finally {
    rmSync(staged, { recursive: true, force: true });
    await release();
  }
}
