import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { lock } from "proper-lockfile";
import { Client } from "../../cli/client.ts";

export const CLI = fileURLToPath(new URL("../../dist/node/cli.js", import.meta.url));

/** The date that is open on a test server, unless it is given another `now`. */
export const TEST_DATE = "2026-12-25";

export interface TestServerOptions {
  now?: string;
  port?: number;
  /** Off unless asked for. */
  rateLimit?: boolean;
  telemetryToken?: string;
  /** A folder given here outlives the server. Otherwise `stop` removes a temporary one, which starts from `dealtFolder`. */
  dataDir?: string;
  /** An installed copy of the command, to run instead of the checkout's. */
  cli?: string;
  /** More of `serve`'s flags. */
  flags?: string[];
}

const dailySeed = () => process.env.DAILY_SEED ?? "tests";

/**
 * A data folder with nobody in it, in which the test date is dealt and its par worked out. That takes longer than
 * most tests do, so it is done once for each build, which empties dist/.
 */
async function dealtFolder() {
  const shelf = fileURLToPath(new URL("../../dist/test-data", import.meta.url));
  const dealt = join(shelf, `seed-${encodeURIComponent(dailySeed())}`);
  if (existsSync(dealt)) return dealt;
  mkdirSync(shelf, { recursive: true });
  const release = await lock(shelf, {
    stale: 60_000,
    retries: { retries: 1000, factor: 1, minTimeout: 250 },
  });
  try {
    if (existsSync(dealt)) return dealt;
    const dataDir = mkdtempSync(join(shelf, "dealing-"));
    const server = await startTestServer({ dataDir });
    const player = await Client.newPlayer(server.url, { bot: true });
    await player.call("PATCH", "/me", { telemetry: false });
    await player.play(await player.start({ mode: "daily", date: TEST_DATE }));
    await player.get(`/days/${TEST_DATE}/par`);
    await player.call("DELETE", "/me");
    while ((await new Client(server.url).get(`/days/${TEST_DATE}/board?bots=true`)).players > 0)
      await sleep(100);
    await server.stop();
    for (const name of ["do/second-wind-Player", "serve.pid", "serve.lock"])
      rmSync(join(dataDir, name), { recursive: true, force: true });
    renameSync(dataDir, dealt);
    return dealt;
  } finally {
    await release();
  }
}

/** A new data folder, for a test that keeps its own. */
export async function newDataFolder() {
  const dataDir = mkdtempSync(join(tmpdir(), "second-wind-"));
  cpSync(await dealtFolder(), dataDir, { recursive: true });
  return dataDir;
}

/** Runs the built `second-wind serve` in a process group of its own. Set DAILY_SEED to test on other dailies. */
export async function startTestServer(options: TestServerOptions = {}) {
  const { now = `${TEST_DATE}T09:00:00Z`, port = 0, telemetryToken = "test-telemetry-token" } = options;
  const dataDir = options.dataDir ?? (await newDataFolder());
  const flags = ["--port", String(port), "--data", dataDir, "--now", now, ...(options.flags ?? [])];
  const child = spawn(
    process.execPath,
    [options.cli ?? CLI, "serve", ...flags, ...(options.rateLimit ? [] : ["--no-rate-limit"])],
    {
      cwd: tmpdir(),
      detached: true,
      env: { ...process.env, DAILY_SEED: dailySeed(), TELEMETRY_TOKEN: telemetryToken },
    },
  );
  const closed = once(child, "close");
  const signal = (name: NodeJS.Signals) => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, name);
  };
  const killNow = () => signal("SIGKILL");
  process.once("exit", killNow);
  closed.then(() => process.off("exit", killNow));

  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const link = /is at (\S+)\/\n.*Ctrl-C/s.exec(output);
        if (link) resolve(link[1]);
      });
    }
    closed.then(() => reject(new Error(`The server stopped:\n${output}`)));
  });

  return {
    url,
    dataDir,
    telemetryToken,
    pid: child.pid,
    /** All that it has printed. */
    output: () => output,
    /** Settles once it and its workerd have gone. */
    closed,
    /** As a power cut would. The data folder stays. */
    async kill() {
      killNow();
      await closed;
    },
    async stop() {
      signal("SIGTERM");
      await closed;
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
