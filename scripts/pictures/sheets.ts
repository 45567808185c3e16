import { mkdirSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { content } from "../../content/index.ts";
import type { WeekView } from "../../shared/game/week/schema.ts";
import { button, finger } from "../../test/browser/hands.ts";
import { playWeek } from "../../test/browser/nights.ts";
import { DESKTOP, launchBrowser, openPage, PHONE, SMALL_PHONE } from "../../test/support/browser.ts";
import { startTestGame } from "../../test/support/game.ts";
import { firstNight, poseRig, poseStorm, regular } from "./poses.ts";
import { dataUrl, layOut } from "./save.ts";

const FOLDER = "reports/sheets";
const SIZES = [SMALL_PHONE, PHONE, DESKTOP];
const SHEET_WIDTH = 2000;
const SETTLE_MS = 250;

/** A moment, at each of the sizes. */
interface Shot {
  name: string;
  pictures: Buffer[];
}

async function shoot(page: Page, name: string): Promise<Shot> {
  const pictures: Buffer[] = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.waitForTimeout(SETTLE_MS);
    pictures.push(await page.screenshot({ animations: "disabled" }));
  }
  await page.setViewportSize(PHONE);
  return { name, pictures };
}

type Subject = (browser: Browser, url: string, only: readonly string[]) => Promise<Shot[]>;

function idsOf(cards: readonly { id: string }[] = [], only: readonly string[]): string[] {
  return cards.map(({ id }) => id).filter((id) => only.length === 0 || only.includes(id));
}

const SUBJECTS: Record<string, Subject> = {
  async sites(browser, url, only) {
    const shots: Shot[] = [];
    for (const id of idsOf(content.rigging.deck?.sites, only)) {
      const booking = firstNight(({ site }) => site.id === id);
      const page = await regular(browser, url, { reducedMotion: "reduce" });
      await poseRig(page, booking);
      shots.push(await shoot(page, id));
      await page.context().close();
    }
    return shots;
  },

  async storms(browser, url, only) {
    const shots: Shot[] = [];
    for (const id of idsOf(content.rigging.deck?.storms, only)) {
      const booking = firstNight(({ storm }) => storm.id === id);
      const page = await regular(browser, url, { reducedMotion: "reduce" });
      await poseRig(page, booking);
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await poseStorm(page, booking);
      shots.push(await shoot(page, id));
      await page.context().close();
    }
    return shots;
  },

  /** As a new visitor sees it, hints and all. Each kind of screen is shown the first time that it comes. */
  async week(browser, url, [seed = "sheet"]) {
    const request = { mode: "practice", seed } as const;
    const { page } = await openPage(browser, url);
    const shots: Shot[] = [];
    await page.goto(`/s/${seed}`);
    await button(page, "Rig the yard").waitFor();
    const onScreen = async (screen: string, { day }: WeekView): Promise<void> => {
      const name = ["rig", "dawn"].includes(screen) && day === 4 ? `Friday's ${screen}` : screen;
      if (!shots.some((shot) => shot.name === name)) shots.push(await shoot(page, name));
    };
    await playWeek(page, finger, onScreen, request);
    return [...shots, await shoot(page, "result")];
  },
};

async function saveSheets(browser: Browser, subject: string, shots: readonly Shot[]): Promise<void> {
  for (const [index, { width, height }] of SIZES.entries()) {
    const figures = shots.map(
      ({ name, pictures }) => `<div>${name}<img width="100%" src="${dataUrl(pictures[index])}"></div>`,
    );
    const grid = `display: grid; grid-template-columns: repeat(${width > height ? 3 : 5}, 1fr); gap: 8px`;
    const page = await layOut(
      browser,
      SHEET_WIDTH,
      100,
      `<div style="${grid}; font-size: 20px">${figures.join("")}`,
    );
    const path = `${FOLDER}/${subject}-${width}x${height}.png`;
    await page.screenshot({ path, fullPage: true });
    await page.close();
    console.log(path);
  }
}

/** With no arguments, every sheet. Otherwise a subject, and then the ids to draw or the week's seed. */
export async function drawSheets([wanted, ...only]: string[]): Promise<void> {
  const subjects = Object.entries(SUBJECTS).filter(([name]) => !wanted || name === wanted);
  if (subjects.length === 0) throw new Error(`There are sheets of ${Object.keys(SUBJECTS).join(", ")}.`);
  const [game, browser] = await Promise.all([startTestGame(), launchBrowser()]);
  mkdirSync(FOLDER, { recursive: true });
  try {
    for (const [name, take] of subjects)
      await saveSheets(browser, name, await take(browser, game.origin, only));
  } finally {
    await Promise.all([browser.close(), game.stop()]);
  }
}
