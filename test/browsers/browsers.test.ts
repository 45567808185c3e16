// `npm run test:browsers`. Each kind of screen is measured, and its picture is left in reports/browsers/.
import { rmSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { dollars } from "../../shared/core/words.ts";
import { SMALL_PHONE } from "../support/browser.ts";
import { determinismCheck } from "../support/determinism.ts";
import { startTestGame, TEST_DATE } from "../support/game.ts";
import { openFirefox } from "./firefox.ts";
import { POSTER, playToTheEnd } from "./play.ts";
import { button, Visitor } from "./visitor.ts";
import { openWebKit } from "./webkit.ts";

describe.each([
  ["Firefox", openFirefox],
  ["WebKit", openWebKit],
])("%s", (engine, openTab) => {
  async function arrive(path: string, album: string) {
    const game = await startTestGame();
    onTestFinished(game.stop);
    const pictures = `reports/browsers/${engine.toLowerCase()}/${album}`;
    rmSync(pictures, { recursive: true, force: true });
    const visitor = new Visitor(await openTab(), game.origin, pictures);
    await visitor.tab.goto(game.origin + path);
    expect(await visitor.tab.evaluate("({ width: innerWidth, height: innerHeight })")).toEqual(SMALL_PHONE);
    return { game, visitor };
  }

  async function expectResult(visitor: Visitor, { score }) {
    await visitor.waitFor(["main *", new RegExp(dollars(score).replace("$", "\\$"))]);
    await visitor.waitFor(button(/^Share/));
    await visitor.look("result");
    await visitor.press(button(/^Share/));
    await visitor.look("share", ".share-page img");
    expect(await visitor.tab.errors()).toEqual([]);
  }

  test("saving and restoring after every action, it ends each game as Node does", async () => {
    const { bundle, expression, inNode } = await determinismCheck();
    const tab = await openTab();
    expect(await tab.evaluate(`(() => {${bundle}\nreturn ${expression};})()`)).toEqual(inNode);
  });

  test("plays a Callout by clicks, to a front page to share", async () => {
    const { visitor } = await arrive(`/c/${TEST_DATE}`, "callout");
    await expectResult(visitor, await playToTheEnd(visitor, { mode: "callout", date: TEST_DATE }));
  });

  test("plays a week by clicks, with its five nights, its tape and its sale", async () => {
    const { visitor } = await arrive(`/d/${TEST_DATE}`, "week");
    const run = await playToTheEnd(visitor, { mode: "daily", date: TEST_DATE });
    expect([run.view.nights.length, run.view.bag.finds.length]).toEqual([5, 1]);
    await expectResult(visitor, run);
  });

  test("fits every page of the menu and of a career to a small phone", async () => {
    const { visitor } = await arrive(`/c/${TEST_DATE}`, "pages");
    await visitor.waitFor(POSTER);
    const client = await visitor.client();
    await client.play(await client.start({ mode: "daily", date: TEST_DATE }));
    const bot = makeBot(content, "median", "pages");
    await client.play(await client.start({ mode: "career" }), ({ view }) =>
      view.weekNumber < 12 ? bot(view) : undefined,
    );
    await visitor.press(button(/^Menu/));
    await visitor.waitFor([".menu a"]);
    await visitor.look("menu");
    const links = (selector) =>
      visitor.tab.evaluate(`[...document.querySelectorAll('${selector}')].map((link) => link.pathname)`);
    // A set's loop also meets what is added on the way.
    const paths = new Set(await links(".menu a"));
    for (const path of paths) {
      await visitor.tab.goto(visitor.origin + path);
      await visitor.waitFor(["main:not(:has(.spinner))"]);
      await visitor.look(path.slice(1).replaceAll("/", "-") || "home");
      for (const place of await links('a[href^="/career/"], a[href^="/review/"]')) paths.add(place);
    }
    expect([...paths]).toEqual(expect.arrayContaining(["/board", "/career/workshop"]));
    expect(await visitor.tab.errors()).toEqual([]);
  });

  test("says that there is no connection, in a game that is open and in one that cannot open", async () => {
    const { game, visitor } = await arrive(`/c/${TEST_DATE}`, "offline");
    await visitor.press(POSTER);
    await visitor.waitFor(button(/^Anchor A,/));
    await visitor.tab.evaluate("navigator.serviceWorker.ready.then(() => true)");
    await game.stop();
    await visitor.tab.evaluate('dispatchEvent(new Event("offline"))');
    await visitor.waitFor([".toast", /Nothing is lost/]);
    await visitor.look("open");
    await visitor.tab.goto(`${game.origin}/week`);
    await visitor.waitFor(["h1", /^No connection|^You're offline/]);
    await visitor.look("notice");
  });
});
