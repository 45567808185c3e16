import { Command } from "commander";
import type { ContestMode } from "../../shared/api/days.ts";
import type { Session } from "../../shared/api/players.ts";
import type { StartRequest } from "../../shared/api/runs.ts";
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
const MOST_ROWS: Readonly<Record<ContestMode, number>> = { daily: 70, callout: 30 };

type Rows = Record<string, number>;

interface Visit extends Usage {
  actions: number;
  rowsByTable: Rows;
}

/** The probe's running totals, with one player's size and how many of their messages are due. */
type Reading = Omit<Usage, "objectBytes" | "newPlayerBytes"> & {
  playerBytes: number;
  unsent: number;
  rowsByTable: Rows;
};

const USAGE_NAMES: [keyof Usage | "actions", string][] = [
  ["actions", "Actions"],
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

/** A returning player's visit, as the browser makes it: opening the page, the week itself, then the result and the review. */
async function meterVisit(url: string, game: StartRequest, { actions }: Recording): Promise<Visit> {
  const player = await Client.newPlayer(url, { bot: true });
  const settle = await meterFor(player);
  const before = await settle();
  for (const path of ["/health", "/session"]) await player.get(path);
  const started = await player.start({ ...game, deferStart: true });
  await settle();
  const { runId } = await player.play(started, ({ revision }) => actions[revision]);
  await settle();
  for (const path of ["/me", `/runs/${runId}/result`, `/runs/${runId}/review`]) await player.get(path);
  const after = await settle();
  const used = (figure: Exclude<keyof Reading, "rowsByTable">): number => after[figure] - before[figure];
  const written = Object.entries(after.rowsByTable).map(([table, rows]) => [
    table,
    rows - (before.rowsByTable[table] ?? 0),
  ]);
  return {
    actions: actions.length,
    rowsByTable: Object.fromEntries(written),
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

interface Cost {
  usage: Visit;
  rowsWritten: number;
  mostRowsWritten: number;
  bills: Bill[];
}

function costOf(visits: Visit[]): Cost {
  const meanOf = (read: (visit: Visit) => number): number => roundTo(mean(visits.map(read)), 1);
  const usage: Visit = { ...at(visits, 0), rowsByTable: {} };
  for (const [figure] of USAGE_NAMES) usage[figure] = meanOf((visit) => visit[figure]);
  for (const table of new Set(visits.flatMap(({ rowsByTable }) => Object.keys(rowsByTable)))) {
    const rows = meanOf(({ rowsByTable }) => rowsByTable[table] ?? 0);
    if (rows > 0) usage.rowsByTable[table] = rows;
  }
  const rowsOf = ({ objectRows, databaseRows }: Visit): number => objectRows + databaseRows;
  return {
    usage,
    rowsWritten: meanOf(rowsOf),
    mostRowsWritten: Math.max(...visits.map(rowsOf)),
    bills: CROWDS.map((players) => billFor(usage, players)),
  };
}

/** SQLite grows a page at a time, so sizes mean little until they are averaged over many visits. */
async function meterVisits(url: string, mode: ContestMode, count: number): Promise<Cost> {
  const date = await todayOn(url);
  const recordings = await recordDailies(url, date, Math.min(count, RECORDINGS), mode);
  const visits: Visit[] = [];
  for (const index of range(count + 1)) {
    visits.push(await meterVisit(url, { mode, date }, at(recordings, index % recordings.length)));
  }
  // The first also pays for what a date needs only once, such as its par.
  return costOf(visits.slice(1));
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

function verdictOn(name: string, { rowsWritten, mostRowsWritten }: Cost, most: number): string {
  const verdict = againstTarget(mostRowsWritten <= most, `at most ${most}`);
  return `${name} writes ${rowsWritten} rows, and at most ${mostRowsWritten}: ${verdict}.`;
}

function report(week: Cost, callout: Cost, json?: boolean): void {
  const both = (read: (usage: Visit) => number | undefined): number[] =>
    [week, callout].map(({ usage }) => read(usage) ?? 0);
  const tables = Object.keys({ ...week.usage.rowsByTable, ...callout.usage.rowsByTable });
  const freePlan = freePlanHolds(week.usage);
  print(
    json,
    { ...week, freePlan, callout },
    makeTable(
      ["Mean", "A week", "A Callout"],
      USAGE_NAMES.map(([figure, name]) => [name, ...both((usage) => usage[figure])]),
    ),
    makeTable(
      ["Rows written to", "A week", "A Callout"],
      tables.map((table) => [table, ...both(({ rowsByTable }) => rowsByTable[table])]),
    ),
    `${verdictOn("A week", week, MOST_ROWS.daily)}\n${verdictOn("A Callout", callout, MOST_ROWS.callout)}`,
    `If each plays the week:\n${billTable(week.bills)}`,
    `If each plays the Callout:\n${billTable(callout.bills)}`,
    `The free plan holds ${thousands(freePlan.dailies)} dailies a day, and then runs out of ${freePlan.limit}.`,
  );
}

export const costBenchCommand: Command = new Command("cost")
  .description("count the requests, rows and bytes of a week and a Callout, and price them by the month")
  .option("--dailies <count>", "how many to take the mean of", wholeNumber(1), 36)
  .option("--json", "print the figures as JSON")
  .action(async ({ dailies, json }: { dailies: number; json?: boolean }) => {
    await onScratchServer({ entry: probeSource }, async ({ url }) =>
      report(await meterVisits(url, "daily", dailies), await meterVisits(url, "callout", dailies), json),
    );
  });
