import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { PlayerExport } from "../../shared/api/belongings.ts";
import {
  AFTER_THE_CLOSE,
  DAILY,
  hasStorage,
  outcome,
  publicGet,
  request,
  setClock,
  TestPlayer,
  TODAY,
  useServer,
  withDayBroken,
} from "./support.ts";

useServer();

const codeOf = async (player) => (await player.post("/me/recovery-code")).code;
const recover = (code) => request("POST", "/recoveries", { body: { code } });
const isSignedIn = async (player) => (await player.send("GET", "/me")).status === 200;

describe("a recovery code", () => {
  test.each([
    ["as shown", (code) => code],
    ["in lower case with spaces", (code) => ` ${code.toLowerCase().replaceAll("-", " ")}\n`],
    ["in quotes, ending a sentence", (code) => `“${code}”.`],
    ["in its link, in brackets", (code) => `(https://game.test/recover#${code}%22),`],
    ["run together", (code) => code.replaceAll("-", "")],
    [
      "with long dashes and look-alikes",
      (code) => code.replaceAll("-", "–").replaceAll("0", "O").replaceAll("1", "l"),
    ],
  ])("%s brings the player to another device", async (_, retyped) => {
    const player = await TestPlayer.create();
    const code = await codeOf(player);
    expect(code).toMatch(/^(\w{5}-){7}\w{5}$/);
    const { body, headers } = await recover(retyped(code));
    expect(headers.get("Set-Cookie")).toContain(body.token);
    expect((await new TestPlayer(body).get("/me")).playerId).toBe(player.id);
    expect(await isSignedIn(player)).toBe(true);
  });

  test("is not a token, and a token is not a code", async () => {
    const player = await TestPlayer.create();
    expect(await isSignedIn(new TestPlayer({ token: await codeOf(player) }))).toBe(false);
    expect(outcome(await recover(player.token))).toBe("401 unknown-code");
  });

  test("once replaced stops working, and so do the other devices", async () => {
    const phone = await TestPlayer.create();
    const old = await codeOf(phone);
    const laptop = new TestPlayer((await recover(old)).body);
    const fresh = await codeOf(laptop);
    expect([await isSignedIn(phone), await isSignedIn(laptop)]).toEqual([false, true]);
    expect([outcome(await recover(old)), outcome(await recover(fresh))]).toEqual(["401 unknown-code", "200"]);
  });

  test("on a device with its own progress asks first, and destroys nothing", async () => {
    const [away, here] = [await TestPlayer.create(), await TestPlayer.create()];
    const [code, ownCode] = [await codeOf(away), await codeOf(here)];
    const run = await here.act(await here.start());
    const { name } = await here.get("/me");
    expect(await here.post("/recoveries/preview", { code })).toMatchObject({
      player: { name: (await away.get("/me")).name, hasProgress: false },
      current: { name, hasProgress: true },
    });
    const asked = await here.send("POST", "/recoveries", { code });
    expect([outcome(asked), asked.headers.get("Set-Cookie")]).toEqual(["409 has-progress", null]);

    const { playerId, previous } = await here.post("/recoveries", { code, confirm: true });
    expect([playerId, previous.name]).toEqual([away.id, name]);
    for (const wayBack of [previous.code, ownCode]) {
      expect((await new TestPlayer((await recover(wayBack)).body).start()).revision).toBe(run.revision);
    }
  });
});

test("an export holds the player's weeks, runs and crews, and none of their secrets", async () => {
  const player = await TestPlayer.create();
  const { score, revision } = await player.finish();
  await player.start({ mode: "career" });
  const { invite } = await player.post("/crews", { name: "Smoko", nickname: "Jo" });
  const { body, text } = await player.send("GET", "/me/export");
  expect(PlayerExport.parse(body)).toMatchObject({
    weeks: [{ date: TODAY, score }],
    runs: [{ mode: "career" }],
    career: { kind: "career" },
    crews: [{ nickname: "Jo" }],
  });
  expect(body.weeks[0].actions).toHaveLength(revision);
  const [{ seed }] = await player.sql(
    "SELECT save ->> '$.state.seed' AS seed FROM runs WHERE mode = 'career'",
  );
  for (const secret of [player.token, invite, seed, "Hashes"]) expect(text).not.toContain(secret);
});

