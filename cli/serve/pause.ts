// A game is many SQLite files that send each other messages, so they agree only if they are copied at one instant.
// The server lends a backup that instant by stopping workerd for as long as the backup holds a connection open. The
// files are then as a power cut would leave them, which loses nothing that was acknowledged.
import type { ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { CodedProblem } from "../problems.ts";

/** Holds the address to ask at, with its secret. Only whoever owns the data folder can read it. */
const ADDRESS_FILE = "serve.pause";
/** The game goes on after this, whatever has become of the backup. */
const LONGEST_PAUSE_MS = 20_000;

/** Listens on the loopback address alone. Returns the way to stop. */
export async function offerPauses(
  dataDir: string,
  workerd: () => ChildProcess | undefined,
): Promise<() => void> {
  const secretPath = `/${randomBytes(24).toString("hex")}`;
  let holders = 0;
  const server = createServer(({ url }, response) => {
    // Windows has no way to stop a process.
    if (url !== secretPath || process.platform === "win32" || !workerd()?.kill("SIGSTOP"))
      return void response.writeHead(403).end();
    holders++;
    const limit = setTimeout(() => response.end(), LONGEST_PAUSE_MS);
    response.once("close", () => {
      clearTimeout(limit);
      if (--holders === 0) workerd()?.kill("SIGCONT");
    });
    response.writeHead(200).flushHeaders();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const path = join(dataDir, ADDRESS_FILE);
  writeFileSync(path, `http://127.0.0.1:${(server.address() as AddressInfo).port}${secretPath}`, {
    mode: 0o600,
  });
  return () => {
    rmSync(path, { force: true });
    server.close().closeAllConnections();
  };
}

async function askForPause(dataDir: string): Promise<IncomingMessage | null> {
  try {
    const { port, pathname: path } = new URL(readFileSync(join(dataDir, ADDRESS_FILE), "utf8"));
    const asking = request({ host: "127.0.0.1", port, path, agent: false, timeout: LONGEST_PAUSE_MS });
    const [response] = await once(asking.on("timeout", () => asking.destroy()).end(), "response");
    return response;
  } catch {
    return null;
  }
}

/** Does some work while the folder's server stands still. Gives how long that was, in milliseconds. */
export async function whilePaused(dataDir: string, work: () => void): Promise<number> {
  const pause = await askForPause(dataDir);
  const pausedAt = performance.now();
  try {
    if (pause?.statusCode !== 200) {
      throw new CodedProblem(
        "cannot-pause",
        `A server holds ${dataDir}, and could not be paused. If it is starting, try again. Otherwise run this as its user and in its container, or stop it first, as Windows always needs.`,
      );
    }
    work();
  } finally {
    pause?.destroy();
  }
  const pausedMs = performance.now() - pausedAt;
  if (pausedMs < LONGEST_PAUSE_MS) return pausedMs;
  throw new CodedProblem(
    "too-busy",
    `What had changed took over ${LONGEST_PAUSE_MS / 1000} seconds to copy, so the game went on. Back up to a faster disk.`,
  );
}
