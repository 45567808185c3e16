import { Command } from "commander";
import type { Session } from "../../shared/api/players.ts";
import { at, mean, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { dollars, thousands } from "../../shared/core/words.ts";
import { Client } from "../client.ts";
import { wholeNumber } from "../options.ts";
import { againstTarget, makeTable, print } from "../output.ts";
import { type Bill, billFor, freePlanHolds, type Usage } from "./bill.ts";
import { type Recording, recordDailies } from "./recordings.ts";
import { onScratchServer, todayOn, waitUntil } from "./scratch-server.ts";
import probeSource from "./workers/probe.js?raw";

const RECORDINGS = 9;
const CROWDS = [1000, 100_000, 1_000_000];
const MOST_ROWS = 120;

/** The probe's running totals, with one player's size and how many of their messages are due. */
type Reading = Omit<Usage, "objectBytes" | "newPlayerBytes"> & { playerBytes: number; unsent: number };

const USAGE_NAMES: [keyof Usage, string][] = [
  ["workerRequests", "Worker requests"],
  ["objectRequests", "Object requests"],
  ["dayRequests", "  of them to the Day"],
  ["objectRows", "Rows written in objects"],
  ["databaseRows", "Rows written in D1"],
  ["objectBytes", "Bytes kept in the player's object"],
  ["databaseBytes", "Bytes kept in D1"],
  ["newPlayerBytes", "Bytes of a new player, once"],
];

async function meterFor(player: Client): Promise<() => Promise<Reading>> {
  const { playerId } = await player.get<Session>("/session");
  const read = (): Promise<Reading> => player.get(`/probe/${playerId}`);
  return async () => {
    await waitUntil("the outbox was empty", async () => (await read()).unsent === 0);
    return read();
  };
}

/** A returning player's visit: opening the page, the week itself, then the result and the review. */
async function meterDaily(url: string, date: string, { actions }: Recording): Promise<Usage> {
  const player = await Client.newPlayer(url, { bot: true });
  const settle = await meterFor(player);
  const before = await settle();
  for (const path of ["/health", "/session"]) await player.get(path);
  const started = await player.start({ mode: "daily", date });
  await settle();
  const { runId } = await player.play(started, ({ revision }) => actions[revision]);
  await settle();
  for (const path of ["/me", `/runs/${runId}/result`, `/runs/${runId}/review`]) await player.get(path);
  const after = await settle();
  const used = (figure: keyof Reading): number => after[figure] - before[figure];
  return {
    workerRequests: used("workerRequests"),
    objectRequests: used("objectRequests"),
    dayRequests: used("dayRequests"),
    objectRows: used("objectRows"),
    databaseRows: used("databaseRows"),
    objectBytes: used("playerBytes"),
    databaseBytes: used("databaseBytes"),
    newPlayerBytes: before.playerBytes,
  };
}

/** SQLite grows a page at a time, so sizes mean little until they are averaged over many dailies. */
async function meterDailies(url: string, count: number): Promise<Usage[]> {
  const date = await todayOn(url);
  const recordings = await recordDailies(url, date, RECORDINGS);
  const usages: Usage[] = [];
  for (const index of range(count + 1)) {
    usages.push(await meterDaily(url, date, at(recordings, index % RECORDINGS)));
  }
  // The first also pays for what a date needs only once, such as its par.
  return usages.slice(1);
}

function meanUsage(usages: Usage[]): Usage {
  const usage = { ...at(usages, 0) };
  for (const [figure] of USAGE_NAMES) usage[figure] = roundTo(mean(usages.map((one) => one[figure])), 1);
  return usage;
}

function billTable(bills: Bill[]): string {
  const money = (amount: number): string => dollars(Math.round(amount));
  const rows = bills.map(({ players, dollars: total, lines, firstLimit: { name, share } }) => [
    thousands(players),
    money(total),
    ...Object.values(lines).map(money),
    `${name}: ${thousands(Math.round(100 * share))}% used`,
  ]);
  return makeTable(["Daily players", "A month", ...Object.keys(at(bills, 0).lines), "First limit"], rows);
}

function report(usages: Usage[], json?: boolean): void {
  const usage = meanUsage(usages);
  const bills = CROWDS.map((players) => billFor(usage, players));
  const rowsWritten = roundTo(usage.objectRows + usage.databaseRows, 1);
  const mostRowsWritten = Math.max(
    ...usages.map(({ objectRows, databaseRows }) => objectRows + databaseRows),
  );
  const verdict = againstTarget(mostRowsWritten < MOST_ROWS, `under ${MOST_ROWS}`);
  const freePlan = freePlanHolds(usage);
  print(
    json,
    { usage, rowsWritten, mostRowsWritten, bills, freePlan },
    makeTable(
      ["One daily", `Mean of ${usages.length}`],
      USAGE_NAMES.map(([figure, name]) => [name, usage[figure]]),
    ),
    `${rowsWritten} rows written, and at most ${mostRowsWritten}: ${verdict}.`,
    billTable(bills),
    `The free plan holds ${thousands(freePlan.dailies)} dailies a day, and then runs out of ${freePlan.limit}.`,
  );
}

export const costBenchCommand: Command = new Command("cost")
  .description("count the requests, rows and bytes of a daily, and price them by the month")
  .option("--dailies <count>", "how many to take the mean of", wholeNumber(1), 36)
  .option("--json", "print the figures as JSON")
  .action(async ({ dailies, json }: { dailies: number; json?: boolean }) => {
    report(await onScratchServer({ entry: probeSource }, ({ url }) => meterDailies(url, dailies)), json);
  });
