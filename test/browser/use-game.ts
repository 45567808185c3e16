import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { launchBrowser, openPage } from "../support/browser.ts";
import { type Game, startTestGame } from "../support/game.ts";

/** One game and one browser for a suite. Gives a function that brings a new visitor to a path. */
export function useGame() {
  let game: Game;
  let browser: Browser;
  beforeAll(async () => {
    [game, browser] = await Promise.all([startTestGame(), launchBrowser()]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), game?.stop()]));
  const visit = async (path: string, options?: BrowserContextOptions) => {
    const visitor = await openPage(browser, game.origin, { timezoneId: "Australia/Sydney", ...options });
    await visitor.page.goto(path);
    return visitor;
  };
  return Object.assign(visit, { game: () => game });
}
