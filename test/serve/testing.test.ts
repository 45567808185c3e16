import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { Client } from "second-wind/client";
import { type Game, startGame } from "second-wind/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

const CLASSIC = { mode: "practice", seed: "client", ruleset: "classic" };

let game: Game;
beforeAll(async () => {
  game = await startGame({ now: "2026-12-25T09:00:00Z" });
});
afterAll(() => game.stop());

/** A server of this test's own. */
async function serving(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

describe("a game for tests", () => {
  test("shares no player and no clock with another, and can be stopped twice", async () => {
    const other = await startGame({ now: "2027-03-01T09:00:00Z" });
    const stranger = new Client(other.origin, (await game.newPlayer()).token);
    await expect(stranger.get("/me")).rejects.toMatchObject({ code: "not-signed-in" });
    const dateIn = async ({ fetch }) =>
      new Date((await (await fetch("/api/v1/health")).json()).now).toISOString();
    expect([await dateIn(game), await dateIn(other)].map((iso) => iso.slice(0, 10))).toEqual([
      "2026-12-25",
      "2027-03-01",
    ]);
    await other.stop();
    await other.stop();
    await expect(stranger.get("/me")).rejects.toMatchObject({ code: "unreachable" });
  });

  test("reaches a lull, and a career's week, from which play goes on", async () => {
    const lull = await game.atTheLull();
    expect(lull.run.view.night.phase).toBe("lull");
    expect((await lull.player.act(lull.run, lull.run.moves[0])).revision).toBe(lull.run.revision + 1);
    const { run } = await game.careerInWeek(3);
    expect(run.view).toMatchObject({ weekNumber: 3, week: null });
  });

  test("keeps what is played in dataDir, and a copy of that changes nothing in it", async () => {
    const dataDir = scratchFolder();
    const kept = await startGame({ dataDir });
    const { token } = await kept.newPlayer().finally(kept.stop);
    const deleteInCopy = async () => {
      const copy = await startGame({ copyOf: dataDir });
      const player = new Client(copy.origin, token);
      try {
        return [(await player.call("GET", "/me")).ok, (await player.call("DELETE", "/me")).ok];
      } finally {
        await copy.stop();
      }
    };
    expect([await deleteInCopy(), await deleteInCopy()].flat()).toEqual([true, true, true, true]);
    await expect(startGame({ dataDir, copyOf: dataDir })).rejects.toThrow("not both");
  });

  test("names a time, a week or a folder that cannot be", async () => {
    await expect(game.setClock("tomorrow")).rejects.toThrow('"tomorrow" is not an ISO time');
    await expect(startGame({ now: "25/12/2026" })).rejects.toThrow("is not an ISO time");
    await expect(game.careerInWeek(0)).rejects.toThrow("no week 0");
    await expect(startGame({ copyOf: "docs" })).rejects.toThrow("docs is not a data folder");
  });

  test("has its clock's door outside the Worker that is deployed", () => {
    const worker = readFileSync("dist/worker/index.js", "utf8");
    expect(worker).toContain("CLOCK_OFFSET_MS");
    expect(worker).not.toContain("testing/clock");
  });
});

describe("the client", () => {
  test("refuses an action chosen for a run that has moved on, and when playing, chooses again", async () => {
    const player = await game.newPlayer();
    const stale = await player.start(CLASSIC);
    await player.play(stale, (run) => (run.revision < 3 ? run.moves[0] : undefined));
    await expect(player.act(stale, stale.moves[0])).rejects.toMatchObject({ code: "stale-revision" });
    expect((await player.play(stale)).finished).toBe(true);
  });

  test("asks for lean replies, and gives whole runs whatever its caller has done to the last", async () => {
    const player = await game.newPlayer();
    const sent = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => sent.mockRestore());
    const run = await player.start(CLASSIC);
    const [action] = run.moves.splice(0);
    run.view.town = "scribbled on";
    const { events, ...next } = await player.act(run, action);
    expect(sent.mock.lastCall[1].headers.get("Prefer")).toBe("return=minimal, packed");
    expect(next).toEqual(await player.get(`/runs/${run.runId}`));
    expect(events).not.toEqual([]);
  });

  test("makes one player and applies an action once, when each first reply is lost", async () => {
    const replies = [];
    const { url } = await serving(async (request, response) => {
      const body = (await request.toArray()).join("");
      const names = ["authorization", "content-type", "idempotency-key"].filter(
        (name) => request.headers[name],
      );
      const headers = names.map((name) => [name, request.headers[name]]);
      replies.push(await (await game.fetch(request.url, { method: "POST", headers, body })).json());
      if (replies.length % 2 === 1) request.socket.destroy();
      else response.end(JSON.stringify(replies.at(-1)));
    });
    const player = await Client.newPlayer(url, { bot: true });
    const run = await player.start(CLASSIC);
    expect((await player.act(run, run.moves[0])).revision).toBe(run.revision + 1);
    expect(replies).toHaveLength(6);
    expect(replies[1].playerId).toBe(replies[0].playerId);
  });
});

test("the example bot answers --help, a server that is down and a wrong address with a sentence", async () => {
  const said = async (...args) => {
    const run = promisify(execFile)(process.execPath, ["examples/bot.js", ...args]);
    const { code = 0, stdout, stderr } = await run.catch((failed) => failed);
    return [code, stdout + stderr];
  };
  const { server, url } = await serving((_, response) => response.end("<h1>Hello</h1>"));
  expect(await said("--help")).toEqual([0, expect.stringMatching(/^Plays today's daily.*\n$/)]);
  expect(await said(url)).toEqual([1, `${url} does not answer as a Second Wind server would.\n`]);
  await promisify(server.close.bind(server))();
  expect(await said(url)).toEqual([1, `Nothing answers at ${url}.\n`]);
});
