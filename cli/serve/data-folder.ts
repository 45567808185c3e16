import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { errorCode } from "../system-error.ts";
import { ServeProblem } from "./problem.ts";

/** A holder refreshes its lock every second. One that is this old was left by a server that died. */
const STALE_MS = 4000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}

async function takeLock(dataDir: string): Promise<() => Promise<void>> {
  const lockfilePath = join(dataDir, "serve.lock");
  const pidPath = join(dataDir, "serve.pid");
  // A dead holder's lock goes at once. Process ids get reused, so a living one proves nothing: wait and see.
  if (existsSync(pidPath) && !isRunning(Number(readFileSync(pidPath, "utf8")))) {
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

/** Makes the folder and holds it against other servers. Returns the way to let it go. */
export async function claimDataFolder(dataDir: string): Promise<() => Promise<void>> {
  try {
    mkdirSync(dataDir, { recursive: true });
    return await takeLock(dataDir);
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
