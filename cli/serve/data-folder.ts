import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { check, lock } from "proper-lockfile";
import { errorCode, ServeProblem } from "../problems.ts";

/** All that a data folder holds of the game: the objects, D1 and the dashboard's token. */
export const GAME_PARTS: readonly string[] = ["do", "d1", "telemetry-token"];
/** The file by which a backup is known. */
export const BACKUP_LIST = "backup.json";
/** A file that is there only while a restore moves the parts in. */
export const UNFINISHED_RESTORE = "restore.unfinished";

/** A holder refreshes its lock every second. One that is this old was left by a server that died. */
const STALE_MS = 4000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}

function hasHolderDied(dataDir: string): boolean {
  const pidPath = join(dataDir, "serve.pid");
  return existsSync(pidPath) && !isRunning(Number(readFileSync(pidPath, "utf8")));
}

/** Whether a server holds the folder. It writes nothing. */
export async function isServed(dataDir: string): Promise<boolean> {
  const isLocked = (): Promise<boolean> =>
    check(dataDir, { lockfilePath: join(dataDir, "serve.lock"), stale: STALE_MS, realpath: false });
  // A server in another container has a process id that means nothing here, so see if the lock is kept fresh.
  if (hasHolderDied(dataDir) && (await isLocked())) await sleep(STALE_MS + 1000);
  return isLocked();
}

/** Makes the folder and holds it against servers. Returns the way to let it go. */
export async function lockDataFolder(dataDir: string): Promise<() => Promise<void>> {
  mkdirSync(dataDir, { recursive: true });
  const lockfilePath = join(dataDir, "serve.lock");
  const pidPath = join(dataDir, "serve.pid");
  // A dead holder's lock goes at once. Process ids get reused, so a living one proves nothing: wait and see.
  if (hasHolderDied(dataDir)) {
    for (const path of [pidPath, lockfilePath]) rmSync(path, { recursive: true, force: true });
  }
  const release = await lock(dataDir, {
    lockfilePath,
    stale: STALE_MS,
    update: 1000,
    retries: { retries: 10, factor: 1, minTimeout: STALE_MS / 8 },
    onCompromised: () => console.error(`The lock on ${dataDir} was lost. Do not start another server on it.`),
  });
  writeFileSync(pidPath, String(process.pid));
  return release;
}

/** The same for a server, which takes only a folder that is fit to play in. */
export async function claimDataFolder(dataDir: string): Promise<() => Promise<void>> {
  if (existsSync(join(dataDir, BACKUP_LIST)))
    throw new ServeProblem(
      `${dataDir} is a backup. Make a data folder from it with \`second-wind restore\`.`,
    );
  if (existsSync(join(dataDir, UNFINISHED_RESTORE)))
    throw new ServeProblem(`A restore into ${dataDir} was cut short. Run it again, with --replace.`);
  try {
    return await lockDataFolder(dataDir);
  } catch (error) {
    const code = errorCode(error);
    const trouble =
      code === "ELOCKED"
        ? `Another server is using the data folder ${dataDir}.`
        : `Cannot write to the data folder ${dataDir} (${code}).`;
    throw new ServeProblem(`${trouble} Choose another with --data.`);
  }
}

/** Made once and kept with the data, so that a bookmarked dashboard still opens after a restart. */
export function localTelemetryToken(dataDir: string): string {
  const path = join(dataDir, "telemetry-token");
  if (!existsSync(path)) writeFileSync(path, randomBytes(24).toString("hex"), { mode: 0o600 });
  return readFileSync(path, "utf8").trim();
}

/** Where Miniflare keeps a file for each object of one class. */
export function objectFolder(dataDir: string, workerName: string, className: string): string {
  const folder = join(dataDir, "do", `${workerName}-${className}`);
  mkdirSync(folder, { recursive: true });
  return folder;
}

function objectFiles(dataDir: string): string[] {
  const root = join(dataDir, "do");
  const names = existsSync(root) ? readdirSync(root, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => /[0-9a-f]{64}\.sqlite$/.test(name)).map((name) => join(root, name));
}

export function holdsGames(dataDir: string): boolean {
  return objectFiles(dataDir).length > 0;
}

/** SQLite would take any of these for a new database. Even one that has never been written to has a header. */
export function emptiedObjects(dataDir: string): string[] {
  return objectFiles(dataDir).filter((path) => statSync(path).size === 0);
}
