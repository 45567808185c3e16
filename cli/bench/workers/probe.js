// The built game with meters on it, which are read at /api/v1/probe/<playerId>. Only benchmarks ever load it.
import game, { Analyst, Crew, Day, Player as GamePlayer } from "./index.js";

// Locally every object shares the Worker's isolate, so one set of counters sees them all.
const counts = { workerRequests: 0, objectRequests: 0, dayRequests: 0, objectRows: 0, databaseRows: 0 };
const cursors = [];
let isMetering = false;

/** Calls `after` with what each call of a method gives. */
function watch(prototype, name, after) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    const result = original.apply(this, args);
    after(result);
    return result;
  };
}

/** Counts the calls that come from outside an object, and not those that it makes to itself. */
function countRequests(ObjectClass, ...counters) {
  const { prototype } = ObjectClass;
  let depth = 0;
  for (const name of Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor")) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      if (depth++ === 0) for (const counter of counters) counts[counter]++;
      try {
        return original.apply(this, args);
      } finally {
        depth--;
      }
    };
  }
}

async function countDatabaseRows(results) {
  for (const { meta } of [await results].flat()) counts.databaseRows += meta.rows_written;
}

function startMetering(storage, database) {
  if (isMetering) return;
  isMetering = true;
  watch(Object.getPrototypeOf(storage.sql), "exec", (cursor) => cursors.push(cursor));
  watch(Object.getPrototypeOf(storage), "setAlarm", () => counts.objectRows++);
  watch(Object.getPrototypeOf(database), "batch", countDatabaseRows);
  watch(Object.getPrototypeOf(database.prepare("SELECT 1")), "run", countDatabaseRows);
  countRequests(GamePlayer, "objectRequests");
  countRequests(Crew, "objectRequests");
  countRequests(Day, "objectRequests", "dayRequests");
}

export { Analyst, Crew, Day };

export class Player extends GamePlayer {
  alarm() {
    counts.objectRequests++;
    return super.alarm();
  }

  /** The first reading starts the meters. */
  async probe() {
    const { storage } = this.ctx;
    startMetering(storage, this.env.DB);
    for (const { rowsWritten } of cursors.splice(0)) counts.objectRows += rowsWritten;
    const { unsent } = storage.sql
      .exec("SELECT count(*) AS unsent FROM outbox WHERE due_at <= ?", Date.now())
      .one();
    const { meta } = await this.env.DB.prepare("SELECT 1").all();
    return { ...counts, unsent, playerBytes: storage.sql.databaseSize, databaseBytes: meta.size_after };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, playerId] = new URL(request.url).pathname.split("/probe/");
    if (playerId) return Response.json(await env.PLAYER.getByName(playerId).probe());
    counts.workerRequests++;
    return game.fetch(request, env, ctx);
  },
};
