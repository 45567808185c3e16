import { env } from "cloudflare:workers";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { sha256Hex } from "../../shared/core/hash.ts";
import { app } from "../../worker/app.ts";
import { streakOf } from "../../worker/player/streak.ts";
import {
  CALLOUT,
  outcome,
  publicGet,
  request,
  setClock,
  TestPlayer,
  TODAY,
  useServer,
  without,
} from "./support.ts";

useServer();
beforeEach(() => void Object.assign(env, { ADMIN_TOKEN: "admin", TELEMETRY_TOKEN: "telemetry" }));
afterAll(() => void Object.assign(env, { ADMIN_TOKEN: undefined, TELEMETRY_TOKEN: undefined }));

const bearing = (token) => ({ headers: token === undefined ? {} : { Authorization: `Bearer ${token}` } });
const control = (method, path, body) => request(method, `/control${path}`, { body, ...bearing("admin") });

async function done(path, body) {
  const reply = await control(body ? "POST" : "GET", path, body);
  expect(reply.body.error).toBeUndefined();
  return reply.body;
}

const rule = (path, more) => done(path, { reason: "For the test", ...more });
const lastAct = async () => (await done("/log?limit=1")).acts[0];
const calloutOf = (date) => ({ mode: "callout", date });
const boardOf = (date, page = "board") => `/days/${date}/${page}?mode=callout`;
const onD1 = (query) => env.DB.exec(query);

describe("the admin token", () => {
  const routes = app.routes.filter(({ method, path }) => method !== "ALL" && path.includes("/control/"));

  async function answersTo(token) {
    const replies = routes.map(({ method, path }) => {
      const filled = path
        .replace("/api/v1", "")
        .replace(":date", "2026-12-28")
        .replace(/:\w+/g, "0".repeat(14));
      return request(method, filled, {
        body: method === "POST" ? { reason: "x" } : undefined,
        ...bearing(token),
      });
    });
    return [...new Set((await Promise.all(replies)).map(outcome))];
  }

  test("is the only one that opens any control", async () => {
    expect(routes.length).toBeGreaterThan(12);
    for (const token of ["telemetry", (await TestPlayer.create()).token, "admin!", "", undefined]) {
      expect(await answersTo(token)).toEqual(["401 bad-admin-token"]);
    }
    expect((await done("/log")).acts).toEqual([]);
    expect(outcome(await request("GET", "/telemetry/runs", bearing("telemetry")))).toBe("200");
    expect(outcome(await request("GET", "/telemetry/runs", bearing("admin")))).toBe(
      "401 bad-telemetry-token",
    );
  });

  test.each([undefined, "", " ", "telemetry"])("set to %j, leaves every control shut", async (setting) => {
    env.ADMIN_TOKEN = setting;
    for (const token of ["admin", "telemetry", "undefined", "", undefined]) {
      expect(await answersTo(token)).toEqual(["401 control-shut"]);
    }
  });
});

