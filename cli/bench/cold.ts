import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { median, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { Client } from "../client.ts";
import { wholeNumber } from "../options.ts";
import { againstTarget, print } from "../output.ts";
import { FLOOR_WORKER, onFloor, preferringLean } from "./floor.ts";
import { recordDailies, type Script, seatPlayers, sendAll } from "./recordings.ts";
import { onScratchServer, todayOn } from "./scratch-server.ts";
import wakingsSource from "./workers/wakings.js?raw";

const RECORDINGS = 3;
const MOST_RATIO = 2;
/** workerd puts an object away after ten idle seconds, as Cloudflare does. */
const IDLE_MS = 13_000;
/** Lets one player's outbox empty before the next is timed. */
const GAP_MS = 60;

interface Flags {
  players: number;
  rounds: number;
  json?: boolean;
}

interface Round {
  gameMs: number;
  floorMs: number;
}

/** One at a time. */
async function medianMs(scripts: readonly Script[]): Promise<number> {
  const latencies: number[] = [];
  for (const script of scripts) {
    await sleep(GAP_MS);
    latencies.push(...(await sendAll([script])).latencies);
  }
  return roundTo(median(latencies), 2);
}

/** Each player has opened the daily as the browser does, and thought for long enough that their object has been put away. */
async function playRounds(url: string, { players, rounds }: Flags): Promise<Round[]> {
  const date = await todayOn(url);
  const recordings = await recordDailies(url, date, RECORDINGS);
  const groups: Script[][] = [];
  for (const _ of range(rounds + 1)) {
    const scripts = await seatPlayers(url, date, recordings, players, { deferStart: true });
    const firstTaps = scripts.map((script) =>
      preferringLean({ ...script, bodies: script.bodies.slice(0, 1) }),
    );
    await sendAll(firstTaps.map(onFloor));
    groups.push(firstTaps);
  }
  console.error("Waiting for the objects to go cold…");
  await sleep(IDLE_MS);
  const wakings = (): Promise<number> => new Client(url).get("/wakings");
  const played: Round[] = [];
  for (const firstTaps of groups) {
    const before = await wakings();
    played.push({ gameMs: await medianMs(firstTaps), floorMs: await medianMs(firstTaps.map(onFloor)) });
    const woken = (await wakings()) - before;
    if (woken < players) throw new Error(`Only ${woken} of ${players} objects had gone cold`);
  }
  // The first warms the code, which every object shares.
  return played.slice(1);
}

function report({ players, json }: Flags, rounds: Round[]): void {
  const ratio = roundTo(median(rounds.map(({ gameMs, floorMs }) => gameMs / floorMs)), 3);
  const [gameMs, floorMs] = [
    median(rounds.map((round) => round.gameMs)),
    median(rounds.map((round) => round.floorMs)),
  ];
  print(
    json,
    { players, ratio, gameMs, floorMs, rounds },
    `A cold object's first action takes ${gameMs} ms, and a cold bare object's ${floorMs} ms.`,
    `The median of ${rounds.length} rounds is ${ratio} times: ${againstTarget(ratio <= MOST_RATIO, `at most ${MOST_RATIO}`)}.`,
  );
}

export const coldBenchCommand: Command = new Command("cold")
  .description("time the first action of an object that has gone idle, against a bare object's")
  .option("--players <count>", "cold objects in each round", wholeNumber(1), 15)
  .option("--rounds <count>", "alternating rounds to take the median of", wholeNumber(1), 5)
  .option("--json", "print the figures as JSON")
  .action(async (flags: Flags) => {
    const options = { workers: [FLOOR_WORKER], entry: wakingsSource };
    report(flags, await onScratchServer(options, ({ url }) => playRounds(url, flags)));
  });
