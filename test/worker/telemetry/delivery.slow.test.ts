import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, it, vi } from "vitest";
import { DAY_MS } from "../../../shared/core/instant.ts";
import { forgetPlayer, receiveRunLog } from "../../../worker/telemetry/receive.ts";
import { maintainTelemetry } from "../../../worker/telemetry/retention.ts";
import { AFTER_THE_CLOSE, CALLOUT, changeOutbox, DAILY, setClock, TestPlayer, without } from "../support.ts";
import {
  afterNights,
  deliver,
  finished,
  night,
  overview,
  runs,
  started,
  summary,
  useTelemetry,
  withD1Full,
} from "./logs.ts";

useTelemetry();
afterEach(() => vi.restoreAllMocks());

const NOW = Date.parse("2026-12-25T09:00:00Z");

function revisionsOf(player, day = undefined) {
  const start = started(player, day);
  const middle = afterNights(start, [night(1), night(2, { won: false, cause: "ponding" })]);
  return [start, middle, finished(middle, 310)];
}

function withD1Down(work) {
  return without((query) => env.DB.exec(query), ["run_logs"], work);
}

/** Moves a player's outbox on to its next alarm, and runs that. Gives how long the wait would have been. */
function wakeNext({ stub }) {
  return runInDurableObject(stub, async (player) => {
    const waitMs = Math.max(0, player.account.outbox.nextDueAt() - Date.now());
    const aged = ({ dueAt, failingSince, ...letter }) => ({
      ...letter,
      dueAt: dueAt - waitMs,
      failingSince: failingSince && failingSince - waitMs,
    });
    await changeOutbox(player, (letters) => letters.map(aged));
    await player.alarm();
    return waitMs;
  });
}

describe("a delivery", () => {
  it.each(["012", "021", "102", "120", "201", "210", "0011220120"])(
    "counts once and keeps the newest revision, in the order %s",
    async (order) => {
      const revisions = revisionsOf("ann");
      await deliver(...[...order].map((index) => revisions[index]));
      expect(await runs()).toEqual([revisions[2]]);
      expect(await overview()).toMatchObject({
        n: 1,
        finished: 1,
        nights_played: 2,
        total_score: 310,
        new_players: 1,
      });
      expect(await summary("causes")).toEqual([{ night: 2, cause: "ponding", lost: 1, share: 1, n: 1 }]);
    },
  );

  it("does not undo a newer revision that is still unfinished", async () => {
    const [start, middle] = revisionsOf("ann");
    await deliver(middle, start);
    expect(await runs()).toEqual([middle]);
  });

  it("counts once when copies race, and the losers are told to try again", async () => {
    const racing = ["ann", "bob", "cat"].flatMap((player) => [
      ...revisionsOf(player),
      ...revisionsOf(player),
    ]);
    const outcomes = await Promise.allSettled(racing.map((log) => receiveRunLog(env.DB, log)));
    const losers = racing.filter((_, index) => outcomes[index].status === "rejected");
    expect(losers.length).toBeGreaterThan(0);
    await deliver(...losers);
    expect(await overview()).toMatchObject({
      n: 3,
      finished: 3,
      nights_played: 6,
      total_score: 930,
      new_players: 3,
    });
  });

  it("writes ten rows for a daily's start and finish", async () => {
    let written = 0;
    const batch = async (statements) => {
      for (const { meta } of await env.DB.batch(statements)) written += meta.rows_written;
    };
    const [start, , end] = revisionsOf("ann");
    await deliver(started("bob"));
    for (const log of [start, end])
      await receiveRunLog({ prepare: (sql) => env.DB.prepare(sql), batch }, log);
    expect(written).toBe(10);
  });
});

describe("deletion", () => {
  it("removes one player's logs, and no later delivery brings them back", async () => {
    const [start, middle, end] = revisionsOf("ann");
    await deliver(start, middle, started("bob"));
    await forgetPlayer(env.DB, "ann");
    await deliver(start, middle, end, started("ann", "2026-12-26"));
    expect((await runs()).map(({ player }) => player)).toEqual(["bob"]);
    expect(await overview()).toMatchObject({ n: 2, finished: 0 });
  });

  it("holds against a log that was already on its way", async () => {
    const batch = async (statements) => {
      await forgetPlayer(env.DB, "ann");
      return env.DB.batch(statements);
    };
    const overtaken = { prepare: (sql) => env.DB.prepare(sql), batch };
    await expect(receiveRunLog(overtaken, started("ann"))).rejects.toThrow("another_delivery_came_first");
    await deliver(started("ann"));
    expect(await runs()).toEqual([]);
  });
});

