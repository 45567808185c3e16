import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BUDGETS, filesOf } from "../../scripts/size.js";
import { dollars } from "../../shared/core/words.ts";
import { axeViolations, noChromium, SMALL_PHONE } from "../support/browser.ts";
import { TEST_DATE } from "../support/game.ts";
import { rowsAt } from "../telemetry/operator.ts";
import { playFirstCallout } from "./first-visit.ts";
import { expectToFit } from "./fit.ts";
import { button, finger, radio } from "./hands.ts";
import { clientOf, loadedCode, runOf } from "./nights.ts";
import { useGame } from "./use-game.ts";

const CALLOUT = { mode: "callout", date: TEST_DATE } as const;
const PHONE = { viewport: SMALL_PHONE, permissions: ["clipboard-read", "clipboard-write"] };

async function expectSound(page) {
  expect(await axeViolations(page)).toEqual([]);
  await expectToFit(page);
}

async function copiedBy(page, name) {
  await finger(button(page, name));
  await page.getByText("Copied.").first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describe.skipIf(noChromium)("the Callout in the browser", () => {
  const visit = useGame();

  test("a newcomer finishes it in 20 taps, shares the front page, and dares a friend who then sees both rigs", async () => {
    const { page, errors } = await visit("/", PHONE);
    await page.getByRole("link", { name: /Or play the week: The / }).waitFor();
    const { site } = (await runOf(page, CALLOUT)).view.strip[0];
    const [firstScreen, , wholeCallout] = BUDGETS.map(({ entries }) => filesOf([...entries, site]).sort());
    await expect.poll(() => loadedCode(page)).toEqual(firstScreen);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SMALL_PHONE.height);
    await expectSound(page);

    const taps = await playFirstCallout(page, finger, CALLOUT);
    expect(taps.toFirstCorner).toBe(2);
    expect(taps.all).toBeLessThanOrEqual(20);
    await page.getByRole("img", { name: /^The crowd's anchors: \w 100%/ }).waitFor();
    await page.getByRole("link", { name: /Next: the week No\. 359/ }).waitFor();
    expect(wholeCallout).toEqual(expect.arrayContaining(await loadedCode(page)));
    await expectSound(page);
    await finger(radio(page, "Commonest"));
    await page.getByText("100% hung just this sail.").waitFor();

    const { score } = await runOf(page, CALLOUT);
    await finger(button(page, "Share"));
    await page
      .getByRole("dialog")
      .getByRole("img", { name: /Squall\./ })
      .waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      finger(page.getByRole("link", { name: "Save the picture" })),
    ]);
    const png = readFileSync(await download.path());
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1080, 1350]);
    expect(await copiedBy(page, "Send as text")).toMatch(
      new RegExp(`^Second Wind Callout No\\. 359: .*\\$${score}\\n\\(.+\\)\\nhttp.*/c/${TEST_DATE}$`, "s"),
    );
    await finger(button(page, "Close"));
    await finger(button(page, "Dare"));
    await expect.poll(() => copiedBy(page, "Send the dare")).toContain("/dare/");
    const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);

    const friend = await visit(`${link}.`, PHONE);
    await friend.page.getByText(`made ${dollars(score)}. Can you?`).waitFor();
    const client = await clientOf(friend.page);
    await client.play(await client.start(CALLOUT), ({ view, moves }) =>
      view.night.result ? undefined : moves[0],
    );
    await friend.page.reload();
    await finger(button(friend.page, "Finish"));
    await friend.page
      .getByRole("img", { name: /sail in the storm$/ })
      .nth(1)
      .waitFor();
    await expectSound(friend.page);

    await finger(page.getByRole("dialog").getByRole("link", { name: "Dares" }));
    await finger(page.getByRole("link", { name: /1 answer/ }));
    await page.getByRole("heading", { level: 1, name: /^You win by/ }).waitFor();
    await page
      .getByRole("img", { name: /sail in the storm$/ })
      .nth(1)
      .waitFor();
    expect(errors).toEqual([]);
    // A dare's page finds out that its reader has yet to play by offering to answer.
    expect(friend.errors.filter((error) => !/409.*\/answers/.test(error))).toEqual([]);

    // Leaving sends what has not gone yet.
    await Promise.all([page, friend.page].map((each) => each.goto("about:blank")));
    const stepsTaken = async () =>
      (await rowsAt(visit.game(), "/browser/funnel")).flatMap(({ link, device, step, players }) =>
        Array(players).fill(`${link} ${device} ${step}`),
      );
    await expect
      .poll(stepsTaken)
      .toEqual([
        ...["opened", "result"].map((step) => `dare phone ${step}`),
        ...["opened", "corner", "pull", "storm", "result", "share"].map((step) => `none phone ${step}`),
      ]);
    expect((await rowsAt(visit.game(), "/browser/shares")).slice(0, 2)).toMatchObject([
      { link: "date", sent: 1, brought: 0 },
      { link: "dare", sent: 1, brought: 1 },
    ]);
  });
});
