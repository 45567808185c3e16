import { describe, expect, test } from "vitest";
import { noChromium } from "../support/browser.ts";
import { button, finger, keyboard } from "./hands.ts";
import { enterYard } from "./nights.ts";
import { useGame } from "./use-game.ts";

const corner = (page, anchor) =>
  page.getByRole("button", { name: new RegExp(`^Anchor ${anchor},`), pressed: true });
const hook = async (page, anchor) => {
  await finger(button(page, `Anchor ${anchor},`));
  await corner(page, anchor).waitFor();
};
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** As Chrome's translator does, now and to whatever text comes later. Its language is capitals. */
function translate() {
  const pass = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(({ parentElement }) => !parentElement.closest("font, svg"))) {
      text.replaceWith(
        Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }),
      );
    }
  };
  new MutationObserver(pass).observe(document.body, { childList: true, subtree: true });
  pass();
}

describe.skipIf(noChromium)("the screen", () => {
  const visit = useGame();

  test("shows one draft in two tabs of a run, and another in another run of the same job", async () => {
    const { page, context } = await visit("/s/twins");
    await finger(button(page, "Rig the yard"));
    await hook(page, "A");
    const second = await context.newPage();
    await second.goto("/s/twins");
    await hook(second, "B");
    await corner(page, "B").waitFor();
    await hook(page, "C");

    await second.goto("/s/twins?night=1");
    await enterYard(second, finger);
    await hook(second, "D");
    await page.reload();
    await corner(page, "C").waitFor();
    expect([await corner(page, ".").count(), await corner(second, ".").count()]).toEqual([3, 1]);
  });

  test("keeps its yard through a lost canvas, its figures through translation, and its focus after Inspect", async () => {
    const { page, errors } = await visit("/s/qa3?night=3");
    await enterYard(page, finger);
    await page.waitForLoadState("networkidle");
    const pictures = () => page.$$eval("canvas", (canvases) => canvases.map((canvas) => canvas.toDataURL()));
    await page.waitForFunction(() => document.querySelector("canvas").width !== 300);
    const before = await pictures();
    const lose = (event) =>
      page.$$eval(
        "canvas",
        (canvases, type) => {
          for (const canvas of canvases) {
            canvas.getContext("2d").reset();
            canvas.dispatchEvent(new Event(type));
          }
        },
        event,
      );
    await lose("contextlost");
    expect(await pictures()).not.toEqual(before);
    await lose("contextrestored");
    await expect.poll(pictures).toEqual(before);

    await page.evaluate(translate);
    for (const anchor of "AB") await hook(page, anchor);
    expect(await page.locator(".action-bar .primary").textContent()).toBe("TIE 2 MORE");

    await finger(button(page, "List the anchors"));
    await keyboard(button(page, "Inspect").first());
    await button(page, "Inspect").first().waitFor({ state: "detached" });
    expect(await page.evaluate(() => document.activeElement.matches("dialog li"))).toBe(true);
    expect(errors).toEqual([]);
  });

  test("offers to replace a code once one is made, here or in another tab, and keeps it up if the server falters", async () => {
    const { page, context } = await visit("/account");
    await button(page, "Make my code").waitFor();
    const second = await context.newPage();
    await second.goto("/account");
    await button(second, "Make my code").waitFor();

    const error = { code: "rate-limited", message: "Steady on." };
    await page.route("**/api/v1/me", (route) => route.fulfill({ status: 429, json: { error } }));
    await Promise.all([page.waitForResponse("**/api/v1/me"), finger(button(page, "Make my code"))]);
    await comeBack(second);
    await button(second, "Replace my code").waitFor();
    expect(await button(page, "Replace my code").isVisible()).toBe(true);
    expect(await page.locator(".recovery-code").isVisible()).toBe(true);
  });
});