describe("retention", () => {
  it("removes logs past the period, and keeps their sums", async () => {
    await deliver(started("new", "2026-12-18"), started("old", "2026-12-17"), started("older", "2026-09-25"));
    await maintainTelemetry({ DB: env.DB }, NOW);
    expect((await runs()).map(({ player }) => player)).toEqual(["new", "old"]);
    await maintainTelemetry({ DB: env.DB, TELEMETRY_RETENTION_DAYS: "7" }, NOW);
    expect((await runs()).map(({ player }) => player)).toEqual(["new"]);
    expect((await overview()).n).toBe(3);
  });

  it("counts nothing twice when an expired week is sent again, or finished at last", async () => {
    const [ann, bob] = [revisionsOf("ann", "2026-01-05"), revisionsOf("bob", "2026-01-05")];
    await deliver(...ann, bob[1]);
    await maintainTelemetry({ DB: env.DB }, NOW);
    await deliver(...ann, ...bob);
    expect(await overview()).toMatchObject({ n: 2, finished: 2, nights_played: 4, new_players: 2 });
  });

  it("removes the oldest logs early while D1 is too large, but never yesterday's", async () => {
    await deliver(started("old", "2026-12-01"), started("yesterday", "2026-12-24"));
    await env.DB.batch([
      env.DB.prepare(`WITH RECURSIVE copies(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM copies WHERE i < 6000)
        INSERT INTO run_logs SELECT NULL, i, run_id, week, started_at, mode, rules_version, bot, log
        FROM copies, run_logs WHERE player = 'old'`),
      env.DB.prepare(
        "UPDATE log_days SET last_id = last_id + 6001 WHERE day = (SELECT min(day) FROM log_days)",
      ),
    ]);
    await deliver(started("newer", "2026-12-20"));
    const { meta } = await env.DB.prepare("SELECT 1").run();
    const keepingTo = async (megabytes) => {
      await maintainTelemetry({ DB: env.DB, TELEMETRY_MOST_MB: String(megabytes) }, NOW);
      return env.DB.prepare("SELECT count(*) AS logs FROM run_logs").first("logs");
    };
    expect(await keepingTo(Math.ceil(meta.size_after / 1e6))).toBe(6003);
    expect(await keepingTo(Math.floor(meta.size_after / 1e6))).toBe(3503);
    expect((await runs("from=2026-12-02")).map(({ player }) => player)).toEqual(["yesterday", "newer"]);

    await env.DB.prepare("UPDATE roll_ups SET segments = segments || hex(zeroblob(400000))").run();
    expect(await keepingTo(1)).toBe(1);
  });

  it("drops a finished week's receipt after 60 idle days, and an unfinished one's and its player after 400", async () => {
    await deliver(...revisionsOf("ann"), { ...started("bob"), run_id: "unfinished" });
    const rowsAfter = async (days) => {
      const tables = ["log_receipts", "log_players"];
      const age = (table) => env.DB.prepare(`UPDATE ${table} SET written_on = written_on - ?`).bind(days);
      await env.DB.batch(tables.map(age));
      await maintainTelemetry({ DB: env.DB }, NOW);
      return Promise.all(
        tables.map((table) => env.DB.prepare(`SELECT count(*) AS n FROM ${table}`).first("n")),
      );
    };
    // As release 1.0.0 left them.
    await env.DB.exec("UPDATE log_players SET written_on = NULL");
    expect(await rowsAfter(0)).toEqual([2, 2]);
    expect(await rowsAfter(59)).toEqual([2, 2]);
    expect(await rowsAfter(2)).toEqual([1, 2]);
    expect(await rowsAfter(338)).toEqual([1, 2]);
    expect(await rowsAfter(2)).toEqual([0, 0]);
    expect((await overview()).n).toBe(2);
  });

  it.each(["0", "-3", "30d", "1.5"])("deletes nothing when it is set to %s", async (days) => {
    await deliver(started("old", "2026-01-05"));
    const upkeep = maintainTelemetry({ DB: env.DB, TELEMETRY_RETENTION_DAYS: days }, NOW);
    await expect(upkeep).rejects.toThrow("TELEMETRY_RETENTION_DAYS");
    expect(await runs()).toHaveLength(1);
  });
});