describe("a date to come", () => {
  test("is listed with the open ones, up to a week ahead", async () => {
    const { days } = await done("/days");
    expect(days.map(({ state }) => state)).toEqual(["closed", "open", "open", ...Array(7).fill("to-come")]);
    expect(days.at(-1)).toMatchObject({ date: "2027-01-01", redeals: 0, voided: null });
    expect(outcome(await control("POST", "/days/2027-01-02/preview", {}))).toBe("403 day-not-open");
    expect(outcome(await control("GET", "/days?form=2026-12-01"))).toBe("400 invalid-request");
  });

  test("is played as it was last previewed, and is redealt only until it opens", async () => {
    const date = "2026-12-28";
    const path = `/days/${date}`;
    // The redeal arrives while the first deal is being made.
    const [first] = await Promise.all([done(`${path}/preview`, {}), rule(`${path}/redeal`)]);
    const before = await done(`${path}/preview`, {});
    await rule(`${path}/redeal`);
    const after = await done(`${path}/preview`, {});
    expect(after.commitment).not.toBe(before.commitment);
    expect(after.games).not.toEqual(before.games);
    expect(after.games.map(({ title }) => title)).toEqual(first.games.map(({ title }) => title));
    expect(outcome(await request("GET", path))).toBe("403 day-not-open");
    const witnessed = await env.DB.prepare("SELECT commitment FROM days WHERE date = ?").bind(date).first();
    expect(witnessed.commitment).toBe(after.commitment);

    setClock("2026-12-27T10:00:00Z");
    expect(outcome(await control("POST", `${path}/redeal`, { reason: "Late" }))).toBe("409 day-has-opened");
    expect(await lastAct()).toMatchObject({
      act: "redeal",
      subject: `day ${date}`,
      outcome: "day-has-opened",
    });
    const { view } = await (await TestPlayer.create()).start({ mode: "daily", date });
    expect(view.strip.map(({ siteName, ratedGustMs }) => [siteName, ratedGustMs])).toEqual(
      after.games[1].nights.map(({ site, gustMs }) => [site, gustMs]),
    );

    setClock("2026-12-26T10:00:00Z");
    expect(outcome(await control("POST", `${path}/redeal`, { reason: "Clock" }))).toBe("409 day-has-opened");
    setClock("2026-12-30T00:00:00Z");
    const { seed } = await publicGet(path);
    expect(sha256Hex(seed)).toBe(after.commitment);
    expect(JSON.stringify(after)).not.toContain(seed);
  });
});

