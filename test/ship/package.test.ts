import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { TEST_DATE } from "../support/game.ts";
import { startTestServer } from "../support/server.ts";
import { readJson, send } from "./http.ts";

const TSC = resolve("node_modules/typescript/bin/tsc");
const project = mkdtempSync(join(tmpdir(), "second-wind-"));
const installed = join(project, "node_modules", "second-wind");
const run = promisify(execFile);

const CONSUMER = `import type { Run } from "second-wind/client";
import { content } from "second-wind/content";
import type { Game } from "second-wind/testing";
import { distanceMkm, planWeek, playWeek, scoreOf, startWeek, ticketPrice, view } from "second-wind/sim";

const week = startWeek(content, planWeek(content, { seed: "tarball", date: null }), { mode: "practice" });
export const score: number | null = scoreOf(content, playWeek(content, week, "weak", "bot"));
export const price: number = ticketPrice(40, 25, 25);
export const toTheMoon: number = distanceMkm(content, "earth", "moon", 0);

// Were the types lost, these would be allowed.
// @ts-expect-error
export const kind: number = view(content, week).kind;
// @ts-expect-error
export const float: string = content.week.float;
// @ts-expect-error
export const start = async (game: Game): Promise<Run> => (await game.newPlayer()).start({ mode: "weekly" });
`;

/** Unpacks the tarball beside only the dependencies that it declares, which are linked to spare the download. */
beforeAll(async () => {
  const { stdout } = await run("npm", ["pack", "--json", "--pack-destination", project]);
  mkdirSync(installed, { recursive: true });
  await run("tar", [
    "-xzf",
    join(project, JSON.parse(stdout)[0].filename),
    "-C",
    installed,
    "--strip-components=1",
  ]);
  for (const name of Object.keys(readJson(join(installed, "package.json")).dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link, "junction");
  }
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test("the simulation and its content import with their types, in a strict nodenext project", async () => {
  writeFileSync(join(project, "consumer.mts"), CONSUMER);
  const flags = ["--strict", "--module", "nodenext", "--target", "es2023"];
  const checked = await run(process.execPath, [TSC, ...flags, "consumer.mts"], { cwd: project }).catch(
    (failed) => failed,
  );
  expect(checked.stdout).toBe("");
  const print = 'import("./consumer.mjs").then((figures) => console.log(JSON.stringify(figures)))';
  const { stdout } = await run(process.execPath, ["-e", print], { cwd: project });
  expect(JSON.parse(stdout)).toMatchObject({
    score: expect.any(Number),
    price: 30,
    toTheMoon: expect.closeTo(0.38, 1),
  });
});

test("the README's test, of at most 15 lines, passes under node:test", async () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync("README.md", "utf8"));
  expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(15);
  writeFileSync(join(project, "game.test.mjs"), source);
  const { stdout } = await run(process.execPath, ["--test", "--test-reporter=tap", "game.test.mjs"], {
    cwd: project,
  });
  expect(stdout).toMatch(/^# pass 1$/m);
});

test("the installed command serves the game, and leaves no process when it is stopped", async () => {
  const { bin, version } = readJson(join(installed, "package.json"));
  const cli = join(installed, bin["second-wind"]);
  expect((await run(process.execPath, [cli, "--version"])).stdout).toBe(`${version}\n`);
  const server = await startTestServer({ cli });
  try {
    expect((await send(server.url, "GET", "/")).text).toContain("Second Wind");
    const player = await Client.newPlayer(server.url);
    expect((await player.play(await player.start({ mode: "daily", date: TEST_DATE }))).finished).toBe(true);
    const inItsGroup = async () => {
      const { stdout } = await run("ps", ["-A", "-o", "pgid=,stat="]);
      return stdout.split("\n").filter((line) => new RegExp(`^\\s*${server.pid}\\s+[^Z\\s]`).test(line))
        .length;
    };
    expect(await inItsGroup()).toBe(2);
    // Only the command is signalled, as a service manager would do it. It must stop workerd itself.
    process.kill(server.pid, "SIGTERM");
    await expect.poll(inItsGroup).toBe(0);
  } finally {
    await server.stop();
  }
});
