import { readFileSync } from "node:fs";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { button, finger, hangRig } from "../test/browser/hands.ts";
import { clientOf, goodRig, runOf } from "../test/browser/nights.ts";
import { playSaleDay } from "../test/browser/sale-day.ts";
import { DESKTOP, launchBrowser, openPage } from "../test/support/browser.ts";
import { startTestServer } from "../test/support/server.ts";
import { saveIcons, savePreview, saveStrip, saveWebp } from "./screenshots-save.ts";

const SEED = process.env.SEED ?? "postcard";
const PRACTICE = { mode: "practice", seed: SEED } as const;
const HINTS = [
  ...Object.keys(JSON.parse(readFileSync("content/help/hints.json", "utf8"))),
  "guide-bands",
  "records-score",
];
const SETTLE_MS = 1000;

/** A player who has seen the hints, at the first moment of the week that `isThere` accepts. */
async function arrive(
  browser: Browser,
  url: string,
  isThere: (view) => boolean,
  options?: BrowserContextOptions,
): Promise<Page> {
  const { page } = await openPage(browser, url, {
    reducedMotion: "no-preference",
    deviceScaleFactor: 2,
    ...options,
  });
  await page.addInitScript((seen) => localStorage.setItem("second-wind:hints", seen), JSON.stringify(HINTS));
  await page.goto(`/s/${SEED}`);
  await button(page, "Rig the yard").waitFor();
  await (await clientOf(page)).play(await runOf(page, PRACTICE), (run) => {
    if (isThere(run.view)) return undefined;
    return run.view.night?.phase === "rig" ? { type: "lock-in", rig: goodRig(run) } : run.moves[0];
  });
  await page.reload();
  return page;
}

async function settled(page: Page): Promise<Buffer> {
  await page.waitForTimeout(SETTLE_MS);
  return page.screenshot();
}

async function saveHelp(page: Page, selector: string, name: string, marginPx = 0): Promise<void> {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const clip = { x: x - marginPx, y, width: width + 2 * marginPx, height };
  await saveWebp(page, await page.screenshot({ clip }), `web/public/help/${name}.webp`);
}

async function hangGoodRig(page: Page): Promise<void> {
  const run = await runOf(page, PRACTICE);
  await finger(button(page, "Rig the yard"));
  await hangRig(page, finger, run.view.night, goodRig(run));
  await finger(button(page, "Test pull"));
  await page.evaluate(() => scrollTo(0, 0));
}

/** Locks in, and stops the picture in the thick of the first blow. */
async function holdStorm(page: Page): Promise<void> {
  await finger(button(page, "Lock in"));
  await page.waitForFunction(() => {
    if ((document.querySelector("progress")?.position ?? 0) < 0.36) return false;
    window.requestAnimationFrame = () => 0;
    return true;
  });
}

async function takeNight(page: Page): Promise<Buffer[]> {
  await button(page, "Rig the yard").waitFor();
  const sheet = await settled(page);
  await saveHelp(page, ".forecast", "forecast", 12);
  await hangGoodRig(page);
  const rig = await settled(page);
  await saveHelp(page, ".yard", "rig");
  await saveHelp(page, ".rig-corners", "pull", 12);
  await holdStorm(page);
  const storm = await settled(page);
  await saveHelp(page, ".yard", "storm");
  return [sheet, rig, storm];
}

async function takeSale(page: Page): Promise<Buffer> {
  const crates: Buffer[] = [];
  await playSaleDay(page, finger, async (screen) => {
    if (screen !== "crate") return;
    crates.push(await settled(page));
    await saveHelp(page, ".sale-box", "sale");
  });
  return crates[0];
}

export async function takeScreenshots(): Promise<void> {
  const [server, browser] = await Promise.all([startTestServer(), launchBrowser()]);
  try {
    const isNightTwo = (view): boolean => view.night?.sheet.night === 2;
    const night = await takeNight(await arrive(browser, server.url, isNightTwo));
    const sale = await takeSale(await arrive(browser, server.url, (view) => view.phase === "market"));
    await saveStrip(browser, [...night, sale], "docs/images/phones.webp");

    const wide = await arrive(browser, server.url, isNightTwo, { viewport: DESKTOP, deviceScaleFactor: 1 });
    await hangGoodRig(wide);
    await saveWebp(wide, await settled(wide), "docs/images/desktop.webp");
    await holdStorm(wide);
    await savePreview(browser, await wide.screenshot({ clip: await wide.locator(".yard").boundingBox() }));
    await saveIcons(browser);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
