import { describe, expect, test } from "vitest";
import { noChromium, SMALL_PHONE } from "../support/browser.ts";
import { doubleTap, inOneMoment, middleOf } from "./double-tap.ts";
import { expectToFit } from "./fit.ts";
import { button, finger } from "./hands.ts";
import { clientOf, enterYard, goodRig, hangRig, runOf } from "./nights.ts";
import { useGame } from "./use-game.ts";

const NIGHT = { path: "/s/thumbs?night=2", request: { mode: "practice", seed: "thumbs", night: 2 } };
const CAREER = { mode: "career" };

describe.skipIf(noChromium)("on any phone", () => {
  const visit = useGame();

  test("quick taps that are meant all count, and a storm in motion fits and takes no second tap", async () => {
    const { page, errors } = await visit(NIGHT.path, {
      viewport: SMALL_PHONE,
      reducedMotion: "no-preference",
    });
    await enterYard(page, doubleTap);
    const { corners } = goodRig(await runOf(page, NIGHT.request));
    const tapsOn = async (...names) => {
      const spots = [];
      for (const name of names) spots.push(await middleOf(button(page, name)));
      return inOneMoment(page, ...spots.map((spot) => () => page.touchscreen.tap(...spot)));
    };
    expect(await tapsOn(...corners.map(({ anchor }) => `Anchor ${anchor},`))).toBe(4);
    expect(await tapsOn(...Array(3).fill("Tension:"))).toBe(3);
    // The storm stands still for as long as the taps take, and then hurries.
    await page.evaluate(() => {
      let ms = performance.now();
      setInterval(() => {
        ms += 20 * window.pace;
      }, 20);
      performance.now = () => ms;
      window.pace = 0;
    });
    await doubleTap(button(page, "Lock in"));
    expect(await tapsOn("Speed", "Speed", "Speed")).toBe(3);

    // The storm ends by itself, as a finger comes down on Skip. It also goes for a moment in this night's quiet lull.
    const skip = await middleOf(button(page, "Skip"));
    const pace = (times) => page.evaluate((pace) => void Object.assign(window, { pace }), times);
    const stormEnds = () => pace(10).then(() => button(page, /^One more/).waitFor());
    expect(await inOneMoment(page, stormEnds, () => page.touchscreen.tap(...skip))).toBe(0);
    await pace(0);
    await doubleTap(button(page, /^One more/));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.evaluate(() => document.querySelector(".storm-dock").classList.add("jolted"));
    await expectToFit(page);
    expect(errors).toEqual([]);
  });

  test("a double click and a held or doubled Enter act once, and a script's next click waits its turn", async () => {
    const { page } = await visit("/career");
    await button(page, /^Start week/).click();
    await page.getByRole("list", { name: "The week" }).waitFor();
    const client = await clientOf(page);
    await client.play(await client.start(CAREER), ({ view, moves }) =>
      view.week.day === 5 ? undefined : moves[0],
    );
    await page.reload();
    const onward = button(page, /^(Skip|Bank the week)/);
    const spot = await middleOf(onward);
    const click = () => page.mouse.click(...spot);
    expect(await inOneMoment(page, click, click)).toBe(1);

    await button(page, "Menu").focus();
    const hold = () => page.keyboard.down("Enter");
    expect(await inOneMoment(page, hold, hold, hold)).toBe(1);
    await page.keyboard.up("Enter");
    const enter = () => page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    expect(await inOneMoment(page, enter, enter)).toBe(1);
    await button(page, "Close").click();

    await onward.click();
    await button(page, /^Start week/).click();
    await page.getByRole("list", { name: "The week" }).waitFor();
    expect((await client.start(CAREER)).view.weekNumber).toBe(2);
  });

  test.each(["/board", "/archive"])("the stepper on %s takes quick taps", async (path) => {
    const { page } = await visit(path);
    const earlier = await middleOf(page.getByRole("link", { name: /^Previous/ }));
    const tap = () => page.touchscreen.tap(...earlier);
    expect(await inOneMoment(page, tap, tap)).toBe(2);
  });

  test("every page outside a week fits", async () => {
    const { page } = await visit("/s/thumbs", { viewport: SMALL_PHONE });
    await button(page, "Rig the yard").waitFor();
    const client = await clientOf(page);
    await client.play(await runOf(page, { mode: "practice", seed: "thumbs" }));
    const { runId } = await client.play(await runOf(page));
    const { replayId } = await client.get(`/runs/${runId}/result`);
    await page.reload();
    const settled = async () => {
      await page.locator("main h1").first().waitFor({ state: "attached" });
      await page.waitForFunction(() => !document.querySelector(".spinner"));
      await expectToFit(page);
    };
    await settled();
    await finger(button(page, "Menu"));
    await settled();
    const paths = [
      "/practice",
      "/board",
      "/crews",
      "/join",
      "/statistics",
      "/archive",
      "/account",
      "/recover",
    ];
    for (const path of [...paths, "/how-to-play", "/dashboard", `/review/${runId}`, `/r/${replayId}`]) {
      await page.goto(path);
      await settled();
    }
    await doubleTap(button(page, "Watch it"));
    await button(page, "Next").waitFor();
    await expectToFit(page);
  });

  test("in forced colours, what is chosen is drawn unlike what is not", async () => {
    const { page } = await visit(NIGHT.path, { forcedColors: "active" });
    const expectUnlike = async (...selectors) => {
      const look = (element) => {
        const { border, borderBottom, outline, backgroundColor } = getComputedStyle(element);
        return (
          [border, borderBottom, outline].map((line) => line.replace(/rgb.*/, "")) +
          backgroundColor.replace(/.*, 0\)/, "")
        );
      };
      const looks = await Promise.all(selectors.map((it) => page.locator(it).first().evaluate(look)));
      expect.soft(looks[0], selectors[0]).not.toBe(looks[1]);
    };
    await enterYard(page, finger);
    const run = await runOf(page, NIGHT.request);
    await hangRig(page, finger, run.view.night, goodRig(run));
    await expectUnlike(".mark[aria-pressed=true] b", ".mark[aria-pressed=false] b");
    await expectUnlike(".week-days [aria-current]", ".week-days li:not([aria-current])");
    const inkOf = (selector) => page.locator(selector).evaluate((element) => getComputedStyle(element).color);
    expect(await inkOf(".choice label:has(:checked)")).toBe(await inkOf("main"));
    await page.goto("/career/workshop");
    await expectUnlike("[role=tab][aria-selected=true]", "[role=tab][aria-selected=false]");
    await expectUnlike(".career-places [aria-current]", ".career-places a:not([aria-current])");
  });

  test("a browser below the floor is told so, whether or not it can read the script", async () => {
    const { page } = await visit("/practice");
    const message = page.getByText("This browser is too old");
    await page.getByRole("heading", { name: "Practice" }).waitFor();
    expect(await message.isVisible()).toBe(false);
    await page.route("**/*.css", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll(":has(", ":unheard-of(") });
    });
    await page.reload();
    expect(await page.locator("body").innerText()).toMatch(/^This browser is too old.*Safari 16.4.*newer\.$/);
    await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "?!" }));
    await page.reload();
    expect(await message.isVisible()).toBe(true);
  });
});
