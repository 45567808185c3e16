import { Worker } from "node:worker_threads";
import { Command } from "commander";
import type { Board } from "../../shared/api/days.ts";
import { dayOfDate, FIRST_DAILY, makeIsoDate } from "../../shared/core/calendar.ts";
import { at, quantile, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { Client } from "../client.ts";
import { againstTarget, print } from "../output.ts";
import { type Recording, recordDailies, type Script, seatPlayers, sendAll } from "./recordings.ts";
import { onScratchServer, todayOn, waitForBoard } from "./scratch-server.ts";
import RUSHERS from "./workers/rushers.js?raw";

const CLIENTS = 20;
const PLAYERS = 20;
/** A quick player's pause between taps. A week then lasts about twenty seconds. */
const PAUSE_MS = 400;
const MOST_RATIO = 3;
const PARS_A_CLIENT = 15;

interface Rusher {
  token: string | null;
  address: string;
  paths: { kind: string; path: string }[];
}

/** Each has its own address, a finished week, and archive dates that nobody else asks for. */
async function seatRushers(url: string, date: string, recordings: Recording[]): Promise<Rusher[]> {
  const scripts = await seatPlayers(url, date, recordings, CLIENTS);
  await sendAll(scripts);
  await waitForBoard(url, date, recordings.length + CLIENTS);
  const { top } = await new Client(url).get<Board>(`/days/${date}/board?bots=true`);
  const archiveDays = dayOfDate(date) - 2 - dayOfDate(FIRST_DAILY);
  return scripts.map(({ token, url: actions }, client) => ({
    token,
    address: `192.0.2.${client + 1}`,
    paths: range(PARS_A_CLIENT).flatMap((turn) => {
      const day = dayOfDate(FIRST_DAILY) + ((client * PARS_A_CLIENT + turn) % archiveDays);
      const { replayId } = at(top, (client + turn) % top.length);
      return [
        { kind: "par", path: `/days/${makeIsoDate(day)}/par` },
        { kind: "review", path: actions.replace(/^.*\/api\/v1(.*)actions$/, "$1review") },
        { kind: "steps", path: `/replays/${replayId}/steps?from=${turn}` },
      ];
    }),
  }));
}

async function p99Of(scripts: Script[]): Promise<number> {
  return roundTo(quantile((await sendAll(scripts, PAUSE_MS)).latencies, 0.99), 1);
}

interface Figures {
  quietP99Ms: number;
  rushP99Ms: number;
  ratio: number;
  met: boolean;
  /** How often each kind of request got each status. */
  replies: Record<string, number>;
}

async function measure(url: string): Promise<Figures> {
  const date = await todayOn(url);
  const recordings = await recordDailies(url, date, 3);
  const clients = await seatRushers(url, date, recordings);
  await new Client(url, at(clients, 0).token).get(`/days/${date}/par`);
  console.error("Players are playing, in the quiet and then in the rush…");
  const quietP99Ms = await p99Of(await seatPlayers(url, date, recordings, PLAYERS));
  const players = await seatPlayers(url, date, recordings, PLAYERS);
  const replies: Record<string, number> = {};
  const rushers = new Worker(RUSHERS, { eval: true, workerData: { url, clients } });
  rushers.on("message", (reply: string) => {
    replies[reply] = (replies[reply] ?? 0) + 1;
  });
  const rushP99Ms = await p99Of(players).finally(() => rushers.terminate());
  const ratio = roundTo(rushP99Ms / quietP99Ms, 2);
  return { quietP99Ms, rushP99Ms, ratio, met: ratio <= MOST_RATIO, replies };
}

export const rushBenchCommand: Command = new Command("rush")
  .description(
    `time players' actions while ${CLIENTS} clients ask for pars, reviews and replays as fast as they may`,
  )
  .option("--json", "print only JSON")
  .action(async ({ json }: { json?: boolean }) => {
    const figures = await onScratchServer({ rateLimit: true }, ({ url }) => measure(url));
    const { quietP99Ms, rushP99Ms, ratio, met, replies } = figures;
    const answers = Object.entries(replies).map(([reply, count]) => `${reply} × ${count}`);
    print(
      json,
      figures,
      `An action's p99: ${quietP99Ms} ms in the quiet, ${rushP99Ms} ms in the rush; ratio ${ratio} (${againstTarget(met, `at most ${MOST_RATIO}`)}).`,
      `The rush was answered: ${answers.sort().join(", ")}.`,
    );
  });
