import { Client } from "../../cli/client.ts";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { range } from "../../shared/core/lists.ts";
import { launchBrowser, openPage, SMALL_PHONE } from "../support/browser.ts";
import { startTestGame, TEST_DATE } from "../support/game.ts";
import { noteTaps, oneInTen, useBadLine } from "./bad-line.ts";
import { framesBehindDrag } from "./drag-lag.ts";
import { playFirstCallout } from "./first-visit.ts";
import { button, finger } from "./hands.ts";
import { anchor, enterYard, goodRig, hangRig, nextStop, onward, runOf } from "./nights.ts";
import { playPractisedWeek, playRoutineWeek } from "./practised-week.ts";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const TAPS = 20;
const LEAST_REPORTED_MS = 16;
const STORMS = [2, 4, 5].map((night) => ({ mode: "practice", seed: "bench", night }));
const WEEKS = 5;
const CALLOUTS = 8;
/** How long the practised player looks before each tap. */
const THINK_MS = 2000;

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

function spreadOf(valuesMs) {
  const [middle, slow] = [0.5, 0.95].map((share) => percentile(valuesMs, share).toFixed(1));
  return `median ${middle} ms, 95th percentile ${slow} ms`;
}

/** A night with the solver's sail hung, on a slowed processor. */
async function rigged(browser, url, request, reducedMotion = "no-preference") {
  const { page, context } = await openPage(browser, url, { reducedMotion, deviceScaleFactor: 2 });
  await page.goto(`/s/${request.seed}?night=${request.night}`);
  await enterYard(page, finger);
  const run = await runOf(page, request);
  const rig = goodRig(run);
  await hangRig(page, finger, run.view.night, rig);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return { page, rig };
}

/** From a touch that changes the sail to the next picture, by the browser's Event Timing, which counts in steps of 8 ms. */
async function timeTaps(page) {
  const { x, y, width, height } = await button(page, "Tension:").boundingBox();
  await page.evaluate((durationThreshold) => {
    window.clicksMs = [];
    new PerformanceObserver((list) => {
      window.clicksMs.push(...list.getEntriesByName("click").map(({ duration }) => duration));
    }).observe({ type: "event", durationThreshold });
  }, LEAST_REPORTED_MS);
  const tapsMs = [];
  for (const _ of range(TAPS)) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(1000);
    const [clickMs = LEAST_REPORTED_MS] = await page.evaluate(() => window.clicksMs.splice(0));
    tapsMs.push(clickMs);
  }
  return tapsMs;
}

