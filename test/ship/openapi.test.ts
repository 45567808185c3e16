import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { SUMMARY_ROWS } from "../../shared/telemetry/schema/summaries.ts";
import { type Game, startTestGame, TEST_DATE } from "../support/game.ts";
import { makeContract } from "./contract.ts";
import { send } from "./http.ts";

const CLOSED_DATE = "2026-12-01";

let game: Game;
let contract: ReturnType<typeof makeContract>;

beforeAll(async () => {
  game = await startTestGame({ adminToken: "admin" });
  contract = makeContract((await send(game.origin, "GET", "/api/v1/openapi.json")).json);
});
afterAll(() => game.stop());

/** Makes calls as one player, and holds every reply against the document. */
function caller(token) {
  return async (method, path, body, status = 200) => {
    const reply = await send(game.origin, method, `/api/v1${path}`, { token, body });
    expect(contract.faultIn(method, `/api/v1${path}`, reply)).toBeNull();
    expect(reply.status, reply.text.slice(0, 200)).toBe(status);
    return reply.json;
  };
}

const anyone = caller();
const newPlayer = async () => caller((await anyone("POST", "/players", {})).token);

const phasesMet = new Set();

async function play(call, request, isOver = (run) => run.finished) {
  const bot = makeBot(content, "weak", "contract");
  let run = await call("POST", "/runs", request);
  while (!isOver(run)) {
    const action = bot(run.view);
    phasesMet.add(run.view.night?.phase);
    run = await call("POST", `/runs/${run.runId}/actions`, { revision: run.revision, action });
  }
  return call("GET", `/runs/${run.runId}`);
}

async function playAndLookBack(call, request) {
  const { runId } = await play(call, request);
  const { replayId } = await call("GET", `/runs/${runId}/result`);
  await call("GET", `/runs/${runId}/review`);
  await call("GET", `/replays/${replayId}`);
  await call("GET", `/replays/${replayId}/steps?limit=5`);
  return replayId;
}

async function useCrews(skipper, mate) {
  const { crewId, invite } = await skipper("POST", "/crews", { name: "The Shackles", nickname: "Skip" });
  await anyone("POST", "/crews/preview", { invite });
  await mate("POST", "/crews/join", { invite, nickname: "Mate" });
  await mate("PATCH", `/crews/${crewId}/members/me`, { nickname: "First mate" });
  await expect.poll(async () => (await mate("GET", `/crews/${crewId}`)).today.byScore).toHaveLength(1);
  await mate("GET", "/me/crews");
  await mate("DELETE", `/crews/${crewId}/members/me`);
  return crewId;
}

async function useControls(admin, crewId) {
  const reason = "For the contract";
  const { days } = await admin("GET", "/control/days");
  await admin("POST", `/control/days/${days.at(-1).date}/redeal`, { reason });
  await admin("POST", `/control/days/${TEST_DATE}/preview`, {});
  const [{ replayId }] = (await admin("GET", `/control/days/${TEST_DATE}/entries`)).entries;
  for (const page of ["", "/steps?limit=2"]) await admin("GET", `/control/replays/${replayId}${page}`);
  const [{ memberId }] = (await admin("GET", `/control/crews/${crewId}`)).members;
  const rulings = [
    `/replays/${replayId}/strike`,
    `/days/${TEST_DATE}/void`,
    `/crews/${crewId}/hide`,
    `/crews/${crewId}/members/${memberId}/hide`,
  ];
  for (const path of rulings) {
    await admin("POST", `/control${path}`, { reason });
    for (const page of ["", "/board"]) await anyone("GET", `/days/${TEST_DATE}${page}`);
    await admin("POST", `/control${path}`, { reason, undo: true });
  }
  await admin("POST", "/control/rewind", { kind: "crew", id: crewId, bookmark: "0-0", reason }, 409);
  await admin("GET", "/control/log");
}

async function useDares(darer, friend) {
  const callout = { mode: "callout", date: TEST_DATE };
  const { dareId } = await darer("POST", "/dares", { runId: (await play(darer, callout)).runId });
  await anyone("GET", `/dares/${dareId}`);
  await play(friend, callout);
  const { sides } = await friend("POST", `/dares/${dareId}/answers`);
  await friend("GET", `/replays/${sides[0].replayId}/nights/1`);
  await friend("GET", "/me/dares");
}

