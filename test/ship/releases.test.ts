import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { judgeFile } from "../../cli/verify.ts";
import { content } from "../../content/index.ts";
import { Replay } from "../../shared/api/runs.ts";
import { unwrap } from "../../shared/core/result.ts";
import { upgrade } from "../../shared/game/migrations.ts";
import { GameState } from "../../shared/game/schema.ts";
import * as sim from "../../shared/index.ts";
import { RunLog } from "../../shared/telemetry/schema/run-log.ts";
import { type Game, startTestGame } from "../support/game.ts";
import { hurry } from "../support/games.ts";
import { readFrozen, unpackDataFolder } from "./frozen-files.ts";
import { operationsIn } from "./http.ts";

const RELEASES = "test/fixtures/releases";
const releases = readdirSync(RELEASES).filter((name) => !name.startsWith("."));

/** Parsing drops what the schema does not know, so this also shows that no field was left behind. */
function openWhole({ save, plan }) {
  const state = unwrap(sim.openSave(save, plan));
  expect(GameState.parse(state)).toEqual(state);
  return state;
}

test("every save format that there has been has a frozen save", () => {
  const formats = releases.map((release) => readFrozen(join(RELEASES, release, "career")).save.format);
  expect(new Set(formats).size).toBe(sim.SAVE_FORMAT);
});

describe.each(releases)("what release %s stored", (release) => {
  const folder = join(RELEASES, release);

  test("a daily in mid-week shows what it showed, and the same actions end it on the same score", () => {
    const frozen = readFrozen(join(folder, "daily"));
    const itsContent = { ...content, ...upgrade("content", frozen.content, frozen.plan.format) };
    const state = openWhole(frozen);
    expect(sim.view(itsContent, state)).toMatchObject(frozen.view);
    const end = frozen.actions.reduce(
      (now, action) => unwrap(sim.apply(itsContent, now, action)).state,
      state,
    );
    expect(sim.scoreOf(itsContent, end)).toBe(frozen.score);
  });

  test("a career in mid-week has all that it had, and plays on through the next week", () => {
    const frozen = readFrozen(join(folder, "career"));
    const state = openWhole(frozen);
    expect(sim.view(content, state)).toMatchObject(frozen.belongings);
    const later = hurry(state, ({ weekNumber }) => weekNumber === state.weekNumber + 2);
    expect(sim.View.parse(sim.view(content, later)).levels).toEqual(frozen.belongings.levels);
  });

  test.each(readdirSync(folder).filter((name) => name.endsWith(".replay.json")))(
    "its %s verifies, whatever has become of the content",
    async (name) => {
      const path = join(folder, name);
      expect((await judgeFile(path)).status).toBe("verified");
      const later = { ...content, week: { ...content.week, float: 1 } };
      const file = unwrap(sim.parseReplay(later, readFileSync(path, "utf8")));
      expect(sim.verifyReplay(later, file).ok).toBe(true);
    },
  );

  describe("its data folder", () => {
    const frozen = readFrozen(join(folder, "server"));
    let game: Game;
    let player: Client;
    let dataDir: string;
    beforeAll(async () => {
      dataDir = mkdtempSync(join(tmpdir(), "second-wind-"));
      unpackDataFolder(join(folder, "data"), dataDir);
      game = await startTestGame({ copyOf: dataDir, now: frozen.now });
      player = new Client(game.origin, frozen.token);
    });
    afterAll(async () => {
      await game.stop();
      rmSync(dataDir, { recursive: true, force: true });
    });

    test("gives every reply that it gave: results, replays, ledger, board, crew, records and run logs", async () => {
      for (const [path, reply] of Object.entries(frozen.replies))
        expect(await player.get(path), path).toMatchObject(reply);
      expect(await player.get("/me/export")).toMatchObject(frozen.exported);
      const { rows } = await new Client(game.origin, game.telemetryToken).get("/telemetry/runs");
      expect(rows.filter((log) => log.finished)).toMatchObject(frozen.logs);
      expect(RunLog.array().safeParse(rows).error).toBeUndefined();
    });

    test("steps through the replay of every week that it finished, a career's too, to the same score", async () => {
      const { results } = frozen.replies["/me/results"];
      expect(results.map(({ mode }) => mode)).toEqual(
        expect.arrayContaining(["daily", "practice", "career"]),
      );
      for (const { replayId, score } of results) {
        const { steps } = Replay.parse(await player.get(`/replays/${replayId}`));
        const [{ view }] = (await player.get(`/replays/${replayId}/steps?from=${steps - 1}`)).steps;
        expect((view.lastWeek ?? view).summary.score).toBe(score);
      }
    });

    test("lets its player back in by their recovery code, to finish the daily and the career's week", async () => {
      const { token } = unwrap(
        await new Client(game.origin).call("POST", "/recoveries", { code: frozen.code }),
      );
      const returned = new Client(game.origin, token);
      await returned.play(await returned.get(`/runs/${frozen.dailyId}`));
      expect((await returned.get(`/runs/${frozen.dailyId}/result`)).ranked).toBe(true);
      const career = await returned.get(`/runs/${frozen.career.runId}`);
      expect(career).toMatchObject(frozen.career);
      const { view } = await returned.play(career, (run) => (run.view.depot ? undefined : run.moves[0]));
      expect(view.weekNumber).toBe(career.view.weekNumber + 1);
    });

    test("still has every route and export that it had", async () => {
      const routes = operationsIn(await player.get("/openapi.json")).map(({ name }) => name);
      expect(routes).toEqual(expect.arrayContaining(frozen.routes));
      expect(Object.keys(sim)).toEqual(expect.arrayContaining(frozen.exports));
    });
  });
});
