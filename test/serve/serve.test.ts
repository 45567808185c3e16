import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { TEST_DATE } from "../support/game.ts";
import { CLI, startTestServer, type TestServer } from "../support/server.ts";

const folder = mkdtempSync(join(tmpdir(), "second-wind-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function failedServe(...flags) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [CLI, "serve", ...flags],
      { cwd: folder, timeout: 60_000 },
      (error, _, stderr) => resolve({ status: error?.code, said: stderr.trim() }),
    ),
  );
}

const plainly = (words) => ({ status: 1, said: expect.stringMatching(new RegExp(`^.*${words}.*$`)) });

describe("beside a running server", () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer();
  });
  afterAll(() => server.stop());

  test("the game's pages and its API share one address, on the clock that was asked for", async () => {
    const page = await fetch(`${server.url}/d/${TEST_DATE}`);
    expect([page.status, page.headers.get("Content-Type")]).toEqual([
      200,
      expect.stringContaining("text/html"),
    ]);
    const { now } = await new Client(server.url).get("/health");
    expect(new Date(now).toISOString()).toContain(`${TEST_DATE}T09:`);
    expect((await new Client(server.url).call("GET", "/nowhere")).error.code).toBe("not-found");
  });

  test("a body that is too large is refused, and the server carries on", async () => {
    const client = new Client(server.url);
    expect((await client.call("POST", "/players", { bot: "x".repeat(20_000) })).error.code).toBe(
      "body-too-large",
    );
    expect((await client.call("POST", "/players", {})).ok).toBe(true);
  });

  test("a token from the environment is never printed", () => {
    expect(server.output()).toContain("/dashboard#token=");
    expect(server.output()).not.toContain(server.telemetryToken);
  });

  test("its port and its data folder are each refused to another, in one line", async () => {
    expect(await failedServe("--port", new URL(server.url).port)).toEqual(plainly("is in use"));
    expect(await failedServe("--port", "0", "--data", server.dataDir)).toEqual(plainly("Another server"));
  });
});

test("an unwritable folder and a time that is not one each get a plain message", async () => {
  writeFileSync(join(folder, "file"), "");
  expect(await failedServe("--port", "0", "--data", "file/data")).toEqual(plainly("Cannot write"));
  expect(await failedServe("--now", "2026-02-30T09:00:00Z")).toEqual(plainly("Give an ISO time"));
});

test("a database from a newer version is refused, and gains no tables", async () => {
  const dataDir = join(folder, "newer");
  const inDatabase = async (sql) => {
    const options = { cf: false, modules: true, script: "export default {}", defaultPersistRoot: dataDir };
    const runtime = new Miniflare({ ...options, d1Databases: { DB: "second-wind" } });
    return (await runtime.getD1Database("DB"))
      .prepare(sql)
      .raw()
      .finally(() => runtime.dispose());
  };
  await inDatabase("CREATE TABLE d1_migrations AS SELECT '9999_later.sql' AS name");
  expect(await failedServe("--port", "0", "--data", dataDir)).toEqual(plainly("a newer version"));
  expect(await inDatabase("SELECT name FROM sqlite_master WHERE name NOT GLOB '_cf_*'")).toEqual([
    ["d1_migrations"],
  ]);
});

test("killed in mid-week, it starts again where it was, and stopped, it leaves nothing listening", async () => {
  const options = { dataDir: join(folder, "kept"), telemetryToken: "" };
  const linkToken = (server) => /#token=(\w+)/.exec(server.output())[1];
  const first = await startTestServer(options);
  const player = await Client.newPlayer(first.url, { bot: false });
  const started = await player.start({ mode: "daily", date: TEST_DATE });
  const { events: _, ...midWeek } = await player.play(started, (run) =>
    run.revision < 7 ? run.moves[0] : undefined,
  );
  await first.kill();

  const second = await startTestServer(options);
  try {
    const returned = new Client(second.url, player.token);
    expect(await returned.get(`/runs/${started.runId}`)).toEqual(midWeek);
    const { score } = await returned.play(midWeek);
    const logs = () => new Client(second.url, linkToken(first)).get("/telemetry/runs");
    await expect.poll(logs).toMatchObject({ rows: [{ score }] });
    process.kill(second.pid, "SIGHUP");
    await second.closed;
    await expect.poll(() => fetch(second.url).catch(() => "gone")).toBe("gone");
  } finally {
    await second.stop();
  }
});
