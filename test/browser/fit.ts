import type { Page } from "playwright-core";
import { expect } from "vitest";
import { SMALL_PHONE } from "../support/browser.ts";

const NOTCH_PX = 47;

/** Runs in the page. Where it scrolls sideways, at rest or at any tenth of any animation. */
export function sideways(width: number) {
  const spills = (when) =>
    [document.documentElement, ...document.querySelectorAll("dialog")]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > Math.min(width, clientWidth))
      .map(({ localName, scrollWidth }) => `${localName} is ${scrollWidth} px wide ${when}`);
  const animations = document.getAnimations();
  const found = [];
  for (let tenth = 0; tenth < 10 && animations.length > 0; tenth++) {
    for (const animation of animations) {
      const { delay, duration } = animation.effect.getComputedTiming();
      animation.currentTime = delay + (Number(duration) * tenth) / 10;
    }
    found.push(...spills("in an animation"));
  }
  for (const animation of animations) animation.cancel();
  return [...spills("at rest"), ...found.slice(0, 1)];
}

/** Runs in the page. Words that are off the screen, under a notch, cut off by a box or outside their own button. */
export function lostWords(inset: number) {
  const found = [];
  const walker = document.createTreeWalker(
    document.getElementById("app") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: words } = walker.currentNode;
    // A sleeve is a picture, and its words are given beside it.
    if (!words.trim() || !parent.checkVisibility() || parent.closest(".unseen, .sleeve, svg, option"))
      continue;
    // The row of a shop's crates slides, as a row of tabs does.
    const rail = parent.closest(".rail");
    if (rail && getComputedStyle(rail).overflowX === "auto") continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    const isWithin = (box) =>
      left > box.left - 2 && right < box.right + 2 && middle > box.top && middle < box.bottom;
    let isLost = left < inset - 1 || right > document.documentElement.clientWidth - inset + 1;
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY, contain } = getComputedStyle(box);
      if (overflowY === "auto") break;
      const bounds =
        overflowX !== "visible" || /paint|content/.test(contain) || box.matches(".button, label, .top");
      if (bounds && !isWithin(box.getBoundingClientRect())) isLost = true;
    }
    if (isLost) found.push(`"${words}" is cut off in .${parent.closest("[class]").className}`);
  }
  return found;
}

const WAYS = [
  { name: "at 360 px", viewport: SMALL_PHONE, fontPx: 16, inset: 0 },
  { name: "in text twice the size", viewport: SMALL_PHONE, fontPx: 32, inset: 0 },
  { name: "on its side, with a notch", viewport: { width: 780, height: 360 }, fontPx: 16, inset: NOTCH_PX },
];

/** Measures the page as it stands, in each way of holding a small phone. It needs reduced motion. */
export async function expectToFit(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const hold = async ({ viewport, fontPx, inset }) => {
    await page.setViewportSize(viewport);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontPx } });
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: inset, right: inset } });
    // The yard takes a frame to learn its size, and another to place its markers.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  };
  const before = { ...WAYS[0], viewport: page.viewportSize() };
  const found: string[] = [];
  for (const way of WAYS) {
    await hold(way);
    const lost = await page.evaluate(lostWords, way.inset);
    // Allowing motion starts every animation afresh.
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const wide = await page.evaluate(sideways, way.viewport.width);
    await page.emulateMedia({ reducedMotion: "reduce" });
    found.push(...[...wide, ...lost].map((fault) => `${way.name}: ${fault}`));
  }
  await hold(before);
  await devtools.detach();
  expect.soft(found, await page.title()).toEqual([]);
}
