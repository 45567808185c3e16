import { env } from "cloudflare:workers";
import { beforeAll, describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import { sum, sumBy } from "../../shared/core/lists.ts";
import { verifyReplay } from "../../shared/game/replay/verify.ts";
import {
  AFTER_THE_CLOSE,
  botChoice,
  CALLOUT,
  outcome,
  publicGet,
  request,
  setClock,
  TestPlayer,
  TODAY,
  TODAYS_SEED,
  useServer,
} from "./support.ts";

useServer();

const BOARD = `/days/${TODAY}/board?mode=callout`;
const CROWD = `/days/${TODAY}/crowd?mode=callout`;
const PRACTICE = { mode: "practice", date: TODAY, ruleset: "callout" };

describe("once three have played the Callout", () => {
  let players: TestPlayer[];
  let runs = [];
  beforeAll(async () => {
    setClock(`${TODAY}T09:00:00Z`);
    players = [await TestPlayer.create(), await TestPlayer.create(), await TestPlayer.create()];
    const [first, second, third] = players;
    runs = [
      await first.finish(CALLOUT),
      await second.finish(CALLOUT),
      await third.finish(CALLOUT, botChoice("median")),
    ];
  });

  test("each has one ranked attempt, on a board apart from the week's", async () => {
    const [player] = players;
    expect(await player.start(CALLOUT)).toMatchObject({ runId: runs[0].runId, finished: true });
    const scores = runs.map(({ score }) => score).sort((a, b) => b - a);
    expect((await publicGet(BOARD)).top.map(({ score }) => score)).toEqual(scores);
    expect((await publicGet(`/days/${TODAY}/board`)).players).toBe(0);
    expect(await player.get(`/runs/${runs[0].runId}/result`)).toMatchObject({
      mode: "callout",
      ruleset: "callout",
      night: null,
      ranked: true,
      standing: { players: 3, rank: scores.indexOf(runs[0].score) + 1 },
    });
  });

  test("it keeps the streak, and is in the archive, the statistics and the run logs as a Callout", async () => {
    const [player] = players;
    const { runId, score } = runs[0];
    expect(await player.get("/me")).toMatchObject({
      streak: { current: 1 },
      runs: [{ runId, mode: "callout" }],
    });
    expect(await player.get("/me/statistics")).toMatchObject({
      played: 0,
      callouts: { played: 1, best: { score } },
    });
    expect((await player.get("/me/archive?month=2026-12&mode=callout")).days).toEqual([
      { date: TODAY, status: "ranked", runId, score },
    ]);
    expect((await player.get("/me/archive?month=2026-12")).days).toEqual([]);
    const logs = await env.DB.prepare("SELECT log ->> 'score' FROM run_logs WHERE mode = 'callout'").raw();
    expect(logs.flat()).toContain(score);
  });

  test("its review has par and a best rig that was solved with its track playing", async () => {
    const { par, nights, sale } = await players[2].get(`/runs/${runs[2].runId}/review`);
    expect(await players[2].get(`/days/${TODAY}/par?mode=callout`)).toEqual({ date: TODAY, par });
    expect([typeof par, sale]).toEqual(["number", null]);
    expect(nights).toMatchObject([{ sheet: { tracks: [{}] }, actual: runs[2].score - runs[2].view.float }]);
    expect(nights[0].best.pay).toBeGreaterThanOrEqual(nights[0].yours.pay);
  });

  test("the crowd is the sum of their nights", async () => {
    const worked = runs.map(({ view }) => view.nights[0]);
    const [night] = (await players[0].get(CROWD)).nights;
    const tied = worked.flatMap(({ rig }) => rig.corners.map(({ anchor }) => anchor));
    expect(night).toMatchObject({ night: 1, players: 3, won: worked.filter(({ won }) => won).length });
    expect(night.anchors).toEqual(
      Object.fromEntries(tied.map((id) => [id, tied.filter((other) => other === id).length])),
    );
    expect(sum(Object.values(night.extras))).toBe(sumBy(worked, ({ story }) => story.extras.length));
    expect(night.commonest).toMatchObject({ players: 2, tension: worked[0].rig.tension });
    expect(night.commonest.ties).toEqual(
      expect.arrayContaining(worked[0].rig.corners.map(({ anchor, high }) => ({ anchor, high }))),
    );
    expect(night.squalls).toEqual(
      [0, 1, 2, 3].map((stays) => worked.filter(({ story }) => story.stays.length === stays).length),
    );
    for (const [bins, line] of [
      [night.pay, "pay"],
      [night.cost, "spent"],
    ]) {
      const within = ({ from, to }) =>
        worked.filter(({ invoice }) => invoice[line] >= from && invoice[line] <= to);
      expect(bins.map(({ count }) => count)).toEqual(bins.map((bin) => within(bin).length));
      expect(sumBy(bins, ({ count }) => count)).toBe(3);
    }
  });

  test("its crowd, par, replays and practice wait for the Callout, and the week's wait for the week", async () => {
    const { replayId } = await players[0].get(`/runs/${runs[0].runId}/result`);
    const paths = [
      CROWD,
      `/days/${TODAY}/par?mode=callout`,
      `/replays/${replayId}`,
      `/replays/${replayId}/nights/1`,
    ];
    const outcomes = async (player) => [
      ...(await Promise.all(paths.map(async (path) => outcome(await player.send("GET", path))))),
      outcome(await player.send("POST", "/runs", PRACTICE)),
    ];
    const weekOnly = await TestPlayer.create();
    await weekOnly.finish();
    await weekOnly.act(await weekOnly.start(CALLOUT));
    expect(await outcomes(weekOnly)).toEqual(Array(5).fill("403 finish-the-daily-first"));
    expect((await request("GET", CROWD)).body.error).toMatchObject({ date: TODAY, mode: "callout" });
    expect(await outcomes(players[1])).toEqual(Array(5).fill("200"));

    expect(outcome(await players[1].send("GET", `/days/${TODAY}/crowd`))).toBe("403 finish-the-daily-first");
    expect(outcome(await players[1].send("POST", "/runs", { mode: "practice", date: TODAY }))).toBe(
      "403 finish-the-daily-first",
    );
    const { nights } = await weekOnly.get(`/days/${TODAY}/crowd`);
    expect(nights.map(({ night, players: count }) => [night, count])).toEqual(
      (await weekOnly.start()).view.nights.map(({ night }) => [night, 1]),
    );
  });

  test("a crew ranks it apart from the week", async () => {
    const { crewId } = await players[0].post("/crews", { name: "Quick", nickname: "Skip" });
    expect((await players[0].get(`/crews/${crewId}?mode=callout`)).today.byScore).toMatchObject([
      { value: runs[0].score },
    ]);
    expect((await players[0].get(`/crews/${crewId}`)).today.byScore).toEqual([]);
  });

  test("after the close it is practice, which says where it would have ranked and joins no crowd", async () => {
    setClock(AFTER_THE_CLOSE);
    const late = await TestPlayer.create();
    expect(outcome(await late.send("POST", "/runs", CALLOUT))).toBe("409 day-closed");
    const { runId, score } = await late.finish(PRACTICE);
    expect(await late.get(`/runs/${runId}/result`)).toMatchObject({
      ranked: false,
      standing: null,
      wouldStand: { players: 3, rank: 1 + runs.filter((run) => run.score > score).length },
    });
    expect((await publicGet(CROWD)).nights[0].players).toBe(3);
  });

  test("its replay file verifies under the date's one commitment, and not as a daily", async () => {
    setClock(AFTER_THE_CLOSE);
    const { replayId } = await players[2].get(`/runs/${runs[2].runId}/result`);
    const file = await publicGet(`/replays/${replayId}/file`);
    expect(file).toMatchObject({ mode: "callout", commitment: sha256Hex(TODAYS_SEED), score: runs[2].score });
    expect(verifyReplay(content, file).ok).toBe(true);
    expect(verifyReplay(content, { ...file, mode: "daily" }).error.code).toBe("not-a-daily");
  });

  test("those who delete themselves leave the crowd, whose commonest rig moves on", async () => {
    for (const player of players.slice(0, 2)) {
      await player.send("DELETE", "/me");
      await player.deliver();
    }
    const { rig } = runs[2].view.nights[0];
    const [night] = (await players[2].get(CROWD)).nights;
    expect(night).toMatchObject({ players: 1, commonest: { players: 1, tension: rig.tension } });
    expect(night.anchors).toEqual(Object.fromEntries(rig.corners.map(({ anchor }) => [anchor, 1])));
    expect(night.commonest.ties.map(({ anchor }) => anchor)).toEqual(Object.keys(night.anchors).sort());
    expect((await publicGet(BOARD)).players).toBe(1);
  });
});

test.each([
  ["/runs", { mode: "daily", date: TODAY, ruleset: "callout" }],
  ["/runs", { ...PRACTICE, night: 1 }],
  ["/runs", { mode: "callout" }],
  [`/days/${TODAY}/board?mode=practice`],
  [`/days/${TODAY}/par?ruleset=callout`],
  ["/reminder.ics?hour=24"],
])("%s %j is refused as invalid", async (path, body) => {
  const player = await TestPlayer.create();
  expect(outcome(await player.send(body ? "POST" : "GET", path, body))).toBe("400 invalid-request");
});
