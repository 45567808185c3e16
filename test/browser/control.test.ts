import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { axeViolations, launchBrowser, noChromium, openPage, SMALL_PHONE } from "../support/browser.ts";
import { type Game, startTestGame, TEST_DATE } from "../support/game.ts";
import { CLI } from "../support/server.ts";

const REASON = "<b>Night 3</b> could not be won";

describe.skipIf(noChromium)("the controls", () => {
  let game: Game;
  let browser: Browser;
  beforeAll(async () => {
    [game, browser] = await Promise.all([startTestGame({ adminToken: "admin" }), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), game?.stop()]));

  async function control(args, token = " admin\r\n") {
    const env = { ...process.env, ADMIN_TOKEN: token, SECOND_WIND_URL: `${game.origin}/dashboard/control` };
    const run = promisify(execFile)(process.execPath, [CLI, "control", ...args], { env });
    const { stdout, stderr, code = 0 } = await run.catch((failed) => failed);
    return `${code} ${stdout}${stderr}`;
  }

  it("work from the dashboard and the command line, into one log, and players are told", async () => {
    const player = await game.newPlayer();
    const { invite } = await player.post("/crews", { name: "Smoko", nickname: "Rude Word" });
    await player.play(await player.start({ mode: "daily", date: TEST_DATE }));
    const { page, errors } = await openPage(browser, game.origin, { viewport: SMALL_PHONE });
    const press = (name) => page.getByRole("button", { name }).first().click();
    async function rule(button, verb) {
      await press(button);
      await page.getByLabel("Reason").fill(REASON);
      await press(`${verb} it`);
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }

    await page.goto(`/dashboard/control#token=${game.telemetryToken}`);
    await page.getByText("That is not this server's ADMIN_TOKEN.").waitFor();
    await page.getByLabel("Admin token").fill("admin");
    await press("Unlock");
    await page.getByRole("tab", { name: "Entries" }).click();
    await rule(/^Strike /, "Strike");
    await page.getByText("Struck", { exact: true }).waitFor();
    await press(/^Watch /);
    await press("Watch it");
    await page.getByLabel("Step", { exact: true }).waitFor();
    await page.goto("/dashboard/control");
    await rule(/^Void .*25 Dec/, "Void");
    await page.getByText(REASON).waitFor();
    expect(await axeViolations(page)).toEqual([]);

    const hide = ["hide", invite, "--nickname", "rude word", "--reason", "Reported"];
    expect(await control(hide, game.telemetryToken)).toMatch(/^1 bad-admin-token/);
    expect(await control(hide)).toBe("0 The nickname is hidden.\n");
    expect(await control(["log"])).toMatch(/hide .* done .*Reported.* void .* done .* watch .* strike /s);

    for (const path of [`/d/${TEST_DATE}`, "/board"]) {
      await page.goto(path);
      await page.getByText(`The reason: “${REASON}”`).waitFor();
    }
    expect(errors.filter((error) => !error.includes("401"))).toEqual([]);
  });
});
