import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { range } from "../../shared/core/lists.ts";
import { stream } from "../../shared/core/random.ts";
import { unwrap } from "../../shared/core/result.ts";
import { type Game, startTestGame, TEST_DATE } from "../support/game.ts";
import { operationsIn, send } from "./http.ts";
import { makeInputs } from "./inputs.ts";

// FUZZ_SEED and FUZZ_SCALE make a different or a longer search.
const SEED = process.env.FUZZ_SEED ?? "fuzz";
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const ADMIN_TOKEN = "the-admin-token";
const DAILY = { mode: "daily", date: TEST_DATE };
/** Any seed that the server draws, and the fields of a plan and a profile that must stay in their objects. */
const SECRET =
  /\b[0-9a-f]{32}\b|"(secret|ratingsKn|leans|gustSeed|laterSquallsMs|towardDeg|gloveboxAfter|plan|tokenHashes|recoveryHashes|pseudonym)":/;

let game: Game;
let output = "";
let document: object;
const tokens = [];

beforeAll(async () => {
  game = await startTestGame({
    adminToken: ADMIN_TOKEN,
    onOutput: (text) => {
      output += text;
    },
  });
  document = await new Client(game.origin).get("/openapi.json");
  tokens.push(game.telemetryToken, ADMIN_TOKEN);
});
afterAll(() => game.stop());

async function newPlayer() {
  const player = await game.newPlayer();
  tokens.push(player.token);
  return player;
}

/** Sends a request, and checks what must be so of every reply. */
async function attempt(method, path, options) {
  const reply = await send(game.origin, method, path, options);
  const asked = `${method} ${path} ${JSON.stringify(options.body)} gave ${reply.text.slice(0, 300)}`;
  expect(reply.status, asked).toBeLessThan(500);
  if (reply.status !== 200) {
    const error = { code: expect.stringMatching(/^[a-z]+(-[a-z]+)*$/), message: expect.any(String) };
    if (reply.json?.error?.code === "invalid-request") error.advice = expect.stringMatching(/^[A-Z].*\.$/s);
    if (reply.json?.error?.code === "finish-the-daily-first")
      Object.assign(error, { date: expect.any(String), mode: expect.any(String) });
    expect(reply.json, asked).toEqual({ error });
  }
  const mayShowSeed = reply.json?.open === false || reply.json?.openapi !== undefined;
  if (!mayShowSeed) expect(SECRET.exec(reply.text)?.[0], asked).toBeUndefined();
  expect(
    tokens.filter((token) => reply.text.includes(token)),
    asked,
  ).toEqual([]);
  return reply;
}

/** Sends an action, and gives the run as it then stands. */
async function tryAction(player, run, action, outcomes) {
  const { runId, revision } = run;
  const options = { token: player.token, body: { revision, action } };
  const { status, json } = await attempt("POST", `/api/v1/runs/${runId}/actions`, options);
  outcomes.add(status);
  if (status === 200) return json;
  expect(await player.get(`/runs/${runId}`)).toEqual({ ...run, events: undefined });
  return run;
}

test.each([
  [DAILY, ({ finished }) => finished],
  [{ ...DAILY, ruleset: "classic" }, ({ view }) => view.nights.length > 1],
  [{ mode: "career" }, ({ view }) => view.weekNumber > 2 * SCALE],
])(
  "made-up actions of every type break nothing, and change nothing when refused: %j",
  async (request, isOver) => {
    const random = stream(SEED, request.mode);
    const inputs = makeInputs(document, random);
    const types = document.components.schemas.Action.oneOf;
    const bot = makeBot(content, "weak", SEED);
    const player = await newPlayer();
    const outcomes = new Set();
    let run = await player.start(request);
    let made = 0;
    const makers = [
      () => inputs.make(types[made++ % types.length], 0.03),
      () => inputs.make(types[made++ % types.length], 0),
      () => inputs.mutate(random.pick(run.moves)),
      () => inputs.mutate(bot(run.view)),
      () => bot(run.view),
    ];
    for (let turn = 0; !isOver(run) || made < types.length; turn++) {
      if (turn % makers.length === 0) inputs.learn([run.view, run.moves]);
      run = await tryAction(player, run, makers[run.finished ? 0 : turn % makers.length](), outcomes);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining([200, 400, 422]));
  },
);

