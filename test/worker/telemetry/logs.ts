import { env } from "cloudflare:workers";
import { beforeEach, expect } from "vitest";
import { app } from "../../../worker/app.ts";
import { receiveRunLog } from "../../../worker/telemetry/receive.ts";
import { useServer } from "../support.ts";

export const TOKEN = "operator-token";
export const TABLES = ["run_logs", "log_days", "log_receipts", "log_players", "roll_ups", "browser_errors"];

/** Starts each test with a token and no logs. */
export function useTelemetry() {
  useServer();
  beforeEach(async () => {
    env.TELEMETRY_TOKEN = TOKEN;
    await env.DB.batch(TABLES.map((table) => env.DB.prepare(`DELETE FROM ${table}`)));
  });
}

/** Every table refuses a new or changed row, and can still be read, as when D1 is full. */
export async function withD1Full(work) {
  const tables = await env.DB.prepare(
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*'",
  ).raw();
  const each = (sql) =>
    env.DB.batch(
      tables.flatMap(([table]) => ["INSERT", "UPDATE"].map((verb) => env.DB.prepare(sql(table, verb)))),
    );
  await each(
    (table, verb) =>
      `CREATE TRIGGER ${verb}_${table} BEFORE ${verb} ON ${table} BEGIN SELECT raise(ABORT, 'Exceeded maximum DB size'); END`,
  );
  try {
    return await work();
  } finally {
    await each((table, verb) => `DROP TRIGGER ${verb}_${table}`);
  }
}

export function ask(path, { method = "GET", headers = { Authorization: `Bearer ${TOKEN}` } } = {}) {
  return app.fetch(new Request(`http://game.test/api/v1/telemetry${path}`, { method, headers }), env);
}

export async function page(path) {
  const body = await (await ask(path)).json();
  expect(body.error).toBeUndefined();
  return body;
}

export async function runs(search = "") {
  return (await page(`/runs?${search}`)).rows;
}

export async function summary(name, search = "") {
  return (await page(`/summary/${name}?${search}`)).rows;
}

export async function overview(search = "") {
  return (await summary("overview", search))[0];
}

export async function deliver(...logs) {
  for (const log of logs) await receiveRunLog(env.DB, log);
}

export function night(number, changes = {}) {
  return {
    night: number,
    yard: "terrace",
    anchors: ["a", "b", "c", "d"],
    high: [true, false, true, false],
    fittings: ["shackle", "shackle", "shackle", "carabiner"],
    tension: "firm",
    cloth: null,
    drones: [],
    pulls: 2,
    lull: null,
    overtime: false,
    won: true,
    cause: "held",
    health: 90,
    corners_held: 4,
    spent: 50,
    pay: 120,
    ...changes,
  };
}

const NO_DOCKET = { records: 0, spent: 0, worth: 0, saved: 0, tickets_bought: 0, gems_found: 0 };
const NO_PAY = { fees: 0, gardens: 0, refunds: 0, clean_sites: 0, overtime: 0, written_off: 0 };

/** A daily, just started at 09:00 on `day`. */
export function started(player, day = "2026-12-25", changes = {}) {
  return {
    run_id: `${player}-${day}-${changes.mode ?? "daily"}`,
    week: 0,
    revision: 0,
    player,
    bot: false,
    mode: "daily",
    date: day,
    seed: null,
    only_night: null,
    rules_version: 1,
    content_hash: "c0ffee",
    started_at: `${day}T09:00:00.000Z`,
    updated_at: `${day}T09:00:00.000Z`,
    duration_s: 0,
    finished: false,
    result: null,
    score: null,
    wallet: 80,
    takings: 0,
    nights_played: 0,
    nights_won: 0,
    grade: 1,
    catch_id: "no-trees",
    retainer_id: null,
    savings: null,
    meta_levels: {},
    van: [],
    milestones: [],
    nights: [],
    docket: { ...NO_DOCKET, tickets_left: null, gems_missed: null, shops_missed: null },
    money: { float: 80, ...NO_PAY, rigging: 0, collateral: 0, records: 0 },
    savings_money: null,
    fleet: null,
    ruleset: "classic",
    ...changes,
  };
}

export function afterNights(log, nights) {
  const nights_won = nights.filter(({ won }) => won).length;
  return { ...log, revision: log.revision + nights.length, nights, nights_played: nights.length, nights_won };
}

export function finished(log, score = 300, changes = {}) {
  return { ...log, revision: log.revision + 1, finished: true, result: "solvent", score, ...changes };
}
