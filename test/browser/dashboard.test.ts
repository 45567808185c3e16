import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { DAY_MS } from "../../shared/core/instant.ts";
import { EXPORT_FAILED } from "../../shared/telemetry/export-notice.ts";
import { axeViolations, launchBrowser, noChromium, openPage } from "../support/browser.ts";
import { type Game, startTestGame, TEST_DATE } from "../support/game.ts";
import { logsArrive, populate, rowsAt } from "../telemetry/operator.ts";

function everyCanvasIsPainted() {
  return [...document.querySelectorAll("canvas")].every((canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
  );
}

describe.skipIf(noChromium)("the dashboard", () => {
  let game: Game;
  let browser: Browser;
  beforeAll(async () => {
    [game, browser] = await Promise.all([startTestGame({ telemetryToken: "a+b/c==" }), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), game?.stop()]));

  it("asks for the token, turns a wrong one away, and says how to fill empty books", async () => {
    const { page } = await openPage(browser, game.origin);
    await page.goto("/dashboard#token=wrong");
    await page.getByText("That is not this server's telemetry token.").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByLabel("Telemetry token").fill(game.telemetryToken);
    await page.keyboard.press("Enter");
    await page.getByText("lab populate").waitFor();
    expect(await page.getByRole("article").filter({ hasText: "No week has been logged yet." }).count()).toBe(
      16,
    );
  });

  it("charts what bots played, with sample sizes, tables, filters and a download", async () => {
    await populate(game.origin, "--players", "3", "--careers", "1", "--weeks", "3");
    await logsArrive(game, { finished: 7 });
    const { page, errors } = await openPage(browser, game.origin);
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));
    const panel = (name) => page.getByRole("article", { name, exact: true });

    await page.goto(`/dashboard#token=${game.telemetryToken}`);
    await panel("The funnel").getByText("n = 7 weeks").waitFor();
    expect(page.url()).toBe(`${game.origin}/dashboard`);
    await panel("Return").getByText("day 1 is tomorrow").waitFor();
    const charted = page.getByRole("article").filter({ has: page.getByRole("img"), hasText: /n = .*\d/ });
    // Return is empty, and so are the causes and the ladder if the bots won every night or never stayed.
    const unlucky = page.getByText(/Nothing has failed yet|Nobody has stayed/);
    expect((await charted.count()) + (await unlucky.count())).toBe(15);
    expect(await page.getByLabel("Rules").getByRole("option").allTextContents()).toEqual([
      "All rules",
      "Standard",
      "Classic",
    ]);
    await page.waitForFunction(everyCanvasIsPainted);
    await page.evaluate(() => {
      for (const canvas of document.querySelectorAll("canvas")) {
        canvas.getContext("2d").reset();
        canvas.dispatchEvent(new Event("contextrestored"));
      }
    });
    await page.waitForFunction(everyCanvasIsPainted);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

    await panel("The funnel").getByRole("button", { name: "Table" }).click();
    const { won, weeks } = (await rowsAt(game, "/summary/funnel"))[4];
    const cells = await page.getByRole("row", { name: "Night 4" }).getByRole("cell").allTextContents();
    expect(cells).toEqual(["–", String(won), String(weeks - won), "7"]);
    expect(await axeViolations(page)).toEqual([]);

    await page.getByLabel("Mode").selectOption("daily");
    await panel("Ships owned").getByText("no career week").waitFor();
    await page.reload();
    await panel("The funnel").getByText("n = 3 weeks").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download CSV").click(),
    ]);
    expect(
      readFileSync(await download.path(), "utf8")
        .trimEnd()
        .split("\r\n"),
    ).toHaveLength(4);

    // The charts are kept waiting for the new filter, and the export for it breaks off.
    await page.route("**/summary/**", () => {});
    await page.route("**/telemetry/runs?*", (route) =>
      route.fulfill({ body: `run_id\r\nr1\r\n${EXPORT_FAILED} (request 1)\n` }),
    );
    let saved = 0;
    page.on("download", () => saved++);
    await page.getByLabel("Played by").selectOption("People");
    await page.getByText("Download CSV").click();
    await page.getByText("nothing was saved").waitFor();
    expect(requested.findLast((url) => url.includes("/telemetry/runs"))).toMatch(/mode=daily.*bot=false/);
    expect(saved).toBe(0);
    await page.unrouteAll();
    await page.getByText("Refresh").click();
    await page.getByText("0 weeks by people and 7 weeks by bots").waitFor();
    expect(errors).toEqual([]);
    expect(requested.filter((url) => url.includes("token="))).toEqual([]);

    await page.getByLabel("Dates").selectOption("Chosen dates");
    await page.getByLabel("From", { exact: true }).fill("2026-12-25");
    await page.getByLabel("To", { exact: true }).fill("2026-12-01");
    await page.getByRole("alert").getByText("with the earlier first").waitFor();
  });

  it("shows a date's nights, a newcomer's error and return, and warnings", async () => {
    const visitor = await openPage(browser, game.origin, { hasTouch: false });
    const breakSomething = (message) =>
      visitor.page.evaluate((text) => void Promise.reject(new TypeError(text)), message);
    await visitor.page.goto("/account");
    await visitor.page.getByText("Your data").waitFor();
    await Promise.all([visitor.page.waitForEvent("pageerror"), breakSomething("<img src=x> 7 is torn")]);
    await visitor.page.goto("/account");
    await expect.poll(() => rowsAt(game, "/browser/errors")).toHaveLength(1);
    await game.setClock("2026-12-26T09:00:00Z");
    await visitor.page.clock.setFixedTime(Date.now() + DAY_MS);
    await visitor.page.reload();
    await visitor.page.goto("/account");
    const returned = async () => (await rowsAt(game, "/browser/funnel")).at(-1).players;
    await expect.poll(returned).toBe(1);

    const { page, errors } = await openPage(browser, game.origin);
    const panel = (name) => page.getByRole("region", { name: "The week" }).getByRole("article", { name });
    // The bots would take seconds, and the crowd's figures do not wait for them.
    await page.route("**/predicted", () => {});
    await page.goto(`/dashboard?view=today&date=${TEST_DATE}#token=${game.telemetryToken}`);
    await panel("Nights won, by night").getByRole("button", { name: "Table" }).click();
    const [first] = await rowsAt(game, `/dates/${TEST_DATE}/daily`);
    const cells = await page.getByRole("row", { name: "Night 1" }).getByRole("cell").allTextContents();
    expect(cells).toEqual([`${Math.round((100 * first.won) / 3)}%`, "–", "–", "–", "3"]);
    await page.getByLabel("Split").selectOption("By site");
    await panel("Nights won, by site").waitFor();
    expect(await axeViolations(page)).toEqual([]);

    await page.getByRole("tab", { name: "Newcomers" }).click();
    await page.getByText("TypeError: <img src=x> # is torn").waitFor();
    await page.getByRole("article", { name: "By device" }).getByRole("button", { name: "Table" }).click();
    expect(await page.getByRole("columnheader").allTextContents()).toEqual(["Step", "Desktop (1)", "n"]);

    const warnings = page.getByRole("status", { name: "Warnings" });
    await page.getByRole("tab", { name: "Health" }).click();
    await page.getByRole("article", { name: "Actions" }).getByRole("img").waitFor();
    expect(await warnings.count()).toBe(0);
    await page.route("**/vitals", async (route) => {
      const vitals = await (await route.fetch()).json();
      const counts = { ...vitals.counts, players_waiting: 3, oldest_log_s: 600 };
      await route.fulfill({ json: { ...vitals, counts, d1_limit_bytes: vitals.d1_bytes } });
    });
    await page.getByText("Refresh").click();
    await warnings.getByText("the logs of 3 players, the oldest for 10 minutes").waitFor();
    await warnings.getByText("Lower TELEMETRY_MOST_MB").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });
});
