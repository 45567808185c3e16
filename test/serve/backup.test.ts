import { execFile } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { Mirror } from "../../cli/backup/mirror.ts";
import { checkBackup, restoreBackup } from "../../cli/backup/restore.ts";
import { takeBackup } from "../../cli/backup/take.ts";
import { checkRestored, Throng } from "../../cli/bench/backup-trial.ts";
import { Client } from "../../cli/client.ts";
import { claimDataFolder } from "../../cli/serve/data-folder.ts";
import { dealtFolder, startTestGame, TEST_DATE } from "../support/game.ts";
import { CLI } from "../support/server.ts";

let scratch: string;
const at = (name) => join(scratch, name);

beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), "second-wind-"));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true, force: true }));
});

async function cli(...args) {
  const run = promisify(execFile)(process.execPath, [CLI, ...args, "--json"], { cwd: scratch });
  const { stdout, code = 0 } = await run.catch((failed) => failed);
  return { exit: code, ...JSON.parse(stdout) };
}

async function gameIn(name) {
  const game = await startTestGame({ copyOf: undefined, dataDir: at(name), adminToken: "admin" });
  onTestFinished(game.stop);
  return game;
}

test("a backup taken in play restores every acknowledged action, with boards that match its players", async () => {
  fs.cpSync(await dealtFolder(), at(".data"), { recursive: true });
  const game = await gameIn(".data");
  const throng = new Throng(game.origin, TEST_DATE, 4, ["daily"]);
  await throng.waitForScores(2);
  const acknowledged = throng.acknowledged();
  expect(await cli("backup", "my backups/monday")).toMatchObject({ exit: 0, pausedMs: expect.any(Number) });
  await throng.waitForScores(1);
  await throng.stop();
  await expect(restoreBackup(at("my backups/monday"), at(".data"), true)).rejects.toMatchObject({
    code: "server-running",
  });

  expect(await cli("restore", "my backups/monday/", "--data", "new")).toMatchObject({
    exit: 0,
    setAside: null,
  });
  const admin = new Client((await gameIn("new")).origin, "admin");
  expect(await checkRestored(admin, throng, acknowledged)).toBeGreaterThanOrEqual(2);
  // What was played after it is not there, and the check can tell.
  await expect(checkRestored(admin, throng, throng.acknowledged())).rejects.toThrow(/is lost|acknowledged/);
  await expect(checkRestored(admin, { date: TEST_DATE, goes: [] }, [])).rejects.toThrow("no player has");
});

test("only the folder's secret pauses a game, and play goes on when the backup dies", async () => {
  const game = await gameIn("game");
  const address = fs.readFileSync(at("game/serve.pause"), "utf8");
  expect(fs.statSync(at("game/serve.pause")).mode & 0o077).toBe(0);
  expect((await fetch(new URL("/", address))).status).toBe(403);
  expect((await game.fetch("/api/v1/health")).ok).toBe(true);

  const [pause] = await once(get(address), "response");
  const health = game.fetch("/api/v1/health");
  expect(await Promise.race([health, sleep(300, "waiting")])).toBe("waiting");
  pause.destroy();
  expect((await health).ok).toBe(true);
});

