import type { Page } from "playwright-core";
import type { Hand } from "./hands.ts";

type OnScreen = (name: string) => unknown;

const CRATES_A_SHOP = 2;

const live = (page: Page, name: RegExp) => page.getByRole("button", { name, disabled: false }).first();

/** Takes the glovebox's first tape, once it has opened by itself on the day after the first job. */
export async function takeTape(page: Page, hand: Hand, onScreen: OnScreen = () => null) {
  const glovebox = page.getByRole("dialog", { name: "The glovebox" });
  await glovebox.waitFor();
  await onScreen("glovebox");
  await hand(glovebox.getByRole("list", { name: "Tapes" }).getByRole("button").first());
  await glovebox.waitFor({ state: "hidden" });
}

/**
 * Bags one sleeve of the crate in hand, by its marks: a track while the stereo has room, else a red ticket that gains,
 * else the first that is not a track. One whose worth is unknown is looked up first. Gives whether it could pay.
 */
async function digCrate(page: Page, hand: Hand, onScreen: OnScreen) {
  const hasRoom = (await page.locator(".stereo-chip i:empty").count()) > 0;
  const plain = page.locator(".sale-spread button:not(.with-track)");
  let sleeve = plain.first();
  for (const better of [
    plain.filter({ has: page.locator(".sale-gain:not(.loss)") }),
    ...(hasRoom ? [page.locator(".sale-spread .with-track", { hasNotText: "the van" })] : []),
  ]) {
    if (await better.count()) sleeve = better.first();
  }
  if ((await sleeve.getAttribute("aria-pressed")) !== "true") await hand(sleeve);
  await sleeve.and(page.locator("[aria-pressed=true]")).waitFor();
  const unknown = page.getByText("Guide not looked up");
  if (await unknown.isVisible()) await hand(live(page, /^Look up/));
  await unknown.waitFor({ state: "hidden" });
  await onScreen("crate");
  if (!(await live(page, /^Bag it/).isVisible())) return false;
  await hand(live(page, /^Bag it/));
  await page.getByRole("button", { name: "In the bag" }).waitFor();
  return true;
}

/**
 * From the morning paper to the screen after the docket: two crates in the first shop, a walk, and two in the next.
 * `onScreen` is awaited on each kind of screen, for a screenshot or an audit. Gives the records bagged.
 */
export async function playSaleDay(
  page: Page,
  hand: Hand,
  onScreen: OnScreen = () => null,
  mayBeOneShop = false,
) {
  const press = async (name: RegExp, screen?: string) => {
    await live(page, name).waitFor();
    if (screen) await onScreen(screen);
    await hand(live(page, name));
  };
  let bagged = 0;
  const digShop = async (look: OnScreen) => {
    await live(page, /Wait till|crate\. Dig/).waitFor();
    if (await live(page, /Wait till/).isVisible()) await press(/Wait till/);
    await live(page, /crate\. Dig/).waitFor();
    await look("shop");
    for (let dug = 0; dug < CRATES_A_SHOP && (await live(page, /crate\. Dig/).isVisible()); dug++) {
      await press(/crate\. Dig/);
      await page.locator(".sale-crate.opened").nth(dug).waitFor();
      if (await digCrate(page, hand, dug === 0 ? look : () => null)) bagged++;
    }
  };
  await press(/^Start digging/, "paper");
  await digShop(onScreen);
  await press(/^Street/);
  if (mayBeOneShop) await page.getByRole("button", { name: /^Street/ }).waitFor({ state: "hidden" });
  // A career's smallest towns have one shop.
  if (!mayBeOneShop || (await live(page, /Walk there/).isVisible())) {
    await press(/Walk there/, "street");
    await digShop(() => null);
  }
  await press(/^Home|^Call it a day/);
  const onward = /^On to tonight's job|^Carry on/;
  await live(page, /^Go home/)
    .or(live(page, onward))
    .waitFor();
  if (await live(page, /^Go home/).isVisible()) await press(/^Go home/);
  await press(onward, "docket");
  await page.getByRole("heading", { name: "The docket" }).waitFor({ state: "hidden" });
  return bagged;
}
