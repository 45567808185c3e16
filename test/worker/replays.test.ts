import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { Replay } from "../../shared/api/runs.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import { ReplayFile } from "../../shared/game/replay/file.ts";
import { verifyReplay } from "../../shared/game/replay/verify.ts";
import { Review } from "../../shared/game/review/schema.ts";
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
  useServer,
} from "./support.ts";

useServer();

async function played(body = DAILY) {
  const player = await TestPlayer.create();
  const run = await player.finish(body);
  const seen = player.heard.map((text) => JSON.parse(text));
  const { replayId } = await player.get(`/runs/${run.runId}/result`);
  return { player, run, seen, path: `/replays/${replayId}` };
}

describe("while a date is open", () => {
  test("its par and replays are only for those who have finished it", async () => {
    const { player, path } = await played();
    const practice = await player.finish({ mode: "practice", date: TODAY });
    const practicePath = `/replays/${(await player.get(`/runs/${practice.runId}/result`)).replayId}`;
    const viewer = await TestPlayer.create();
    const unfinished = await viewer.start();
    const paths = [path, `${path}/steps`, practicePath, `${practicePath}/steps`, `/days/${TODAY}/par`];
    for (const each of paths) {
      expect(outcome(await request("GET", each))).toBe("403 finish-the-daily-first");
      expect(outcome(await viewer.send("GET", each))).toBe("403 finish-the-daily-first");
    }
    expect(outcome(await viewer.send("GET", `/runs/${unfinished.runId}/review`))).toBe(
      "409 run-not-finished",
    );
    expect(outcome(await viewer.send("GET", `/runs/${practice.runId}/review`))).toBe("404 run-not-found");
    await viewer.play(unfinished);
    for (const each of paths) expect(outcome(await viewer.send("GET", each))).toBe("200");
  });

  test("not even its own player can download one", async () => {
    const { player, path } = await played();
    expect((await player.get(path)).downloadable).toBe(false);
    expect(outcome(await player.send("GET", `${path}/file`))).toBe("403 day-still-open");
  });
});

test("after the close anyone may watch, and download a file with the seed", async () => {
  const { player, run, path } = await played();
  setClock(AFTER_THE_CLOSE);
  const replay = Replay.parse(await publicGet(path));
  expect(replay).toMatchObject({
    score: run.score,
    view: run.view,
    steps: run.revision + 1,
    downloadable: true,
  });
  expect(JSON.stringify(replay)).not.toContain(player.id);

  const reply = await request("GET", `${path}/file`);
  const file = ReplayFile.parse(reply.body);
  expect(reply.headers.get("Content-Disposition")).toMatch(/^attachment/);
  expect(sha256Hex(file.seed)).toBe((await publicGet(`/days/${TODAY}`)).commitment);
  expect(file.actions).toHaveLength(run.revision);
  expect(verifyReplay(content, file).ok).toBe(true);
});

test.each([DAILY, { mode: "practice", seed: "shackle" }])(
  "each step of %j is what its player saw",
  async (body) => {
    const { player, seen, path } = await played(body);
    const pages = [
      await player.get(`${path}/steps?limit=5`),
      await player.get(`${path}/steps?from=5&limit=100`),
    ];
    const steps = pages.flatMap((page) => page.steps);
    expect(steps.map(({ view }) => view)).toEqual(seen.map(({ view }) => view));
    expect(steps.map(({ events }) => events)).toEqual(seen.map(({ events }) => events ?? []));
  },
);

test("a replay that would now end differently shows its stored result, and no steps", async () => {
  const { player, run, path } = await played();
  await player.sql("UPDATE weeks SET result = json_set(result, '$.score', ?)", run.score + 1);
  expect(outcome(await player.send("GET", `${path}/steps`))).toBe("409 older-rules");
  expect(await player.get(path)).toMatchObject({ score: run.score + 1, view: run.view });
});

test("a player can open their own replay before the index has heard of it", async () => {
  const { player, path } = await played();
  setClock(AFTER_THE_CLOSE);
  await env.DB.prepare("DELETE FROM replays WHERE player_id = ?").bind(player.id).run();
  expect(outcome(await request("GET", path))).toBe("404 replay-not-found");
  expect(outcome(await player.send("GET", path))).toBe("200");
});

describe("a review", () => {
  test("of a daily is measured against the par and best rigs that its Day stored", async () => {
    const { player, run } = await played();
    const review = Review.parse(await player.get(`/runs/${run.runId}/review`));
    const [{ value }] = await sqlIn(
      env.DAY.getByName(TODAY),
      "SELECT value FROM fixed WHERE name = 'benchmark'",
    );
    const { par, bestRigs } = JSON.parse(value);
    expect(review).toMatchObject({ score: run.score, par });
    expect(review.nights[0].best.rig).toEqual(bestRigs[0].rig);
    expect(par).toBeGreaterThan(run.score);
    expect(await player.get(`/days/${TODAY}/par`)).toEqual({ date: TODAY, par });
  });

  test("of one night of a typed seed covers that night, and has no par", async () => {
    const { player, run } = await played({ mode: "practice", seed: "shackle", night: 2 });
    expect(await player.get(`/runs/${run.runId}/review`)).toMatchObject({
      par: null,
      nights: [{ night: 2 }],
    });
  });
});

test("a replay whose score comes out the same, but whose nights do not, is not stepped through", async () => {
  const { player, path } = await played();
  await player.sql("UPDATE weeks SET replay = json_set(replay, '$.view.nights[1].health', 101)");
  expect(outcome(await player.send("GET", `${path}/steps`))).toBe("409 older-rules");
});
