import { execFileSync } from "node:child_process";
import { Command } from "commander";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { at, median, range, sum, sumBy } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { thousands } from "../../shared/core/words.ts";
import type { RunLog, RunLogPage } from "../../shared/telemetry/schema/run-log.ts";
import { SUMMARY_ROWS, type Summary } from "../../shared/telemetry/schema/summaries.ts";
import { Client } from "../client.ts";
import { playCrowd } from "../lab/populate.ts";
import { wholeNumber } from "../options.ts";
import { makeTable } from "../output.ts";
import type { RunningServer } from "../serve/server.ts";
import { HISTORY_DAYS, loadHistory } from "./run-history.ts";
import { onScratchServer } from "./scratch-server.ts";

const LOOK_EVERY_MS = 250;
const NEWLINE = 10;

interface ExportCost {
  format: string;
  rows: number;
  megabytes: number;
  seconds: number;
  /** These stay level if the export streams, and climb with it if it does not. */
  peakMbByQuarter: number[];
}

/** The resident memory of this process's workerd, which holds the Worker and D1 alike. */
function workerdMb(): number {
  const processes = execFileSync("ps", ["-A", "-o", "ppid=,rss=,comm="], { encoding: "utf8" }).split("\n");
  const kilobytes = sumBy(processes, (line) => {
    const [parent, rss] = line.trim().split(/\s+/);
    return Number(parent) === process.pid && line.endsWith("workerd") ? Number(rss) : 0;
  });
  return Math.round(kilobytes / 1024);
}

function linesIn(chunk: Uint8Array): number {
  let lines = 0;
  for (let from = chunk.indexOf(NEWLINE); from !== -1; from = chunk.indexOf(NEWLINE, from + 1)) lines++;
  return lines;
}

/** Reads every log in one request, keeping none. No other server may be running in this process. */
async function measureExport(server: RunningServer, format: "ndjson" | "csv"): Promise<ExportCost> {
  const start = performance.now();
  const headers = { Authorization: `Bearer ${server.telemetryToken}`, "Accept-Encoding": "identity" };
  const reply = await fetch(`${server.url}/api/v1/telemetry/runs?format=${format}`, { headers });
  if (!reply.ok || !reply.body) throw new Error(`The export failed: ${await reply.text()}`);
  const looks = [workerdMb()];
  const watch = setInterval(() => looks.push(workerdMb()), LOOK_EVERY_MS);
  let [bytes, lines] = [0, 0];
  try {
    for await (const chunk of reply.body) {
      bytes += chunk.length;
      lines += linesIn(chunk);
    }
  } finally {
    clearInterval(watch);
  }
  const quarter = (index: number): number[] =>
    looks.slice(Math.floor((index * looks.length) / 4), Math.ceil(((index + 1) * looks.length) / 4));
  return {
    format,
    rows: format === "csv" ? lines - 1 : lines,
    megabytes: Math.round(bytes / 1024 / 1024),
    seconds: roundTo((performance.now() - start) / 1000, 1),
    peakMbByQuarter: range(4).map((index) => Math.max(...quarter(index))),
  };
}

const SAMPLE_CROWD = { players: 24, careers: 1, weeks: 8 };

interface Flags {
  few: number;
  many: number;
  rounds: number;
  json?: boolean;
}

interface RouteTime {
  route: string;
  fewMs: number;
  manyMs: number;
  ratio: number;
}

async function playSamples(server: RunningServer): Promise<RunLog[]> {
  await playCrowd(server.url, SAMPLE_CROWD);
  return (await new Client(server.url, server.telemetryToken).get<RunLogPage>("/telemetry/runs")).rows;
}

async function fill(server: RunningServer, samples: RunLog[], runs: number): Promise<Client> {
  console.error(`Loading ${thousands(runs)} runs over ${HISTORY_DAYS} days…`);
  await loadHistory(await server.runtime.getD1Database("DB"), samples, runs, dayOfInstant(Date.now()));
  const operator = new Client(server.url, server.telemetryToken);
  const { n } = at((await operator.get<Summary<"overview">>("/telemetry/summary/overview")).rows, 0);
  if (n < runs) throw new Error(`The summaries count only ${n} of ${runs} runs`);
  return operator;
}

async function timeRoute(route: string, few: Client, many: Client, rounds: number): Promise<RouteTime> {
  const time = async (operator: Client): Promise<number> => {
    const start = performance.now();
    await operator.get(`/telemetry/summary/${route}`);
    return performance.now() - start;
  };
  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round++) pairs.push([await time(few), await time(many)]);
  const [fewMs, manyMs] = [median(pairs.map(([ms]) => ms)), median(pairs.map(([, ms]) => ms))];
  return { route, fewMs: roundTo(fewMs, 1), manyMs: roundTo(manyMs, 1), ratio: roundTo(manyMs / fewMs, 2) };
}

function report({ few, many, json }: Flags, routes: RouteTime[], exports: ExportCost[]): void {
  const summaryRatio = roundTo(
    sum(routes.map(({ manyMs }) => manyMs)) / sum(routes.map(({ fewMs }) => fewMs)),
    2,
  );
  const worstRatio = Math.max(...routes.map(({ ratio }) => ratio));
  const timeRows = routes.map(({ route, fewMs, manyMs, ratio }) => [route, fewMs, manyMs, ratio]);
  const exportRows = exports.map(({ format, rows, megabytes, seconds, peakMbByQuarter }) => [
    format,
    thousands(rows),
    megabytes,
    seconds,
    peakMbByQuarter.join(", "),
  ]);
  const text = [
    makeTable(["Summary", `ms, ${thousands(few)} runs`, `ms, ${thousands(many)} runs`, "Ratio"], timeRows),
    `All together ${summaryRatio}, and the worst ${worstRatio}. The target is at most 2.`,
    makeTable(["Export", "Rows", "MB", "Seconds", "workerd's peak MB in each quarter"], exportRows),
  ];
  console.log(
    json ? JSON.stringify({ few, many, summaryRatio, worstRatio, routes, exports }) : text.join("\n\n"),
  );
}

async function benchTelemetry(flags: Flags): Promise<void> {
  console.error("Bots are playing the weeks to be copied…");
  const samples = await onScratchServer({}, playSamples);
  await onScratchServer({}, async (big) => {
    const many = await fill(big, samples, flags.many);
    const routes = await onScratchServer({}, async (small) => {
      const few = await fill(small, samples, flags.few);
      const times: RouteTime[] = [];
      for (const route of Object.keys(SUMMARY_ROWS))
        times.push(await timeRoute(route, few, many, flags.rounds));
      return times;
    });
    console.error("Exporting…");
    report(flags, routes, [await measureExport(big, "ndjson"), await measureExport(big, "csv")]);
  });
}

export const telemetryBenchCommand: Command = new Command("telemetry")
  .description("time the summary routes over few and many runs, and watch an export's memory")
  .option("--few <runs>", "runs in the small database", wholeNumber(10), 10_000)
  .option("--many <runs>", "runs in the large one, at 2 to 4 kB of disk each", wholeNumber(10), 1_000_000)
  .option("--rounds <count>", "alternating requests to take the median of", wholeNumber(1), 21)
  .option("--json", "print the figures as JSON")
  .action(benchTelemetry);
