import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { z } from "zod";
import { ServeProblem } from "../problems.ts";
import { MONITORING_FOLDER } from "../serve/built.ts";
import type { RunningServer } from "../serve/server.ts";

const Answer = z.object({
  data: z.object({
    result: z.array(
      z.object({ metric: z.record(z.string(), z.string()), value: z.tuple([z.number(), z.coerce.number()]) }),
    ),
  }),
});

/** One series: its labels, and its value now. */
export interface Sample {
  labels: Record<string, string>;
  value: number;
}

export type Query = (expression: string) => Promise<Sample[]>;

/** The shipped files, changed only to name this server and to scrape it more often. */
function configure(folder: string, { url, telemetryToken }: RunningServer): string {
  cpSync(MONITORING_FOLDER, folder, { recursive: true });
  writeFileSync(join(folder, "telemetry-token"), telemetryToken);
  const path = join(folder, "prometheus.yml");
  const shipped = readFileSync(path, "utf8");
  writeFileSync(
    path,
    shipped.replace("game.example", new URL(url).host).replace("https", "http").replaceAll("30s", "6s"),
  );
  return path;
}

/** Prometheus takes a free port, and says which in its log. */
async function addressIn(log: NodeJS.ReadableStream): Promise<string> {
  let [address, last] = ["", ""];
  for await (const line of createInterface(log)) {
    address = /msg="Listening on" address=(\S+)/.exec(line)?.[1] ?? address;
    last = line;
    if (line.includes("ready to receive web requests")) return address;
  }
  throw new ServeProblem(`Prometheus did not start: ${last}`);
}

/** Runs the `prometheus` on the PATH, scraping this server, for as long as the work takes. */
export async function withPrometheus(
  server: RunningServer,
  work: (query: Query) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "second-wind-prometheus-"));
  const flags = [
    `--config.file=${configure(folder, server)}`,
    `--storage.tsdb.path=${join(folder, "data")}`,
    "--web.listen-address=127.0.0.1:0",
  ];
  const prometheus = spawn("prometheus", flags, { stdio: ["ignore", "ignore", "pipe"] });
  const closed = new Promise((done) => prometheus.once("close", done));
  try {
    await once(prometheus, "spawn").catch(() => {
      throw new ServeProblem("There is no `prometheus` to run. On Debian: apt-get install prometheus");
    });
    const address = await addressIn(prometheus.stderr);
    prometheus.stderr.resume();
    await work(async (expression) => {
      const reply = await fetch(
        `http://${address}/api/v1/query?${new URLSearchParams({ query: expression })}`,
      );
      if (!reply.ok) throw new ServeProblem(`Prometheus refused ${expression}: ${await reply.text()}`);
      return Answer.parse(await reply.json()).data.result.map(({ metric, value }) => ({
        labels: metric,
        value: value[1],
      }));
    });
  } finally {
    prometheus.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }
}
