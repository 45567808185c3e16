import { Miniflare } from "miniflare";
import { describe, expect, test } from "vitest";
import { launchBrowser, noChromium } from "../support/browser.ts";
import { determinismCheck } from "../support/determinism.ts";

const { bundle, expression, inNode } = await determinismCheck();

test("different games have different hashes", () => {
  expect(new Set(inNode.flat()).size).toBe(2 * inNode.length);
});

test("workerd, saving and restoring after every action, ends each game as Node does", async () => {
  const script = `${bundle}\nexport default { fetch: () => Response.json(${expression}) };`;
  const workerd = new Miniflare({
    modules: [{ type: "ESModule", path: "engine.js", contents: script }],
    cf: false,
    compatibilityDate: "2026-04-24",
  });
  try {
    const reply = await workerd.dispatchFetch("http://localhost/");
    expect(await reply.json()).toEqual(inNode);
  } finally {
    await workerd.dispose();
  }
});

describe.skipIf(noChromium)("Chromium", () => {
  test("saving and restoring after every action, it ends each game as Node does", async () => {
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: bundle });
      expect(await page.evaluate(expression)).toEqual(inNode);
    } finally {
      await browser.close();
    }
  });
});
