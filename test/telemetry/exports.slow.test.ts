import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type DuckDBConnection, DuckDBInstance } from "@duckdb/node-api";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { Played } from "../../cli/lab/populate.ts";
import { RunLog } from "../../shared/telemetry/schema/run-log.ts";
import { type Game, startTestGame } from "../support/game.ts";
import { logsArrive, populate, rowsAt } from "./operator.ts";

/** Each typed seed, and its cell in the CSV. */
const SEEDS = [
  ["=1+1", "'=1+1"],
  ["@SUM(A1)\n+2", "'@SUM(A1)\n+2"],
  ['say "hi", then\r\nleave', 'say "hi", then\r\nleave'],
  ["a;=1+1", "a;=1+1"],
  ["'tis", "''tis"],
  ["007", "'007"],
];

const READERS = { csv: "read_csv", ndjson: "read_ndjson" };

let game: Game;
let duck: DuckDBConnection;
let played: Played;
const folder = mkdtempSync(join(tmpdir(), "second-wind-"));
const file = (name) => join(folder, name);
const query = async (sql) => (await duck.runAndReadAll(sql)).getRowObjectsJson();

beforeAll(async () => {
  game = await startTestGame();
  const crowd = ["--players", "7", "--careers", "1", "--weeks", "2", "--regulars", file("bots.txt")];
  played = await populate(game.origin, ...crowd);
  const person = await game.newPlayer();
  for (const [seed] of SEEDS) await person.start({ mode: "practice", seed });
  // The bots may win every night. A sail that is cut down loses one.
  const lost = await person.start({ mode: "practice", seed: "cut", night: 2, ruleset: "classic" });
  await person.play(lost, ({ moves }) => moves.find(({ move }) => move?.kind === "cut") ?? moves[0]);
  await logsArrive(game, { n: 13 + SEEDS.length, finished: 12 });

  duck = await (await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })).connect();
  for (const [format, reader] of Object.entries(READERS)) {
    const headers = { Authorization: `Bearer ${game.telemetryToken}` };
    const reply = await game.fetch(`/api/v1/telemetry/runs?format=${format}`, { headers });
    writeFileSync(file(`runs.${format}`), await reply.text());
    await duck.run(`CREATE TABLE ${format} AS FROM ${reader}('${file(`runs.${format}`)}')`);
  }
});

afterAll(async () => {
  duck?.closeSync();
  await game?.stop();
  rmSync(folder, { recursive: true, force: true });
});

