import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, it, vi } from "vitest";
import { PredictedRow } from "../../../shared/telemetry/schema/operator.ts";
import { ALPHABET } from "../../../worker/codes.ts";
import { archiveReplays } from "../../../worker/storage/replay-index.ts";
import { predictionOf } from "../../../worker/telemetry/dates/predictions.ts";
import { hourlyUpkeep } from "../../../worker/upkeep.ts";
import { CALLOUT, outcome, sqlIn, TestPlayer, TODAY, without } from "../support.ts";
import { ask, page, useTelemetry, withD1Full } from "./logs.ts";

useTelemetry();
afterEach(() => vi.restoreAllMocks());

/** Each sample by its name and labels, less the prefix. */
async function scrape() {
  const lines = (await (await ask("/metrics")).text()).trimEnd().split("\n");
  const samples = lines
    .filter((line) => !line.startsWith("#"))
    .map((line) => /^second_wind_(\S+) (\d+)$/.exec(line));
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

it("the metrics need the token, and count actions by outcome", async () => {
  expect((await ask("/metrics", { headers: {} })).status).toBe(401);
  expect((await ask("/metrics")).headers.get("Content-Type")).toContain("text/plain; version=0.0.4");
  const player = await TestPlayer.create();
  const run = await player.start(CALLOUT);
  const before = await scrape();
  await player.act(run);
  await player.attempt({ ...run, revision: 9 }, run.moves[0]);
  const after = await scrape();
  const rise = (name) =>
    after[`actions_total{outcome="${name}"}`] - before[`actions_total{outcome="${name}"}`];
  expect(["applied", "refused", "failed"].map(rise)).toEqual([1, 1, 0]);
  expect(after.d1_size_bytes).toBeGreaterThan(0);
  expect(after.d1_limit_bytes).toBe(10e9);
  await player.deliver();
});

it("the metrics show a log that D1 refuses, until it arrives or its player opts out", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const [ann, bob] = [await TestPlayer.create(), await TestPlayer.create()];
  const before = await scrape();
  expect(before).toMatchObject({ players_waiting: 0, oldest_undelivered_log_seconds: 0 });
  await withD1Full(async () => {
    for (const player of [ann, bob]) await player.finish(CALLOUT);
    await sqlIn(env.MONITOR.getByName("monitor"), "UPDATE waiting SET since = since - 600000");
    const during = await scrape();
    expect(during).toMatchObject({ players_waiting: 2, 'up{part="d1"}': 1 });
    expect(during.oldest_undelivered_log_seconds).toBeGreaterThanOrEqual(600);
    expect(during.faults_total).toBeGreaterThan(before.faults_total);
    expect((await page("/vitals")).counts.recent_faults).toContain("delivery-failed");
    await bob.send("PATCH", "/me", { telemetry: false });
    await vi.waitFor(async () => expect((await scrape()).players_waiting).toBe(1));
  });
  for (const player of [ann, bob]) await player.deliver();
  expect(await scrape()).toMatchObject({ players_waiting: 0, oldest_undelivered_log_seconds: 0 });
});

it("a part that does not answer is said to be down, and its figure is left out", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const metrics = await without((query) => env.DB.exec(query), ["log_days"], scrape);
  expect(metrics).toMatchObject({ 'up{part="d1"}': 0, 'up{part="monitor"}': 1 });
  expect(metrics).not.toHaveProperty("d1_size_bytes");
});

it("the counts outlive the Monitor's memory", async () => {
  const before = await scrape();
  await runInDurableObject(env.MONITOR.getByName("monitor"), (monitor) => {
    monitor.totals = undefined;
  });
  expect(before.faults_total).toBeGreaterThan(0);
  expect(await scrape()).toEqual(before);
});

it("the hourly job deals tomorrow, though its other parts fail", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const dealt = (is) => ({ 'tomorrow_dealt{mode="callout"}': is, 'tomorrow_dealt{mode="daily"}': is });
  expect(await scrape()).toMatchObject(dealt(0));
  const upkeep = () => hourlyUpkeep({ ...env, TELEMETRY_MOST_MB: "lots" });
  await expect(without((query) => env.DB.exec(query), ["predictions"], upkeep)).rejects.toThrow(
    "TELEMETRY_MOST_MB",
  );
  // The pruning, and each mode's prediction.
  expect(await scrape()).toMatchObject({ ...dealt(1), 'faults_by_event_total{event="upkeep-failed"}': 3 });
});

it("the bots' prediction is kept, and listed beside its date", async () => {
  await (await TestPlayer.create()).finish(CALLOUT);
  const listed = async () => (await page("/dates?mode=callout")).rows;
  expect(await listed()).toMatchObject([{ date: TODAY, predicted: null }]);
  await predictionOf(env, TODAY, "callout", 3);
  const { rows } = await page(`/dates/${TODAY}/callout/predicted`);
  for (const row of rows) expect(PredictedRow.parse(row)).toEqual(row);
  const [{ predicted }] = await listed();
  expect(predicted).toBeGreaterThan(0);
  expect(rows.filter(({ by }) => by === "night")).toMatchObject([
    { profile: "weak", id: "1", n: 3 },
    { profile: "median", id: "1", n: 3, share: predicted },
  ]);
  const sitesIn = (each) => new Set(each.flatMap(({ by, id }) => (by === "site" ? id : [])));
  expect(sitesIn(rows)).toEqual(sitesIn((await page(`/dates/${TODAY}/callout`)).rows));
  expect(sitesIn(rows).size).toBe(1);
});

it("a replay leaves D1 at its archive's second turn, and its link opens until its player is deleted", async () => {
  const [player, viewer] = [await TestPlayer.create(), await TestPlayer.create()];
  const { runId } = await player.finish(CALLOUT);
  await viewer.finish(CALLOUT);
  const { replayId } = await player.get(`/runs/${runId}/result`);
  const open = async () => outcome(await viewer.send("GET", `/replays/${replayId}`));
  const isInD1AfterATurn = async () => {
    await archiveReplays(env, (64 + ALPHABET.indexOf(replayId[0])) * 3_600_000);
    return env.DB.prepare("SELECT count(*) AS n FROM replays WHERE id = ?").bind(replayId).first("n");
  };
  expect([await isInD1AfterATurn(), await isInD1AfterATurn()]).toEqual([1, 0]);
  expect(await open()).toBe("200");
  const archive = env.REPLAY_ARCHIVE.getByName(replayId[0]);
  expect(await archive.ownerOf(replayId)).toBe(player.id);
  await player.send("DELETE", "/me");
  await vi.waitFor(async () => expect(await archive.ownerOf(replayId)).toBeNull(), { timeout: 60_000 });
  expect(await open()).toBe("404 replay-not-found");
});
