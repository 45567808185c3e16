import { Command } from "commander";
import type { Statistics } from "../../shared/api/players.ts";
import { at, quantile } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { counted, thousands } from "../../shared/core/words.ts";
import { Client } from "../client.ts";
import { wholeNumber } from "../options.ts";
import { print } from "../output.ts";
import { type Recording, recordDailies, type Script, seatPlayers, sendAll } from "./recordings.ts";
import { onScratchServer, todayOn, waitForBoard } from "./scratch-server.ts";

const RECORDINGS = 9;

interface Crowd {
  players: number;
  actions: number;
  seconds: number;
  p99Ms: number;
  reconnections: number;
}

async function checkScores(url: string, scripts: Script[], recordings: Recording[]): Promise<void> {
  for (const [index, { token }] of scripts.entries()) {
    const { best } = await new Client(url, token).get<Statistics>("/me/statistics");
    const { score } = at(recordings, index % recordings.length);
    if (best?.score !== score) throw new Error(`Player ${index + 1} scored ${best?.score}, not ${score}`);
  }
}

/** It throws at the first refused action, and if any score is wrong or never reaches the board. */
async function playTogether(url: string, players: number): Promise<Crowd> {
  const date = await todayOn(url);
  const recordings = await recordDailies(url, date, RECORDINGS);
  console.error(`${thousands(players)} are playing it at once…`);
  const scripts = await seatPlayers(url, date, recordings, players);
  const { seconds, latencies, reconnections } = await sendAll(scripts);
  await waitForBoard(url, date, RECORDINGS + players);
  await checkScores(url, scripts, recordings);
  const p99Ms = Math.round(quantile(latencies, 0.99));
  return { players, actions: latencies.length, seconds: roundTo(seconds, 1), p99Ms, reconnections };
}

export const crowdBenchCommand: Command = new Command("crowd")
  .description("have a crowd play the daily at once, and fail on any error, wrong score or missing entry")
  .option("--players <count>", "each needs about four open files", wholeNumber(1), 500)
  .option("--json", "print the figures as JSON")
  .action(async ({ players, json }: { players: number; json?: boolean }) => {
    const crowd = await onScratchServer({}, ({ url }) => playTogether(url, players));
    const { actions, seconds, p99Ms, reconnections } = crowd;
    print(
      json,
      crowd,
      `${counted(players, "player")} finished with no error, and all are on the board.`,
      `${thousands(actions)} actions in ${seconds} s; p99 ${thousands(p99Ms)} ms; ${counted(reconnections, "reconnection")}.`,
    );
  });
