import { Miniflare } from "miniflare";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, noChromium } from "../support/browser.ts";
import { hashesOf, record } from "../support/engine-hashes.ts";

const games = [record("daily", "one"), record("daily", "two"), record("career", "three")];
const inNode = games.map((game) => hashesOf(game, { restoring: false }));
const expression = `${JSON.stringify(games)}.map((game) => engine.hashesOf(game, { restoring: true }))`;

let bundle: string;

beforeAll(async () => {
  const lib = { entry: "test/support/engine-hashes.ts", formats: ["iife"], name: "engine" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  bundle = output[0].code;
});

test("different games have different hashes", () => {
  expect(new Set(inNode.flat()).size).toBe(2 * games.length);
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
