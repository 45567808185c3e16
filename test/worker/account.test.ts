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
