import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { sum, sumBy } from "../../shared/core/lists.ts";
import { botChoice, DAILY, sqlIn, TestPlayer, useServer } from "./support.ts";

useServer();
afterEach(() => vi.restoreAllMocks());

/** Watches every object's storage, and D1, and adds up the runtime's own counts of what it bills for. */
async function meter(stub) {
  const { own, exec, setAlarm } = await runInDurableObject(stub, (_, { storage }) => ({
    own: storage.sql,
    exec: vi.spyOn(Object.getPrototypeOf(storage.sql), "exec"),
    setAlarm: vi.spyOn(Object.getPrototypeOf(storage), "setAlarm"),
  }));
  const d1 = [
    vi.spyOn(Object.getPrototypeOf(env.DB), "batch"),
    vi.spyOn(Object.getPrototypeOf(env.DB.prepare("SELECT 1")), "run"),
  ];
  const cursors = () => exec.mock.results.map(({ value }) => value);
  // A Day writes its par when its own alarm rings, which may be during any action.
  const ownCursors = () => cursors().filter((_, call) => exec.mock.contexts[call] === own);
  const d1Results = () => d1.flatMap(({ mock }) => mock.settledResults.flatMap(({ value }) => value));
  return {
    ownRowsRead: () => sumBy(ownCursors(), ({ rowsRead }) => rowsRead),
    ownRowsWritten: () => sumBy(ownCursors(), ({ rowsWritten }) => rowsWritten),
    rowsWritten: () => ({
      objects: sumBy(cursors(), ({ rowsWritten }) => rowsWritten),
      alarms: setAlarm.mock.calls.length,
      d1: sumBy(d1Results(), ({ meta }) => meta.rows_written),
    }),
  };
}

/** Waits for the real alarm, since running it by hand would write rows of its own. */
function delivered(player) {
  const due = async () => (await player.outbox()).filter(({ dueAt }) => dueAt <= Date.now());
  return expect.poll(due).toEqual([]);
}

const bytesOf = (player) => runInDurableObject(player.stub, (_, { storage }) => storage.sql.databaseSize);

test.each(["weak", "median", "strong"])(
  "a %s bot's daily writes under 120 rows, at most 30 beside its actions' own, and lets its week go",
  async (profileId) => {
    await (await TestPlayer.create()).finish();
    const player = await TestPlayer.create();
    const empty = await bytesOf(player);
    const costs = await meter(player.stub);
    const run = await player.start({ ...DAILY, deferStart: true });
    await delivered(player);
    const playing = await bytesOf(player);
    const { revision } = await player.play(run, { choose: botChoice(profileId) });
    await delivered(player);

    const rows = costs.rowsWritten();
    expect(rows.objects).toBeGreaterThan(revision);
    expect(rows.d1).toBeGreaterThan(0);
    expect(sum(Object.values(rows))).toBeLessThan(120);
    // About 21 are the player's. The Day's par and the Monitor's minute may fall in the same time.
    expect(sum(Object.values(rows)) - revision).toBeLessThanOrEqual(30);
    expect((await bytesOf(player)) - empty).toBeLessThan((playing - empty) / 3);
  },
);

test.each(["standard", "classic"])(
  "an action in a %s week writes one row, unless it ends the week",
  async (ruleset) => {
    const player = await TestPlayer.create();
    const choose = botChoice("median");
    // The first also books the run log's checkpoint.
    let run = await player.act(await player.start({ ...DAILY, ruleset }));
    await delivered(player);
    const costs = await meter(player.stub);
    const rowsByType = {};
    while (!run.finished) {
      const [action, before] = [choose(run), costs.ownRowsWritten()];
      run = await player.act(run, action);
      if (run.finished) continue;
      rowsByType[action.type] = Math.max(rowsByType[action.type] ?? 0, costs.ownRowsWritten() - before);
    }
    expect(Object.entries(rowsByType).filter(([, rows]) => rows !== 1)).toEqual([]);
    expect(rowsByType).toHaveProperty("bag-record");
    expect("play-track" in rowsByType).toBe(ruleset === "standard");
  },
);

test("an action reads no more rows with 10,000 finds and ledger entries than with none", async () => {
  const player = await TestPlayer.create();
  const depot = await player.start({ mode: "career" });
  const started = await player.act(await player.act(depot));
  await delivered(player);
  // The first action after a delivery posts a checkpoint, and those that follow do not.
  const monday = await player.act(started);
  const costs = await meter(player.stub);
  const rowsReadBy = async (work) => {
    const before = costs.ownRowsRead();
    return [await work(), costs.ownRowsRead() - before];
  };
  const [next, few] = await rowsReadBy(() => player.act(monday));
  const many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)";
  await sqlIn(player.stub, `${many} INSERT INTO finds SELECT i, i, '', '{}' FROM n`);
  await sqlIn(player.stub, `${many} INSERT INTO ledger (json) SELECT '{"week":0}' FROM n`);
  expect(few).toBeGreaterThan(0);
  expect((await rowsReadBy(() => player.act(next)))[1]).toBe(few);
});
