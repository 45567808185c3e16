import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { finger, type Hand } from "./hands.ts";

declare const moment: { pressed: Element[]; fetching: number; end: () => void };

/** Runs in the page. Holds back its longer timers, so that a second tap is quick however slow the machine. */
function beginMoment() {
  const { setTimeout, clearTimeout, fetch } = window;
  const held = new Map();
  const note = ({ target }) => {
    const control = target.closest("button, a, label, summary, dialog");
    if (control && !target.matches(".tap-cover")) moment.pressed.push(control);
  };
  addEventListener("click", note, true);
  Object.assign(window, {
    setTimeout(run, ms) {
      if (!(ms > 50)) return setTimeout(run, ms);
      const id = setTimeout(() => {});
      held.set(id, run);
      return id;
    },
    clearTimeout: (id) => held.delete(id) || clearTimeout(id),
    async fetch(url, init) {
      // A review is slow to work out, and no screen waits for it.
      if (String(url).includes("/review")) return fetch(url, init);
      moment.fetching++;
      try {
        const reply = await fetch(url, init);
        await reply.clone().arrayBuffer();
        return reply;
      } finally {
        moment.fetching--;
      }
    },
    moment: {
      pressed: [],
      fetching: 0,
      end() {
        removeEventListener("click", note, true);
        Object.assign(window, { setTimeout, clearTimeout, fetch });
        for (const run of held.values()) run();
      },
    },
  });
}

async function nextScreen(page: Page) {
  await page.waitForFunction(() => moment.fetching === 0 && !document.querySelector(".spinner, .busy"));
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Does each in turn, with no time between but for the screen to change. Gives the number of controls pressed. */
export async function inOneMoment(page: Page, ...presses: (() => Promise<unknown>)[]) {
  await page.locator(".tap-cover").first().waitFor({ state: "detached" });
  await page.evaluate(beginMoment);
  for (const press of presses) {
    await press();
    await nextScreen(page);
  }
  return page.evaluate(() => {
    moment.end();
    return moment.pressed.length;
  });
}

export async function middleOf(control: Locator): Promise<[number, number]> {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps twice, the second time on whatever has appeared, and fails if that pressed anything. */
export const doubleTap: Hand = async (control) => {
  const page = control.page();
  const spot = await middleOf(control);
  // These stay put, and two taps on one mean two presses.
  const repeats = (element) =>
    element.matches("input, [aria-pressed], [data-cycles], [role=tab]") || /^Flip/.test(element.textContent);
  if (await control.evaluate(repeats)) return finger(control);
  const tap = () => page.touchscreen.tap(...spot);
  expect(await inOneMoment(page, tap, tap), `presses from a double tap on ${control}`).toBe(1);
};
