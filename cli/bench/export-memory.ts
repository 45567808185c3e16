import { execFileSync } from "node:child_process";
import { range, sumBy } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import type { RunningServer } from "../serve/server.ts";

const LOOK_EVERY_MS = 250;
const NEWLINE = 10;

export interface ExportCost {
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
export async function measureExport(server: RunningServer, format: "ndjson" | "csv"): Promise<ExportCost> {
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
