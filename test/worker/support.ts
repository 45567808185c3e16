import { applyD1Migrations, reset, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeAll, beforeEach, expect } from "vitest";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { app } from "../../worker/app.ts";

export const TODAY = "2026-12-25";
export const TODAYS_SEED = "5ec0bd3a1d0f7e21c4b8a69d35f1e027";
const MORNING = `${TODAY}T09:00:00Z`;
export const AFTER_THE_CLOSE = "2026-12-26T14:00:00Z";
export const DAILY = { mode: "daily", date: TODAY };

export const CALLOUT = { mode: "callout", date: TODAY };

export function setClock(iso) {
  env.CLOCK_OFFSET_MS = String(Date.parse(iso) - Date.now());
}

/** Gives a test file its tables, and starts each of its tests on the same morning. */
export function useServer() {
  beforeAll(async () => {
    await reset();
    await applyD1Migrations(env.DB, env.MIGRATIONS);
    // A Day draws its own seed. Today's is fixed, so that every run of the tests plays the same week.
    await sqlIn(env.DAY.getByName(TODAY), "INSERT OR IGNORE INTO fixed VALUES ('seed', ?)", TODAYS_SEED);
  });
  beforeEach(async () => {
    setClock(MORNING);
    // A Day that has shown its seed would stay closed.
    await sqlIn(env.DAY.getByName(TODAY), "DELETE FROM fixed WHERE name = 'closed'");
  });
}

/** A text body is sent as it is, and anything else as JSON. */
export async function request(method, path, { body, headers = {}, origin = "http://game.test" } = {}) {
  const init = {
    method,
    headers: { ...(body === undefined ? {} : { "Content-Type": "application/json" }), ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  };
  const response = await app.fetch(new Request(`${origin}/api/v1${path}`, init), env);
  const text = await response.text();
  return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
}

/** Such as "409 stale-revision", or "200". */
export function outcome({ status, body }) {
  return body.error ? `${status} ${body.error.code}` : String(status);
}

function succeeded(reply) {
  expect(reply.body.error).toBeUndefined();
  return reply.body;
}

export async function publicGet(path) {
  return succeeded(await request("GET", path));
}

/** For `choose`: a bot that pulls, digs and buys as it sees fit. */
export function botChoice(profileId) {
  const bot = makeBot(content, profileId, "worker tests");
  return ({ view }) => bot(view);
}

const makeDue = (letters) => letters.map((letter) => Object.assign(letter, { dueAt: 0 }));

/** Within a Player object. `change` gives the letters that it is to hold. */
export function changeOutbox(player, change) {
  return player.open(null, ({ outbox }) => {
    outbox.letters = change(outbox.letters);
    outbox.save();
  });
}

export class TestPlayer {
  /** The text of every reply. */
  heard = [];

  constructor({ playerId, token }) {
    this.id = playerId;
    this.token = token;
  }

  static async create(body = {}) {
    return new TestPlayer(succeeded(await request("POST", "/players", { body })));
  }

  get stub() {
    return env.PLAYER.getByName(this.id);
  }

  async send(method, path, body, more = {}) {
    const headers = { Authorization: `Bearer ${this.token}`, ...more };
    const reply = await request(method, path, { body, headers });
    this.heard.push(reply.text);
    return reply;
  }

  async get(path) {
    return succeeded(await this.send("GET", path));
  }

  async post(path, body) {
    return succeeded(await this.send("POST", path, body));
  }

  start(body = DAILY) {
    return this.post("/runs", body);
  }

  attempt({ runId, revision }, action) {
    return this.send("POST", `/runs/${runId}/actions`, { revision, action });
  }

  async act(run, action = run.moves[0]) {
    return succeeded(await this.attempt(run, action));
  }

  async play(from, { choose = (run) => run.moves[0], until = (run) => run.finished } = {}) {
    let run = from;
    while (!until(run)) run = await this.act(run, choose(run));
    return run;
  }

  /** Plays a whole week, and waits for the outbox. */
  async finish(body = DAILY, choose = undefined) {
    const run = await this.play(await this.start(body), { choose });
    await this.deliver();
    return run;
  }

  sql(query, ...values) {
    return sqlIn(this.stub, query, ...values);
  }

  /** The letters that are stored. */
  async outbox() {
    const pages = await this.sql("SELECT letters FROM mail ORDER BY page");
    return pages.flatMap(({ letters }) => JSON.parse(letters));
  }

  changeOutbox(change = makeDue) {
    return runInDurableObject(this.stub, (player) => changeOutbox(player, change));
  }

  /** Runs the alarm as it would run once every message had fallen due. */
  async deliver() {
    // A message can cause another, and an alarm already under way may have passed one by.
    for (let round = 0; round < 3 && (await hasStorage(this.stub)); round++) {
      await runInDurableObject(this.stub, async (player, { storage }) => {
        if (tablesIn(storage.sql).length > 0) await changeOutbox(player, makeDue);
        await player.alarm();
      });
    }
  }

  /**
   * Makes the object read everything from storage again, as it does after an eviction. Aborting it instead can
   * hang the test pool if an alarm is running; test/ship/kill.test.ts restarts objects for real.
   */
  dropMemory() {
    return runInDurableObject(this.stub, async (player) => {
      // A real eviction would stop these.
      const passes = () => [...(player.account?.outbox.sending.values() ?? [])];
      while (passes().length > 0) await Promise.all(passes());
      player.account = null;
    });
  }

  runAlarm() {
    return runDurableObjectAlarm(this.stub);
  }
}

export function sqlIn(stub, query, ...values) {
  return runInDurableObject(stub, (_, { storage }) => storage.sql.exec(query, ...values).toArray());
}

function tablesIn(sql) {
  return sql.exec("SELECT name FROM sqlite_master WHERE name NOT LIKE '\\_%' ESCAPE '\\'").toArray();
}

export function hasStorage(stub) {
  return runInDurableObject(stub, (_, { storage }) => tablesIn(storage.sql).length > 0);
}

/** Takes the named tables away for a while, so that whatever uses them really fails. */
export async function without(run, tables, work) {
  for (const table of tables) await run(`ALTER TABLE ${table} RENAME TO lost_${table}`);
  try {
    return await work();
  } finally {
    for (const table of tables) await run(`ALTER TABLE lost_${table} RENAME TO ${table}`);
  }
}

export function withDayBroken(date, work) {
  return without((query) => sqlIn(env.DAY.getByName(date), query), ["fixed", "entries"], work);
}
