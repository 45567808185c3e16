import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { launchBrowser, openPage } from "../support/browser.ts";
import { startTestServer, type TestServer, type TestServerOptions } from "../support/server.ts";

/** One server and one browser for a suite. Gives a function that brings a new visitor to a path. */
export function useGame(serverOptions?: TestServerOptions) {
  let server: TestServer;
  let browser: Browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startTestServer(serverOptions), launchBrowser()]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  return async (path: string, options?: BrowserContextOptions) => {
    const visitor = await openPage(browser, server.url, { timezoneId: "Australia/Sydney", ...options });
    await visitor.page.goto(path);
    return visitor;
  };
}
