import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { z } from "zod";
import { playCrowd } from "../lab/populate.ts";
import { makeTable } from "../output.ts";
import { ServeProblem } from "../problems.ts";
import { MONITORING_FOLDER, readBuiltConfig } from "../serve/built.ts";
import type { RunningServer } from "../serve/server.ts";
import { type Query, withPrometheus } from "./prometheus.ts";
import { onScratchServer } from "./scratch-server.ts";

const PATIENCE_S = 600;
const FIRING = 'ALERTS{alertname="SecondWindLogsUndelivered", alertstate="firing"}';

const Dashboard = z.object({
  panels: z.array(z.object({ title: z.string(), targets: z.array(z.object({ expr: z.string() })) })),
});

/** Gives the seconds that an expression took to have data. */
async function secondsUntil(query: Query, expression: string): Promise<number> {
  const start = Date.now();
  while ((await query(expression)).length === 0) {
    if (Date.now() - start > PATIENCE_S * 1000)
      throw new ServeProblem(`No data in ${PATIENCE_S} seconds: ${expression}`);
    await sleep(1000);
  }
  return Math.round((Date.now() - start) / 1000);
}

/** Every table refuses a new or changed row, as those of a full database do. Gives the way to undo it. */
async function refuseWrites({ runtime }: RunningServer): Promise<() => Promise<unknown>> {
  const db = await runtime.getD1Database("DB");
  const ownTables =
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf_*' AND name NOT GLOB 'sqlite_*'";
  const writes = (await db.prepare(ownTables).raw<[string]>()).flatMap(([table]) =>
    ["INSERT", "UPDATE"].map((verb) => ({ name: `no_${verb}_${table}`, on: `${verb} ON ${table}` })),
  );
  const refusal = "BEGIN SELECT raise(ABORT, 'Exceeded maximum DB size'); END";
  await db.batch(writes.map(({ name, on }) => db.prepare(`CREATE TRIGGER ${name} BEFORE ${on} ${refusal}`)));
  return () => db.batch(writes.map(({ name }) => db.prepare(`DROP TRIGGER ${name}`)));
}

async function askDashboard(query: Query): Promise<void> {
  const { panels } = Dashboard.parse(
    JSON.parse(readFileSync(join(MONITORING_FOLDER, "grafana-dashboard.json"), "utf8")),
  );
  const rows: [string, string, string][] = [];
  for (const { title, targets } of panels) {
    for (const { expr } of targets) {
      const values = (await query(expr)).map(({ value }) => Number(value.toPrecision(3)));
      rows.push([title, expr, values.join(", ")]);
    }
  }
  console.log(makeTable(["Panel", "Query", "Values"], rows));
  const empty = rows.find(([, , values]) => values === "");
  if (empty) throw new ServeProblem(`No data: ${empty[1]}`);
  console.log(`All ${rows.length} queries have data.`);
}

async function watchAnOutage(server: RunningServer, query: Query): Promise<void> {
  await (await server.runtime.getWorker(readBuiltConfig().name)).scheduled();
  await secondsUntil(query, "min(second_wind_tomorrow_dealt) == 1");
  const { daily, practice } = await playCrowd(server.url, { players: 6, careers: 0, weeks: 0 });
  await secondsUntil(query, 'rate(second_wind_actions_total{outcome="applied"}[5m]) > 0');
  const early = await query('ALERTS{alertstate="firing"}');
  if (early[0]) throw new ServeProblem(`${early[0].labels.alertname} fired on a healthy server.`);
  console.log(`Bots played ${daily + practice} weeks, and no alert fired.`);

  const allowWrites = await refuseWrites(server);
  const [played, seconds] = await Promise.all([
    playCrowd(server.url, { players: 3, careers: 0, weeks: 0 }),
    secondsUntil(query, FIRING),
  ]);
  console.log(
    `D1 refused writes. Bots played ${played.daily + played.practice} more weeks, and the alert fired in ${seconds} s.`,
  );
  await askDashboard(query);

  await allowWrites();
  const cleared = await secondsUntil(query, `absent(${FIRING}) and on () second_wind_players_waiting == 0`);
  console.log(`D1 took writes again. The logs arrived and the alert cleared in ${cleared} s.`);
}

export const monitoringBenchCommand: Command = new Command("monitoring")
  .description(
    "have Prometheus scrape a server through an outage of D1, with the shipped alerts and dashboard",
  )
  .action(() =>
    onScratchServer({ onOutput: () => {} }, (server) =>
      withPrometheus(server, (query) => watchAnOutage(server, query)),
    ).catch((error) => {
      if (error instanceof ServeProblem) monitoringBenchCommand.error(error.message);
      throw error;
    }),
  );
