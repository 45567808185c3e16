import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { botChoice, CALLOUT, outcome, publicGet, request, TestPlayer, useServer } from "./support.ts";

useServer();

async function dared(what, choose = undefined) {
  const darer = await TestPlayer.create();
  const run = await darer.finish(what, choose);
  const { dareId } = await darer.post("/dares", { runId: run.runId });
  const { replayId } = await darer.get(`/runs/${run.runId}/result`);
  return { darer, run, dareId, replayId, path: `/dares/${dareId}` };
}

const SEEDED = { mode: "practice", seed: "a dare", ruleset: "classic", night: 2 };

describe.each([
  ["a Callout", CALLOUT, 1],
  ["a week", { mode: "daily", date: "2026-12-25" }, 1],
  ["one night of a typed seed", SEEDED, 2],
])("a dare on %s", (_, what, night) => {
  test("says what was made and nothing of how, until the friend has played and both see both", async () => {
    const { darer, run, dareId, replayId, path } = await dared(what);
    expect((await darer.post("/dares", { runId: run.runId })).dareId).toBe(dareId);
    const friend = await TestPlayer.create();
    expect(await publicGet(path)).toMatchObject({ score: run.score, mode: what.mode, sides: [] });
    await friend.act(await friend.start(what));
    expect(outcome(await friend.send("POST", `${path}/answers`))).toBe("409 run-not-finished");
    expect((await friend.get(path)).sides).toEqual([]);
    expect(friend.heard.join()).not.toContain(replayId);
    expect(outcome(await friend.send("GET", `/replays/${dareId}`))).toBe("404 replay-not-found");

    const own = await friend.finish(what);
    const { sides } = await friend.post(`${path}/answers`);
    expect(sides).toMatchObject([
      { replayId, you: false },
      { score: own.score, you: true },
    ]);
    expect((await friend.post(`${path}/answers`)).sides).toEqual(sides);
    expect((await darer.get(path)).sides).toEqual(sides.map((side) => ({ ...side, you: !side.you })));
    const { view } = await friend.get(`/replays/${replayId}/nights/${night}`);
    expect(view.result).toEqual(run.view.nights[0]);
    expect(view.timeline.frames.length).toBeGreaterThan(20);
    expect((await darer.get("/me/dares")).dares).toMatchObject([{ dareId, sent: true, answers: 1 }]);
    expect((await friend.get("/me/dares")).dares).toMatchObject([
      { dareId, sent: false, yourScore: own.score },
    ]);
  });
});

test("to a stranger, two dares differ only in whose they are and what they made, however each was rigged", async () => {
  const [plain, clever] = [await dared(CALLOUT), await dared(CALLOUT, botChoice("median"))];
  expect(clever.run.view.nights[0].rig).not.toEqual(plain.run.view.nights[0].rig);
  const [one, other] = [await publicGet(plain.path), await publicGet(clever.path)];
  const { dareId, name, score } = one;
  expect({ ...other, dareId, name, score }).toEqual(one);
});

test("a friend sees no other friend, and answers with their first attempt at that very week", async () => {
  const { darer, path } = await dared(SEEDED);
  const [first, second] = [await TestPlayer.create(), await TestPlayer.create()];
  for (const other of [{ night: 1 }, { seed: "another" }]) await first.finish({ ...SEEDED, ...other });
  expect(outcome(await first.send("POST", `${path}/answers`))).toBe("409 run-not-finished");
  const attempts = [await first.finish(SEEDED), await first.finish(SEEDED, botChoice("median"))];
  expect(attempts[1].score).not.toBe(attempts[0].score);
  expect((await first.post(`${path}/answers`)).sides[1].score).toBe(attempts[0].score);
  await second.finish(SEEDED);
  expect((await second.post(`${path}/answers`)).sides).toHaveLength(2);
  expect((await darer.get(path)).sides).toHaveLength(3);
});

test("a dare takes 200 answers, and still shows itself to whoever gave one", async () => {
  const { dareId, path } = await dared(SEEDED);
  const others = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 199)
    INSERT INTO dare_sides SELECT ?, i, 'Someone', 0, 'none', i, NULL FROM n`;
  await env.DB.prepare(others).bind(dareId).run();
  const [last, late] = [await TestPlayer.create(), await TestPlayer.create()];
  for (const friend of [last, late]) await friend.finish(SEEDED);
  const answer = async (friend) => outcome(await friend.send("POST", `${path}/answers`));
  expect([await answer(last), await answer(late), await answer(last)]).toEqual([
    "200",
    "409 dare-full",
    "200",
  ]);
});

test("a new handle reaches a dare, and a deleted player leaves it or takes it with them", async () => {
  const { darer, dareId, path } = await dared(SEEDED);
  const [leaver, stayer] = [await TestPlayer.create(), await TestPlayer.create()];
  for (const friend of [leaver, stayer]) {
    await friend.finish(SEEDED);
    await friend.post(`${path}/answers`);
  }
  const { name } = await darer.post("/me/handle");
  await darer.deliver();
  expect((await publicGet(path)).name).toBe(name);
  await leaver.send("DELETE", "/me");
  await leaver.deliver();
  expect((await darer.get(path)).sides).toHaveLength(2);
  await darer.send("DELETE", "/me");
  await darer.deliver();
  expect(outcome(await request("GET", path))).toBe("404 dare-not-found");
  expect(await env.DB.prepare("SELECT 1 FROM dare_sides WHERE dare_id = ?").bind(dareId).raw()).toEqual([]);
});

test("an unfinished run, a career's week and a made-up id make no dare", async () => {
  const player = await TestPlayer.create();
  const make = async ({ runId }) => outcome(await player.send("POST", "/dares", { runId }));
  expect(await make(await player.start(SEEDED))).toBe("409 run-not-finished");
  expect(await make({ runId: "none" })).toBe("404 run-not-found");
  const career = await player.play(await player.start({ mode: "career" }), {
    until: ({ view }) => view.weekNumber > 1,
  });
  expect(await make(career)).toBe("409 no-dare");
  for (const id of ["0".repeat(14), "' OR 1=1 --"])
    expect(outcome(await player.send("POST", `/dares/${encodeURIComponent(id)}/answers`))).toBe(
      "404 dare-not-found",
    );
});