/** Runs in the page, where Playwright's own polling would cost frames. The gaps between them, until the storm stops. */
function timeStretch() {
  const framesMs = [];
  const shown = document.getElementsByClassName("storm-dock");
  let last = null;
  return new Promise((done) => {
    const tick = (now) => {
      if (last !== null && shown.length === 0) return done(framesMs);
      if (last !== null) framesMs.push(now - last);
      if (shown.length > 0) last = now;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
}

/** Through both blows and every squall. */
async function timeStorm(page) {
  const framesMs = [];
  do {
    const [stretchMs] = await Promise.all([page.evaluate(timeStretch), finger(onward(page))]);
    framesMs.push(...stretchMs);
    // A quiet lull goes straight on.
    await page.locator(".storm-dock, .stage-dock").waitFor();
    if (await page.locator(".storm-dock").count()) framesMs.push(...(await page.evaluate(timeStretch)));
  } while ((await nextStop(page)) !== "dawn");
  return framesMs;
}

const BENCHES = {
  async touch(browser, url) {
    const { page } = await rigged(browser, url, STORMS[2]);
    console.log(`Tap to sail (target 50 ms): ${spreadOf(await timeTaps(page))}, of ${TAPS} taps`);
    await page.context().close();
    const still = await rigged(browser, url, STORMS[2], "reduce");
    const lags = await framesBehindDrag(anchor(still.page, still.rig.corners[0].anchor));
    console.log(
      `Frames from a drag to the sail (target 1): at most ${Math.max(...lags)}, in ${lags.length} moves`,
    );
    await still.page.context().close();
  },

  async frames(browser, url) {
    const framesMs = [];
    const report = (name, gapsMs) => {
      const quick = (100 * gapsMs.filter((gapMs) => gapMs < 20).length) / gapsMs.length;
      console.log(
        `${name}: ${quick.toFixed(1)}% of ${gapsMs.length} frames under 20 ms; ${spreadOf(gapsMs)}`,
      );
    };
    for (const request of STORMS) {
      const { page } = await rigged(browser, url, request);
      const title = await page.title();
      const gapsMs = await timeStorm(page);
      report(title, gapsMs);
      framesMs.push(...gapsMs);
      await page.context().close();
    }
    report("All storms (target 95%)", framesMs);
  },

  /** A first visit to each of seven dates' Callouts, by the same clock as a week. */
  async callout(browser, url) {
    for (const date of range(7).map((day) => `2026-12-${14 + day}`)) {
      const { page } = await openPage(browser, url, {
        reducedMotion: "no-preference",
        viewport: SMALL_PHONE,
      });
      const began = performance.now();
      await page.goto(`/c/${date}`);
      const taps = await playFirstCallout(page, finger, { mode: "practice", date, ruleset: "callout" });
      await button(page, "Share").waitFor();
      const seconds = (performance.now() - began + taps.all * THINK_MS) / 1000;
      console.log(`${date} (targets 20, 120): ${taps.all} taps, ${seconds.toFixed(0)} seconds`);
      await page.context().close();
    }
  },

  /** Callouts with 300 ms round trips, and one request in ten lost. */
  async line(browser, url) {
    const request = { mode: "callout", date: TEST_DATE };
    const [taps, scores, lost] = [[], new Set(), []];
    for (const seed of range(CALLOUTS)) {
      const { page, context } = await openPage(browser, url, { viewport: SMALL_PHONE });
      await page.addInitScript(noteTaps);
      const losses = await useBadLine(page, oneInTen(`line ${seed}`));
      await page.goto("/");
      await playFirstCallout(page, finger, request);
      await button(page, "Share").waitFor();
      taps.push(...(await page.evaluate(() => window.sentTaps)));
      const { revision, score } = await runOf(page, request);
      scores.add(`$${score} in ${revision} actions`);
      lost.push(...losses);
      await context.close();
    }
    const unshown = taps.filter(({ isHeldDown, stamp }) => !isHeldDown && !stamp).length;
    const slowestMs = Math.max(...taps.map(({ answeredMs }) => answeredMs));
    console.log(
      `${CALLOUTS} Callouts lost ${lost.length} requests, and ended on ${[...scores].join(" or ")}`,
    );
    console.log(`Of ${taps.length} taps that sent an action, ${unshown} did not show in their first frame`);
    console.log(`To that frame: ${spreadOf(taps.map(({ shownMs }) => shownMs))}`);
    console.log(
      `To the reply: ${spreadOf(taps.map(({ answeredMs }) => answeredMs))}, at worst ${slowestMs.toFixed(0)} ms`,
    );
  },

  /** At the processor's own speed. The thinking is added afterwards, to the time that the script and the storms took. */
  async week(browser, url) {
    for (const seed of range(WEEKS).map((week) => `bench-week-${week}`)) {
      const { page } = await openPage(browser, url, {
        reducedMotion: "no-preference",
        viewport: SMALL_PHONE,
      });
      const began = performance.now();
      const { taps, screens, scrolls } = await playPractisedWeek(page, finger, seed);
      const minutes = (performance.now() - began + taps * THINK_MS) / 60_000;
      console.log(
        `${seed} (targets 90, 15, 7, 0): ${taps} taps, ${screens.length} screens, ${minutes.toFixed(1)} minutes, ${scrolls.length} taps on a night that scrolls`,
      );
      await page.context().close();
    }
  },

  /** The median bot works a career until it has four ships, and a script then plays its next weeks by hand. */
  async career(browser, url) {
    const client = await Client.newPlayer(url, { bot: true });
    const bot = makeBot(content, "median", "bench");
    const isReady = ({ depot, fleet }) => depot && fleet.ships.length >= 4;
    const opening = await client.start({ mode: "career" });
    const { view } = await client.play(opening, (run) => (isReady(run.view) ? undefined : bot(run.view)));
    for (const week of range(WEEKS)) {
      const { context, page } = await openPage(browser, url, { viewport: SMALL_PHONE });
      await context.addCookies([{ name: "second-wind", value: client.token, url }]);
      const { taps, fleetTaps } = await playRoutineWeek(page, finger);
      console.log(
        `Week ${view.weekNumber + week} (targets 90, 5): ${taps} taps, ${fleetTaps} of them for the fleet`,
      );
      await context.close();
    }
  },
};

/** With no names, every benchmark. */
export async function benchBrowser(names) {
  const [game, browser] = await Promise.all([startTestGame(), launchBrowser()]);
  try {
    console.log(
      `Chromium ${browser.version()}. Touch and frames are at 390x844, 2x, with the CPU slowed ${SLOWDOWN} times`,
    );
    for (const [name, bench] of Object.entries(BENCHES))
      if (names.length === 0 || names.includes(name)) await bench(browser, game.origin);
  } finally {
    await Promise.all([browser.close(), game.stop()]);
  }
}
