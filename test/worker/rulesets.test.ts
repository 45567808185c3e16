import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { stream } from "../../shared/core/random.ts";
import { verifyReplay } from "../../shared/game/replay/verify.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { freezeWeek, LIVE } from "../../worker/frozen-week.ts";
import {
  AFTER_THE_CLOSE,
  botChoice,
  DAILY,
  outcome,
  publicGet,
  setClock,
  sqlIn,
  TestPlayer,
  TODAY,
  useServer,
} from "./support.ts";

useServer();

const CLASSIC = { ...DAILY, ruleset: "classic" };
const rulesetOf = ({ view }) => view.ruleset.id;

test.each([DAILY, { mode: "practice", date: "2026-01-01" }, { mode: "practice", seed: "shackle" }])(
  "%j is Standard unless Classic is asked for, and each is a run of its own",
  async (body) => {
    const player = await TestPlayer.create();
    const classic = await player.start({ ...body, ruleset: "classic" });
    const usual = await player.start(body);
    expect([classic, usual].map(rulesetOf)).toEqual(["classic", "standard"]);
    expect([classic.view.strip, usual.view.strip.length]).toEqual([undefined, usual.view.nightCount]);
    expect((await player.start({ ...body, ruleset: "standard" })).runId).toBe(usual.runId);
    expect((await player.start({ ...body, ruleset: "classic" })).runId).toBe(classic.runId);
  },
);

test("a date gives the ruleset and title of its own week, even if Classic was asked for first", async () => {
  // A date that no other file uses, as Days outlive the file that made them.
  const date = "2027-05-11";
  setClock(`${date}T09:00:00Z`);
  const player = await TestPlayer.create();
  await player.start({ ...CLASSIC, date });
  const { view } = await player.start({ ...DAILY, date });
  expect(view.title).toMatch(/\w/);
  expect(await publicGet(`/days/${date}`)).toMatchObject({
    ruleset: { id: "standard" },
    title: view.title,
    catch: view.catch,
  });
});

describe("a Classic daily on a Standard date", () => {
  test("is unranked, opens none of the date's spoilers, and leaves its ranked attempt", async () => {
    const player = await TestPlayer.create();
    const { players } = await publicGet(`/days/${TODAY}/board`);
    const { runId } = await player.finish(CLASSIC);
    expect(await player.get(`/runs/${runId}/result`)).toMatchObject({ ranked: false, aside: true });
    expect((await publicGet(`/days/${TODAY}/board`)).players).toBe(players);
    const spoilers = () =>
      Promise.all([
        player.send("GET", `/days/${TODAY}/par`),
        player.send("POST", "/runs", { mode: "practice", date: TODAY }),
      ]);
    expect((await spoilers()).map(outcome)).toEqual(Array(2).fill("403 finish-the-daily-first"));

    const ranked = await player.finish(DAILY);
    expect((await player.get(`/runs/${ranked.runId}/result`)).ranked).toBe(true);
    expect((await spoilers()).map(outcome)).toEqual(["200", "200"]);
  });

  test("has a par, a review and a replay file of its own", async () => {
    const player = await TestPlayer.create();
    const { runId, score } = await player.finish(CLASSIC);
    const review = await player.get(`/runs/${runId}/review`);
    expect([review.title, review.nights[0].story]).toEqual([undefined, undefined]);
    setClock(AFTER_THE_CLOSE);
    expect((await publicGet(`/days/${TODAY}/par?ruleset=classic`)).par).toBe(review.par);
    expect((await publicGet(`/days/${TODAY}/par`)).par).not.toBe(review.par);
    const { replayId } = await player.get(`/runs/${runId}/result`);
    const file = await publicGet(`/replays/${replayId}/file`);
    expect([file.rulesVersion, file.score, verifyReplay(content, file).ok]).toEqual([1, score, true]);
  });
});

test("a date that was frozen as Classic stays so, and there it is Standard that is unranked", async () => {
  const date = "2027-05-21";
  setClock(`${date}T09:00:00Z`);
  const plan = planWeek(content, { seed: "frozen", date, ruleset: "classic" });
  // As release 1.0.0 left a Day: with no word of its ruleset.
  const rows = [
    ["seed", "frozen"],
    ["catch", JSON.stringify(plan.catch)],
    ["week", freezeWeek({ edition: LIVE.classic, plan })],
  ];
  await sqlIn(env.DAY.getByName(date), "INSERT INTO fixed VALUES (?, ?), (?, ?), (?, ?)", ...rows.flat());

  const player = await TestPlayer.create();
  const standard = await player.finish({ ...DAILY, date, ruleset: "standard" });
  const own = await player.finish({ ...DAILY, date });
  expect([standard, own].map(rulesetOf)).toEqual(["standard", "classic"]);
  const results = await Promise.all([standard, own].map(({ runId }) => player.get(`/runs/${runId}/result`)));
  expect(results.map(({ ranked }) => ranked)).toEqual([false, true]);
  const day = await publicGet(`/days/${date}`);
  expect(day).toMatchObject({ ruleset: { id: "classic" }, catch: plan.catch });
  expect(day).not.toHaveProperty("title");
});

test("a client that picks any move listed meets only release 1.0.0's phases, as the ladder must be asked for", async () => {
  const phasesMet = async (more) => {
    const player = await TestPlayer.create();
    const random = stream("1.0.0");
    const bot = botChoice("median");
    await player.finish(DAILY, (run) => {
      // A sound rig, so that there is overtime to be had.
      if (run.view.night?.phase === "rig") return bot(run);
      const move = run.view.market ? run.moves[0] : random.pick(run.moves);
      return move.type === "lull" ? { ...run.moves[0], ...more(move) } : move;
    });
    return new Set(player.heard.flatMap((text) => JSON.parse(text).view?.night?.phase ?? []));
  };
  expect(await phasesMet((move) => move)).toEqual(new Set(["rig", "lull", "invoice"]));
  expect(await phasesMet(() => ({ ladder: true }))).toContain("knock-off");
});