async function useAccount(call, otherDevice) {
  const pages = [
    "",
    "/statistics",
    "/archive?month=2026-12",
    "/results",
    "/collection",
    "/ledger",
    "/playable",
    "/careers",
    "/export",
  ];
  for (const page of pages) await call("GET", `/me${page}`);
  await call("GET", "/session");
  await call("PATCH", "/me", { telemetry: true });
  const events = [{ step: "opened" }, { sent: "dare" }, { error: "Oops", at: "rig.js:1:2" }];
  await call("POST", "/me/events", { page: "dare", device: "phone", events });
  await call("POST", "/me/handle");
  const { code } = await call("POST", "/me/recovery-code");
  await otherDevice("POST", "/recoveries/preview", { code });
  await otherDevice("POST", "/recoveries", { code, confirm: true });
  await otherDevice("DELETE", "/me");
}

async function useTelemetry(operator) {
  const finished = async () => (await operator("GET", "/telemetry/runs")).rows.filter((row) => row.finished);
  await expect.poll(finished).toHaveLength(5);
  for (const format of ["csv", "ndjson"]) await operator("GET", `/telemetry/runs?format=${format}`);
  for (const name of Object.keys(SUMMARY_ROWS)) await operator("GET", `/telemetry/summary/${name}`);
  const others = [
    "browser/funnel",
    "browser/shares",
    "browser/errors",
    "dates",
    `dates/${TEST_DATE}/daily`,
    "metrics",
    "vitals",
  ];
  for (const path of others) await operator("GET", `/telemetry/${path}`);
}

test("every route in the document is called, and every reply is as the document says", async () => {
  const [player, mate] = [await newPlayer(), await newPlayer()];
  await anyone(
    "GET",
    `/replays/${await playAndLookBack(player, { mode: "daily", date: TEST_DATE })}/file`,
    undefined,
    403,
  );
  await player(
    "GET",
    `/replays/${await playAndLookBack(player, { mode: "practice", date: CLOSED_DATE, night: 2, ruleset: "classic" })}/file`,
  );
  await play(player, { mode: "career" }, ({ view }) => view.weekNumber > 2);
  await useDares(player, mate);
  await useControls(caller("admin"), await useCrews(player, mate));
  for (const path of [
    "/health",
    "/health/deep",
    "/openapi.json",
    "/session",
    "/reminder.ics",
    `/days/${CLOSED_DATE}`,
  ])
    await anyone("GET", path);
  for (const page of ["", "/board", "/par", "/crowd"]) await player("GET", `/days/${TEST_DATE}${page}`);
  await anyone("GET", "/me", undefined, 401);
  await mate("GET", "/me/export");
  await useAccount(player, mate);
  await useTelemetry(caller(game.telemetryToken));
  // Only Cloudflare keeps the history that a rewind needs. A prediction takes ten seconds, so the Worker's tests check a small one.
  expect([...contract.unexercised].sort()).toEqual([
    "GET /api/v1/telemetry/dates/{date}/{mode}/predicted",
    "POST /api/v1/control/rewind",
  ]);
  expect(phasesMet).toContain("knock-off");
});

test("the built Worker holds the document ready written", async () => {
  const { info } = await anyone("GET", "/openapi.json");
  const built = readFileSync(new URL("../../dist/worker/index.js", import.meta.url), "utf8");
  expect(built.replaceAll("\\", "").includes(`"info":${JSON.stringify(info)}`)).toBe(true);
});

test("a wrong type, a missing field, an unlisted field and an unlisted route would each be caught", () => {
  const health = (json) =>
    contract.faultIn("GET", "/api/v1/health", { status: 200, type: "application/json", json });
  expect(health({ ok: true, now: 1 })).toBeNull();
  expect(health({ ok: true, now: "soon" })).toContain("must be integer");
  expect(health({ ok: true })).toContain("required");
  expect(health({ ok: true, now: 1, seed: "" })).toContain("additional");
  expect(contract.faultIn("PUT", "/api/v1/health", {})).toContain("not in the document");
});

test.each([
  ["the example bot", "../../examples/bot.js"],
  ["release 1.0.0's example bot", "../fixtures/clients/1.0.0-bot.js"],
])("%s plays the Standard daily, and its score reaches the bots' board", async (_, path) => {
  const example = fileURLToPath(new URL(path, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [example, game.origin]);
  const [, name, score] = new RegExp(`^(.+) scored \\$(\\d+) on ${TEST_DATE}`, "m").exec(stdout);
  expect((await anyone("GET", `/days/${TEST_DATE}`)).ruleset.id).toBe("standard");
  const top = async () => (await anyone("GET", `/days/${TEST_DATE}/board?bots=true`)).top;
  await expect.poll(top).toContainEqual(expect.objectContaining({ name, score: Number(score) }));
});
