import { launchBrowser, openPage } from "../support/browser.ts";
import { startTestServer } from "../support/server.ts";
import { button, finger, hangRig, radio } from "./hands.ts";
import { goodRig, runOf } from "./nights.ts";

const SLOWDOWN = 4;
const TAPS = 20;
const LEAST_REPORTED_MS = 16;
const REQUEST = { mode: "practice", seed: "bench", night: 5 };

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** From the touch to the next picture on screen, by the browser's Event Timing, which counts in steps of 8 ms. */
async function timeTaps(page, anchor) {
  const { x, y, width, height } = await button(page, `Anchor ${anchor},`).boundingBox();
  await page.evaluate((durationThreshold) => {
    window.clicksMs = [];
    new PerformanceObserver((list) => {
      window.clicksMs.push(...list.getEntriesByName("click").map(({ duration }) => duration));
    }).observe({ type: "event", durationThreshold });
  }, LEAST_REPORTED_MS);
  const tapsMs = [];
  for (let tap = 0; tap < TAPS * 2; tap++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(1000);
    const [clickMs = LEAST_REPORTED_MS] = await page.evaluate(() => window.clicksMs.splice(0));
    // Every other tap unhooks the corner, and has no sail to draw.
    if (tap % 2) tapsMs.push(clickMs);
  }
  return tapsMs;
}

/** The time from each frame to the next, through both halves of an ice storm with overtime. */
async function timeStorm(page) {
  await page.evaluate(() => {
    window.framesMs = [];
    let last = null;
    const tick = (now) => {
      const isPlaying = document.querySelector("progress") !== null;
      if (isPlaying && last !== null) window.framesMs.push(now - last);
      last = isPlaying ? now : null;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
  // Playwright's own polling runs in the page, so it is kept out of the way while the storm plays.
  const playOut = () =>
    page.evaluate(
      () =>
        new Promise((done) => {
          const poll = setInterval(() => {
            if (document.querySelector("progress")) return;
            clearInterval(poll);
            done();
          }, 500);
        }),
    );
  await finger(button(page, "Lock in"));
  await page.waitForSelector("progress");
  await playOut();
  await finger(radio(page, /^Overtime/));
  await finger(button(page, "Ride it out"));
  await page.waitForSelector("progress");
  await playOut();
  return page.evaluate(() => window.framesMs);
}

export async function benchBrowser() {
  const [server, browser] = await Promise.all([startTestServer(), launchBrowser()]);
  try {
    const { page, context } = await openPage(browser, server.url, {
      reducedMotion: "no-preference",
      deviceScaleFactor: 2,
    });
    await page.goto(`/s/${REQUEST.seed}?night=${REQUEST.night}`);
    await finger(button(page, "Rig the yard"));
    const run = await runOf(page, REQUEST);
    const rig = goodRig(run);
    await hangRig(page, finger, run.view.night, rig);
    const devtools = await context.newCDPSession(page);
    const slowBy = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });

    await slowBy(SLOWDOWN);
    const tapsMs = await timeTaps(page, rig.corners[3].anchor);
    await slowBy(1);
    for (const { anchor } of rig.corners) await finger(button(page, `Anchor ${anchor},`));
    await hangRig(page, finger, run.view.night, rig);
    await slowBy(SLOWDOWN);
    const framesMs = await timeStorm(page);

    const ms = (values, share) => `${percentile(values, share).toFixed(1)} ms`;
    const quickPercent = (framesMs.filter((frameMs) => frameMs < 20).length / framesMs.length) * 100;
    console.log(`Chromium ${browser.version()}, 390x844 at 2x, CPU slowed ${SLOWDOWN} times`);
    console.log(
      `Tap to sail (target 50 ms): median ${ms(tapsMs, 0.5)}, 95th percentile ${ms(tapsMs, 0.95)}, ${tapsMs.length} taps`,
    );
    console.log(
      `Storm frames under 20 ms (target 95%): ${quickPercent.toFixed(1)}% of ${framesMs.length}; median ${ms(framesMs, 0.5)}, 95th percentile ${ms(framesMs, 0.95)}`,
    );
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