describe("a player's own logs", () => {
  it("all arrive, once, after D1 has failed for longer than an alarm's six retries", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const player = await TestPlayer.create();
    const played = await withD1Down(async () => {
      const weeks = [await player.finish(), await player.finish({ mode: "practice", date: DAILY.date })];
      for (let alarms = 0; alarms < 8; alarms++) await player.deliver();
      return weeks;
    });
    expect(await runs()).toEqual([]);
    const [{ attempts }] = await player.outbox();
    expect(attempts).toBeGreaterThan(7);
    expect(JSON.parse(logged.mock.calls[0][0])).toMatchObject({ level: "error", event: "delivery-failed" });
    logged.mockRestore();

    await player.changeOutbox();
    expect(await player.runAlarm()).toBe(true);
    await player.deliver();
    expect((await runs()).map(({ mode, score }) => [mode, score])).toEqual([
      ["daily", played[0].score],
      ["practice", played[1].score],
    ]);
    expect(await overview()).toMatchObject({
      n: 2,
      finished: 2,
      total_score: played[0].score + played[1].score,
    });
  });

  it("cost an idle player under a wake a day through a month of D1 refusing writes, and then arrive", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const player = await TestPlayer.create();
    const wokeOnDays = [];
    const onTheLastDay = await withD1Full(async () => {
      await player.finish();
      for (let passedMs = 0; passedMs < 30 * DAY_MS; ) {
        passedMs += await wakeNext(player);
        wokeOnDays.push(Math.floor(passedMs / DAY_MS));
      }
      // Play goes on: a date is dealt, played and ranked.
      setClock("2027-01-24T09:00:00Z");
      const newcomer = await TestPlayer.create();
      const { runId } = await newcomer.finish({ mode: "callout", date: "2027-01-24" });
      await newcomer.changeOutbox(() => []);
      return newcomer.get(`/runs/${runId}/result`);
    });
    expect(onTheLastDay).toMatchObject({ ranked: true, standing: { rank: 1 } });
    expect(wokeOnDays.length).toBeLessThanOrEqual(30);
    const later = wokeOnDays.filter((day) => day > 0);
    expect(later).toEqual([...new Set(later)]);
    expect(await wakeNext(player)).toBeLessThanOrEqual(2 * DAY_MS);
    expect(await runs()).toMatchObject([{ finished: true }]);
    expect(await player.outbox()).toEqual([]);
  });

  it("wait in the outbox up to 200, past which the oldest go", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const player = await TestPlayer.create();
    const waiting = await withD1Down(async () => {
      await player.start();
      await player.deliver();
      await player.changeOutbox(([failing]) => [
        failing,
        ...Array.from({ length: 300 }, () => ({ ...failing, attempts: 0, failingSince: null })),
      ]);
      await player.start(CALLOUT);
      const logs = await player.outbox();
      await player.changeOutbox(() => []);
      return logs;
    });
    // The one that is failing, and the latest.
    expect(waiting).toHaveLength(1 + 200);
    expect(waiting.at(-1).message.log.mode).toBe("callout");
  });

  it("get another round of alarms a day after the runtime's last retry", async () => {
    const { stub } = await TestPlayer.create();
    const inMs = await runInDurableObject(stub, async (player, { storage }) => {
      await player.alarm({ retryCount: 6, isRetry: true });
      return (await storage.getAlarm()) - Date.now();
    });
    expect(inMs / DAY_MS).toBeCloseTo(1, 1);
  });

  it("include a week left part played, and nothing that names the player", async () => {
    const player = await TestPlayer.create();
    const run = await player.play(await player.start(), { until: ({ view }) => view.nights.length === 1 });
    await player.deliver();
    const logs = await runs();
    expect(logs).toMatchObject([
      { finished: false, score: null, nights_played: 1, date: DAILY.date, seed: null },
    ]);
    setClock(AFTER_THE_CLOSE);
    const { seed } = await player.get(`/days/${DAILY.date}`);
    for (const secret of [player.id, player.token, (await player.get("/me")).name, run.runId, seed]) {
      expect(JSON.stringify(logs)).not.toContain(secret);
    }
  });

  it("stop when they opt out, and go when they delete themselves", async () => {
    const player = await TestPlayer.create();
    await player.finish();
    await player.send("PATCH", "/me", { telemetry: false });
    await player.finish({ mode: "practice", date: DAILY.date });
    expect((await runs()).map(({ mode }) => mode)).toEqual(["daily"]);
    await player.send("DELETE", "/me");
    await vi.waitFor(async () => expect(await runs()).toEqual([]), { timeout: 60_000 });
  });
});
