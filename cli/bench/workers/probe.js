// The built game with meters on it, which are read at /api/v1/probe/<playerId>. Only benchmarks ever load it.
import game, { Player as GamePlayer } from "./index.js";

// Locally every object shares the Worker's isolate, so one set of counters sees them all.
const counts = { workerRequests: 0, objectRequests: 0, dayRequests: 0, objectRows: 0, databaseRows: 0 };
const rowsByTable = {};
const cursors = [];
let isMetering = false;

/** Calls `after` with what each call of a method gives, and its first argument or else its object. */
function watch(prototype, name, after) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    const result = original.apply(this, args);
    after(result, args[0] ?? this);
    return result;
  };
}

/** Each call to an object makes a stub of its own, and a Day's name is its date. */
function countRequest(_, name) {
  counts.objectRequests++;
  if (/^\d{4}-\d\d-\d\d$/.test(name)) counts.dayRequests++;
}

function countRows(counter, table, rows) {
  counts[counter] += rows;
  if (rows > 0) rowsByTable[table] = (rowsByTable[table] ?? 0) + rows;
}

function tableWrittenBy(query) {
  return /(?:INTO|UPDATE|DELETE FROM)\s+(\w+)/.exec(query)?.[1] ?? "other";
}

async function countDatabaseRows(results, statements) {
  for (const [index, { meta }] of [await results].flat().entries()) {
    countRows("databaseRows", tableWrittenBy([statements].flat()[index].statement), meta.rows_written);
  }
}

function startMetering(storage, { DB: database, PLAYER }) {
  if (isMetering) return;
  isMetering = true;
  watch(Object.getPrototypeOf(storage.sql), "exec", (cursor, query) => cursors.push({ cursor, query }));
  watch(Object.getPrototypeOf(storage), "setAlarm", () => countRows("objectRows", "alarms", 1));
  watch(Object.getPrototypeOf(database), "batch", countDatabaseRows);
  watch(Object.getPrototypeOf(database.prepare("SELECT 1")), "run", countDatabaseRows);
  watch(Object.getPrototypeOf(PLAYER), "getByName", countRequest);
}

export * from "./index.js";

export class Player extends GamePlayer {
  alarm() {
    counts.objectRequests++;
    return super.alarm();
  }

  /** The first reading starts the meters. */
  async probe() {
    const { storage } = this.ctx;
    startMetering(storage, this.env);
    for (const { cursor, query } of cursors.splice(0))
      countRows("objectRows", tableWrittenBy(query), cursor.rowsWritten);
    const due = "SELECT count(*) AS unsent FROM mail, json_each(letters) WHERE value ->> 'dueAt' <= ?";
    const { unsent } = storage.sql.exec(due, Date.now()).one();
    const { meta } = await this.env.DB.prepare("SELECT 1").all();
    return {
      ...counts,
      rowsByTable,
      unsent,
      playerBytes: storage.sql.databaseSize,
      databaseBytes: meta.size_after,
    };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, playerId] = new URL(request.url).pathname.split("/probe/");
    if (playerId) return Response.json(await env.PLAYER.get(env.PLAYER.idFromName(playerId)).probe());
    counts.workerRequests++;
    return game.fetch(request, env, ctx);
  },
};
