import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/node/cli.js", import.meta.url));

/** The date that is open on a test server, unless it is given another `now`. */
export const TEST_DATE = "2026-12-25";

export interface TestServerOptions {
  now?: string;
  port?: number;
  /** Off unless asked for. */
  rateLimit?: boolean;
  telemetryToken?: string;
  /** A folder given here outlives the server. Otherwise a temporary one is made, and `stop` removes it. */
  dataDir?: string;
  /** An installed copy of the command, to run instead of the checkout's. */
  cli?: string;
  /** More of `serve`'s flags. */
  flags?: string[];
}

/** Runs the built `second-wind serve` in a process group of its own. Set DAILY_SEED to test on other dailies. */
export async function startTestServer(options: TestServerOptions = {}) {
  const { now = `${TEST_DATE}T09:00:00Z`, port = 0, telemetryToken = "test-telemetry-token" } = options;
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), "second-wind-"));
  const flags = ["--port", String(port), "--data", dataDir, "--now", now, ...(options.flags ?? [])];
  const child = spawn(
    process.execPath,
    [options.cli ?? CLI, "serve", ...flags, ...(options.rateLimit ? [] : ["--no-rate-limit"])],
    {
      cwd: tmpdir(),
      detached: true,
      env: { DAILY_SEED: "tests", ...process.env, TELEMETRY_TOKEN: telemetryToken },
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
