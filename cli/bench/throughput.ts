import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import type { WorkerOptions } from "miniflare";
import { median, quantile, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { thousands } from "../../shared/core/words.ts";
import { wholeNumber } from "../options.ts";
import { againstTarget, makeTable, print } from "../output.ts";
import { type Load, recordDailies, type Script, seatPlayers, sendAll } from "./recordings.ts";
import { onScratchServer, todayOn, waitForBoard } from "./scratch-server.ts";
import floorSource from "./workers/floor.js?raw";

const RECORDINGS = 9;
// The targets, as multiples of the floor's figures.
const LEAST_THROUGHPUT = 0.6;
const MOST_P99 = 2;
const SETTLE_MS = 500;

interface Flags {
  players: number;
  rounds: number;
  json?: boolean;
}

interface Pace {
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  replyBytes: number;
}

interface Round {
  game: Pace;
  floor: Pace;
}

function floorWorker(): WorkerOptions {
  return {
    name: "floor",
    routes: ["*/floor/*"],
    modules: true,
    script: floorSource,
    compatibilityDate: "2026-04-24",
    durableObjects: { FLOOR: { className: "Floor", useSQLite: true } },
  };
}

function paceOf({ seconds, latencies, replyBytes }: Load): Pace {
  return {
    perSecond: Math.round(latencies.length / seconds),
    p50Ms: roundTo(median(latencies), 1),
    p99Ms: roundTo(quantile(latencies, 0.99), 1),
    replyBytes: Math.round(replyBytes / latencies.length),
  };
}

/** Waits first for the outboxes to empty, so that neither side is charged for what came before it. */
async function timeAlone(scripts: readonly Script[]): Promise<Pace> {
  await sleep(SETTLE_MS);
  return paceOf(await sendAll(scripts));
}

/** The floor is sent the very requests that the game was, each player's to an object that is already awake. */
async function timeFloor(scripts: readonly Script[]): Promise<Pace> {
  const onFloor = scripts.map((script) => ({ ...script, url: script.url.replace("/api/", "/floor/") }));
  await sendAll(onFloor.map((script) => ({ ...script, bodies: ["{}"] })));
  return timeAlone(onFloor);
}

/** A round is a whole daily for every player, and then the same on the floor. One more comes first, to warm up. */
async function playRounds(url: string, { players, rounds }: Flags): Promise<Round[]> {
  const date = await todayOn(url);
  const recordings = await recordDailies(url, date, RECORDINGS);
  const played: Round[] = [];
  for (const round of range(rounds + 1)) {
    console.error(round === 0 ? "Warming up…" : `Round ${round} of ${rounds}…`);
    const scripts = await seatPlayers(url, date, recordings, players);
    const game = await timeAlone(scripts);
    await waitForBoard(url, date, RECORDINGS + players * (round + 1));
    played.push({ game, floor: await timeFloor(scripts) });
  }
  return played.slice(1);
}

function medianPace(paces: Pace[]): Pace {
  const of = (figure: keyof Pace): number =>
    roundTo(median(paces.map((pace) => pace[figure])), figure.endsWith("Ms") ? 1 : 0);
  return { perSecond: of("perSecond"), p50Ms: of("p50Ms"), p99Ms: of("p99Ms"), replyBytes: of("replyBytes") };
}

function report({ players, json }: Flags, rounds: Round[]): void {
  const ratioOf = (figure: keyof Pace): number =>
    roundTo(median(rounds.map(({ game, floor }) => game[figure] / floor[figure])), 3);
  const [throughputRatio, p99Ratio] = [ratioOf("perSecond"), ratioOf("p99Ms")];
  const game = medianPace(rounds.map((round) => round.game));
  const floor = medianPace(rounds.map((round) => round.floor));
  const row = (name: string, { perSecond, p50Ms, p99Ms, replyBytes }: Pace): (string | number)[] => [
    name,
    thousands(perSecond),
    p50Ms,
    p99Ms,
    thousands(replyBytes),
  ];
  const throughputVerdict = againstTarget(
    throughputRatio >= LEAST_THROUGHPUT,
    `at least ${LEAST_THROUGHPUT}`,
  );
  const p99Verdict = againstTarget(p99Ratio <= MOST_P99, `at most ${MOST_P99}`);
  print(
    json,
    { players, throughputRatio, p99Ratio, game, floor, rounds },
    `${players} players, and the median of ${rounds.length} alternating rounds.`,
    makeTable(
      ["", "Actions a second", "p50, ms", "p99, ms", "Reply, bytes"],
      [row("Game", game), row("Floor", floor)],
    ),
    `Throughput is ${throughputRatio} of the floor's: ${throughputVerdict}.`,
    `p99 is ${p99Ratio} times the floor's: ${p99Verdict}.`,
  );
}

export const throughputBenchCommand: Command = new Command("throughput")
  .description("time real game actions against a bare write to a Durable Object (the default)")
  .option("--players <count>", "players sending actions at once", wholeNumber(1), 32)
  .option("--rounds <count>", "alternating rounds to take the median of", wholeNumber(1), 7)
  .option("--json", "print the figures as JSON")
  .action(async (flags: Flags) => {
    const options = { workers: [floorWorker()], vars: { BOARD_CACHE_SECONDS: "0" } };
    report(flags, await onScratchServer(options, ({ url }) => playRounds(url, flags)));
  });
