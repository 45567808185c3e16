// For tests of the `serve` command itself. Any other test that needs a running game uses game.ts.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dailySeed, dealtFolder, TEST_NOW } from "./game.ts";

export const CLI = fileURLToPath(new URL("../../dist/node/cli.js", import.meta.url));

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

/** A new data folder, for a test that keeps its own. */
export async function newDataFolder() {
  const dataDir = mkdtempSync(join(tmpdir(), "second-wind-"));
  cpSync(await dealtFolder(), dataDir, { recursive: true });
  return dataDir;
}

/** Runs the built `second-wind serve` in a process group of its own. */
export async function startTestServer(options: TestServerOptions = {}) {
  const { now = TEST_NOW, port = 0, telemetryToken = "test-telemetry-token" } = options;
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
