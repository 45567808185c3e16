import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { todayOn } from "../../cli/bench/scratch-server.ts";
import { Client } from "../../cli/client.ts";
import { migrationNames, stagePages, stageWorker } from "../../scripts/deploy/stage.js";
import { deploy } from "../../scripts/deploy/steps.js";
import { DeployProblem, WRANGLER } from "../../scripts/deploy/wrangler.js";
import { startTestGame } from "../support/game.ts";
import { readJson, send } from "./http.ts";

const run = promisify(execFile);
const folder = mkdtempSync(join(tmpdir(), "second-wind-"));
/** Wrangler is stopped even if it never became ready. */
const stops = [];
afterAll(() => {
  for (const stop of stops) stop();
  rmSync(folder, { recursive: true, force: true });
});

async function startWorker() {
  const printed = [];
  const { origin, stop } = await startTestGame({ onOutput: (text) => printed.push(text) });
  return { url: origin, output: () => printed.join(""), stop };
}

/** The staged Pages project and the Worker behind it, under `wrangler pages dev`, with the migrations applied. */
async function startPages() {
  const project = stagePages(join(folder, "dev"));
  const worker = stageWorker(join(folder, "dev"), { target: "pages" });
  const state = ["--persist-to", join(folder, "state")];
  await run(process.execPath, [
    WRANGLER,
    "d1",
    "migrations",
    "apply",
    "DB",
    "--local",
    "-c",
    worker,
    ...state,
  ]);
  const address = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
  const configs = ["--cwd", project, "-c", "wrangler.toml", "-c", worker];
  const env = { ...process.env, NO_COLOR: "1", WRANGLER_REGISTRY_PATH: join(folder, "registry") };
  const child = spawn(process.execPath, [WRANGLER, "pages", "dev", ...configs, ...address, ...state], {
    env,
    detached: true,
  });
  const closed = once(child, "close");
  const kill = () =>
    child.exitCode === null && child.signalCode === null && process.kill(-child.pid, "SIGKILL");
  stops.push(kill);
  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const ready = /Ready on (http:\S+)\s/.exec(output);
        if (ready) resolve(ready[1]);
      });
    }
    closed.then(() => reject(new Error(`Wrangler stopped:\n${output}`)));
  });
  async function stop() {
    kill();
    await closed;
  }
  return { url, output: () => output, stop };
}

const [, everyPage] = /^\/\*\n((?: .*\n)+)/m.exec(readFileSync("web/public/_headers", "utf8"));
const PAGE_HEADERS = Object.fromEntries(
  everyPage
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/: (.*)/, 2))
    .map(([name, value]) => [name.toLowerCase(), value]),
);

describe.each([
  ["Pages, bound to the Worker", startPages],
  ["the Worker with its own assets", startWorker],
])("%s", (_, start) => {
  let site: Awaited<ReturnType<typeof startWorker>>;
  beforeAll(async () => {
    site = await start();
  });
  afterAll(() => site?.stop());

  test("a daily is played to the board, and its token is never logged", async () => {
    const date = await todayOn(site.url);
    const player = await Client.newPlayer(site.url, { bot: false });
    const { score } = await player.play(await player.start({ mode: "daily", date }));
    await expect.poll(() => player.get(`/days/${date}/board`)).toMatchObject({ top: [{ score }] });
    expect(site.output()).not.toContain(player.token);
  });

  test("any page is the game, under a strict policy, and its scripts are kept for good", async () => {
    const page = await send(site.url, "GET", "/d/2026-12-25");
    expect(Object.fromEntries(page.headers)).toMatchObject(PAGE_HEADERS);
    const policy = page.headers.get("Content-Security-Policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
    const script = await send(site.url, "GET", /src="(\/assets\/[^"]+\.js)"/.exec(page.text)[1]);
    expect([script.type, script.headers.get("Cache-Control")]).toEqual([
      expect.stringContaining("javascript"),
      expect.stringContaining("immutable"),
    ]);
  });

  test.each([
    ["/service-worker.js", "javascript"],
    ["/manifest.webmanifest", "application/manifest+json"],
  ])("%s is sent as what it is, and is checked afresh at each use", async (path, kind) => {
    const { type, headers } = await send(site.url, "GET", path);
    expect(type).toContain(kind);
    expect(headers.get("Cache-Control")).toContain("max-age=0, must-revalidate");
  });

  test.each(["/", "/c/2026-03-02"])(
    "%s is served with its preview, whose picture is at a whole address",
    async (path) => {
      const { text, headers } = await send(site.url, "GET", path, { headers: { "If-None-Match": "*" } });
      expect(Object.fromEntries(headers)).toMatchObject({
        ...PAGE_HEADERS,
        "content-type": expect.stringContaining("html"),
      });
      expect(text).toContain(
        path === "/" ? "<title>Second Wind</title>" : "<title>Second Wind Callout No. 61: ",
      );
      const [, picture] = /property="og:image" content="([^"]+)"/.exec(text);
      expect(picture).toMatch(path === "/" ? `${site.url}/preview.jpg` : `${site.url}/previews/`);
      expect((await fetch(picture)).headers.get("Content-Type")).toBe("image/jpeg");
    },
  );

  test("a missing script is a 404 that is never kept, and a page with a dot in its name is still the game", async () => {
    const missing = await send(site.url, "GET", "/assets/index-gone.js");
    expect([missing.status, missing.headers.get("Cache-Control")]).toEqual([404, "no-store"]);
    expect((await send(site.url, "GET", "/s/v1.2")).text).toContain('src="/assets/');
  });

  test.each(["/api/v1/health", "/api/v1/nowhere"])("%s has the API's own headers", async (path) => {
    const { headers, type } = await send(site.url, "GET", path);
    const shared = [
      "referrer-policy",
      "strict-transport-security",
      "x-content-type-options",
      "x-frame-options",
    ];
    expect([type, headers.get("Cache-Control")]).toEqual(["application/json", "no-store"]);
    expect(headers.get("Content-Security-Policy")).toContain("default-src 'none'");
    expect(shared.map((name) => headers.get(name))).toEqual(shared.map((name) => PAGE_HEADERS[name]));
  });

  test("the cookie makes changes from this site, and from no other", async () => {
    const { headers } = await send(site.url, "POST", "/api/v1/players");
    const [Cookie] = headers.get("Set-Cookie").split(";");
    const write = async (from) =>
      (await send(site.url, "POST", "/api/v1/me/handle", { headers: { Cookie, ...from } })).status;
    expect(await write({ Origin: site.url })).toBe(200);
    expect(await write({ Origin: "https://elsewhere.example" })).toBe(403);
    expect(await write({ Origin: "null" })).toBe(403);
    expect(await write({ "Sec-Fetch-Site": "same-site" })).toBe(403);
  });
});

