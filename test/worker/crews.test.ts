import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { CrewBoard } from "../../shared/api/crews.ts";
import { range } from "../../shared/core/lists.ts";
import { hasStorage, outcome, publicGet, request, sqlIn, TestPlayer, TODAY, useServer } from "./support.ts";

useServer();

async function crewOf(...nicknames) {
  const players = await Promise.all(nicknames.map(() => TestPlayer.create()));
  const { crewId, invite } = await players[0].post("/crews", { name: "Smoko", nickname: nicknames[0] });
  for (const index of range(players.length).slice(1)) {
    await players[index].post("/crews/join", { invite, nickname: nicknames[index] });
  }
  return { players, crewId, invite, path: `/crews/${crewId}` };
}

const nicknamesOn = ({ members }) => members.map(({ nickname }) => nickname);

test("a crew is joined by its invite, and is seen only by its members", async () => {
  const { players, invite, path, crewId } = await crewOf("Jo", "Sam");
  const stranger = await TestPlayer.create();
  expect((await request("POST", "/crews/preview", { body: { invite } })).body).toMatchObject({
    name: "Smoko",
    members: 2,
  });
  expect(outcome(await stranger.send("GET", path))).toBe("404 crew-not-found");
  const guess = { invite: crewId.padEnd(40, "0"), nickname: "X" };
  expect(outcome(await stranger.send("POST", "/crews/join", guess))).toBe("404 crew-not-found");

  const again = CrewBoard.parse(await players[1].post("/crews/join", { invite, nickname: "Sam" }));
  expect(again.members).toMatchObject([
    { nickname: "Jo", skipper: true, you: false },
    { nickname: "Sam", skipper: false, you: true },
  ]);
  expect(JSON.stringify(again)).not.toContain(players[0].id);
  expect((await players[1].get("/me/crews")).crews).toEqual([
    { crewId, name: "Smoko", members: 2, nickname: "Sam" },
  ]);
});

test("a daily reaches a crew whether it was finished before joining or after, and the public board has no nickname", async () => {
  const { players, invite, path } = await crewOf("Jo");
  const early = await TestPlayer.create();
  const { runId, score } = await early.finish();
  const joined = await early.post("/crews/join", { invite, nickname: "Sam" });
  expect(joined.today.byScore).toMatchObject([{ rank: 1, value: score }]);
  expect(joined.today.bySkill).toMatchObject([{ value: (await early.get(`/runs/${runId}/review`)).givenUp }]);

  await players[0].finish();
  await players[0].finish({ mode: "practice", date: TODAY });
  expect((await early.get(path)).week.byScore).toMatchObject([
    { rank: 1, value: score, played: 1 },
    { rank: 1, value: score, played: 1 },
  ]);
  expect((await publicGet(`/days/${TODAY}/board`)).top.map(({ name }) => name)).not.toContain("Sam");
});

test("a crew's week is the seven dates up to the reader's today, by score and by skill", async () => {
  const { players, crewId, path } = await crewOf("Jo", "Sam");
  const enter = (who, date, score, givenUp) =>
    env.CREW.getByName(crewId).enter(players[who].id, { date, score, givenUp });
  await enter(0, "2026-12-18", 999, 0);
  await enter(0, "2026-12-19", 200, 40);
  await enter(0, "2026-12-25", 300, 21);
  await enter(1, "2026-12-25", 400, 35);
  await enter(1, "2026-12-25", 400, 35);
  await enter(1, "2026-12-26", 999, 0);
  const { members, today, week } = await players[0].get(`${path}?date=2026-12-25`);
  const named = (table) =>
    table.map((row) =>
      [members.find(({ memberId }) => memberId === row.memberId).nickname, row.value].join(),
    );
  expect(named(today.byScore)).toEqual(["Sam,400", "Jo,300"]);
  expect(named(today.bySkill)).toEqual(["Jo,21", "Sam,35"]);
  expect(named(week.byScore)).toEqual(["Jo,500", "Sam,400"]);
  expect(named(week.bySkill)).toEqual(["Jo,30.5", "Sam,35"]);
});

test("only the skipper removes another, and the old invite then stops working", async () => {
  const { players, invite, path } = await crewOf("Jo", "Sam", "Lee");
  const [jo, sam, lee] = players;
  const leesPath = `${path}/members/${(await jo.get(path)).members[2].memberId}`;
  expect(outcome(await sam.send("DELETE", leesPath))).toBe("403 not-the-skipper");
  expect(outcome(await jo.send("DELETE", leesPath))).toBe("200");

  await lee.finish();
  expect(nicknamesOn(await jo.get(path))).toEqual(["Jo", "Sam"]);
  expect(await lee.outbox()).toEqual([]);
  expect((await lee.get("/me/crews")).crews).toEqual([]);
  expect(outcome(await lee.send("POST", "/crews/join", { invite, nickname: "Lee" }))).toBe(
    "404 crew-not-found",
  );
});

