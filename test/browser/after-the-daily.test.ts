import { afterAll, describe, expect, test } from "vitest";
import { judgeFile } from "../../cli/verify.ts";
import { dollars } from "../../shared/core/words.ts";
import { axeViolations, launchBrowser, noChromium, openPage, SMALL_PHONE } from "../support/browser.ts";
import { startTestGame, TEST_DATE } from "../support/game.ts";

describe.skipIf(noChromium)("after the daily", async () => {
  if (noChromium) return test.skip("needs Chromium");
  // At this hour it is the 24th at UTC−12, the 25th in London and the 26th at UTC+14.
  const game = await startTestGame({ now: `${TEST_DATE}T11:00:00Z` });
  const browser = await launchBrowser();
  afterAll(() => Promise.all([browser.close(), game.stop()]));

  const newPlayer = () => game.newPlayer();
  const finish = async (client, date = TEST_DATE) => client.play(await client.start({ mode: "daily", date }));
  const [ann, bob] = await Promise.all([newPlayer(), newPlayer()]);
  const [annsRun] = await Promise.all([finish(ann), finish(bob)]);
  const { replayId } = await ann.get(`/runs/${annsRun.runId}/result`);
  const annsName = (await ann.get("/me")).name;

  /** A device of its own for a player, signed in as a person would be: by cookie. */
  async function visit(client, path, options = {}) {
    const opened = await openPage(browser, game.origin, { timezoneId: "UTC", ...options });
    if (client) {
      const signedIn = await game.fetch("/api/v1/players", { method: "POST" });
      const [name] = signedIn.headers.get("set-cookie").split("=");
      await opened.context.addCookies([{ name, value: client.token, url: game.origin }]);
    }
    if (path) await opened.page.goto(path);
    const button = (name) => opened.page.getByRole("button", { name, exact: typeof name === "string" });
    const see = (text) => opened.page.getByText(text).first().waitFor();
    return { ...opened, button, see };
  }

  test("the result leads to the review, a night again, the board and the rest, and a reload earns nothing", async () => {
    const { page, see, errors, context } = await visit(ann, "/week");
    const before = await ann.get("/me/statistics");
    await see("Rank of 2");
    await page.reload();
    await page
      .getByText(/^\$[\d,]+$/)
      .and(page.locator(".figures dd"))
      .waitFor();
    expect(await page.locator(".figures dd").allTextContents()).toEqual(["1", expect.any(String), "1"]);
    expect(await page.locator("h1").textContent()).toBe(`Score ${dollars(annsRun.score)}`);
    expect(await ann.get("/me/statistics")).toEqual({ ...before, played: 1 });
    expect(await axeViolations(page)).toEqual([]);

    for (const [link, sign] of [
      ["See the board", "(you)"],
      [/^Statistics/, "Latest scores"],
      [/^Archive/, dollars(annsRun.score)],
    ]) {
      await page.getByRole("link", { name: link }).click();
      await page.locator(".result").waitFor({ state: "detached" });
      await see(sign);
      expect(await axeViolations(page)).toEqual([]);
      await page.goBack();
    }

    await page.getByRole("link", { name: "Review" }).click();
    await page.getByRole("tab", { name: "Sale" }).click();
    await see("The best bag:");
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("tab", { name: "Tue" }).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("link", { name: "Try this night again" }).click();
    await see("Tap four anchors");
    expect((await ann.get("/me")).runs[0]).toMatchObject({ mode: "practice", date: TEST_DATE, night: 2 });
    expect(errors).toEqual([]);
    await context.close();
  });

  test("on plain http, with no share sheet or clipboard, the text is there to be copied", async () => {
    const { page, button, context } = await visit(null, null);
    // Chromium trusts 127.0.0.1 as it does https, so the test server answers under another name.
    await context.route("**/*", async (route) => {
      const request = route.request();
      const reply = await game.fetch(new URL(request.url()).pathname, {
        method: request.method(),
        body: request.postData(),
        headers: { authorization: `Bearer ${ann.token}`, "content-type": "application/json" },
      });
      const body = Buffer.from(await reply.arrayBuffer());
      await route.fulfill({ status: reply.status, contentType: reply.headers.get("content-type"), body });
    });
    await page.goto("http://plain.test/week");
    await button("Share").click();
    await button("Send as text").click();
    const box = page.getByRole("textbox");
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    expect(await box.inputValue()).toMatch(/^Second Wind No\. 359: .+\nhttp:\/\/plain.test\/d\/2026-12-25$/s);
    await expect
      .poll(() => box.evaluate((area) => area.selectionEnd - area.selectionStart))
      .toBeGreaterThan(40);
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await context.close();
  });

  test("no link gives today away to someone who has not played", async () => {
    const { page, see, context } = await visit(await newPlayer(), `/r/${replayId}`);
    await see("No peeking");
    for (const path of [`/review/${annsRun.runId}`, `/p/${TEST_DATE}`, `/p/${TEST_DATE}?night=4`]) {
      await page.goto(path);
      await page.getByRole("alert").waitFor();
      expect(await page.locator("canvas").count()).toBe(0);
    }
    await page.goto("/board");
    await see(annsName);
    expect(await page.locator("a[href^='/r/']").count()).toBe(0);
    await context.close();
  });

  test("someone who has played steps through a replay, and it ends the same the second time", async () => {
    const { page, button, see, errors, context } = await visit(bob, "/board");
    await page.getByRole("link", { name: annsName }).first().waitFor();
    await page.locator(`a[href='/r/${replayId}']`).click();
    await see("once the day has closed");
    expect(await axeViolations(page)).toEqual([]);
    const endings = [];
    for (const _ of [1, 2]) {
      await button("Watch it").click();
      await button("Next").click();
      await see("Locked in");
      await page.keyboard.press("Enter");
      await see("Put the paperwork away");
      await page.getByRole("slider", { name: "Step" }).press("End");
      await see("Opening float");
      endings.push(await page.locator("main").innerText());
      await button("Done").click();
    }
    expect(endings[0]).toContain(dollars(annsRun.score));
    expect(endings[1]).toBe(endings[0]);
    expect(errors).toEqual([]);
    await context.close();
  });

  test("a closed day's replay downloads, and verifies against the day's commitment", async () => {
    const run = await bob.play(await bob.start({ mode: "practice", date: "2026-12-01" }));
    const { commitment } = await bob.get("/days/2026-12-01");
    const { page, context } = await visit(bob, `/r/${(await bob.get(`/runs/${run.runId}/result`)).replayId}`);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download the file").click(),
    ]);
    const verdict = await judgeFile(await download.path(), commitment);
    expect(verdict).toMatchObject({ status: "verified", replay: { score: run.score } });
    await context.close();
  });

  test("Classic is in the menu, unranked, and leaves the date's own week to be played", async () => {
    const player = await newPlayer();
    const { page, button, see, errors, context } = await visit(player, "/practice");
    await button("Menu").click();
    await page.getByRole("link", { name: "Classic week" }).click();
    await see("Classic, unranked · 25 December");
    await player.play(await player.start({ mode: "daily", date: TEST_DATE, ruleset: "classic" }));
    await page.reload();
    await see("so this one is unranked");
    await page.goto("/week");
    await see("Daily · 25 December");
    await button("The week's nights").waitFor();
    expect(errors).toEqual([]);
    await context.close();
  });

  test("UTC−12 and UTC+14 each get their own date, and a streak runs across them", async () => {
    const traveller = await newPlayer();
    for (const [timezoneId, date, words] of [
      ["Etc/GMT+12", "2026-12-24", "24 December"],
      ["Pacific/Kiritimati", "2026-12-26", "26 December"],
    ]) {
      const { see, context } = await visit(traveller, "/", { timezoneId });
      await see(words);
      expect((await traveller.get("/me")).runs[0].date).toBe(date);
      await context.close();
      await finish(traveller, date);
    }
    await finish(traveller);
    const { page, context } = await visit(traveller, "/statistics");
    await page.locator(".figures").waitFor();
    expect(await page.locator(".figures dd").allTextContents()).toEqual(["3", "3", "0"]);
    await context.close();
  });

  test("the countdown knows a 23-hour and a 25-hour day, whatever the device's clock says", async () => {
    const { page, context } = await visit(ann, null, { timezoneId: "Australia/Sydney" });
    await page.clock.setFixedTime("2001-01-01");
    for (const [halfPastMidnight, left] of [
      ["2026-10-04T00:30+10:00", "22:30:00"],
      ["2026-04-05T00:30+11:00", "24:30:00"],
    ]) {
      const json = { ok: true, now: Date.parse(halfPastMidnight) };
      await page.route("**/health", (route) => route.fulfill({ json }));
      await page.goto(`/d/${TEST_DATE}`);
      expect(await page.getByRole("timer").textContent()).toBe(left);
    }
    await context.close();
  });

  test("at midnight the countdown becomes the way in to the next daily", async () => {
    const { page, see, context } = await visit(bob, null, { timezoneId: "Etc/GMT-12" });
    await page.clock.install();
    await page.goto("/week");
    await page.getByRole("timer").waitFor();
    await page.clock.fastForward("01:00:00");
    await page.getByRole("link", { name: "Play today's week" }).click();
    await see("26 December");
    await page.waitForFunction(() => document.title.includes("Night 1"));
    await context.close();
  });

  test("a crew shows markup, emoji and right-to-left names as text; removing and leaving work", async () => {
    const [markup, arabic, wide] = ["<img src=x onerror=a()>", "\u202eمرحبا 🌩️ abc", "W".repeat(24)];
    const skipper = await visit(ann, "/crews", {
      viewport: SMALL_PHONE,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await skipper.page.getByLabel("The crew's name").fill(wide);
    await skipper.page.getByLabel("What they call you").fill(markup);
    expect(await axeViolations(skipper.page)).toEqual([]);
    await skipper.button("Start the crew").click();
    await skipper.button("Invite a mate").click();
    await skipper.see("Copied");
    const link = (await skipper.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);

    const mate = await visit(bob, link);
    await mate.page.getByLabel("What they call you").fill(arabic);
    expect(await axeViolations(mate.page)).toEqual([]);
    await mate.button("Join the crew").click();
    await mate.see("(you)");
    await skipper.page.reload();
    await skipper.button(/^Remove/).waitFor();
    expect((await skipper.page.locator(".places bdi").allTextContents()).sort()).toEqual([markup, arabic]);
    expect(await skipper.page.locator("main img").count()).toBe(0);
    expect(await skipper.page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
    expect(await axeViolations(skipper.page)).toEqual([]);

    await skipper.button(/^Remove/).click();
    await skipper.button("Remove them").click();
    await skipper.page.getByText(arabic).first().waitFor({ state: "detached" });
    await mate.page.goto(link);
    await mate.see("Can't join");
    await skipper.button("Leave").click();
    await skipper.button("Leave the crew").click();
    await skipper.see("Start a crew");
    expect(await ann.get("/me/crews")).toEqual({ crews: [] });
    expect(skipper.errors).toEqual([]);
    await Promise.all([skipper.context.close(), mate.context.close()]);
  });

  test("a code moves a player to a device with its own progress, which asks first and keeps both", async () => {
    const home = await visit(ann, "/account");
    await home.button("Make my code").click();
    const code = await home.page.locator(".recovery-code").textContent();
    await home.page.getByLabel("Don't share").click();
    await expect.poll(async () => (await ann.get("/me")).telemetry).toBe(false);
    expect(await axeViolations(home.page)).toEqual([]);

    const bobsName = (await bob.get("/me")).name;
    const { page, button, see, context } = await visit(bob, `/recover#${code}`);
    await see("This device already plays as");
    expect(page.url()).not.toContain(code);
    await button(`Play as ${annsName}`).click();
    const bobsCode = await page.locator(".recovery-code").textContent();
    expect(await axeViolations(page)).toEqual([]);
    await page.reload();
    await page.getByRole("textbox").fill(bobsCode.toLowerCase().replaceAll("-", " "));
    await button("Find my player").click();
    await see(`${bobsName}, with 1 daily`);

    await home.button("Delete my player").click();
    await home.button("Delete for good").click();
    await home.see("All gone");
    expect((await ann.call("GET", "/me")).error.code).toBe("not-signed-in");
    await Promise.all([context.close(), home.context.close()]);
  });
});