test("a dry run bundles the Worker with its assets and every binding", async () => {
  const { stdout } = await run(process.execPath, ["scripts/deploy/main.js", "worker", "--dry-run"]);
  for (const binding of ["PLAYER", "DAY", "CREW", "DB", "SIGN_IN_LIMIT", "ASSETS"])
    expect(stdout).toContain(`env.${binding}`);
  expect(stdout).toContain("--dry-run: exiting now");
});

describe("the order of a deploy, with Wrangler's part written down instead of done", () => {
  beforeEach(() => {
    vi.stubEnv("CLOUDFLARE_ACCOUNT_ID", "");
    return () => vi.unstubAllEnvs();
  });

  function stepsOf(target, account, steps = []) {
    const { accounts = [{ id: "a1", name: "Mine" }], applied = migrationNames(), failing } = account;
    const wrangler = {
      ask(kind, verb) {
        if (kind === "whoami") return { accounts };
        return verb === "execute" ? [{ results: applied.map((name) => ({ name })) }] : account[kind];
      },
      run(...args) {
        if (args[0] === failing) throw new DeployProblem("That step failed.");
        steps.push(
          args
            .slice(
              0,
              args.findIndex((arg) => arg.startsWith("--")),
            )
            .join(" "),
        );
        if (args[1] === "create") account.d1.push({ name: args[2], uuid: "new-id" });
      },
    };
    deploy(wrangler, target, folder);
    return { steps, config: readJson(join(folder, "worker", "wrangler.json")) };
  }

  test("on a new account the database and the site are made first", () => {
    const { steps, config } = stepsOf("pages", { d1: [{ name: "another", uuid: "other-id" }], pages: [] });
    expect(steps).toEqual([
      "d1 create second-wind",
      "d1 migrations apply DB",
      "deploy",
      "pages project create second-wind-site",
      "pages deploy",
    ]);
    expect(config).toMatchObject({ workers_dev: false, d1_databases: [{ database_id: "new-id" }] });
    expect(config.assets).toBeUndefined();
  });

  test("a declined migration stops it before any code goes up", () => {
    const steps = [];
    const account = { d1: [], applied: migrationNames().slice(0, -1) };
    expect(() => stepsOf("worker", account, steps)).toThrow(`needs ${migrationNames().at(-1)}, so nothing`);
    expect(steps).not.toContain("deploy");
  });

  test("a login with several accounts is told to name one, and then goes ahead", () => {
    const account = { d1: [], accounts: ["Mine", "Work"].map((name) => ({ id: `id-${name}`, name })) };
    expect(() => stepsOf("worker", account)).toThrow(/CLOUDFLARE_ACCOUNT_ID.*id-Mine.*id-Work/s);
    vi.stubEnv("CLOUDFLARE_ACCOUNT_ID", "id-Work");
    expect(stepsOf("worker", account).steps).toContain("deploy");
  });

  test("a failed upload says how a new account gets its subdomain", () => {
    expect(() => stepsOf("pages", { d1: [], failing: "deploy" })).toThrow(
      /step failed.*workers.dev subdomain/s,
    );
  });

  test("a later deploy makes nothing, and migrates before the code goes up", () => {
    const account = {
      d1: [{ name: "second-wind", uuid: "old-id" }],
      pages: [{ "Project Name": "second-wind-site" }],
    };
    expect(stepsOf("pages", account).steps).toEqual(["d1 migrations apply DB", "deploy", "pages deploy"]);
    const { steps, config } = stepsOf("worker", account);
    expect(steps).toEqual(["d1 migrations apply DB", "deploy"]);
    expect(config).toMatchObject({
      assets: { run_worker_first: ["/api/*", "/"] },
      d1_databases: [{ database_id: "old-id" }],
    });
  });
});
