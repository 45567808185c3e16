import { afterAll, afterEach, describe, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { axeViolations, launchBrowser, noChromium, openPage } from "../support/browser.ts";
import { startTestGame } from "../support/game.ts";
import { button, finger } from "./hands.ts";
import { clientOf } from "./nights.ts";

const see = (page, text) => page.getByText(text).first().waitFor();
const link = (page, name) => page.getByRole("link", { name });

/** The server acts on the next such request, and its cookies arrive, but the reply does not. */
function loseReply(page, method, path) {
  let isLost = false;
  return page.route(`**/api/v1${path}`, async (route) => {
    if (isLost || route.request().method() !== method) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort("connectionreset");
  });
}

/** Runs in the page. Lists the length of each timer that it sets. */
function noteTimers() {
  const { setTimeout } = window;
  window.timersMs = [];
  window.setTimeout = (run, ms, ...rest) => {
    window.timersMs.push(ms);
    return setTimeout(run, ms, ...rest);
  };
}

describe.skipIf(noChromium)("who and when a player is", async () => {
  if (noChromium) return test.skip("needs Chromium");
  // The 24th is in its last two hours, and the 26th has opened at UTC+14.
  const [game, browser] = await Promise.all([
    startTestGame({ now: "2026-12-25T12:30:00Z" }),
    launchBrowser(),
  ]);
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser.close(), game.stop()]));
  const visitor = () => openPage(browser, game.origin, { timezoneId: "UTC" });
  const newPlayer = () => game.newPlayer();

  test("a signed-out device is told so, deletes nobody, and becomes someone new only by choice", async () => {
    const { page, context } = await visitor();
    await page.goto("/account");
    await button(page, "Make my code").waitFor();
    // The page reads its player again. Were that still on its way, it would be the one to find the device signed out.
    await Promise.all([page.waitForResponse("**/api/v1/me"), finger(button(page, "Make my code"))]);
    const code = await page.locator(".recovery-code").textContent();
    const { token } = (await new Client(game.origin, "").call("POST", "/recoveries", { code })).value;
    const laptop = new Client(game.origin, token);
    await laptop.call("POST", "/me/recovery-code");

    await finger(button(page, "Delete my player"));
    await finger(button(page, "Delete for good"));
    await see(page, "Signed out");
    const { name } = await laptop.get("/me");
    expect(await axeViolations(page)).toEqual([]);
    await context.clearCookies();
    await page.reload();
    await finger(button(page, "Start as a new player"));
    await button(page, "Make my code").waitFor();
    expect(await page.locator("h1").textContent()).not.toBe(name);
  });

  test("with cookies blocked the game says why it cannot play", async () => {
    const { page } = await visitor();
    await page.addInitScript(() => {
      navigator.locks.request = () => Promise.reject(new DOMException("Denied", "SecurityError"));
      const { fetch } = window;
      window.fetch = (url, init) => fetch(url, { ...init, credentials: "omit" });
    });
    await page.goto("/week");
    await page.getByRole("alert").waitFor();
    expect(await page.locator("h1").textContent()).toBe("Cookies are blocked");
  });

  test("a pasted invite in another browser makes no player, and a code leads back to it", async () => {
    const [skipper, mate] = await Promise.all([newPlayer(), newPlayer()]);
    const { invite } = (await skipper.call("POST", "/crews", { name: "Smoko", nickname: "Jo" })).value;
    const { code } = (await mate.call("POST", "/me/recovery-code")).value;
    const { page, context } = await visitor();
    await page.goto(`/join#${invite}).`);
    await see(page, "makes a new player");
    expect(await context.cookies()).toEqual([]);

    await finger(link(page, "use your recovery code"));
    await page.getByLabel("Your recovery code").fill(`"${code}".`);
    await finger(button(page, "Find my player"));
    await finger(button(page, /^Play as/));
    await finger(link(page, "Carry on"));
    await see(page, `joining as ${(await mate.get("/me")).name}`);
    await page.getByLabel("What they call you").fill("JO");
    await finger(button(page, "Join the crew"));
    await see(page, "already goes by that");
    await page.getByLabel("What they call you").fill("Sam");
    await finger(button(page, "Join the crew"));
    await see(page, "(you)");
    expect((await mate.get("/me/crews")).crews).toMatchObject([{ nickname: "Sam" }]);
  });

  test("lost replies make one crew, and leaving and deleting are reported as done", async () => {
    const { page } = await visitor();
    await loseReply(page, "POST", "/players");
    await loseReply(page, "POST", "/crews");
    await loseReply(page, "DELETE", "/crews/*/members/me");
    await loseReply(page, "DELETE", "/me");
    await page.goto("/crews");
    await page.getByLabel("The crew's name").fill("Smoko");
    await page.getByLabel("What they call you").fill("Jo");
    await finger(button(page, "Start the crew"));
    await see(page, "(you)");
    const client = await clientOf(page);
    expect((await client.get("/me/crews")).crews).toHaveLength(1);
    await finger(button(page, "Leave"));
    await finger(button(page, "Leave the crew"));
    await see(page, "Start a crew");

    await page.goto("/account");
    await finger(button(page, "Delete my player"));
    await finger(button(page, "Delete for good"));
    await see(page, "All gone");
    await finger(link(page, "Start afresh"));
    await see(page, "The Callout · 25 December");
    expect((await (await clientOf(page)).get("/me/archive?month=2026-12")).days).toEqual([]);
  });

  test("a pasted link says where its date stands, and leads on", async () => {
    const early = await newPlayer();
    const { runId } = await early.play(await early.start({ mode: "daily", date: "2026-12-26" }));
    const { page } = await visitor();
    await page.goto("/d/2026-12-01.");
    await see(page, "The daily of 1 December 2026 has closed");
    await see(page, "this go is unranked");
    await see(page, "made you a new player");

    await page.goto(`/r/${(await early.get(`/runs/${runId}/result`)).replayId}),`);
    await finger(link(page, "Play that week"));
    await see(page, "Daily · 26 December");

    await page.goto("/s/galah.");
    await finger(link(page, "Play “galah” instead"));
    await page.waitForURL("**/s/galah/");
    await page.goto("/s/etc./).");
    await see(page, "Practice, unranked");
    expect((await (await clientOf(page)).get("/me")).runs[0].seed).toBe("etc.");

    await page.clock.install();
    await page.addInitScript(noteTimers);
    await page.goto("/d/2026-12-24");
    await see(page, /right here, at 2:00\sPM/);
    expect(await link(page, "Play today's week").getAttribute("href")).toBe("/week");
    const asksAgain = page.waitForRequest("**/runs");
    // The page sets its timer only when the server has told it the time.
    await page.waitForFunction(() => window.timersMs.some((ms) => ms > 60 * 60_000));
    await page.clock.fastForward("01:31:00");
    expect((await asksAgain).postDataJSON()).toMatchObject({ mode: "practice", date: "2026-12-24" });
  });
});
