import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { sha256Hex } from "../../shared/core/hash.ts";
import { streakOf } from "../../worker/player/streak.ts";
import {
  AFTER_THE_CLOSE,
  DAILY,
  outcome,
  publicGet,
  request,
  setClock,
  sqlIn,
  TestPlayer,
  TODAY,
  TODAYS_SEED,
  useServer,
  withDayBroken,
} from "./support.ts";

useServer();

const PRACTICE = { mode: "practice", date: TODAY };
const TOMORROW = "2026-12-26";

describe("a date's window", () => {
  test.each([
    ["before midnight at UTC+14", "2026-12-24T23:59:00+14:00", "403 day-not-open", "403 day-not-open"],
    ["at midnight at UTC+14", "2026-12-25T00:00:00+14:00", "200", "403 finish-the-daily-first"],
    ["in the last minute at UTC−12", "2026-12-25T23:59:00-12:00", "200", "403 finish-the-daily-first"],
    [
      "once it is over everywhere",
      "2026-12-26T00:00:00-12:00",
      "409 day-closed",
      "403 finish-the-daily-first",
    ],
    ["at the close", AFTER_THE_CLOSE, "409 day-closed", "200"],
  ])("%s", async (_, now, daily, practice) => {
    setClock(now);
    const player = await TestPlayer.create();
    expect(outcome(await player.send("POST", "/runs", DAILY))).toBe(daily);
    expect(outcome(await player.send("POST", "/runs", PRACTICE))).toBe(practice);
  });

  test.each([
    ["2025-12-31", "404 no-such-day"],
    ["2026-01-01", "200"],
    ["2026-02-29", "400 invalid-request"],
    ["2026-12-27", "403 day-not-open"],
  ])("asking after %s gets %s", async (date, expected) => {
    expect(outcome(await request("GET", `/days/${date}`))).toBe(expected);
    expect(outcome(await request("GET", `/days/${date}/board`))).toBe(expected);
  });

  test("the seed appears at the close, and matches the commitment", async () => {
    const [one, other] = await Promise.all(
      ["2026-03-01", "2026-03-02"].map((date) => publicGet(`/days/${date}`)),
    );
    expect(one.seed).toMatch(/^[\da-f]{32}$/);
    expect(one.seed).not.toBe(other.seed);

    setClock("2026-12-26T13:59:00Z");
    const open = await publicGet(`/days/${TODAY}`);
    expect(open).toMatchObject({ open: true, takesNewRuns: false, closesAt: Date.parse(AFTER_THE_CLOSE) });
    expect(open).not.toHaveProperty("seed");

    setClock(AFTER_THE_CLOSE);
    const closed = await publicGet(`/days/${TODAY}`);
    expect(closed).toMatchObject({
      open: false,
      commitment: open.commitment,
      seed: TODAYS_SEED,
    });
    expect(sha256Hex(closed.seed)).toBe(open.commitment);
  });

  test("whoever has finished may practise the date, or one night of it", async () => {
    const player = await TestPlayer.create();
    const daily = await player.finish();
    expect((await player.finish(PRACTICE)).score).toBe(daily.score);
    const night = await player.finish({ ...PRACTICE, night: 4 });
    expect(night.view.nights.map(({ night }) => night)).toEqual([4]);
    expect((await player.get("/me/statistics")).played).toBe(1);
  });

  test("a run finished after the close is unranked, even once its week has been let go", async () => {
    const player = await TestPlayer.create();
    const { players } = await publicGet(`/days/${TODAY}/board`);
    const run = await player.act(await player.start());
    setClock(AFTER_THE_CLOSE);
    await player.start({ mode: "career" });
    expect(await player.sql("SELECT 1 FROM frozen WHERE run_id = ?", run.runId)).toEqual([]);

    const { score } = await player.play(await player.start());
    await player.deliver();
    expect(await player.get(`/runs/${run.runId}/result`)).toMatchObject({
      score,
      ranked: false,
      standing: null,
    });
    expect((await publicGet(`/days/${TODAY}/board`)).players).toBe(players);
    expect((await player.get("/me/archive?month=2026-12")).days).toEqual([
      { date: TODAY, status: "late", runId: run.runId, score },
    ]);
  });

  test("a game that spans midnight does not block the next day's, and both count", async () => {
    const player = await TestPlayer.create();
    setClock("2026-12-25T23:58:00Z");
    const tonight = await player.act(await player.start());
    setClock("2026-12-26T00:02:00Z");
    const next = await player.finish({ mode: "daily", date: TOMORROW });
    const last = await player.play(tonight);
    expect(await player.get("/me/statistics")).toMatchObject({
      played: 2,
      streak: { current: 2, best: 2 },
      recent: [
        { date: TODAY, score: last.score },
        { date: TOMORROW, score: next.score },
      ],
    });
  });
});

