// Published as "second-wind/testing": the real Worker on Miniflare, for other people's tests.
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { content } from "../content/index.ts";
import { makeBot } from "../shared/bots/play.ts";
import { parseInstant } from "../shared/core/instant.ts";
import { Client, type Run, type StartRequest } from "./client.ts";
import { type RunningServer, startServer } from "./serve/server.ts";

const CLOCK_PATH = "/testing/clock";

/** Stands in front of the game, here and in no build that is deployed. The objects share the Worker's `env`. */
const ENTRY = `import game from "./index.js";
export * from "./index.js";
export default {
  ...game,
  async fetch(request, env, context) {
    if (new URL(request.url).pathname !== "/api/v1${CLOCK_PATH}") return game.fetch(request, env, context);
    env.CLOCK_OFFSET_MS = await request.text();
    return Response.json({});
  },
};`;

export interface GameOptions {
  /** Where the clock starts, such as "2026-12-25T09:00:00Z". It runs on from there. */
  now?: string;
  /** The same text deals the same dailies in every game. Without it, each draws its own. */
  dailySeed?: string;
  /** Without it, the game draws one. */
  telemetryToken?: string;
  /** Opens the operator's controls, which are otherwise shut. */
  adminToken?: string;
  /** Keeps the game in this folder, which outlives it, as `serve --data` does. */
  dataDir?: string;
  /** Starts from a copy of this data folder, which is left as it is. No game should be running in it. */
  copyOf?: string;
  /** Takes what the Worker prints, such as its faults, which otherwise goes to the terminal. */
  onOutput?: (text: string) => void;
}

/** A new player, and their run as legal play has left it. */
export interface Reached {
  player: Client;
  run: Run;
}

export interface Game {
  /** Such as "http://127.0.0.1:41234". A browser can play there too. */
  origin: string;
  telemetryToken: string;
  /** Takes a path, such as "/api/v1/health". */
  fetch(path: string, init?: RequestInit): Promise<Response>;
  setClock(iso: string): Promise<void>;
  newPlayer(options?: { bot?: boolean }): Promise<Client>;
  /** At the first lull of a run, which by default is a practice week. */
  atTheLull(request?: StartRequest): Promise<Reached>;
  /** At that week's depot. The median bot works each week before it, in about a second. */
  careerInWeek(weekNumber: number): Promise<Reached>;
  /** Ends the runtime, and removes all that it stored, unless that is in `dataDir`. */
  stop(): Promise<void>;
}

function instantOf(iso: string): number {
  const ms = parseInstant(iso);
  if (ms === null) throw new RangeError(`"${iso}" is not an ISO time, such as 2026-12-25T09:00:00Z.`);
  return ms;
}

async function reach(
  player: Client,
  request: StartRequest,
  isThere: (run: Run) => boolean,
): Promise<Reached> {
  const bot = makeBot(content, "median", "testing");
  const run = await player.play(await player.start(request), (now) =>
    isThere(now) ? undefined : bot(now.view),
  );
  if (!isThere(run)) throw new Error("The run ended before it got there. Try another seed or date.");
  return { player, run };
}

function copyData(from: string, to: string): void {
  if (!existsSync(join(from, "d1")))
    throw new RangeError(`${from} is not a data folder. Make one with dataDir, or with serve --data.`);
  cpSync(from, to, { recursive: true, filter: (path) => !/^serve\.(lock|pid|pause)$/.test(basename(path)) });
}

async function serve(dataDir: string, options: GameOptions): Promise<RunningServer> {
  const { now, dailySeed, telemetryToken, adminToken, copyOf, onOutput } = options;
  if (copyOf !== undefined) copyData(copyOf, dataDir);
  return startServer({
    port: 0,
    host: "127.0.0.1",
    dataDir,
    nowMs: now === undefined ? undefined : instantOf(now),
    rateLimit: false,
    telemetryToken,
    onOutput,
    vars: {
      BOARD_CACHE_SECONDS: "0",
      ...(dailySeed && { DAILY_SEED: dailySeed }),
      ...(adminToken && { ADMIN_TOKEN: adminToken }),
    },
    entry: ENTRY,
  });
}

/** A game of its own, on a free port and in a temporary folder, with no rate limits and no cache on its boards. */
export async function startGame(options: GameOptions = {}): Promise<Game> {
  if (options.dataDir !== undefined && options.copyOf !== undefined)
    throw new RangeError("Give dataDir or copyOf, not both: the copy would overwrite what dataDir holds.");
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), "second-wind-"));
  const clear = (): void => {
    if (dataDir !== options.dataDir) rmSync(dataDir, { recursive: true, force: true });
  };
  const { url, telemetryToken, stop } = await serve(dataDir, options).catch((error: unknown) => {
    clear();
    throw error;
  });
  const send = (path: string, init?: RequestInit): Promise<Response> => fetch(new URL(path, url), init);
  const newPlayer = ({ bot = false } = {}): Promise<Client> => Client.newPlayer(url, { bot });
  let stopping: Promise<void> | undefined;
  return {
    origin: url,
    telemetryToken,
    fetch: send,
    newPlayer,
    async setClock(iso) {
      await new Client(url).post(CLOCK_PATH, instantOf(iso) - Date.now());
    },
    async atTheLull(request = { mode: "practice", seed: "testing" }) {
      const isThere = ({ view }: Run): boolean =>
        (view.kind === "week" ? view : view.week)?.night?.phase === "lull";
      return reach(await newPlayer(), request, isThere);
    },
    async careerInWeek(weekNumber) {
      if (!Number.isInteger(weekNumber) || weekNumber < 1)
        throw new RangeError(`A career's weeks count from 1, so there is no week ${weekNumber}.`);
      const isThere = ({ view }: Run): boolean => view.kind === "career" && view.weekNumber === weekNumber;
      return reach(await newPlayer(), { mode: "career" }, isThere);
    },
    stop: () => (stopping ??= stop().then(clear)),
  };
}
