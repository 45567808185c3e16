import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { dollars } from "../../shared/core/words.ts";
import { axeViolations, launchBrowser, noChromium, openPage } from "../support/browser.ts";
import { type Game, startTestGame } from "../support/game.ts";
import { doubleTap } from "./double-tap.ts";
import { expectToFit } from "./fit.ts";
import { button, finger, keyboard } from "./hands.ts";

describe.skipIf(noChromium)("the fleet in a browser", () => {
  let game: Game;
  let browser: Browser;

  beforeAll(async () => {
    [game, browser] = await Promise.all([startTestGame(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), game?.stop()]));

  /** A bot works the rigging, and leaves the fleet and the savings alone, until told to stop. */
  async function workUntil(client, isDone) {
    const bot = makeBot(content, "median", "fleet", { policy: () => null, firstPurchase: null });
    const run = await client.start({ mode: "career" });
    const worked = await client.play(run, ({ view }) => (isDone(view) ? undefined : bot(view.week ?? view)));
    return worked.view;
  }

  test("a player buys a ship, dispatches it, collects and refits", async () => {
    const client = await game.newPlayer({ bot: true });
    const before = await workUntil(client, ({ savings, week }) => savings >= 800 && week?.morning);
    const { context, page, errors } = await openPage(browser, game.origin);
    await context.addCookies([{ name: "second-wind", value: client.token, url: game.origin }]);
    const savings = (amount) => page.getByRole("link", { name: `${dollars(amount)} Savings` }).waitFor();
    const expectTidy = async () => {
      expect(await axeViolations(page)).toEqual([]);
      await expectToFit(page);
    };
    const tab = (name) => finger(page.getByRole("tab", { name }));

    await page.goto("/career");
    await finger(page.getByRole("link", { name: "Fleet", exact: true }));
    await tab("Ports");
    await expectTidy();
    await tab("Market");
    await expectTidy();
    await doubleTap(button(page, "Look over the Courier"));
    await expectTidy();
    await doubleTap(button(page, /Buy it/));
    await savings(before.savings - 500);

    await keyboard(button(page, "Loads and refits for Second Thoughts"));
    const load = page.getByRole("dialog").getByRole("listitem").filter({ hasNotText: "Special" }).first();
    const profit = Number(/\+\$(\d+)/.exec(await load.textContent())[1]);
    await expectTidy();
    await keyboard(load.getByRole("button"));
    await page.getByText("Courier · in flight").waitFor();
    await page.locator(".fleet-ship:focus-within", { hasText: "Second Thoughts" }).waitFor();

    // Left under orders, it would spend some fuel of its own.
    await finger(
      page
        .getByRole("group", { name: "Standing orders for Fair Enough" })
        .getByRole("radio", { name: "Wait" }),
    );
    await expect
      .poll(async () => (await client.start({ mode: "career" })).view.fleet.ships[0].orders)
      .toBe("wait");
    const after = await workUntil(client, ({ date }) => date !== before.date);
    await page.reload();
    await page.getByText("Second Thoughts reached the Moon").waitFor();
    await savings(after.savings);
    expect(after.savings - before.savings).toBe(profit - 500 + (before.fleet.ships[0].flight?.pay ?? 0));
    await expectTidy();

    await finger(button(page, "Loads and refits for Second Thoughts"));
    await tab("Refit or sell");
    await expectToFit(page);
    await doubleTap(button(page, /^Fit/).and(page.locator(":not([aria-disabled=true], :disabled)")).first());
    await doubleTap(button(page, /^Sell/));
    await button(page, "Yes, sell it").waitFor();
    expect(errors).toEqual([]);
  });
});