describe("a folder at rest", () => {
  const PLAYER = `do/second-wind-Player/${"a".repeat(64)}.sqlite`;
  const GAME = {
    [PLAYER]: "player",
    [`${PLAYER}-wal`]: "log",
    "d1/db.sqlite": "logs",
    "telemetry-token": "t",
  };

  function write(folder, files) {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(dirname(at(`${folder}/${name}`)), { recursive: true });
      fs.writeFileSync(at(`${folder}/${name}`), text);
    }
  }

  function read(folder) {
    const names = fs
      .readdirSync(folder, { recursive: true })
      .filter((n) => fs.statSync(join(folder, n)).isFile());
    return Object.fromEntries(names.map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]));
  }

  async function expectRefusal(code, work) {
    const before = read(scratch);
    await expect(work()).rejects.toMatchObject({ code });
    expect(read(scratch)).toEqual(before);
  }

  const edit = (change) => () =>
    write("backup", { "backup.json": change(fs.readFileSync(at("backup/backup.json"), "utf8")) });

  beforeEach(async () => {
    write("game", { ...GAME, [`${PLAYER}-shm`]: "index", "notes.txt": "mine" });
    expect(await takeBackup(at("game"), at("backup"))).toMatchObject({
      players: 1,
      files: 4,
      pausedMs: null,
    });
  });

  test("is restored the same, from a backup that has been copied about", async () => {
    edit((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)();
    write("backup", { "files/do/.DS_Store": "" });
    fs.chmodSync(at(`backup/files/${PLAYER}`), 0o400);
    await restoreBackup(at("backup/backup.json"), at("new"), false);
    expect(read(at("new"))).toEqual({ ...GAME, "serve.pid": expect.any(String) });
    expect(fs.statSync(at(`new/${PLAYER}`)).mode & 0o200).toBeTruthy();
  });

  test("is replaced only on request, and is then kept aside", async () => {
    write("game", { [PLAYER]: "later" });
    await expectRefusal("target-exists", () => restoreBackup(at("backup"), at("game"), false));
    const { setAside } = await restoreBackup(at("backup"), at("game"), true);
    expect(read(at("game"))).toMatchObject({ ...GAME, "notes.txt": "mine" });
    expect(read(at("game"))).not.toHaveProperty([`${PLAYER}-shm`]);
    expect(read(setAside)).toMatchObject({ ...GAME, [PLAYER]: "later" });
  });

  test.each([
    ["target-exists", "game", "backup"],
    ["target-exists", "game", "game"],
    ["target-exists", "game", "game/notes.txt"],
    ["bad-target", "game", "game/do/backup"],
    ["not-a-data-folder", "nowhere", "new"],
    ["not-a-data-folder", "backup", "new"],
  ])("%s: a backup of %s to %s", (code, from, to) => expectRefusal(code, () => takeBackup(at(from), at(to))));

  test.each([
    ["not-a-backup", "nowhere", "game"],
    ["not-a-backup", "game", "backup"],
    ["not-a-backup", "game/notes.txt", "game"],
    ["bad-target", "backup", "backup"],
    ["bad-target", "backup", "backup/files"],
  ])("%s: a restore of %s to %s", (code, from, to) =>
    expectRefusal(code, () => restoreBackup(at(from), at(to), true)),
  );

  test.each([
    ["a changed byte", "damaged-backup", () => write("backup/files", { [PLAYER]: "plaxer" })],
    ["a missing file", "damaged-backup", () => fs.rmSync(at(`backup/files/${PLAYER}-wal`))],
    ["half its list", "damaged-backup", edit((text) => text.slice(0, 200))],
    ["a name outside it", "damaged-backup", edit((text) => text.replace('"d1/', '"d1/../../../game/d1/'))],
    ["a later format", "newer-backup", edit((text) => text.replace('"format": 1', '"format": 2'))],
    ["later tables", "newer-backup", edit((text) => text.replace('"schema": "0', '"schema": "9'))],
  ])("a backup with %s changes nothing", async (_, code, spoil) => {
    await checkBackup(at("backup"));
    spoil();
    await expectRefusal(code, () => restoreBackup(at("backup"), at("game"), true));
  });

  test("a path that the disk refuses gets a code, and exits with 1", async () => {
    expect(await cli("backup", "game/notes.txt/backup", "--data", "game")).toMatchObject({
      exit: 1,
      error: { code: "disk-error", message: expect.stringContaining("is a file") },
    });
  });

  test("a server that cannot be paused is not backed up", async () => {
    const release = await claimDataFolder(at("game"));
    await expectRefusal("cannot-pause", () => takeBackup(at("game"), at("new"))).finally(release);
  });

  test("neither a backup nor half a restore can be served, until the restore is run again", async () => {
    await expect(claimDataFolder(at("backup"))).rejects.toThrow("is a backup");
    write("game", { "restore.unfinished": "" });
    await expect(claimDataFolder(at("game"))).rejects.toThrow("cut short");
    await expectRefusal("unfinished-restore", () => takeBackup(at("game"), at("new")));
    await restoreBackup(at("backup"), at("game"), true);
    await (await claimDataFolder(at("game")))();
  });

  test("a copy follows a log that has gone, and a write that left the size and the time as they were", () => {
    const mirror = new Mirror(at("game"), at("copy"));
    const tick = Math.ceil(Date.now() / 1000);
    const stamp = () => fs.utimesSync(at(`game/${PLAYER}`), tick, tick);
    stamp();
    mirror.catchUp();
    write("game", { [PLAYER]: "PLAYER" });
    stamp();
    fs.rmSync(at(`game/${PLAYER}-wal`));
    expect(mirror.isExact()).toBe(false);
    mirror.catchUp();
    expect(mirror.isExact()).toBe(true);
    expect(read(at("copy"))).toEqual({ ...GAME, [PLAYER]: "PLAYER", [`${PLAYER}-wal`]: undefined });
  });
});