test("deleting signs out at once, clears boards, crews and replays, and wipes the object last", async () => {
  const [player, mate] = [await TestPlayer.create(), await TestPlayer.create()];
  const { crewId, invite } = await mate.post("/crews", { name: "Smoko", nickname: "Jo" });
  await player.post("/crews/join", { invite, nickname: "Sam" });
  const { replayId } = await player.get(`/runs/${(await player.finish(DAILY)).runId}/result`);
  const code = await codeOf(player);
  setClock(AFTER_THE_CLOSE);
  const traces = async () => ({
    board: (await publicGet(`/days/${TODAY}/board`)).top.some((entry) => entry.replayId === replayId),
    crew: (await mate.get(`/crews/${crewId}`)).members.length > 1,
    index: (await env.DB.prepare("SELECT 1 FROM replays WHERE id = ?").bind(replayId).first()) !== null,
    storage: await hasStorage(player.stub),
  });
  expect(await traces()).toEqual({ board: true, crew: true, index: true, storage: true });

  await withDayBroken(TODAY, async () => {
    expect((await player.send("DELETE", "/me")).headers.get("Set-Cookie")).toContain("Max-Age=0");
    expect([await isSignedIn(player), outcome(await recover(code))]).toEqual([false, "401 unknown-code"]);
    expect(outcome(await request("GET", `/replays/${replayId}`))).toBe("404 replay-not-found");
    await player.deliver();
    expect(await hasStorage(player.stub)).toBe(true);
  });
  await player.deliver();
  expect(await traces()).toEqual({ board: false, crew: false, index: false, storage: false });
  expect(await isSignedIn(player)).toBe(false);
});

describe("a write that is sent again", () => {
  const newKey = () => ({ "Idempotency-Key": crypto.randomUUID() });
  const cookiesOf = ({ headers }) => ({
    Cookie: headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .filter((pair) => !pair.endsWith("="))
      .join("; "),
  });

  test.each([
    ["/players", {}, "token"],
    ["/crews", { name: "Smoko", nickname: "Jo" }, "crewId"],
    ["/me/handle", undefined, "name"],
    ["/me/recovery-code", undefined, "code"],
  ])("to %s makes the same thing with the same key, and another without", async (path, body, field) => {
    const [player, key] = [await TestPlayer.create(), newKey()];
    const made = [];
    for (const headers of [key, key, newKey(), {}, {}])
      made.push((await player.send("POST", path, body, headers)).body[field]);
    expect(made[1]).toBe(made[0]);
    expect(new Set(made).size).toBe(4);
  });

  test("by another player, with the same key, makes their own", async () => {
    const [jo, sam, key] = [await TestPlayer.create(), await TestPlayer.create(), newKey()];
    for (const player of [jo, jo, sam])
      await player.send("POST", "/crews", { name: "Smoko", nickname: "Jo" }, key);
    const crews = [...(await jo.get("/me/crews")).crews, ...(await sam.get("/me/crews")).crews];
    expect(new Set(crews.map(({ crewId }) => crewId)).size).toBe(2);
    expect(crews).toHaveLength(2);
  });

  test("is refused if its key could be guessed", async () => {
    const reply = await request("POST", "/players", { body: {}, headers: { "Idempotency-Key": "1" } });
    expect(outcome(reply)).toBe("400 invalid-request");
  });

  test("does not sign out a device that has used the new code since", async () => {
    const [phone, key] = [await TestPlayer.create(), newKey()];
    const make = () => phone.send("POST", "/me/recovery-code", undefined, key);
    const laptop = new TestPlayer((await recover((await make()).body.code)).body);
    await make();
    expect(await isSignedIn(laptop)).toBe(true);
  });

  test("still gives the way back from a recovery, though the new cookie came with it", async () => {
    const [away, here, key] = [await TestPlayer.create(), await TestPlayer.create(), newKey()];
    await here.act(await here.start());
    const body = { code: await codeOf(away), confirm: true };
    const first = await here.send("POST", "/recoveries", body, key);
    expect((await here.send("POST", "/recoveries", body, key)).body).toEqual(first.body);
    expect(
      (await request("POST", "/recoveries", { body, headers: { ...key, ...cookiesOf(first) } })).body,
    ).toEqual(first.body);
    expect((await recover(first.body.previous.code)).body.playerId).toBe(here.id);

    const stored = JSON.stringify([
      await away.sql("SELECT * FROM profile"),
      await here.sql("SELECT * FROM profile"),
    ]);
    expect(stored).toContain(here.id);
    for (const secret of [first.body.token, first.body.previous.code, body.code, key["Idempotency-Key"]]) {
      expect(stored.replaceAll("-", "")).not.toContain(secret.replaceAll("-", "").toLowerCase().slice(-20));
    }
  });

  test("to delete is done for a day, but never for a device that was signed out", async () => {
    const phone = await TestPlayer.create();
    const laptop = new TestPlayer((await recover(await codeOf(phone))).body);
    await codeOf(laptop);
    const deletions = async () => [
      outcome(await phone.send("DELETE", "/me")),
      outcome(await laptop.send("DELETE", "/me")),
    ];
    expect(await deletions()).toEqual(["401 not-signed-in", "200"]);
    await laptop.deliver();
    expect(await deletions()).toEqual(["401 not-signed-in", "200"]);

    const left = await runInDurableObject(laptop.stub, async (player, { storage }) => {
      const alarm = await storage.getAlarm();
      await storage.put("receipt", { ...(await storage.get("receipt")), untilMs: 0 });
      await player.alarm();
      return { hasAlarm: alarm !== null, keys: (await storage.list()).size };
    });
    expect(left).toEqual({ hasAlarm: true, keys: 0 });
    expect(await deletions()).toEqual(["401 not-signed-in", "401 not-signed-in"]);
  });

  test("to delete is done after the first reply cleared the cookie, but not for the device's next player", async () => {
    const headers = cookiesOf(await (await TestPlayer.create()).send("DELETE", "/me"));
    expect(outcome(await request("DELETE", "/me", { headers }))).toBe("200");
    expect((await request("GET", "/session", { headers })).body).toEqual({ playerId: null });
    const next = await request("POST", "/players", { body: {}, headers });
    expect(next.headers.getSetCookie()).toContainEqual(expect.stringMatching(/-deleted=; Max-Age=0/));
  });
});