describe("a streak", () => {
  // Clocks in Sydney went forward on 4 October 2026, and in New York back on 1 November.
  test.each([
    [["2026-10-03", "2026-10-04", "2026-10-05"], "2026-10-05T23:30:00+11:00", 3, 3],
    [["2026-10-31", "2026-11-01", "2026-11-02"], "2026-11-02T00:10:00-05:00", 3, 3],
    [["2026-12-30", "2026-12-31"], "2027-01-01T23:59:00-12:00", 2, 2],
    [["2026-12-30", "2026-12-31"], "2027-01-02T14:00:00Z", 0, 2],
    [["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-25"], "2026-12-25T00:30:00+14:00", 3, 3],
    [["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-25"], "2026-12-25T12:00:00Z", 1, 3],
    [[], "2026-12-25T12:00:00Z", 0, 0],
  ])("of %j at %s stands at %i, with a best of %i", (dates, now, current, best) => {
    expect(streakOf(dates, Date.parse(now))).toEqual({ current, best, rainChecks: 0 });
  });

  // A mark for each date up to yesterday, whose close has just passed.
  test.each([
    ["xxxxxx", 6, 6, 0],
    ["xxxxxxx", 7, 7, 1],
    ["xxxxxx-", 0, 6, 0],
    ["xxxxxxx-", 7, 7, 0],
    ["xxxxxxx-x", 8, 8, 0],
    ["xxxxxxx--", 0, 7, 0],
    ["xxxxxxx--x", 1, 7, 0],
    ["xxxxxxx-xxxxxxx", 14, 14, 1],
    ["xxxxxxxxxxxxxx--x", 15, 15, 0],
    ["xxxxxxxxxxxxxx---xx", 2, 14, 0],
  ])("of %s stands at %i, with a best of %i and %i rain checks", (marks, current, best, rainChecks) => {
    const dates = [...marks].flatMap((mark, index) =>
      mark === "x" ? `2026-12-${25 - marks.length + index}`.replace(/-(\d)$/, "-0$1") : [],
    );
    // A Callout and a week on one date count once.
    expect(streakOf([...dates, ...dates], Date.parse("2026-12-25T14:00:00Z"))).toEqual({
      current,
      best,
      rainChecks,
    });
  });
});