describe.each(Object.keys(READERS))("DuckDB, reading the %s export,", (table) => {
  const nights = `(SELECT unnest(nights::JSON::JSON[]) AS log FROM ${table})`;

  it("finds every column, and the overview's totals", async () => {
    const columns = (await query(`DESCRIBE ${table}`)).map(({ column_name }) => column_name);
    expect(columns.toSorted()).toEqual(RunLog.keyof().options.toSorted());
    const totals =
      await query(`SELECT count(*)::INT n, count_if(bot)::INT by_bots, count_if(finished)::INT finished,
      sum(nights_played)::INT nights_played, sum(nights_won)::INT nights_won, sum(takings)::INT takings,
      sum(score) FILTER (only_night IS NULL)::INT total_score, count(DISTINCT player)::INT new_players FROM ${table}`);
    expect(totals[0].total_score).toBeGreaterThan(0);
    expect(await rowsAt(game, "/summary/overview")).toMatchObject(totals);
  });

  it("agrees on players a day and tickets", async () => {
    const days = await query(`SELECT started_at::DATE AS day, count(DISTINCT player)::INT players
      FROM ${table} GROUP BY 1`);
    expect(await rowsAt(game, "/summary/players")).toMatchObject(days);
    const tickets = await query(`SELECT sum((docket::JSON ->> 'tickets_bought')::INT)::INT bought,
      sum((docket::JSON ->> 'tickets_left')::INT)::INT AS left
      FROM ${table} WHERE (docket::JSON ->> 'tickets_left') IS NOT NULL`);
    expect(await rowsAt(game, "/summary/tickets")).toMatchObject(tickets);
  });

  it("agrees on each night's losses and tensions", async () => {
    const causes = await query(`SELECT (log ->> 'night')::INT night, log ->> 'cause' cause, count(*)::INT lost
      FROM ${nights} WHERE NOT (log ->> 'won')::BOOL GROUP BY ALL ORDER BY ALL`);
    expect(causes.length).toBeGreaterThan(0);
    expect(await rowsAt(game, "/summary/causes")).toMatchObject(causes);
    const tensions =
      await query(`SELECT (log ->> 'night')::INT night, log ->> 'tension' tension, count(*)::INT rigs
      FROM ${nights} GROUP BY ALL ORDER BY ALL`);
    expect(await rowsAt(game, "/summary/tensions")).toMatchObject(tensions);
  });

  it("agrees on each site's nights and extras", async () => {
    const sites =
      await query(`SELECT log ->> 'site' site, count(*)::INT n, count_if((log ->> 'won')::BOOL)::INT won,
      sum(json_array_length(log, 'extras'))::INT extras FROM ${nights} WHERE (log ->> 'site') IS NOT NULL GROUP BY ALL`);
    expect(sites.length).toBeGreaterThan(2);
    expect(await rowsAt(game, "/summary/sites")).toEqual(
      expect.arrayContaining(sites.map((row) => expect.objectContaining(row))),
    );
  });

  it("agrees on every source and sink", async () => {
    const money = await rowsAt(game, "/summary/money");
    expect(new Set(money.map(({ account }) => account)).size).toBe(2);
    for (const { account, kind, dollars } of money) {
      const cell = `(${account === "wallet" ? "money" : "savings_money"}::JSON ->> '${kind}')::INT`;
      expect(
        await query(`SELECT sum(${cell})::INT dollars FROM ${table} WHERE finished AND only_night IS NULL`),
      ).toEqual([{ dollars }]);
    }
  });
});

it("keeps a typed seed exact in NDJSON, and as text in one cell of the CSV", async () => {
  const seeds = await query(`SELECT ndjson.seed typed, csv.seed cell
    FROM ndjson JOIN csv USING (run_id) WHERE NOT csv.bot AND NOT csv.finished`);
  expect(seeds.map(({ typed, cell }) => [typed, cell]).toSorted()).toEqual(SEEDS.toSorted());
  expect(readFileSync(file("runs.csv"), "utf8")).toContain(',"a;=1+1",');
});

it("answers the query in the docs", async () => {
  const docs = readFileSync(new URL("../../docs/telemetry.md", import.meta.url), "utf8");
  const lost = await query(/```sql\n(.*?)```/s.exec(docs)[1].replace("runs.ndjson", file("runs.ndjson")));
  expect(lost).toHaveLength((await rowsAt(game, "/summary/causes")).length);
});

describe("lab populate", () => {
  it("plays every mode as bots, and a career's savings add up from its logs", async () => {
    expect(played).toEqual({ daily: 7, practice: 3, career: 2 });
    expect(await rowsAt(game, "/runs?bot=true")).toHaveLength(12);
    const weeks = await rowsAt(game, "/runs?mode=career");
    const moved = weeks.flatMap(({ savings_money }) => Object.values(savings_money)).reduce((a, b) => a + b);
    expect(weeks.map(({ week }) => week)).toEqual([1, 2]);
    expect(moved).toBe(weeks[1].savings);
  });

  it("brings the same bots back", async () => {
    await populate(
      game.origin,
      "--players",
      "0",
      "--careers",
      "1",
      "--weeks",
      "1",
      "--regulars",
      file("bots.txt"),
    );
    await logsArrive(game, { finished: 13, new_players: 9 });
    expect((await rowsAt(game, "/runs?mode=career")).map(({ week }) => week)).toEqual([1, 2, 3]);
  });

  it("will not overwrite a file that is not its own", async () => {
    await expect(populate(game.origin, "--regulars", file("runs.csv"))).rejects.toThrow(
      "is not a list of bots",
    );
    expect(readFileSync(file("runs.csv"), "utf8")).toMatch(/^run_id,/);
  });
});
