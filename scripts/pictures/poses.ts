import { readdirSync, readFileSync } from "node:fs";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { content } from "../../content/index.ts";
import type { StartRequest } from "../../shared/api/runs.ts";
import { sumBy } from "../../shared/core/lists.ts";
import { childSeed } from "../../shared/core/random.ts";
import type { Run } from "../../shared/game/schema.ts";
import { bookWeek, withDeck } from "../../shared/rigging/deck/deal.ts";
import type { Booking as Cards } from "../../shared/rigging/deck/job.ts";
import { button, finger } from "../../test/browser/hands.ts";
import { enterYard, goodRig, hangRig, pull, runOf } from "../../test/browser/nights.ts";
import { openPage } from "../../test/support/browser.ts";
import { beatsOf, peakOf } from "../../web/night/storm/pace.ts";
import { stormOf } from "../../web/night/storm/storm-scene.ts";

// Brings the built game to the moments that are worth a picture.

declare const stepFrames: (seconds: number) => void;

/** One night of a practice week, tried alone. */
export interface Booking {
  seed: string;
  night: number;
}

/** The first practice night whose cards these are. */
export function firstNight(isWanted: (cards: Cards) => boolean): Booking {
  const { deck } = withDeck(content.rigging);
  for (let week = 0; ; week++) {
    const seed = `${process.env.SEED ?? "sheet"}-${week}`;
    const found = bookWeek(deck, childSeed(seed, "deck"), null).find(isWanted);
    if (found) return { seed, night: found.night };
  }
}

/** The id of every hint that the game's code can show. */
function hintIds(): string[] {
  const hintsIn = (file: string): string[] => Object.keys(JSON.parse(readFileSync(file, "utf8")).hints);
  const written = readdirSync("web", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".tsx"))
    .flatMap((file) => [...readFileSync(`web/${file}`, "utf8").matchAll(/<Hint id="([^"]+)"/g)]);
  return [
    ...written.map(([, id = ""]) => id),
    ...hintsIn("content/help/rigging.json").map((id) => `rig-${id}`),
    ...hintsIn("content/help/storm.json").map((id) => `storm-${id}`),
  ];
}

/** A visitor who has seen every hint, and welcomes motion. */
export async function regular(browser: Browser, url: string, options?: BrowserContextOptions): Promise<Page> {
  const { page } = await openPage(browser, url, { reducedMotion: "no-preference", ...options });
  await page.addInitScript(
    (seen) => localStorage.setItem("second-wind:hints", seen),
    JSON.stringify(hintIds()),
  );
  return page;
}

function requestFor(booking: Booking): StartRequest {
  return { mode: "practice", ...booking };
}

/** Opens a night, hangs the solver's rig and pulls on it. */
export async function poseRig(page: Page, booking: Booking): Promise<Run> {
  await page.goto(`/s/${booking.seed}?night=${booking.night}`);
  await enterYard(page, finger);
  const run = await runOf(page, requestFor(booking));
  await hangRig(page, finger, run.view.night, goodRig(run));
  await pull(page, finger);
  return run;
}

/** Runs in the page. From here on its frames come only when `stepFrames` asks for them. */
function holdFrames(): void {
  const wanted = new Map<number, FrameRequestCallback>();
  let [nowMs, lastId] = [performance.now(), 1e6];
  performance.now = () => nowMs;
  Object.assign(window, {
    requestAnimationFrame: (draw: FrameRequestCallback) => wanted.set(++lastId, draw) && lastId,
    cancelAnimationFrame: (id: number) => wanted.delete(id),
    stepFrames(seconds: number) {
      nowMs += seconds * 1000;
      const due = [...wanted.values()];
      wanted.clear();
      for (const draw of due) draw(nowMs);
    },
  });
}

/** The longest frame that the storm's clock believes. */
const STRIDE_SECONDS = 0.25;

/** Locks the hung rig in, and stops the picture at the worst of the first blow, or so long before it. */
export async function poseStorm(page: Page, booking: Booking, earlySeconds = 0): Promise<void> {
  await button(page, "Lock in").tap({ trial: true });
  await page.evaluate(holdFrames);
  await button(page, "Lock in").dispatchEvent("click");
  await button(page, "Skip").waitFor();
  const storm = stormOf((await runOf(page, requestFor(booking))).view.night);
  if (!storm) throw new Error("The rig was not locked in");
  const peakSeconds = sumBy(beatsOf(storm, 0).slice(0, peakOf(storm)), ({ seconds }) => seconds);
  await page.evaluate(() => stepFrames(0));
  for (let left = peakSeconds + 0.05 - earlySeconds; left > 0; left -= STRIDE_SECONDS)
    await page.evaluate((seconds) => stepFrames(seconds), Math.min(left, STRIDE_SECONDS));
}
