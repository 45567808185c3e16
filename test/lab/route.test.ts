import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { peoplesWeeks } from "../../cli/lab/calibrate/peoples-weeks.ts";
import { fetchLogs } from "../../cli/lab/calibrate/read-export.ts";
import { startTestServer, type TestServer } from "../support/server.ts";
import { logsArrive } from "../telemetry/operator.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server?.stop());

test("calibration reads a person's finished week from the telemetry route, and no bot's", async () => {
  const [person, bot] = await Promise.all([false, true].map((bot) => Client.newPlayer(server.url, { bot })));
  await bot.start({ mode: "practice", seed: "route" });
  let run = await person.start({ mode: "practice", seed: "route" });
  while (!run.finished) run = await person.act(run, run.moves[0]);
  await logsArrive(server, { n: 2, finished: 1 });

  const logs = await fetchLogs(server.url, server.telemetryToken);
  const { takings, nightsWon } = run.view.summary;
  expect(logs).toHaveLength(1);
  expect(peoplesWeeks(logs)).toMatchObject([{ mode: "practice", takings, nights_won: nightsWon }]);
});

test("a missing or wrong token, or half an address, is named", async () => {
  await expect(fetchLogs(server.url, undefined)).rejects.toMatchObject({ code: "no-token" });
  await expect(fetchLogs(server.url, "wrong")).rejects.toMatchObject({ code: "bad-token" });
  await expect(fetchLogs(new URL(server.url).host, "any")).rejects.toMatchObject({ code: "bad-url" });
});
