import type { Page } from "playwright-core";
import { type Hand, keyboard } from "./hands.ts";

function makeControls(page: Page, hand: Hand) {
  const button = (name: RegExp) => page.getByRole("button", { name, disabled: false }).first();
  return { button, press: (name: RegExp) => hand(button(name)) };
}

/** Flips the crate in hand to its end, looking up the first plain sleeve that is cheap, and bagging it. */
async function digCrate(page: Page, hand: Hand, onScreen: (name: string) => unknown) {
  const { button, press } = makeControls(page, hand);
  const place = page.getByText(/^\d+ of \d+$/);
  const sleeves = Number((await place.innerText()).split(" ").at(-1));
  let bagged = 0;
  for (let sleeve = 1; sleeve <= sleeves; sleeve++) {
    await page.getByText(`${sleeve} of ${sleeves}`, { exact: true }).waitFor();
    if (bagged === 0 && (await button(/^Bag it · \$\d$/).isVisible())) {
      if (await button(/^Look up/).isVisible()) await press(/^Look up/);
      await page.getByText("Guide not looked up").waitFor({ state: "hidden" });
      await onScreen("crate");
      await press(/^Bag it/);
      await page.getByRole("button", { name: "In the bag" }).waitFor();
      bagged++;
    }
    if (sleeve < sleeves) await (hand !== keyboard ? press(/^Flip/) : page.keyboard.press("ArrowRight"));
  }
  await press(/^Done/);
  return bagged;
}

/**
 * From the morning paper to the screen after the docket: a crate in the first shop, a walk, and a crate in the
 * next. `onScreen` is awaited on each kind of screen, for a screenshot or an audit. Gives the records bagged.
 */
export async function playSaleDay(page: Page, hand: Hand, onScreen = (_name: string): unknown => null) {
  const { button, press } = makeControls(page, hand);
  const reach = async (screen: string, name: RegExp) => {
    await button(name).waitFor();
    await onScreen(screen);
  };
  await reach("paper", /^Start digging/);
  await press(/^Start digging/);
  await reach("shop", /crate\. Dig/);
  await press(/crate\. Dig/);
  let bagged = await digCrate(page, hand, onScreen);
  await press(/^Out to the street/);
  await reach("street", /Walk there/);
  await press(/Walk there/);
  await button(/Wait till|crate\. Dig/).waitFor();
  if (await button(/Wait till/).isVisible()) await press(/Wait till/);
  await press(/crate\. Dig/);
  bagged += await digCrate(page, hand, () => null);
  await press(/^Out to the street/);
  await press(/^Call it a day/);
  await press(/^Go home/);
  await reach("docket", /^On to tonight's job|^Carry on/);
  await press(/^On to tonight's job|^Carry on/);
  await page.getByRole("heading", { name: "The docket" }).waitFor({ state: "hidden" });
  return bagged;
}