describe("the board", () => {
  const entry = (playerId, score, more = {}) => ({
    ...{ playerId, score, name: playerId, revision: 0, bot: false, finishedAt: 0, replayId: playerId },
    ...more,
  });
  const standing = async (day, playerId) => JSON.parse((await day.standing(playerId)).value);

  test("equal scores share a rank, and bots have a board of their own", async () => {
    const day = env.DAY.getByName("2026-06-01");
    const people = [entry("a", 310), entry("b", 260, { finishedAt: 2 }), entry("c", 260), entry("d", 249)];
    await day.enter("2026-06-01", [...people, entry("robot", 900, { bot: true })]);
    expect(await publicGet("/days/2026-06-01/board")).toMatchObject({
      players: 4,
      top: [
        { rank: 1, name: "a", score: 310 },
        { rank: 2, name: "c" },
        { rank: 2, name: "b" },
        { rank: 4, name: "d" },
      ],
      histogram: [
        { from: 225, to: 249, count: 1 },
        { from: 250, to: 274, count: 2 },
        { from: 275, to: 299, count: 0 },
        { from: 300, to: 324, count: 1 },
      ],
    });
    expect(await standing(day, "a")).toMatchObject({ rank: 1, percentile: 100 });
    expect(await standing(day, "b")).toMatchObject({ rank: 2, percentile: 33 });
    expect(await standing(day, "robot")).toMatchObject({ rank: 1, percentile: null, players: 1 });
    expect((await publicGet("/days/2026-06-01/board?bots=true")).top).toMatchObject([{ name: "robot" }]);
  });

  test("a repeated or late entry neither counts twice, undoes a new name nor brings back the deleted", async () => {
    const [date, day] = ["2026-06-02", env.DAY.getByName("2026-06-02")];
    await day.enter(date, [entry("a", 100), entry("a", 100, { name: "new", revision: 1 }), entry("a", 100)]);
    await day.enter(date, [entry("gone", 200)]);
    await day.forget("gone");
    await day.forget("gone");
    await day.enter(date, [
      entry("gone", 200),
      entry("late", 300, { finishedAt: Date.parse("2026-06-03T14:00Z") }),
    ]);
    expect(await publicGet(`/days/${date}/board`)).toMatchObject({
      players: 1,
      top: [{ name: "new" }],
      histogram: [{ count: 1 }],
    });
  });

  test("a finish reaches it under the player's handle, and follows a new one", async () => {
    const player = await TestPlayer.create({ bot: true });
    const { runId, score } = await player.play(await player.start());
    const { name } = await player.get("/me");
    expect((await player.get(`/runs/${runId}/result`)).standing).toMatchObject({
      rank: 1,
      top: [{ name, score }],
    });

    const renamed = await player.post("/me/handle");
    await player.deliver();
    expect(renamed.name).toMatch(/^\w+ \w+ \d{3}$/);
    expect((await publicGet(`/days/${TODAY}/board?bots=true`)).top).toMatchObject([{ name: renamed.name }]);
  });

  test("with the Day failing until after the close, a player finishes, sees their score and is entered once", async () => {
    const [player, latecomer] = [await TestPlayer.create(), await TestPlayer.create()];
    const { players } = await publicGet(`/days/${TODAY}/board`);
    const run = await player.start();
    await withDayBroken(TODAY, async () => {
      const refused = await latecomer.send("POST", "/runs", DAILY);
      expect([outcome(refused), refused.headers.get("Retry-After")]).toEqual(["503 unavailable", "2"]);
      await player.dropMemory();
      const { score } = await player.play(run);
      for (const _ of [1, 2, 3]) await player.deliver();
      expect(await player.get(`/runs/${run.runId}/result`)).toMatchObject({
        score,
        ranked: true,
        standing: null,
      });
      expect((await player.outbox()).map(({ attempts }) => attempts > 6)).toEqual([true]);
    });
    setClock(AFTER_THE_CLOSE);
    await player.changeOutbox();
    expect(await player.runAlarm()).toBe(true);
    expect((await publicGet(`/days/${TODAY}/board`)).players).toBe(players + 1);
    expect(await player.outbox()).toEqual([]);
  });
});

test("a day is played with the content that it froze, whatever has been deployed since", async () => {
  const date = "2026-12-24";
  const day = env.DAY.getByName(date);
  const [{ value }] = await sqlIn(env.DAY.getByName(TODAY), "SELECT value FROM fixed WHERE name = 'week'");
  const frozen = JSON.parse(value);
  frozen.content.week.float = 123;
  await sqlIn(
    day,
    "INSERT INTO fixed VALUES ('week', ?)",
    JSON.stringify({ ...frozen, contentHash: "older" }),
  );
  const player = await TestPlayer.create();
  expect((await player.start({ mode: "daily", date })).view.wallet).toBe(123);
  expect((await player.start()).view.wallet).toBe(80);
});
