import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const NAMES = [
  // First, because it opens a page in under half the time of the whole browser.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  // Without a graphics card Chromium emulates one, which is far slower than drawing without.
  "--disable-gpu",
];

export const SMALL_PHONE = { width: 360, height: 640 };
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

/** The first of these programs that is on the PATH. */
export function findProgram(names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  return (chosen ? [chosen] : [findProgram(NAMES), MAC_CHROME]).find((place) => place && existsSync(place));
}

const executablePath = findChromium();

/** For `describe.skipIf(noChromium)`. */
export const noChromium = executablePath === undefined;

if (noChromium) {
  const advice = "Chromium was not found. Install it, or set CHROMIUM_PATH.";
  if (process.env.CI) throw new Error(`The browser tests must run under CI. ${advice}`);
  const rule = "!".repeat(100);
  process.stderr.write(`\n${rule}\nBROWSER TESTS SKIPPED. ${advice}\n${rule}\n\n`);
}

export function launchBrowser() {
  return chromium.launch({ executablePath, args: QUIET });
}

/** Gathers console errors, uncaught exceptions and requests to any other origin as they happen. */
export function watch(page: Page, baseURL: string) {
  const errors: string[] = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(baseURL).origin) {
      errors.push(`Third-party request: ${request.url()}`);
    }
  });
  return errors;
}

/** A new visitor on a phone. Motion is reduced unless asked for, so that nothing waits on an animation. */
export async function openPage(browser: Browser, baseURL: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    baseURL,
    viewport: PHONE,
    hasTouch: true,
    reducedMotion: "reduce",
    // `page.route` cannot see a page that the service worker fetches.
    serviceWorkers: "block",
    ...options,
  });
  // It only stops a test that has hung, and a busy machine is slow.
  context.setDefaultTimeout(90_000);
  const page = await context.newPage();
  return { context, page, errors: watch(page, baseURL) };
}

/** What axe finds on the page as it stands, in the light theme and then the dark. */
export async function axeViolations(page: Page) {
  const found: string[] = [];
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor({ state: "attached" });
    // The builder would send axe's megabyte of source again for every pass.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? "// already loaded" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
    // The themes differ in colour alone, so the second pass needs only the rules about colour.
    const { violations } = await (colorScheme === "dark"
      ? axe.withRules(["color-contrast", "link-in-text-block"])
      : axe
    ).analyze();
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`));
    }
  }
  await page.emulateMedia({ colorScheme: "light" });
  return found;
}