test("a cookie that has stopped working is reported, and another server's is not", async () => {
  const sessionWith = async (name) => {
    const headers = { Cookie: `${name}=${"0".repeat(40)}` };
    return (await request("GET", "/session", { headers, origin: "http://game.test:8787" })).body;
  };
  expect(await sessionWith("second-wind-8787")).toEqual({ playerId: null, signedOut: true });
  expect(await sessionWith("second-wind")).toEqual({ playerId: null });
});

test("a request that names its player cannot delete another", async () => {
  const [shown, current] = [await TestPlayer.create(), await TestPlayer.create()];
  const deleteAs = async ({ id }) =>
    outcome(await current.send("DELETE", "/me", undefined, { "Player-Id": id }));
  expect([await deleteAs(shown), await isSignedIn(current), await deleteAs(current)]).toEqual([
    "401 not-signed-in",
    true,
    "200",
  ]);
});

describe("a week that is opened with deferStart", () => {
  const LOOK = { ...DAILY, deferStart: true };
  const traces = async (player) => {
    await player.deliver();
    const [{ started }] = (await player.get("/me")).runs;
    const [{ pseudonym }] = await player.sql("SELECT json ->> 'pseudonym' AS pseudonym FROM profile");
    const logs = await env.DB.prepare("SELECT 1 FROM run_logs WHERE player = ?").bind(pseudonym).all();
    const { days } = await player.get("/me/archive?month=2026-12");
    return { started, logs: logs.results.length, days: days.length };
  };

  test.each([
    ["its first action, and is logged later", (player, run) => player.act(run), true],
    ["a plain request for it, and is logged at once", (player) => player.start(), false],
  ])("starts at %s", async (_, begin, isLoggedLater) => {
    const player = await TestPlayer.create();
    const run = await player.start(LOOK);
    expect((await player.start(LOOK)).runId).toBe(run.runId);
    expect(await traces(player)).toEqual({ started: false, logs: 0, days: 0 });
    const later = `${TODAY}T20:00:00Z`;
    setClock(later);
    await begin(player, run);
    expect((await player.outbox()).some(({ message }) => message.kind === "checkpoint")).toBe(isLoggedLater);
    expect(await traces(player)).toEqual({ started: true, logs: 1, days: 1 });
    expect((await player.get("/me")).runs[0].startedAt).toBeGreaterThanOrEqual(Date.parse(later));
  });

  test("is missed at the close, where one that was begun goes on and says that it has closed", async () => {
    const [looker, starter] = [await TestPlayer.create(), await TestPlayer.create()];
    await looker.start(LOOK);
    expect((await starter.act(await starter.start(LOOK))).closed).toBeUndefined();
    setClock(AFTER_THE_CLOSE);
    expect((await looker.get("/me")).runs).toEqual([]);
    expect((await starter.get("/me")).runs).toMatchObject([{ mode: "daily", started: true }]);
    expect(outcome(await looker.send("POST", "/runs", LOOK))).toBe("409 day-closed");
    expect(await starter.start(LOOK)).toMatchObject({ revision: 1, closed: true });
    await looker.start({ mode: "practice", date: TODAY });
    expect((await looker.get("/me")).runs).toMatchObject([{ mode: "practice" }]);
  });
});
