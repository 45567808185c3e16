import { afterAll, beforeAll, expect, test } from "vitest";
import { peoplesWeeks } from "../../cli/lab/calibrate/peoples-weeks.ts";
import { fetchLogs } from "../../cli/lab/calibrate/read-export.ts";
import { type Game, startTestGame } from "../support/game.ts";
import { logsArrive } from "../telemetry/operator.ts";

let game: Game;
beforeAll(async () => {
  game = await startTestGame();
});
afterAll(() => game?.stop());

test("calibration reads a person's finished week from the telemetry route, and no bot's", async () => {
  const [person, bot] = await Promise.all([false, true].map((bot) => game.newPlayer({ bot })));
  await bot.start({ mode: "practice", seed: "route" });
  let run = await person.start({ mode: "practice", seed: "route" });
  while (!run.finished) run = await person.act(run, run.moves[0]);
  await logsArrive(game, { n: 2, finished: 1 });

  const logs = await fetchLogs(game.origin, game.telemetryToken);
  const { takings, nightsWon } = run.view.summary;
  expect(logs).toHaveLength(1);
  expect(peoplesWeeks(logs)).toMatchObject([{ mode: "practice", takings, nights_won: nightsWon }]);
});

test("a missing or wrong token, or half an address, is named", async () => {
  await expect(fetchLogs(game.origin, undefined)).rejects.toMatchObject({ code: "no-token" });
  await expect(fetchLogs(game.origin, "wrong")).rejects.toMatchObject({ code: "bad-token" });
  await expect(fetchLogs(new URL(game.origin).host, "any")).rejects.toMatchObject({ code: "bad-url" });
});