describe("a void date", () => {
  test("says so, has no board, and breaks no streak, until it is reinstated", async () => {
    const [skipper, steady] = [await TestPlayer.create(), await TestPlayer.create()];
    const date = "2026-11-11";
    setClock("2026-11-10T12:00:00Z");
    for (const player of [skipper, steady]) await player.finish(calloutOf("2026-11-10"));
    setClock(`${date}T12:00:00Z`);
    const { runId } = await steady.finish(calloutOf(date));
    setClock("2026-11-12T15:00:00Z");
    const streaks = () =>
      Promise.all([skipper, steady].map(async (one) => (await one.get("/me")).streak.current));
    expect(await streaks()).toEqual([0, 2]);
    const board = await publicGet(boardOf(date));

    const voided = "<b>Nobody</b> could win it";
    await rule(`/days/${date}/void`, { reason: voided });
    expect(await lastAct()).toMatchObject({ act: "void", reason: voided, outcome: "done" });
    expect(await streaks()).toEqual([1, 2]);
    expect(await without(onD1, ["void_dates"], streaks)).toEqual([1, 2]);
    expect(await publicGet(`/days/${date}`)).toMatchObject({ voided });
    expect(await publicGet(boardOf(date))).toEqual({ players: 0, top: [], histogram: [], voided });
    expect(await steady.get(`/runs/${runId}/result`)).toMatchObject({
      ranked: false,
      standing: null,
      voided,
    });
    expect(await steady.get("/me/statistics")).toMatchObject({
      callouts: { played: 1 },
      streak: { current: 2 },
    });
    expect((await steady.get("/me/results")).results.map(({ ranked }) => ranked)).toEqual([false, true]);
    expect((await steady.get("/me/archive?month=2026-11&mode=callout")).days[1].withdrawn).toBe(true);

    await rule(`/days/${date}/void`, { undo: true });
    expect(await streaks()).toEqual([0, 2]);
    expect(await publicGet(boardOf(date))).toEqual({ ...board, players: 1 });
    expect(await steady.get(`/runs/${runId}/result`)).toMatchObject({ ranked: true, standing: { rank: 1 } });
  });

  test("spends no rain check, and excuses no other date", () => {
    const played = [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-12-0${day}`);
    const streak = (dates, voidDates) => streakOf(dates, Date.parse("2026-12-10T15:00:00Z"), voidDates);
    expect(streak(played, [])).toMatchObject({ current: 0 });
    expect(streak(played, ["2026-12-09"])).toMatchObject({ current: 7, rainChecks: 0 });
    expect(streak(played, ["2026-12-08", "2026-12-09"])).toMatchObject({ current: 7, rainChecks: 1 });
    expect(streak(["2026-12-07", "2026-12-09"], ["2026-12-08"])).toMatchObject({ current: 2 });
    expect(streak(["2026-12-06", "2026-12-09"], ["2026-12-08"])).toMatchObject({ current: 1 });
  });
});

describe("an entry", () => {
  test("can be watched while its date is open, struck from its board and crew, and put back", async () => {
    const [cheat, honest] = [await TestPlayer.create(), await TestPlayer.create()];
    const { crewId } = await cheat.post("/crews", { name: "Smoko", nickname: "Jo" });
    const { runId } = await cheat.finish(CALLOUT);
    await honest.finish(CALLOUT);
    const { replayId } = await cheat.get(`/runs/${runId}/result`);
    const seen = async () => ({
      board: await publicGet(boardOf(TODAY)),
      crowd: await honest.get(boardOf(TODAY, "crowd")),
      crew: (await cheat.get(`/crews/${crewId}?mode=callout`)).today.byScore,
    });
    const before = await seen();
    expect(before).toMatchObject({ board: { players: 2 }, crew: [{ rank: 1 }] });

    expect(outcome(await request("GET", `/replays/${replayId}`))).toBe("403 finish-the-daily-first");
    const { steps, name } = await done(`/replays/${replayId}`);
    expect((await done(`/replays/${replayId}/steps`)).steps).toHaveLength(steps);
    expect(await lastAct()).toMatchObject({ act: "watch" });

    for (const _ of ["once", "again"]) await rule(`/replays/${replayId}/strike`, { reason: "A script" });
    const after = await seen();
    expect(after).toMatchObject({
      board: { players: 1, top: [{ rank: 1 }] },
      crowd: { nights: [{ players: 1 }] },
      crew: [],
    });
    expect(await cheat.get(`/runs/${runId}/result`)).toMatchObject({
      ranked: false,
      struck: "A script",
      standing: null,
    });
    expect(await cheat.get("/me/statistics")).toMatchObject({
      callouts: { played: 0 },
      streak: { current: 1 },
    });
    const entries = `/days/${TODAY}/entries?mode=callout`;
    expect((await done(`${entries}&name=${name.toUpperCase()}`)).entries).toMatchObject([
      { replayId, struck: true },
    ]);
    expect((await done(`${entries}&name=%25`)).entries).toEqual([]);
    const page = await done(`${entries}&limit=1`);
    expect(await done(`${entries}&cursor=${page.cursor}`)).toMatchObject({ entries: [{}], cursor: null });

    await rule(`/replays/${replayId}/strike`, { undo: true });
    await cheat.deliver();
    expect(await seen()).toEqual(before);
    expect(await cheat.get(`/runs/${runId}/result`)).not.toHaveProperty("struck");

    await rule(`/days/${TODAY}/void`);
    expect((await seen()).crew).toEqual([]);
    await rule(`/days/${TODAY}/void`, { undo: true });

    // Neither a new handle nor a deletion brings it back, or counts it out twice.
    await rule(`/replays/${replayId}/strike`);
    await cheat.post("/me/handle");
    await cheat.send("DELETE", "/me");
    await cheat.deliver();
    expect(await publicGet(boardOf(TODAY))).toEqual(after.board);
  });

  test("that was never ranked cannot be struck", async () => {
    const player = await TestPlayer.create();
    const { runId } = await player.finish({ mode: "practice", seed: "galah", ruleset: "callout" });
    const { replayId } = await player.get(`/runs/${runId}/result`);
    const strike = async (id) => outcome(await control("POST", `/replays/${id}/strike`, { reason: "x" }));
    expect(await strike(replayId)).toBe("409 not-ranked");
    expect(await strike("0".repeat(14))).toBe("404 replay-not-found");
  });
});

test("a hidden name is shown to no player, cannot be taken again, and is not in the log", async () => {
  const [skipper, lout] = [await TestPlayer.create(), await TestPlayer.create()];
  const { crewId, invite } = await skipper.post("/crews", { name: "Rude Crew", nickname: "Jo" });
  await lout.post("/crews/join", { invite, nickname: "Rude Word" });
  const path = `/crews/${crewId}`;
  const seen = async () =>
    JSON.stringify([
      await skipper.get(path),
      await lout.get("/me/crews"),
      await lout.post("/crews/preview", { invite }),
    ]);
  const before = await seen();
  expect(before).toMatch(/Rude Crew.*Rude Word/);

  const hides = [`${path}/hide`, `${path}/members/${(await done(path)).members[1].memberId}/hide`];
  for (const hide of hides) await rule(hide);
  expect(await seen()).not.toContain("Rude");
  expect(await done(path)).toMatchObject({
    name: "Rude Crew",
    hidden: true,
    members: [{ hidden: false }, { hidden: true }],
  });
  expect(JSON.stringify(await done("/log"))).not.toContain("Rude");
  for (const hide of hides) await rule(hide, { undo: true });
  expect(await seen()).toBe(before);

  await rule(hides[1]);
  const rename = async (nickname) => outcome(await lout.send("PATCH", `${path}/members/me`, { nickname }));
  expect(await rename("RUDE  word")).toBe("409 nickname-hidden");
  expect(await rename("Sam")).toBe("200");
  expect((await skipper.get(path)).members[1].nickname).toBe("Sam");
  await lout.send("DELETE", `${path}/members/me`);
  expect(outcome(await lout.send("POST", "/crews/join", { invite, nickname: "Rude Word" }))).toBe(
    "409 nickname-hidden",
  );
});

test("nothing is done without a reason, or while the log cannot be written", async () => {
  const voidToday = async (body) => outcome(await control("POST", `/days/${TODAY}/void`, body));
  for (const reason of [undefined, " ", "two\nlines", "x".repeat(201)]) {
    expect(await voidToday({ reason })).toBe("400 invalid-request");
  }
  expect(await without(onD1, ["control_log"], () => voidToday({ reason: "x" }))).toBe("503 unavailable");
  expect(await publicGet(boardOf(TODAY))).not.toHaveProperty("voided");
});

test("the log is read a page at a time, newest first", async () => {
  const { acts } = await done("/log?limit=4");
  const first = await done("/log?limit=2");
  expect([...first.acts, ...(await done(`/log?limit=2&cursor=${first.cursor}`)).acts]).toEqual(acts);
  expect(acts[0].seq).toBe(acts[3].seq + 3);
});

test("a rewind reaches each kind of object, where the local runtime, which keeps no history, refuses it", async () => {
  const player = await TestPlayer.create();
  const { crewId } = await player.post("/crews", { name: "Smoko", nickname: "Jo" });
  const rewind = (kind, id, when) => control("POST", "/rewind", { kind, id, reason: "x", ...when });
  const at = new Date(Date.now() - 60_000).toISOString();
  for (const [kind, id] of Object.entries({ player: player.id, crew: crewId, day: TODAY })) {
    for (const when of [{ at }, { bookmark: "0-0" }]) {
      const { error } = (await rewind(kind, id, when)).body;
      expect(error).toMatchObject({
        code: "cannot-rewind",
        message: expect.stringContaining("point-in-time"),
      });
    }
  }
  expect(outcome(await rewind("player", "nobody", { at }))).toBe("404 player-not-found");
  for (const when of [{}, { at: "yesterday" }, { at, bookmark: "0-0" }]) {
    expect(outcome(await rewind("day", TODAY, when))).toBe("400 invalid-request");
  }
});
