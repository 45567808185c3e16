import { describe, expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { Run } from "../../shared/game/schema.ts";
import { DAILY, outcome, request, TestPlayer, TODAY, TODAYS_SEED, useServer } from "./support.ts";

useServer();

const withoutEvents = ({ events: _, ...run }) => run;

async function started(body = DAILY) {
  const player = await TestPlayer.create();
  return { player, run: await player.start(body) };
}

describe("a run", () => {
  test("taking the first move ends the week, one revision at a time", async () => {
    const { player, run } = await started();
    const end = await player.play(run);
    const runs = player.heard.map((text) => Run.parse(JSON.parse(text)));
    expect(runs.map(({ revision }) => revision)).toEqual(range(runs.length));
    expect(runs.filter(({ moves }) => moves.length === 0)).toHaveLength(1);
    expect(end.score).toBe(end.view.summary.score);
    expect(await player.get(`/runs/${run.runId}`)).toEqual(withoutEvents(end));
    expect(outcome(await player.attempt(end, { type: "next" }))).toBe("409 run-finished");
  });

  test.each(["application/json;", "application/json ; charset=utf-8"])(
    "an action may be sent as %s",
    async (type) => {
      const { player, run } = await started();
      const headers = { Authorization: `Bearer ${player.token}`, "Content-Type": type };
      const body = { revision: 0, action: run.moves[0] };
      expect(outcome(await request("POST", `/runs/${run.runId}/actions`, { headers, body }))).toBe("200");
    },
  );

  test("a daily is started once, however many tabs ask", async () => {
    const player = await TestPlayer.create();
    const runs = await Promise.all(range(5).map(() => player.start()));
    const end = await player.play(runs[0]);
    expect(new Set([...runs, await player.start()].map(({ runId }) => runId))).toEqual(new Set([end.runId]));
  });

  test("it goes on the same with its object stopped after every action", async () => {
    const [steady, shaken] = [await started(), await started()];
    while (!steady.run.finished) {
      steady.run = await steady.player.act(steady.run);
      await shaken.player.dropMemory();
      shaken.run = await shaken.player.act(shaken.run);
      expect({ ...shaken.run, runId: "" }).toEqual({ ...steady.run, runId: "" });
    }
  });

  test("two players get the same week, whatever either did first", async () => {
    const [one, other] = [await TestPlayer.create(), await TestPlayer.create()];
    await other.start({ mode: "career" });
    const run = await other.start();
    const pulled = await other.act(run, { type: "pull", rig: run.moves[0].rig });
    const [plain, curious] = [await one.play(await one.start()), await other.play(pulled)];
    const invoices = ({ view }) => view.nights.map(({ invoice, health }) => ({ invoice, health }));
    expect(invoices(curious)).toEqual(invoices(plain));
  });

  test("no reply holds the seed while the day is open", async () => {
    const player = await TestPlayer.create();
    const { runId } = await player.finish();
    const { replayId } = await player.get(`/runs/${runId}/result`);
    await player.finish({ mode: "practice", date: TODAY });
    const replay = `/replays/${replayId}`;
    const paths = [
      "/me",
      "/me/export",
      "/me/collection",
      "/me/results",
      `/days/${TODAY}`,
      replay,
      `${replay}/steps`,
    ];
    for (const path of paths) await player.get(path);
    expect(player.heard.join()).not.toContain(TODAYS_SEED);
  });

  test.each([
    [
      "a save from a newer release",
      "UPDATE runs SET save = json_set(save, '$.format', 99)",
      "409 newer-save",
    ],
    [
      "a week under unknown rules",
      "UPDATE frozen SET plan_hash = 'its own', plan = json_replace(plan, '$.rules', 99)",
      "409 unknown-rules",
    ],
  ])("%s is refused untouched", async (_, change, refusal) => {
    const { player, run } = await started();
    await player.sql(change);
    await player.dropMemory();
    const stored = async () => [
      await player.sql("SELECT * FROM runs"),
      await player.sql("SELECT * FROM frozen"),
    ];
    const before = await stored();
    expect(outcome(await player.attempt(run, run.moves[0]))).toBe(refusal);
    expect(await stored()).toEqual(before);
  });

  test("an action that cannot be stored whole is not stored at all", async () => {
    const { player, run } = await started();
    let last = run;
    await player.sql("ALTER TABLE weeks RENAME TO lost");
    for (let reply = await player.attempt(last, last.moves[0]); reply.status === 200; ) {
      last = reply.body;
      reply = await player.attempt(last, last.moves[0]);
    }
    await player.sql("ALTER TABLE lost RENAME TO weeks");
    expect(await player.get(`/runs/${run.runId}`)).toEqual(withoutEvents(last));
    expect((await player.act(last)).finished).toBe(true);
  });
});

describe("revisions", () => {
  test("the last action, sent again, gets its first answer and is applied once", async () => {
    const { player, run: opening } = await started();
    for (let run = opening; !run.finished; ) {
      const next = await player.act(run);
      expect(await player.act(run)).toEqual(next);
      run = next;
    }
    expect((await player.get("/me/results")).results).toHaveLength(1);
  });

  test("of twenty different actions at once, exactly one is applied", async () => {
    const { player, run } = await started();
    const [{ rig }] = run.moves;
    const fittings = ["carabiner", "shackle"];
    const pulls = range(20).map((index) => ({
      type: "pull",
      rig: {
        ...rig,
        tension: index < 16 ? "firm" : "slack",
        corners: rig.corners.map((corner, place) => ({ ...corner, fitting: fittings[(index >> place) & 1] })),
      },
    }));
    const outcomes = (await Promise.all(pulls.map((pull) => player.attempt(run, pull)))).map(outcome);
    expect(outcomes.sort()).toEqual(["200", ...Array(19).fill("409 stale-revision")]);
    expect((await player.get(`/runs/${run.runId}`)).revision).toBe(1);
  });

  test("a second tab catches up instead of overwriting", async () => {
    const { player, run } = await started();
    const ahead = await player.act(await player.act(run));
    expect(outcome(await player.attempt(run, run.moves[0]))).toBe("409 stale-revision");
    expect(outcome(await player.attempt({ ...ahead, revision: 9 }, ahead.moves[0]))).toBe(
      "409 stale-revision",
    );
    expect(await player.get(`/runs/${run.runId}`)).toEqual(withoutEvents(ahead));
  });
});

describe("a bad action changes nothing", () => {
  const lockIn = (rig, change) => ({ type: "lock-in", rig: { ...rig, corners: rig.corners.map(change) } });

  test.each([
    ["malformed JSON", () => '{"revision":0,', "400 malformed-json"],
    ["no revision", ({ moves }) => ({ action: moves[0] }), "400 invalid-request"],
    ["an unknown action", () => ({ revision: 0, action: { type: "win" } }), "400 invalid-request"],
    ["an action out of turn", () => ({ revision: 0, action: { type: "next" } }), "422 wrong-phase"],
    [
      "an impossible rig",
      ({ moves: [{ rig }] }) => ({ revision: 0, action: lockIn(rig, () => rig.corners[0]) }),
      "422 repeated-anchor",
    ],
    [
      "overspending",
      ({ moves: [{ rig }] }) => ({
        revision: 0,
        action: lockIn(rig, (corner) => ({ ...corner, fitting: "rated" })),
      }),
      "422 not-enough-cash",
    ],
  ])("%s", async (_, bodyFor, expected) => {
    const { player, run } = await started();
    const before = await player.sql("SELECT * FROM runs");
    expect(outcome(await player.send("POST", `/runs/${run.runId}/actions`, bodyFor(run)))).toBe(expected);
    expect(await player.sql("SELECT * FROM runs")).toEqual(before);
    expect(await player.get(`/runs/${run.runId}`)).toEqual(run);
  });

  test("another player's run", async () => {
    const [{ player, run }, stranger] = [await started(), await TestPlayer.create()];
    expect(outcome(await stranger.attempt(run, run.moves[0]))).toBe("404 run-not-found");
    expect(outcome(await stranger.send("GET", `/runs/${run.runId}`))).toBe("404 run-not-found");
    expect(await player.get(`/runs/${run.runId}`)).toEqual(run);
  });
});

test("after 2,000 actions in a week, only the first move is taken", async () => {
  const { player, run } = await started();
  const pull = { type: "pull", rig: run.moves[0].rig };
  await player.sql("UPDATE runs SET log_length = 1999");
  await player.dropMemory();
  const full = await player.act(run, pull);
  expect(outcome(await player.attempt(full, pull))).toBe("422 too-many-actions");
  expect((await player.play(full)).finished).toBe(true);
});

describe("practice", () => {
  const SEED = `Caf\u00e9 ${"🌂".repeat(59)}`;
  const PRACTICE = { mode: "practice", seed: SEED };

  test("a seed is the same after trimming and NFC, and may be 64 characters", async () => {
    const { player, run } = await started(PRACTICE);
    expect(await player.start({ mode: "practice", seed: ` ${SEED.normalize("NFD")}\n` })).toEqual(run);
    for (const fields of [{ seed: `${SEED}x` }, { seed: " " }, {}, { seed: "a", date: TODAY }]) {
      const { status, body } = await player.send("POST", "/runs", { mode: "practice", ...fields });
      expect([status, body.error.message]).toEqual([400, expect.stringMatching(/^seed: /)]);
    }
  });

  test("once finished it can be played again, and is never ranked", async () => {
    const player = await TestPlayer.create();
    const { runId } = await player.finish(PRACTICE);
    expect(await player.get(`/runs/${runId}/result`)).toMatchObject({
      ranked: false,
      standing: null,
      seed: SEED,
    });
    expect((await player.start(PRACTICE)).runId).not.toBe(runId);
  });

  test("runs of one seed share one plan, and all seeds share one copy of the content", async () => {
    const player = await TestPlayer.create();
    const shelved = async () => (await player.sql("SELECT hash FROM shelf")).length;
    for (const night of [1, 1, 2]) await player.finish({ ...PRACTICE, night });
    expect(await shelved()).toBe(2);
    await player.start({ mode: "practice", seed: "another" });
    expect(await shelved()).toBe(3);
  });

  test("a night that the week does not have is refused by name", async () => {
    const player = await TestPlayer.create();
    const { status, body } = await player.send("POST", "/runs", { ...PRACTICE, night: 6 });
    expect([status, body.error.message]).toEqual([
      400,
      "night: this week has 5 nights, so there is no night 6.",
    ]);
  });
});
