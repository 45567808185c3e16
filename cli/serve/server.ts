import { createServer } from "node:net";
import { resolve } from "node:path";
import { Miniflare, type Request, type WorkerOptions } from "miniflare";
import { errorCode, ServeProblem } from "../problems.ts";
import { builtWorker, readBuiltConfig } from "./built.ts";
import {
  claimDataFolder,
  emptiedObjects,
  holdsGames,
  localTelemetryToken,
  objectFolder,
} from "./data-folder.ts";
import { Host } from "./host.ts";
import { migrateDatabase } from "./migrate.ts";
import { offerPauses } from "./pause.ts";
import { Workerd } from "./workerd.ts";

/** Miniflare fires no cron triggers of its own. */
const UPKEEP_EVERY_MS = 60 * 60_000;
const LOOPBACK = ["127.0.0.1", "::1", "localhost"];

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  host: string;
  dataDir: string;
  /** Where the clock starts, in milliseconds since 1970. */
  nowMs?: number;
  rateLimit: boolean;
  /** With none, the data folder's own is used. */
  telemetryToken?: string;
  /** Starts even though the folder's database has been lost. */
  newDatabase?: boolean;
  /** More of the Worker's settings, such as BOARD_CACHE_SECONDS. */
  vars?: Record<string, string>;
  /** For benchmarks: other Workers to run beside the game. */
  workers?: WorkerOptions[];
  /** For benchmarks and tests: the source of a module to run in the game's place. It can import the game as "./index.js". */
  entry?: string;
  /** Takes what the Worker prints, which otherwise goes to this process's own output. */
  onOutput?: (text: string) => void;
}

export interface RunningServer {
  /** With no trailing slash. */
  url: string;
  telemetryToken: string;
  runtime: Miniflare;
  stop(): Promise<void>;
}

function listenProblem({ host, port }: ServerOptions, code: string): ServeProblem {
  return new ServeProblem(
    code === "EADDRINUSE"
      ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`,
  );
}

/** workerd reports a bad address with a page of its own stack, so try the address first. */
function checkAddress(options: ServerOptions): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer().once("error", (error) => fail(listenProblem(options, errorCode(error))));
    probe.listen(options.port, options.host, () => probe.close(() => done()));
  });
}

function workerVars(options: ServerOptions, telemetryToken: string): Record<string, string> {
  return {
    TELEMETRY_TOKEN: telemetryToken,
    CLOCK_OFFSET_MS: String(options.nowMs === undefined ? 0 : options.nowMs - Date.now()),
    RATE_LIMITS: options.rateLimit ? "on" : "off",
    COMPRESSION: LOOPBACK.includes(options.host) ? "off" : "on",
    ...options.vars,
  };
}

function scheduleUpkeep(runtime: Miniflare, workerName: string): NodeJS.Timeout {
  return setInterval(async () => {
    try {
      await (await runtime.getWorker(workerName)).scheduled();
    } catch (error) {
      console.error("Upkeep failed, and will be tried again in an hour:", error);
    }
  }, UPKEEP_EVERY_MS);
}

/** The built game on Miniflare, with its assets, objects, database and rate limits. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const config = readBuiltConfig();
  const dataDir = resolve(options.dataDir);
  await checkAddress(options);
  const release = await claimDataFolder(dataDir);
  const host = new Host(dataDir);
  const workerd = new Workerd(options.onOutput);
  let endPauses: (() => void) | undefined;
  let runtime: Miniflare | undefined;
  let upkeep: NodeJS.Timeout | undefined;
  const stop = async (): Promise<void> => {
    clearInterval(upkeep);
    endPauses?.();
    await runtime?.dispose();
    workerd.letGo();
    await host.stop();
    await release();
  };
  try {
    endPauses = await offerPauses(dataDir, () => workerd.process);
    for (const path of emptiedObjects(dataDir)) {
      console.error(`${path} is empty, so what it held is lost. Restore it from a backup.`);
    }
    const mayBeNew = options.newDatabase || !holdsGames(dataDir);
    await migrateDatabase(dataDir, config.d1_databases[0].database_name, mayBeNew);
    const services = {
      HOST: (request: Request) => host.answer(request),
      PLAYER_FILES: { disk: { path: objectFolder(dataDir, config.name, "Player") } },
      CREW_FILES: { disk: { path: objectFolder(dataDir, config.name, "Crew") } },
      DAY_FILES: { disk: { path: objectFolder(dataDir, config.name, "Day") } },
    };
    const telemetryToken = options.telemetryToken ?? localTelemetryToken(dataDir);
    runtime = new Miniflare({
      host: options.host,
      port: options.port,
      cf: false,
      defaultPersistRoot: dataDir,
      handleRuntimeStdio: workerd.adopt,
      workers: [
        builtWorker(config, workerVars(options, telemetryToken), services, options.entry),
        ...(options.workers ?? []),
      ],
    });
    const { origin } = await runtime.ready;
    upkeep = scheduleUpkeep(runtime, config.name);
    return { url: origin, telemetryToken, runtime, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
