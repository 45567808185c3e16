import { describe, expect, test } from "vitest";
import { BUDGETS, filesOf } from "../../scripts/size.js";
import { dollars } from "../../shared/core/words.ts";
import { axeViolations, DESKTOP, noChromium, SMALL_PHONE } from "../support/browser.ts";
import { doubleTap } from "./double-tap.ts";
import { expectToFit } from "./fit.ts";
import { button, finger, keyboard } from "./hands.ts";
import { clientOf, loadedCode, playWeek, runOf } from "./nights.ts";
import { playPractisedWeek } from "./practised-week.ts";
import { useGame } from "./use-game.ts";

describe.skipIf(noChromium)("a week in the browser", () => {
  const visit = useGame();

  test("is played to the end by double taps, through a reload, with no error, no misfit and nothing for axe to find", async () => {
    const { page, errors } = await visit("/s/audit");
    await button(page, "Rig the yard").waitFor();
    const audited = {};
    const audit = async (name, { day }) => {
      if (name === "arrival" && day === 3) await page.reload();
      if (name in audited) return;
      audited[name] = await axeViolations(page);
      await expectToFit(page);
    };
    const run = await playWeek(page, doubleTap, audit, { mode: "practice", seed: "audit" });
    await page.getByText(dollars(run.score)).first().waitFor();
    await audit("result", run.view);

    const night = ["poster", "arrival", "rig", "lull", "knock-off", "dawn"];
    const rest = ["glovebox", "paper", "shop", "crate", "street", "docket", "result"];
    expect(audited).toEqual(Object.fromEntries([...night, ...rest].map((name) => [name, []])));
    expect(errors).toEqual([]);
  });

  test("is played to the end by keyboard alone, on no more code than the size budget counts", async () => {
    const { page, errors } = await visit("/week", { viewport: DESKTOP, hasTouch: false });
    await button(page, "Rig the yard").waitFor();
    const sites = (await runOf(page)).view.strip.map(({ site }) => site);
    const wholeDaily = filesOf([...BUDGETS[1].entries, ...sites]);
    const run = await playWeek(page, keyboard);
    await page.getByText(dollars(run.score)).first().waitFor();
    expect(run.view.nights.length).toBeGreaterThan(3);
    expect((await (await clientOf(page)).get("/me/collection")).total).toBe(run.view.bag.finds.length);
    expect(wholeDaily).toEqual(expect.arrayContaining(await loadedCode(page)));
    expect(errors).toEqual([]);
  });

  test("takes a practised player at most 90 taps and 15 screens, with no night that scrolls on a small phone", async () => {
    const { page, errors } = await visit("/practice", { viewport: SMALL_PHONE });
    const { taps, screens, scrolls } = await playPractisedWeek(page, finger, "practised");
    expect(taps).toBeGreaterThan(50);
    expect(taps).toBeLessThanOrEqual(90);
    expect(screens.length, screens.join("\n")).toBeLessThanOrEqual(15);
    expect(scrolls).toEqual([]);
    expect(errors).toEqual([]);
  });
});
