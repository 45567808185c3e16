import { describe, expect, test } from "vitest";
import { noChromium } from "../support/browser.ts";
import { button, finger } from "./hands.ts";
import { clientOf, enterYard, goodRig, hangRig, runOf } from "./nights.ts";
import { useGame } from "./use-game.ts";

async function draftRig(page) {
  await enterYard(page, finger);
  const run = await runOf(page);
  const rig = goodRig(run);
  await hangRig(page, finger, run.view.night, rig);
  return rig;
}

const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

describe.skipIf(noChromium)("an interrupted week", () => {
  const visit = useGame();

  test("loses nothing, and pays once, when the line drops after the server has acted", async () => {
    const { page } = await visit("/week");
    const rig = await draftRig(page);
    await page.route("**/actions", async (route) => {
      await route.fetch();
      await route.abort("connectionreset");
    });
    await finger(button(page, "Lock in"));
    await page.getByText("No connection").waitFor();
    await page.unrouteAll({ behavior: "wait" });

    await button(page, "Invoice").waitFor();
    await page.getByText("No connection").waitFor({ state: "hidden" });
    const run = await runOf(page);
    expect(run.revision).toBe(1);
    expect(run.view.night.rig.corners.map(({ anchor }) => anchor)).toEqual(
      rig.corners.map(({ anchor }) => anchor),
    );
  });

  test("keeps a draft rig across a reload", async () => {
    const { page } = await visit("/week");
    await draftRig(page);
    const yard = page.getByRole("group", { name: "Anchors" });
    const before = await yard.ariaSnapshot();
    await page.reload();
    await yard.getByRole("button", { pressed: true }).nth(3).waitFor();
    expect(await yard.ariaSnapshot()).toBe(before);
  });

  test("catches a second tab up instead of letting it overwrite", async () => {
    const { page, context } = await visit("/week");
    await draftRig(page);
    const second = await context.newPage();
    await second.goto("/week");
    await button(second, "Lock in").waitFor();
    await finger(button(page, "Lock in"));
    await button(page, "Invoice").waitFor();

    await finger(button(second, /^Pull/));
    await second.getByText("has caught up").waitFor();
    await button(second, "Invoice").waitFor();
    expect((await runOf(page)).revision).toBe(1);

    await finger(second.locator(".action-bar .primary"));
    await button(second, "Invoice").waitFor({ state: "hidden" });
    await comeBack(page);
    await button(page, "Invoice").waitFor({ state: "hidden" });
  });

  test("keeps a finished practice's result through a reload and Back, until told to go again", async () => {
    const { page } = await visit("/s/encore?night=1");
    await button(page, "Rig the yard").waitFor();
    await (await clientOf(page)).play(await runOf(page, { mode: "practice", seed: "encore", night: 1 }));
    await page.reload();
    await finger(page.getByRole("link", { name: "Review", exact: true }));
    await page.waitForURL("**/review/*");
    await page.goBack();
    await finger(page.getByRole("link", { name: "Go again" }));
    await button(page, "Rig the yard").waitFor();
  });

  test("keeps the menu open when the page behind it arrives", async () => {
    const { page } = await visit("/practice");
    let open: () => void;
    const opened = new Promise<void>((resolve) => {
      open = resolve;
    });
    await page.route("**/runs", (route) => opened.then(() => route.continue()));
    await page.goto("/week");
    await finger(button(page, "Menu"));
    open();
    await page.locator(".stage").waitFor();
    expect(await page.getByRole("dialog").isVisible()).toBe(true);
  });

  test("keeps its player when the browser has cleared everything but the cookie", async () => {
    const { page } = await visit("/week");
    await button(page, "Rig the yard").waitFor();
    const { runId } = await runOf(page);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await button(page, "Rig the yard").waitFor();
    expect((await runOf(page)).runId).toBe(runId);
  });

  test("moves to the new day on a return after midnight, and offers the unfinished one", async () => {
    // It is 11 pm on the 24th there, so the 25th is open as well.
    const { page } = await visit("/week", { timezoneId: "Pacific/Honolulu" });
    await page.getByText("Daily · 24 December 2026").waitFor();
    await enterYard(page, finger);
    const run = await runOf(page, { mode: "daily", date: "2026-12-24" });
    await hangRig(page, finger, run.view.night, goodRig(run));
    await finger(button(page, "Lock in"));
    await button(page, "Invoice").waitFor();

    await page.route("**/health", (route) =>
      route.fulfill({ json: { ok: true, now: Date.parse("2026-12-25T10:05Z") } }),
    );
    await comeBack(page);
    await page.getByText("Daily · 25 December 2026").waitFor();
    await finger(page.getByRole("link", { name: "Finish your week of 24 December" }));
    await button(page, "Invoice").waitFor();
  });

  test("reloads once, and no more, when a deploy has taken its code away", async () => {
    const { page } = await visit("/week");
    let loads = 0;
    page.on("load", () => loads++);
    await page.route("**/help-page-*.js", (route) => route.abort());
    await finger(button(page, "Menu"));
    await finger(page.getByRole("link", { name: "How to play" }));
    await page.getByText("didn't arrive").waitFor();
    await page.waitForLoadState();
    expect(loads).toBe(1);

    await page.unrouteAll();
    await finger(button(page, "Try again"));
    await page.getByRole("heading", { name: "How to play" }).waitFor();
  });

  test("reloads on a return to the tab when there is a new build", async () => {
    const { page } = await visit("/week");
    await button(page, "Rig the yard").waitFor();
    await page.route("/", (route) => route.fulfill({ body: '<script src="/assets/index-newer.js">' }), {
      times: 1,
    });
    await Promise.all([page.waitForEvent("load"), comeBack(page)]);
    await button(page, "Rig the yard").waitFor();
  });
});
