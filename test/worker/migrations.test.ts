import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { MIGRATIONS as DAY_MIGRATIONS } from "../../worker/day/tables.ts";
import { MIGRATIONS as PLAYER_MIGRATIONS } from "../../worker/player/tables.ts";
import { Outbox } from "../../worker/storage/outbox.ts";
import { jsonRows, migrate } from "../../worker/storage/tables.ts";

/** A crew that nobody has founded has no tables. */
const withEmptyStorage = (work) =>
  runInDurableObject(env.CREW.get(env.CREW.newUniqueId()), (_, { storage }) => work(storage));

test("whatever waits in release 1.0.0's outbox is still delivered, in order and once", () =>
  withEmptyStorage(async (storage) => {
    migrate(storage, PLAYER_MIGRATIONS.slice(0, 1));
    const waiting = range(120).map((place) => ({ kind: "run-log", place, note: 'Zoë said "hi"' }));
    const insert = "INSERT INTO outbox (destination, message, due_at) VALUES ('logs', ?, 1000)";
    for (const message of waiting) storage.sql.exec(insert, JSON.stringify(message));
    migrate(storage, PLAYER_MIGRATIONS);

    const delivered = [];
    const wake = () => new Outbox(storage, async (message) => delivered.push(message));
    expect(wake().nextDueAt()).toBe(1000);
    for (const _ of waiting) await wake().drain();
    expect(delivered).toEqual(waiting);
  }));

test("each night's counts of sails move into its own crowd's row", () =>
  withEmptyStorage((storage) => {
    migrate(storage, DAY_MIGRATIONS.slice(0, 3));
    const nights = [1, 2].map((night) => ({ night, commonest: {} }));
    storage.sql.exec("INSERT INTO crowds VALUES ('daily', 0, ?)", JSON.stringify(nights));
    storage.sql.exec(`INSERT INTO sails VALUES
      ('daily', 0, 1, 'rare', 1), ('daily', 0, 1, 'common', 4), ('daily', 0, 1, 'deleted', 0), ('daily', 0, 2, 'only', 5),
      ('daily', 1, 1, 'of bots', 9), ('callout', 0, 1, 'of the Callout', 9)`);
    migrate(storage, DAY_MIGRATIONS.slice(0, 4));
    expect(jsonRows(storage.sql, "SELECT json FROM crowds").flat()).toEqual([
      {
        night: 1,
        sails: [
          ["common", 4, 0],
          ["rare", 1, 0],
        ],
      },
      { night: 2, sails: [["only", 5, 0]] },
    ]);
  }));