/** A player with something behind every route, whose ids the inputs learn. */
async function furnishedPlayer(inputs) {
  const player = await newPlayer();
  const { runId } = await player.play(await player.start(DAILY));
  const career = await player.start({ mode: "career" });
  const crew = unwrap(await player.call("POST", "/crews", { name: "Crew", nickname: "Skip" }));
  const { replayId } = await player.get(`/runs/${runId}/result`);
  const { code } = unwrap(await player.call("POST", "/me/recovery-code"));
  inputs.learn({ ...crew, id: [runId, career.runId, crew.crewId, replayId], code, month: "2026-12" });
  return player;
}

function requestFor({ path, parameters = [], requestBody }, inputs, random) {
  const text = ({ schema, name }) => {
    const value = inputs.make(schema, 0.15, name);
    return (typeof value === "string" ? value : JSON.stringify(value)).toWellFormed();
  };
  const named = (name) => parameters.find((parameter) => parameter.name === name);
  const filled = path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(text(named(name))));
  const given = parameters.filter((one) => one.in === "query" && random.chance(one.required ? 0.9 : 0.3));
  const query = new URLSearchParams(given.map((parameter) => [parameter.name, text(parameter)]));
  const body =
    requestBody && JSON.stringify(inputs.make(requestBody.content["application/json"].schema, 0.15));
  return { path: `${filled}?${query}`, body: random.chance(0.1) ? body?.slice(0, -1) : body };
}

/** The first would end the player. The second takes ten seconds a date, and shares its parameters with its parent. */
const NEVER_LET_IN = ["DELETE /api/v1/me", "GET /api/v1/telemetry/dates/{date}/{mode}/predicted"];

test("made-up requests to every route break nothing, and change nothing when refused", async () => {
  const random = stream(SEED, "routes");
  const inputs = makeInputs(document, random);
  const player = await furnishedPlayer(inputs);
  const held = async () => ({ ...(await player.get("/me/export")), exportedAt: 0 });
  const outcomes = new Set();
  let before = await held();
  for (const operation of operationsIn(document)) {
    const { method, name, parameters, requestBody } = operation;
    const rightful =
      { telemetry: game.telemetryToken, control: ADMIN_TOKEN }[name.split("/")[3]] ?? player.token;
    for (const _ of range((parameters || requestBody ? 14 : 3) * SCALE)) {
      const { path, body } = requestFor(operation, inputs, random);
      const isStranger = NEVER_LET_IN.includes(name) || random.chance(0.1);
      const token = isStranger ? random.pick([null, "x", `${player.token.slice(0, -8)}00000000`]) : rightful;
      const { status } = await attempt(method, path, { token, body });
      outcomes.add(status);
      if (method === "GET") continue;
      const after = await held();
      if (status !== 200) expect(after, `${method} ${path} ${body}`).toEqual(before);
      before = after;
    }
    expect(await held(), name).toEqual(before);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining([200, 400, 401, 403, 404]));
});

test("a seed would have been noticed: a closed day's reply has one", async () => {
  expect((await send(game.origin, "GET", "/api/v1/days/2026-12-01")).text).toMatch(SECRET);
});

test("the server printed no token and no fault, and no route takes a token in its address", async () => {
  const { token } = await newPlayer();
  expect((await send(game.origin, "GET", `/api/v1/me?token=${token}&access_token=${token}`)).status).toBe(
    401,
  );
  expect((await send(game.origin, "GET", "/api/v1/me", { token })).status).toBe(200);
  const inAddresses = operationsIn(document).flatMap(({ parameters = [] }) =>
    parameters.map(({ name }) => name),
  );
  expect(inAddresses).toContain("cursor");
  expect(inAddresses.filter((name) => /token|code|invite|secret/i.test(name))).toEqual([]);
  expect(tokens.filter((one) => output.includes(one))).toEqual([]);
  expect(output).not.toContain('"level":"error"');
});
