import { describe, expect, test } from "vitest";
import { noChromium, SMALL_PHONE } from "../support/browser.ts";
import { TEST_DATE } from "../support/game.ts";
import { noteTaps, useBadLine } from "./bad-line.ts";
import { button, finger } from "./hands.ts";
import { clientOf, enterYard, goodRig, hangRig, onward, runOf, weatherNight } from "./nights.ts";
import { useGame } from "./use-game.ts";

const CALLOUT = { mode: "callout", date: TEST_DATE } as const;

describe.skipIf(noChromium)("on a slow line that loses requests", () => {
  const visit = useGame();

  test("each tap of a Callout shows in its first frame, and is played once and in order", async () => {
    const { page, errors } = await visit("/", { viewport: SMALL_PHONE });
    await enterYard(page, finger);
    const run = await runOf(page, CALLOUT);
    await hangRig(page, finger, run.view.night, goodRig(run));
    await page.evaluate(noteTaps);
    const fates = ["request lost", "reply lost", "arrives", "reply lost"];
    const lost = await useBadLine(page, (url) => (url.endsWith("/actions") && fates.shift()) || "arrives");

    await finger(button(page, /^Pull/));
    await finger(button(page, "Lock in"));
    await weatherNight(page, finger, 1);
    await finger(onward(page));
    await button(page, "Share").waitFor();

    const [pull, ...calls] = await page.evaluate(() => window.sentTaps);
    expect(pull).toMatchObject({ isHeldDown: true, stamp: null });
    expect(calls.map(({ stamp }) => stamp).join()).toMatch(
      /^Locked in,(Hold on,)?One more,(Knocked off,)?Filed$/,
    );
    const { weeks } = await (await clientOf(page)).get("/me/export");
    expect(weeks[0].actions.map(({ type }) => type).join()).toMatch(/^pull,lock-in,lull,stay,(bank,)?next$/);
    expect(lost).toHaveLength(3);
    expect(errors).toEqual([]);
  });
});
