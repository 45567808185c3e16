import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { noChromium, SMALL_PHONE } from "../support/browser.ts";
import { button, finger } from "./hands.ts";
import { enterYard, goodRig, hangRig, runOf } from "./nights.ts";
import { useGame } from "./use-game.ts";

const built = (path) => readFileSync(`dist/client${path}`);
const { icons } = JSON.parse(built("/manifest.webmanifest"));
const [, appleIcon] = /apple-touch-icon" href="([^"]+)"/.exec(built("/index.html"));
const NAVY = [23, 38, 63, 255];

test.each([...icons.filter(({ type }) => type === "image/png"), { src: appleIcon, sizes: "180x180" }])(
  "$src is $sizes, and solid navy outside the circle that a home screen may cut it to",
  async ({ src, sizes }) => {
    const image = await loadImage(built(src));
    const { width, height } = image;
    expect(`${width}x${height}`).toBe(sizes);
    const pen = createCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const drawn = [];
    for (let at = 0; at < width * height; at++) {
      if (NAVY.some((level, channel) => Math.abs(data[4 * at + channel] - level) > 2))
        drawn.push(Math.hypot((at % width) / width - 0.5, at / width / height - 0.5));
    }
    expect(drawn.length).toBeGreaterThan(0.05 * width * height);
    expect(drawn.filter((fromCentre) => fromCentre > 0.4).length).toBe(0);
  },
);

describe.skipIf(noChromium)("with no network", () => {
  const visit = useGame();

  test("an open game says so at once, and a rig locked in then is played when the line is back", async () => {
    const { page, context } = await visit("/week");
    await enterYard(page, finger);
    const run = await runOf(page);
    await hangRig(page, finger, run.view.night, goodRig(run));
    await context.setOffline(true);
    await page.getByText("You're offline. Nothing is lost.").waitFor();
    await finger(button(page, "Lock in"));
    await context.setOffline(false);
    await button(page, "Invoice").waitFor();
    await page.getByText("Nothing is lost").waitFor({ state: "hidden" });
    expect((await runOf(page)).revision).toBe(1);
  });

  test("a page whose code could not come opens when the line is back", async () => {
    const { page, context } = await visit("/week");
    await finger(button(page, "Menu"));
    await context.setOffline(true);
    await finger(page.getByRole("link", { name: "How to play" }));
    await page.getByText("didn't arrive").waitFor();
    await context.setOffline(false);
    await page.getByRole("heading", { name: "How to play" }).waitFor();
  });

  test("a link opens on a notice, then on the game by itself, and nothing is stored that could go stale", async () => {
    const { page, context } = await visit("/", { serviceWorkers: "allow", viewport: SMALL_PHONE });
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await context.setOffline(true);
    await page.goto("/s/becalmed#kept");
    await page.getByRole("heading", { name: /You're offline|No connection/ }).waitFor();
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    await context.setOffline(false);
    await button(page, "Rig the yard").waitFor();
    expect(page.url()).toMatch(/\/s\/becalmed#kept$/);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);

    await context.route("**/s/becalmed", (route) =>
      route.fulfill({ contentType: "text/html", body: "<h1>The next release</h1>" }),
    );
    expect((await page.reload()).fromServiceWorker()).toBe(true);
    await page.getByRole("heading", { name: "The next release" }).waitFor();
  });
});
