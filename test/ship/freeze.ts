// Writes one release's fixtures, for scripts/freeze-fixtures.js. releases.test.ts reads them.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startGame } from "second-wind/testing";
import { waitUntil } from "../../cli/bench/scratch-server.ts";
import { Client } from "../../cli/client.ts";
import { content } from "../../content/index.ts";
import { playUntil } from "../../shared/bots/play.ts";
import { unwrap } from "../../shared/core/result.ts";
import { weekContent } from "../../shared/game/content.ts";
import { RulesetId } from "../../shared/game/week/schema.ts";
import * as sim from "../../shared/index.ts";
import { recordCorpus } from "../corpus/record.ts";
import { dailySeed } from "../support/game.ts";
import { belongingsIn, packDataFolder, writeFrozen } from "./frozen-files.ts";
import { operationsIn } from "./http.ts";

const [CLOSED_DATE, OPEN_DATE] = ["2026-12-24", "2026-12-25"];
const NOW = `${OPEN_DATE}T15:00:00Z`;
const CAREER_WEEK = 4;

const newBot = () => sim.makeBot(content, "strong", "fixtures");
/** Thursday's lull comes after a daily's sale, and has a storm half run. */
const isMidWeek = (week) => week?.day === 3 && week.night?.phase === "lull";
const isMidCareer = ({ weekNumber, week }) => weekNumber >= CAREER_WEEK && isMidWeek(week);

function freezeSaves(folder) {
  const plan = sim.planWeek(content, { seed: "fixtures", date: OPEN_DATE });
  const turns = [];
  const onTurn = (turn) => turns.push(turn);
  const end = sim.playWeek(content, sim.startWeek(content, plan, { mode: "daily" }), "strong", "fixtures", {
    onTurn,
  });
  const rest = turns.slice(turns.findIndex(({ before }) => isMidWeek(before)));
  const [{ before, seen }] = rest;
  if (!isMidWeek(before)) throw new Error("The bot did not get to Thursday's lull");
  const ending = { actions: rest.map(({ action }) => action), score: sim.scoreOf(content, end) };
  writeFrozen(join(folder, "daily"), {
    ...sim.makeSave(before),
    content: weekContent(content),
    view: seen,
    ...ending,
  });

  const career = playUntil(content, sim.startCareer(content, "fixtures"), newBot(), isMidCareer);
  writeFrozen(join(folder, "career"), {
    ...sim.makeSave(career),
    belongings: belongingsIn(sim.view(content, career)),
  });
}

async function play(player, request, isThere = () => false) {
  const bot = newBot();
  return player.play(await player.start(request), ({ view }) => (isThere(view) ? undefined : bot(view)));
}

async function inGame(dataDir, now, work) {
  const game = await startGame({ dataDir, now, dailySeed: dailySeed() });
  return work(game).finally(game.stop);
}

async function playFirstDay({ newPlayer }) {
  const player = await newPlayer();
  const { crewId } = unwrap(
    await player.call("POST", "/crews", { name: "The Shackles", nickname: "Zoë 🌂" }),
  );
  const daily = await play(player, { mode: "daily", date: CLOSED_DATE });
  const callout = await play(player, { mode: "callout", date: CLOSED_DATE });
  const practice = await play(player, { mode: "practice", seed: "frozen" });
  const { code } = unwrap(await player.call("POST", "/me/recovery-code"));
  const finished = { daily: daily.runId, callout: callout.runId, practice: practice.runId };
  return { token: player.token, code, crewId, finished };
}

/** Leaves a daily and a career in mid-week, and notes every reply that does not depend on the deployed content. */
async function playSecondDay({ origin, telemetryToken }, { token, code, crewId, finished }, folder) {
  const player = new Client(origin, token);
  const daily = await play(player, { mode: "daily", date: OPEN_DATE }, isMidWeek);
  const career = await play(player, { mode: "career" }, isMidCareer);
  if (daily.finished)
    throw new Error("The bot did not get to Thursday's lull. Try again, on another day's seed");
  const paths = ["/me", "/me/results", "/me/ledger", "/me/statistics", "/me/crews", `/runs/${daily.runId}`];
  const crewPath = `/crews/${crewId}?date=${CLOSED_DATE}`;
  paths.push(crewPath, `/days/${CLOSED_DATE}`, `/days/${CLOSED_DATE}/board`);
  for (const [mode, runId] of Object.entries(finished)) {
    const { replayId } = await player.get(`/runs/${runId}/result`);
    paths.push(
      `/runs/${runId}`,
      `/runs/${runId}/result`,
      `/replays/${replayId}`,
      `/replays/${replayId}/file`,
    );
    writeFileSync(join(folder, `${mode}.replay.json`), JSON.stringify(await player.get(paths.at(-1))));
  }

  const { weeks, finds } = await player.get("/me/export");
  const logs = async () =>
    (await new Client(origin, telemetryToken).get("/telemetry/runs")).rows.filter((log) => log.finished);
  await waitUntil("every week was logged", async () => (await logs()).length === weeks.length);
  await waitUntil(
    "the crew had the score",
    async () => (await player.get(crewPath)).today.byScore.length > 0,
  );
  const replies = {};
  for (const path of paths) replies[path] = await player.get(path);
  writeFrozen(join(folder, "server"), {
    now: NOW,
    token,
    code,
    replies,
    exported: { weeks, finds },
    logs: await logs(),
    dailyId: daily.runId,
    career: { runId: career.runId, revision: career.revision, view: belongingsIn(career.view) },
    routes: operationsIn(await player.get("/openapi.json")).map(({ name }) => name),
    exports: Object.keys(sim),
  });
}

export async function freezeRelease(folder) {
  mkdirSync(folder, { recursive: true });
  freezeSaves(folder);
  const dataDir = mkdtempSync(join(tmpdir(), "second-wind-"));
  try {
    const first = await inGame(dataDir, `${CLOSED_DATE}T09:00:00Z`, playFirstDay);
    await inGame(dataDir, NOW, (game) => playSecondDay(game, first, folder));
    packDataFolder(dataDir, join(folder, "data"));
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Keeps the release's content, and how it plays. Gives the hashes that its edition goes by. */
export function freezeCorpus(name) {
  writeFileSync(`shared/game/editions/${name}.json`, `${JSON.stringify(content)}\n`);
  writeFrozen(`test/fixtures/corpus/${name}`, recordCorpus(sim, content));
  // The server and replay files name the content as it stands under each ruleset, and a career's is Classic.
  const underEach = RulesetId.options.map((ruleset) => sim.contentUnder(content, ruleset));
  const hashes = [content, ...underEach].flatMap((edition) => [
    sim.hashContent(edition),
    sim.hashContent(weekContent(edition)),
    sim.hashPlay(edition),
  ]);
  return [...new Set(hashes)];
}
