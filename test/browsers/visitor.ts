import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { Client } from "../../cli/client.ts";
import { lostWords, sideways } from "../browser/fit.ts";
import { SMALL_PHONE } from "../support/browser.ts";
import type { Tab } from "./tab.ts";

/** A CSS selector, and words that the element's label or text must match. */
export type Thing = [selector: string, words?: RegExp];

export const button = (words: RegExp): Thing => ["button:enabled", words];

/** It only stops a test that has hung. */
const PATIENCE_MS = 90_000;
/** For the picture's sake: a site's drawing arrives just after its screen. */
const SETTLE_MS = 400;

/** Runs in the page. */
function find(selector: string, words = /(?:)/) {
  return [...document.querySelectorAll(selector)].find(
    (element) =>
      element.checkVisibility() &&
      words.test((element.ariaLabel ?? element.textContent).replace(/\s+/g, " ").trim()),
  );
}

/** Runs in the page. The element's middle, once it is in sight, at rest and under nothing else. */
async function aim(element?: Element) {
  if (!element) return null;
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = middle();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const spot = middle();
  const top = document.elementFromPoint(...spot);
  if (element.contains(top)) return `${spot}` === `${before}` ? spot : null;
  if (!top?.matches(".tap-cover")) element.scrollIntoView({ block: "center", inline: "nearest" });
  return null;
}

/** Runs in the page. A choice's radio button lies over its words, so it must be clear. */
function paintedOver() {
  return [...document.querySelectorAll(".choice input")]
    .filter((input) => getComputedStyle(input).backgroundColor !== "rgba(0, 0, 0, 0)")
    .map((input) => `"${input.parentElement.textContent}" is painted over`);
}

/** Runs in the page. How many colours these canvases or images hold between them. A blank one has one. */
function coloursIn(selector: string) {
  const pen = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }).getContext("2d");
  for (const picture of document.querySelectorAll(selector)) pen.drawImage(picture, 0, 0, 64, 64);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer)).size;
}

const found = ([selector, words]: Thing) => `(${find})(${JSON.stringify(selector)}, ${words})`;

/** Somebody at a tab, who waits for things, presses them and looks at the screen. */
export class Visitor {
  readonly tab: Tab;
  readonly origin: string;
  readonly #pictures: string;
  readonly #seen = new Set<string>();

  constructor(tab: Tab, origin: string, pictures: string) {
    this.tab = tab;
    this.origin = origin;
    this.#pictures = pictures;
    mkdirSync(pictures, { recursive: true });
  }

  /** The API, as the player whose cookie the tab holds. */
  async client() {
    return new Client(this.origin, decodeURIComponent(await this.tab.cookie()));
  }

  async #until(attempt: () => Promise<unknown>, failure: string) {
    let fault = "";
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
      // A script is cut off when the page reloads under it.
      const answer = await attempt().catch((error) => {
        fault = error.message;
      });
      if (answer) return answer;
    }
    throw new Error(`${failure}. See ${await this.#photograph("stuck")}. ${fault}`);
  }

  async #photograph(name: string) {
    const path = `${this.#pictures}/${name}.png`;
    writeFileSync(path, await this.tab.screenshot(), "base64");
    return path;
  }

  sees(thing: Thing) {
    return this.tab.evaluate(`Boolean(${found(thing)})`);
  }

  /** Gives whichever is there first. */
  async waitFor(...things: Thing[]) {
    const place = `[${things.map(found)}].findIndex(Boolean) + 1`;
    return things[
      (await this.#until(() => this.tab.evaluate(place), `Never saw ${things.join(" or ")}`)) - 1
    ];
  }

  async waitOut(thing: Thing) {
    await this.#until(async () => !(await this.sees(thing)), `${thing} never went`);
  }

  /** `unlessGone` is for a control that may leave by itself, as a storm's does. */
  async press(thing: Thing, { unlessGone = false } = {}) {
    const attempt = async () =>
      (await this.tab.evaluate(`(${aim})(${found(thing)})`)) ?? (unlessGone && !(await this.sees(thing)));
    const spot = await this.#until(attempt, `Could not press ${thing}`);
    if (spot !== true) await this.tab.click(...spot);
  }

  /** The first time that it meets a kind of screen, saves its picture, and checks that it fits and that `drawing` is drawn. */
  async look(name: string, drawing?: string) {
    if (this.#seen.has(name)) return;
    this.#seen.add(name);
    if (drawing)
      await this.#until(() => this.tab.evaluate(`(${coloursIn})("${drawing}") > 100`), `${drawing} is blank`);
    await sleep(SETTLE_MS);
    const drawn =
      "Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])";
    const misfits = await this.tab.evaluate(`${drawn}.then(() => {
      const wide = (${sideways})(${SMALL_PHONE.width});
      return [...wide, ...(${lostWords})(0), ...(${paintedOver})()];
    })`);
    expect.soft(misfits, await this.#photograph(name)).toEqual([]);
  }
}
