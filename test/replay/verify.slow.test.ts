import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { judgeFile } from "../../cli/verify.ts";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { hashJson } from "../../shared/core/hash.ts";
import { dollars } from "../../shared/core/words.ts";
import { contentUnder, hashContent, hashPlay, weekContent } from "../../shared/game/content.ts";
import { SAVE_FORMAT } from "../../shared/game/migrations.ts";
import { scoreOf } from "../../shared/game/play.ts";
import { makeReplay } from "../../shared/game/replay/file.ts";
import { parseReplay } from "../../shared/game/replay/parse.ts";
import { verifyReplay } from "../../shared/game/replay/verify.ts";
import { RULES_VERSION } from "../../shared/game/week/rulesets.ts";
import { classicDaily, daily } from "../support/games.ts";
import { CLI } from "../support/server.ts";

const actions = [];
const week = playWeek(content, daily(), "weak", "verify", { onTurn: ({ action }) => actions.push(action) });
const score = scoreOf(content, week);
const replay = makeReplay({
  name: "Soggy Galah",
  mode: "daily",
  date: "2026-12-25",
  seed: "daily",
  night: null,
  rulesVersion: RULES_VERSION,
  contentHash: hashContent(weekContent(content)),
  playHash: hashPlay(content),
  saveFormat: SAVE_FORMAT,
  actions,
  nights: week.nights,
  score,
});
const text = JSON.stringify(replay);
const folder = mkdtempSync(join(tmpdir(), "second-wind-verify-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(data) {
  const path = join(folder, "my replay.json");
  writeFileSync(path, data);
  return path;
}

function edited(change) {
  const copy = structuredClone(replay);
  change(copy);
  return JSON.stringify(copy);
}

const indexOf = (type) => actions.findIndex((action) => action.type === type);

describe("an honest replay", () => {
  const indented = JSON.stringify(replay, null, "\t");

  it("ends in the very state that was played, and the same the second time", () => {
    const ends = [1, 2].map(() => hashJson(verifyReplay(content, replay).value));
    expect(ends).toEqual([hashJson(week), hashJson(week)]);
  });

  it.each([
    ["a BOM, CRLF and tabs", `\ufeff${indented.replaceAll("\n", "\r\n")}\r\n`],
    ["UTF-16, as PowerShell writes it", Buffer.from(`\ufeff${indented}`, "utf16le")],
    ["big-endian UTF-16 with no BOM", Buffer.from(text, "utf16le").swap16()],
    ["its fields in another order", JSON.stringify(Object.fromEntries(Object.entries(replay).reverse()))],
  ])("verifies when saved with %s", async (_, data) => {
    expect(await judgeFile(saved(data))).toMatchObject({ status: "verified", replay: { score } });
  });

  it("keeps its seed when an editor has taken the accents apart", () => {
    const decomposed = JSON.stringify({ ...replay, seed: "café" }).normalize("NFD");
    expect(parseReplay(content, decomposed).value.seed).toBe("caf\u00e9");
  });

  it("of content that no release shipped outlives a change of flavour, but not one of figures", () => {
    const own = structuredClone(content);
    own.week.oneNightFloat++;
    const hashes = { contentHash: hashContent(weekContent(own)), playHash: hashPlay(own) };
    const file = makeReplay({ ...replay, ...hashes, nights: week.nights });
    own.rigging.words.clients[0] += "!";
    own.rigging.ladder[0].title += "!";
    expect(verifyReplay(own, file).ok).toBe(true);
    own.week.oneNightFloat++;
    expect(verifyReplay(own, file).error.code).toBe("other-version");
  });

  it("of a Classic week is dealt as Classic, and cannot pass for the Standard week of its seed", () => {
    const played = [];
    const end = playWeek(content, classicDaily(), "weak", "verify", {
      onTurn: ({ action }) => played.push(action),
    });
    const classic = contentUnder(content, "classic");
    const ending = { ...replay, actions: played, nights: end.nights, score: scoreOf(content, end) };
    const hashes = { contentHash: hashContent(weekContent(classic)), playHash: hashPlay(classic) };
    const file = makeReplay({ ...ending, ...hashes, rulesVersion: 1 });
    expect(verifyReplay(content, file).value).toEqual(end);
    expect(verifyReplay(content, makeReplay(ending)).ok).toBe(false);
  });

  it("is held to the commitment that the day published", async () => {
    expect((await judgeFile(saved(text), replay.commitment)).status).toBe("verified");
    expect((await judgeFile(saved(text), "0".repeat(64))).code).toBe("wrong-commitment");
  });
});

describe("an edited replay", () => {
  const [lockIn, lull] = [indexOf("lock-in"), indexOf("lull")];
  const cut = { type: "lull", move: { kind: "cut" }, overtime: false };

  it.each([
    [
      "wrong-score",
      (file) => file.score++,
      `claims ${dollars(score + 1)}, and its actions score ${dollars(score)}`,
    ],
    ["wrong-commitment", (file) => Object.assign(file, { seed: "other" }), "seed is not the one"],
    ["wrong-commitment", (file) => Object.assign(file, { commitment: null }), "seed is not the one"],
    ["not-a-daily", (file) => Object.assign(file, { night: 2 }), "a whole week"],
    ["illegal-action", (file) => file.actions.splice(lockIn, 1), `Action ${lockIn + 1} of`],
    ["malformed", (file) => Object.assign(file.actions[2], { type: "print-money" }), "Action 3 is not"],
    ["malformed", (file) => Object.assign(file, { date: "2026-02-30" }), 'field "date"'],
    ["malformed", (file) => Object.assign(file, { mode: "practice", night: 6 }), "no night 6"],
    ["unfinished", (file) => file.actions.pop(), "not over"],
    ["wrong-result", (file) => file.nights[1].pay++, "Night 2 ends differently"],
    ["edited", (file) => file.actions.splice(indexOf("pull"), 1), "checksum"],
    ["edited", (file) => Object.assign(file, { name: "Me" }), "checksum"],
  ])("fails as %s, with the reason", async (code, change, reason) => {
    const verdict = await judgeFile(saved(edited(change)));
    expect(verdict).toMatchObject({ status: "failed", code, message: expect.stringContaining(reason) });
  });

  it("fails when one answer at a lull is changed for another that is legal", async () => {
    const verdict = await judgeFile(saved(edited((file) => file.actions.splice(lull, 1, cut))));
    expect(["wrong-result", "illegal-action"]).toContain(verdict.code);
  });
});

describe("any other file", () => {
  it("says what to take off a replay that was pasted in a code fence", () => {
    expect(parseReplay(content, `\`\`\`json\n${text}\n\`\`\``).error.message).toMatch(/other text before/);
  });

  it.each([
    ["damaged", text.slice(0, text.length / 2)],
    ["empty", " \n"],
    ["not-a-replay", "name,score\nme,900\n"],
    ["not-a-replay", '{"name": "second-wind"}'],
    ["not-a-replay", "null"],
    ["not-a-replay", Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
  ])("is unreadable, as %s", async (code, data) => {
    expect(await judgeFile(saved(data))).toMatchObject({ status: "unreadable", code });
  });

  it("says when the path is no file", async () => {
    expect((await judgeFile(join(folder, "nothing"))).message).toBe("There is no such file.");
    expect((await judgeFile(folder)).message).toContain("folder");
  });

  it.each([
    { version: 2 },
    { rulesVersion: 99 },
    { saveFormat: SAVE_FORMAT + 1 },
    { contentHash: "other", playHash: "other" },
  ])("is unverified with %o, even if its actions are unknown here", async (fields) => {
    const other = JSON.stringify({ ...replay, ...fields, actions: [{ type: "from-the-future" }] });
    expect((await judgeFile(saved(other))).status).toBe("unverified");
  });
});

describe("second-wind verify", () => {
  const run = (input, ...flags) =>
    spawnSync(process.execPath, [CLI, "verify", "-", ...flags], { input, encoding: "utf8" });

  it("exits with 0 and says who scored what", () => {
    const { status, stdout } = run(text);
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining(`verified: Soggy Galah scored ${dollars(score)}`),
    ]);
  });

  it.each([
    [1, "failed", edited((file) => Object.assign(file, { seed: "other" }))],
    [2, "unreadable", "hello"],
    [3, "unverified", edited((file) => Object.assign(file, { rulesVersion: 99 }))],
  ])("exits with %i for %s", (code, word, input) => {
    const { status, stdout } = run(input, "--json");
    expect([status, JSON.parse(stdout).status]).toEqual([code, word]);
  });
});
