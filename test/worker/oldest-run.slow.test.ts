import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { outcome, TestPlayer, useServer } from "./support.ts";

useServer();

test("the fifty-first run drops the oldest and its replay, but not its result", async () => {
  const player = await TestPlayer.create();
  const oneNight = { mode: "practice", seed: "one night", night: 1, ruleset: "classic" };
  const first = await player.finish(oneNight);
  const { replayId } = await player.get(`/runs/${first.runId}/result`);
  for (const _ of range(49)) await player.play(await player.start(oneNight));
  expect(outcome(await player.send("GET", `/runs/${first.runId}`))).toBe("200");

  await player.start(oneNight);
  expect(outcome(await player.send("GET", `/runs/${first.runId}`))).toBe("404 run-not-found");
  expect(outcome(await player.send("GET", `/replays/${replayId}`))).toBe("404 replay-not-found");
  expect(await player.get(`/runs/${first.runId}/result`)).toMatchObject({
    score: first.score,
    replayId: null,
  });
});
