import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { median, quantile, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { thousands } from "../../shared/core/words.ts";
import { wholeNumber } from "../options.ts";
import { againstTarget, makeTable, print } from "../output.ts";
import { FLOOR_WORKER, onFloor, preferringLean } from "./floor.ts";
import { type Load, recordDailies, type Script, seatPlayers, sendAll } from "./recordings.ts";
import { onScratchServer, todayOn, waitForBoard } from "./scratch-server.ts";

const RECORDINGS = 9;
const TARGETS = [
  {
    figure: "throughputRatio",
    words: "Whole throughput, against the floor's",
    bound: "at least",
    target: 0.5,
  },
  { figure: "p99Ratio", words: "Whole p99, against the floor's", bound: "at most", target: 2 },
  {
    figure: "leanThroughputRatio",
    words: "Lean throughput, against the floor's",
    bound: "at least",
    target: 0.7,
  },
  { figure: "leanP99Ratio", words: "Lean p99, against the floor's", bound: "at most", target: 1.5 },
  { figure: "leanReplyBytes", words: "Bytes in a lean reply", bound: "at most", target: 4000 },
] as const;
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
  /** With whole replies. */
  game: Pace;
  lean: Pace;
  floor: Pace;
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

/** Each object is woken first, as the game's were by starting a run. */
async function timeFloor(scripts: readonly Script[]): Promise<Pace> {
  await sendAll(scripts.map((script) => onFloor({ ...script, bodies: ["{}"] })));
  return timeAlone(scripts.map(onFloor));
}

/** A round is a daily for every player with whole replies, the same on the floor, and then with lean ones. One more comes first, to warm up. */
async function playRounds(url: string, { players, rounds }: Flags): Promise<Round[]> {
  const date = await todayOn(url);
  const recordings = await recordDailies(url, date, RECORDINGS);
  let finished = RECORDINGS;
  const timeGame = async (scripts: readonly Script[]): Promise<Pace> => {
    const pace = await timeAlone(scripts);
    finished += players;
    await waitForBoard(url, date, finished);
    return pace;
  };
  const played: Round[] = [];
  for (const round of range(rounds + 1)) {
    console.error(round === 0 ? "Warming up…" : `Round ${round} of ${rounds}…`);
    const scripts = await seatPlayers(url, date, recordings, players);
    const game = await timeGame(scripts);
    const floor = await timeFloor(scripts);
    const lean = await timeGame((await seatPlayers(url, date, recordings, players)).map(preferringLean));
    played.push({ game, lean, floor });
  }
  return played.slice(1);
}

function medianPace(paces: Pace[]): Pace {
  const of = (figure: keyof Pace): number =>
    roundTo(median(paces.map((pace) => pace[figure])), figure.endsWith("Ms") ? 1 : 0);
  return { perSecond: of("perSecond"), p50Ms: of("p50Ms"), p99Ms: of("p99Ms"), replyBytes: of("replyBytes") };
}

function report({ players, json }: Flags, rounds: Round[]): void {
  const ratioOf = (side: keyof Round, figure: keyof Pace): number =>
    roundTo(median(rounds.map((round) => round[side][figure] / round.floor[figure])), 3);
  const paceOn = (side: keyof Round): Pace => medianPace(rounds.map((round) => round[side]));
  const [game, lean, floor] = [paceOn("game"), paceOn("lean"), paceOn("floor")];
  const figures = {
    throughputRatio: ratioOf("game", "perSecond"),
    p99Ratio: ratioOf("game", "p99Ms"),
    leanThroughputRatio: ratioOf("lean", "perSecond"),
    leanP99Ratio: ratioOf("lean", "p99Ms"),
    leanReplyBytes: lean.replyBytes,
  };
  const row = (name: string, { perSecond, p50Ms, p99Ms, replyBytes }: Pace): (string | number)[] => [
    name,
    thousands(perSecond),
    p50Ms,
    p99Ms,
    thousands(replyBytes),
  ];
  const verdicts = TARGETS.map(({ figure, words, bound, target }) => {
    const isMet = bound === "at least" ? figures[figure] >= target : figures[figure] <= target;
    return `${words}: ${figures[figure]}, ${againstTarget(isMet, `${bound} ${target}`)}.`;
  });
  print(
    json,
    { players, ...figures, game, lean, floor, rounds },
    `${players} players, and the median of ${rounds.length} alternating rounds.`,
    makeTable(
      ["", "Actions a second", "p50, ms", "p99, ms", "Reply, bytes"],
      [row("Whole replies", game), row("Lean replies", lean), row("Floor", floor)],
    ),
    verdicts.join("\n"),
  );
}

export const throughputBenchCommand: Command = new Command("throughput")
  .description("time real game actions against a bare write to a Durable Object (the default)")
  .option("--players <count>", "players sending actions at once", wholeNumber(1), 32)
  .option("--rounds <count>", "alternating rounds to take the median of", wholeNumber(1), 5)
  .option("--json", "print the figures as JSON")
  .action(async (flags: Flags) => {
    const options = { workers: [FLOOR_WORKER], vars: { BOARD_CACHE_SECONDS: "0" } };
    report(flags, await onScratchServer(options, ({ url }) => playRounds(url, flags)));
  });
