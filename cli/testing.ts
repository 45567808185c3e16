// Published as "second-wind/testing": the real Worker on Miniflare, for other people's tests.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { content } from "../content/index.ts";
import { makeBot } from "../shared/bots/play.ts";
import { parseInstant } from "../shared/core/instant.ts";
import { Client, type Run, type StartRequest } from "./client.ts";
import { startServer } from "./serve/server.ts";

const CLOCK_PATH = "/api/testing/clock";

/** Stands in front of the game, here and in no build that is deployed. The objects share the Worker's `env`. */
const ENTRY = `import game from "./index.js";
export * from "./index.js";
export default {
  ...game,
  async fetch(request, env, context) {
    if (new URL(request.url).pathname !== "${CLOCK_PATH}") return game.fetch(request, env, context);
    env.CLOCK_OFFSET_MS = await request.text();
    return new Response();
  },
};`;

export interface GameOptions {
  /** Where the clock starts, such as "2026-12-25T09:00:00Z". It runs on from there. */
  now?: string;
  /** The same text deals the same dailies in every game. Without it, each draws its own. */
  dailySeed?: string;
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
  /** Ends the runtime, and removes all that it stored. */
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

/** A game of its own, on a free port and in a temporary folder, with no rate limits and no cache on its boards. */
export async function startGame({ now, dailySeed }: GameOptions = {}): Promise<Game> {
  const nowMs = now === undefined ? undefined : instantOf(now);
  const dataDir = mkdtempSync(join(tmpdir(), "second-wind-"));
  const clear = (): void => rmSync(dataDir, { recursive: true, force: true });
  const vars = { BOARD_CACHE_SECONDS: "0", ...(dailySeed && { DAILY_SEED: dailySeed }) };
  const options = { port: 0, host: "127.0.0.1", dataDir, nowMs, rateLimit: false, vars, entry: ENTRY };
  const { url, telemetryToken, stop } = await startServer(options).catch((error: unknown) => {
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
      await send(CLOCK_PATH, { method: "PUT", body: String(instantOf(iso) - Date.now()) });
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
