import type { Browser, Page } from "playwright-core";
import { button, finger } from "../../test/browser/hands.ts";
import {
  clientOf,
  enterYard,
  goodRig,
  nextStop,
  onward,
  runOf,
  weatherNight,
} from "../../test/browser/nights.ts";
import { playSaleDay, takeTape } from "../../test/browser/sale-day.ts";
import { DESKTOP, launchBrowser } from "../../test/support/browser.ts";
import { startTestGame } from "../../test/support/game.ts";
import { filmStorm } from "./film.ts";
import { type Booking, firstNight, poseRig, poseStorm, regular } from "./poses.ts";
import { saveIcons, savePreview, saveStrip, saveWebp } from "./save.ts";

const SETTLE_MS = 1000;
const COUNT_UP_MS = 5000;
const FILM = { width: 900, height: 500 };
const SHARP = { deviceScaleFactor: 2 };
/** The band of a phone's screen that each help picture shows. */
const YARD = { x: 0, y: 190, width: 390, height: 440 };
const FOOT = { x: 0, y: 330, width: 390, height: 514 };

async function settled(page: Page, ms = SETTLE_MS): Promise<Buffer> {
  await page.waitForTimeout(ms);
  return page.screenshot();
}

async function saveHelp(page: Page, name: string, clip: typeof YARD): Promise<void> {
  await saveWebp(page, await page.screenshot({ clip }), `web/public/help/${name}.webp`);
}

function nightOf(siteId: string, stormId: string): Booking {
  return firstNight(({ site, storm, turn }) => site.id === siteId && storm.id === stormId && !turn);
}

async function takeRig(page: Page): Promise<Buffer> {
  const booking = nightOf("wedding", "southerly-buster");
  await page.goto(`/s/${booking.seed}?night=${booking.night}`);
  await enterYard(page, finger);
  await settled(page);
  await saveHelp(page, "arrive", YARD);
  await poseRig(page, booking);
  const rig = await settled(page, 3 * SETTLE_MS);
  await saveHelp(page, "rig", YARD);
  await saveHelp(page, "pull", FOOT);
  return rig;
}

async function takeStorm(page: Page, booking: Booking): Promise<Buffer> {
  await poseRig(page, booking);
  await poseStorm(page, booking);
  return settled(page);
}

async function takeDawn(page: Page): Promise<Buffer> {
  await poseRig(page, nightOf("caravan-park", "early-buster"));
  await finger(button(page, "Lock in"));
  while ((await nextStop(page)) === "lull") await finger(onward(page));
  await settled(page);
  await saveHelp(page, "ladder", FOOT);
  await weatherNight(page, finger, 1);
  return settled(page, COUNT_UP_MS);
}

async function takeSale(page: Page): Promise<Buffer> {
  const request = { mode: "practice", seed: "postcard" } as const;
  await page.goto(`/s/${request.seed}`);
  await button(page, "Rig the yard").waitFor();
  await (await clientOf(page)).play(await runOf(page, request), (run) => {
    if (run.view.phase === "market") return undefined;
    return run.view.night?.phase === "rig" ? { type: "lock-in", rig: goodRig(run) } : run.moves[0];
  });
  await page.reload();
  await takeTape(page, finger);
  const crates: Buffer[] = [];
  await playSaleDay(page, finger, async (screen) => {
    if (screen !== "crate") return;
    await page.evaluate(() => scrollTo(0, 0));
    crates.push(await settled(page));
    await saveHelp(page, "sale", YARD);
  });
  return crates[0];
}

async function takeAll(browser: Browser, url: string): Promise<void> {
  const on = async (take: (page: Page) => Promise<Buffer>, options: object = SHARP): Promise<Buffer> => {
    const page = await regular(browser, url, options);
    const picture = await take(page);
    await page.context().close();
    return picture;
  };
  const rig = await on(takeRig);
  const storm = await on(async (page) => {
    const picture = await takeStorm(page, nightOf("jetty", "cyclone-dot"));
    await saveHelp(page, "storm", YARD);
    return picture;
  });
  await saveStrip(browser, [rig, storm, await on(takeDawn), await on(takeSale)], "docs/images/phones.webp");

  const wide = await on(
    async (page) => {
      await takeStorm(page, nightOf("bowls-club", "storm-noeline"));
      return page.screenshot({ clip: { x: 40, y: 60, width: 820, height: 680 } });
    },
    { viewport: DESKTOP },
  );
  await savePreview(browser, wide);
  const screen = await regular(browser, url, { viewport: FILM });
  await filmStorm(screen, nightOf("jetty", "storm-clive"), "docs/images/storm.webp");
  await saveIcons(browser);
}

export async function takeScreenshots(): Promise<void> {
  const [game, browser] = await Promise.all([startTestGame(), launchBrowser()]);
  try {
    await takeAll(browser, game.origin);
  } finally {
    await Promise.all([browser.close(), game.stop()]);
  }
}
