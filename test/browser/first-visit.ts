import type { Page } from "playwright-core";
import type { StartRequest } from "../../shared/api/runs.ts";
import { button, type Hand } from "./hands.ts";
import { anchor, enterYard, goodRig, onward, pull, runOf, setCorner, weatherNight } from "./nights.ts";

/**
 * A Callout from its poster to its dawn, as a careful newcomer plays it. They tie the solver's four anchors, raise
 * those that it raises, pull once, strengthen any corner whose ring is red, and stay for one squall. They leave the
 * tension alone, and skip no storm. Gives the taps in all, and how many it took to tie the first corner.
 */
export async function playFirstCallout(
  page: Page,
  hand: Hand,
  request: StartRequest,
  onScreen = (_: string) => null,
) {
  const taps = { all: 0, toFirstCorner: 0 };
  const counting: Hand = (control) => {
    taps.all++;
    return hand(control);
  };
  await button(page, "Rig the yard").waitFor();
  await onScreen("poster");
  await enterYard(page, counting);
  const run = await runOf(page, request);
  const { night } = run.view;
  const { corners } = goodRig(run);
  for (const { anchor: id, high } of corners) {
    await counting(anchor(page, id));
    await anchor(page, id).and(page.locator("[aria-pressed=true]")).waitFor();
    taps.toFirstCorner ||= taps.all;
    await setCorner(page, counting, night, { anchor: id, high });
  }
  await pull(page, counting);
  await onScreen("rig");
  const red = await page.locator(".mark.bad b").allInnerTexts();
  for (const corner of corners.filter(({ anchor: id }) => red.includes(id)))
    await setCorner(page, counting, night, corner);
  await counting(button(page, "Lock in"));
  await weatherNight(page, counting, 1, onScreen);
  await counting(onward(page));
  return taps;
}