test("when the skipper leaves the next takes over, and the last to leave takes the crew with them", async () => {
  const { players, crewId, path } = await crewOf("Jo", "Sam");
  await players[0].send("DELETE", `${path}/members/me`);
  expect((await players[1].get(path)).members).toMatchObject([{ nickname: "Sam", skipper: true }]);
  expect(await hasStorage(env.CREW.getByName(crewId))).toBe(true);
  expect(outcome(await players[1].send("DELETE", `${path}/members/me`))).toBe("200");
  expect(await hasStorage(env.CREW.getByName(crewId))).toBe(false);
});

test("a crew holds fifty people and no bots, and a player is in at most ten", async () => {
  const { players, invite, crewId } = await crewOf("Jo");
  const join = async (body) =>
    outcome(await (await TestPlayer.create(body)).send("POST", "/crews/join", { invite, nickname: "X" }));
  for (const index of range(48)) {
    await env.CREW.getByName(crewId).join(invite.slice(crewId.length), {
      playerId: `p${index}`,
      bot: false,
      nickname: `X${index}`,
    });
  }
  expect([await join({ bot: true }), await join(), await join()]).toEqual([
    "409 bots-rank-apart",
    "200",
    "409 crew-full",
  ]);

  const found = async () =>
    outcome(await players[0].send("POST", "/crews", { name: "More", nickname: "Jo" }));
  for (const _ of range(9)) expect(await found()).toBe("200");
  expect(await found()).toBe("409 too-many-crews");
  await players[0].send("DELETE", `/crews/${crewId}/members/me`);
  expect(await found()).toBe("200");
});

test("an invite works with the end of a sentence on it", async () => {
  const { invite, crewId } = await crewOf("Jo");
  const sam = await TestPlayer.create();
  expect((await sam.post("/crews/preview", { invite: `${invite}%E2%80%9D.` })).crewId).toBe(crewId);
  expect((await sam.post("/crews/join", { invite: `${invite}),`, nickname: "Sam" })).crewId).toBe(crewId);
});

test("removing or leaving again is done and changes nothing, but only for someone who was there", async () => {
  const { players, path } = await crewOf("Jo", "Sam", "Lee");
  const [jo, sam] = players;
  const remove = async (player, memberId) =>
    outcome(await player.send("DELETE", `${path}/members/${memberId}`));
  const lee = (await jo.get(path)).members[2].memberId;
  await remove(jo, lee);
  const { invite } = await jo.get(path);
  expect([await remove(jo, lee), await remove(jo, "nobody")]).toEqual(["200", "404 member-not-found"]);
  expect((await jo.get(path)).invite).toBe(invite);
  for (const player of [sam, jo]) {
    await remove(player, "me");
    await player.get("/me/crews");
    expect(await remove(player, "me")).toBe("200");
  }
  expect(await remove(await TestPlayer.create(), "me")).toBe("404 crew-not-found");
});

describe("a nickname that is already in the crew", () => {
  test("is refused, however it is cased, composed or padded", async () => {
    const { players, path, invite } = await crewOf("Zoë Weiß", "Sam");
    const stranger = await TestPlayer.create();
    for (const nickname of ["Zoë Weiß", "ZOE\u0308 WEISS", "Ｚoë  wei\u200dß\u3164"]) {
      expect(outcome(await stranger.send("POST", "/crews/join", { invite, nickname }))).toBe(
        "409 nickname-taken",
      );
      expect(outcome(await players[1].send("PATCH", `${path}/members/me`, { nickname }))).toBe(
        "409 nickname-taken",
      );
    }
    expect(nicknamesOn(await stranger.post("/crews/join", { invite, nickname: "Zoe Weiß" }))).toHaveLength(3);
  });

  test("stays with members who were stored sharing it", async () => {
    const { players, path, crewId } = await crewOf("Jo", "Sam");
    await sqlIn(env.CREW.getByName(crewId), "UPDATE roll SET json = replace(json, 'Sam', 'Jo')");
    expect(outcome(await players[1].send("PATCH", `${path}/members/me`, { nickname: "JO" }))).toBe("200");
    expect(nicknamesOn(await players[0].get(path))).toEqual(["Jo", "JO"]);
  });
});

describe("a nickname", () => {
  const rename = async (nickname) => {
    const { players, path } = await crewOf("Jo");
    const reply = await players[0].send("PATCH", `${path}/members/me`, { nickname });
    return reply.status === 200 ? nicknamesOn(await players[0].get(path))[0] : reply.body.error.message;
  };

  test.each(["<img src=x onerror=f()>", "🌂".repeat(24), "👩‍🔧", "شراع \u202eabc", `'); DROP TABLE roll;--`])(
    "%j comes back as it was typed",
    async (nickname) => expect(await rename(nickname)).toBe(nickname),
  );

  test.each([
    "x".repeat(25),
    "  ",
    "\u200b",
    "\u3164",
    "\uffa0 \u115f\u1160",
    "\u2800",
    "\u{1d159}",
    "\u3164\u0301",
    "two\nlines",
    "\ud83c",
  ])("%j is refused by name", async (nickname) => expect(await rename(nickname)).toMatch(/^nickname: /));
});
