import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { axeViolations, launchBrowser, noChromium, openPage, SMALL_PHONE } from "../support/browser.ts";
import { startTestGame, TEST_DATE } from "../support/game.ts";
import { inOneMoment, middleOf } from "./double-tap.ts";
import { expectToFit } from "./fit.ts";
import { button, finger, keyboard } from "./hands.ts";
import { playSaleDay, takeTape } from "./sale-day.ts";

describe.skipIf(noChromium)("records on a small phone", () => {
  const rig = {};
  beforeAll(async () => {
    [rig.game, rig.browser] = await Promise.all([startTestGame(), launchBrowser()]);
  });
  afterAll(() => Promise.all([rig.browser?.close(), rig.game?.stop()]));

  /** A new player's browser, on the morning of the daily's sale or wherever else `isThere` says. */
  async function atTheSale(isThere = (view) => view.market && view.stereo.playing.length > 0) {
    const url = rig.game.origin;
    const client = await rig.game.newPlayer();
    const bot = makeBot(content, "median", "records");
    const playOn = async (until) =>
      client.play(await client.start({ mode: "daily", date: TEST_DATE }), ({ view }) =>
        until(view) ? undefined : bot(view),
      );
    await playOn(isThere);
    const opened = await openPage(rig.browser, url, { viewport: SMALL_PHONE });
    await opened.context.addCookies([{ name: "second-wind", value: client.token, url }]);
    await opened.page.goto(`/d/${TEST_DATE}`);
    return { ...opened, playOn };
  }

  const isTuesday = ({ day }) => day === 1;

  test("the glovebox, the strip and the stereo pass axe, and music plays only once it is asked for", async () => {
    const { page, errors } = await atTheSale(isTuesday);
    const audit = async (screen) => {
      await page.getByRole("dialog").waitFor();
      expect([screen, ...(await axeViolations(page))]).toEqual([screen]);
      await expectToFit(page);
    };
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.peaks = [];
      AudioBufferSourceNode.prototype.start = function (...when) {
        if (this.context instanceof AudioContext && this.buffer.duration > 2)
          peaks.push(this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample)));
        start.apply(this, when);
      };
    });
    await takeTape(page, keyboard, audit);
    await finger(button(page, "The week's nights"));
    await audit("strip");
    await page.keyboard.press("Escape");
    await finger(button(page, "Stereo"));
    await audit("stereo");
    expect(await page.evaluate(() => peaks)).toEqual([]);
    await finger(button(page, "Play it out loud"));
    await page.waitForFunction(() => peaks[0] > 0.1);
    expect(errors).toEqual([]);
  });

  test("a sale day's tracks fill the stereo, and its finds can be searched for on the shelf", async () => {
    const { page, playOn, errors } = await atTheSale();
    const audit = async (screen) => {
      expect([screen, ...(await axeViolations(page))]).toEqual([screen]);
      await expectToFit(page);
    };
    const bagged = await playSaleDay(page, finger);
    expect((await playOn(() => true)).view.stereo.playing).toHaveLength(3);

    await page.goto("/collection");
    const sleeves = page.locator(".collection-shelf").getByRole("img");
    await sleeves.first().waitFor();
    expect(await sleeves.count()).toBe(bagged);
    await audit("collection");
    const [title] = (await sleeves.first().getAttribute("aria-label")).split(", by ");
    await page.getByRole("searchbox").fill("<b>no such record</b>");
    await page.getByText("Nothing on the shelf fits that.").waitFor();
    await page.getByRole("searchbox").fill(title);
    await sleeves.first().waitFor();
    await page.reload();
    expect(await page.getByRole("searchbox").inputValue()).toBe(title);
    await page.goto("/career/records");
    await page.getByLabel("Sort by").selectOption("Worth");
    await page.locator('a[href="/career/ledger"]').first().tap();
    await page.getByText("Every dollar").waitFor();
    await page.goBack();
    expect(await page.getByLabel("Sort by").inputValue()).toBe("worth");
    await page.goBack();
    expect(await page.getByRole("searchbox").inputValue()).toBe(title);
    await sleeves.first().tap();
    expect(await page.getByRole("dialog", { name: title }).innerText()).toContain("A keepsake");
    await audit("story");
    expect(errors).toEqual([]);
  });

  test("a swipe turns a sleeve either way, a reload keeps it in hand, and quick flips stop at the last", async () => {
    const { page, context, errors } = await atTheSale();
    await button(page, "Start digging").tap();
    await button(page, /crate\. Dig/)
      .first()
      .tap();
    await button(page, "Stack up").tap();
    await page.locator(".sale-box").scrollIntoViewIfNeeded();
    const { y, height } = await page.locator(".sale-riffle").boundingBox();
    const screen = await context.newCDPSession(page);
    const swipe = async (...xs) => {
      for (const [step, x] of xs.entries()) {
        const type = step === 0 ? "touchStart" : "touchMove";
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y + height / 2 }] });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const reads = (place) => page.getByText(`${place} of 16`, { exact: true }).waitFor();
    await swipe(240, 200, 140);
    await reads(2);
    await swipe(240, 200, 140);
    await reads(3);
    await swipe(140, 200, 240);
    await reads(2);
    await page.reload();
    await reads(2);
    const flip = await middleOf(button(page, "Flip"));
    expect(await inOneMoment(page, ...Array(16).fill(() => page.touchscreen.tap(...flip)))).toBe(16);
    await reads(16);
    expect(errors).toEqual([]);
  });
});
