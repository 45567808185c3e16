import { describe, expect, test } from "vitest";
import { BUDGETS, filesOf } from "../../scripts/size.js";
import { dollars } from "../../shared/core/words.ts";
import { axeViolations, DESKTOP, noChromium } from "../support/browser.ts";
import { doubleTap } from "./double-tap.ts";
import { expectToFit } from "./fit.ts";
import { button, keyboard } from "./hands.ts";
import { clientOf, playNight, runOf } from "./nights.ts";
import { playSaleDay } from "./sale-day.ts";
import { useGame } from "./use-game.ts";

/** Plays whatever is left of the daily. `between` is awaited before each night or sale. */
async function playDaily(page, hand, onScreen = (_name) => null, between = (_run) => null) {
  await button(page, "Rig the yard").waitFor();
  let run = await runOf(page);
  while (!run.finished) {
    await between(run);
    if (run.view.phase === "market") await playSaleDay(page, hand);
    else await playNight(page, hand, (name) => onScreen(name, run.view.day));
    run = await runOf(page);
  }
  await page.getByText(dollars(run.score)).first().waitFor();
  return run;
}

describe.skipIf(noChromium)("a daily in the browser", () => {
  const visit = useGame();

  test("is played to the end by double taps, through a reload, with no error, no misfit and nothing for axe to find", async () => {
    const { page, errors } = await visit("/");
    const audited = {};
    const audit = async (name, day) => {
      if (day !== 1) return;
      audited[name] = await axeViolations(page);
      await expectToFit(page);
    };
    const run = await playDaily(page, doubleTap, audit, ({ view }) => view.day === 3 && page.reload());

    expect(run.view.nights.length).toBeGreaterThan(3);
    expect(audited).toEqual({ "job sheet": [], rig: [], lull: [], invoice: [] });
    expect(await axeViolations(page)).toEqual([]);
    await expectToFit(page);
    expect((await (await clientOf(page)).get("/me/collection")).total).toBe(run.view.bag.finds.length);
    expect(errors).toEqual([]);
  });

  test("is played to the end by keyboard alone, on no more code than the size budget counts", async () => {
    const { page, errors } = await visit("/", { viewport: DESKTOP, hasTouch: false });
    const loaded = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .flatMap(({ name }) => /assets\/.*\.(?:js|css)$/.exec(name) ?? [])
          .sort(),
      );
    const [firstScreen, wholeDaily] = BUDGETS.map(({ entries }) => filesOf(entries).sort());
    await button(page, "Rig the yard").waitFor();
    expect(await loaded()).toEqual(firstScreen);

    const run = await playDaily(page, keyboard);
    expect(run.view.nights.length).toBeGreaterThan(3);
    expect(await loaded()).toEqual(wholeDaily);
    expect(errors).toEqual([]);
  });
});
