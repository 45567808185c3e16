import type { Locator, Page } from "playwright-core";
import type { NightView } from "../../shared/rigging/schema/night.ts";
import type { LullAnswer, Rig } from "../../shared/rigging/schema/rig.ts";

/** Works one control, by touch or by keyboard. */
export type Hand = (control: Locator) => Promise<void>;

const MOST_TABS = 60;

export const finger: Hand = (control) => control.tap();

/** Tabs to the control as a person would. Radio buttons share one tab stop, and the arrows move among them. */
export const keyboard: Hand = async (control) => {
  const keys = control.page().keyboard;
  const target = await control.elementHandle();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    const key = await target.evaluate((element: HTMLInputElement) => {
      const focused = document.activeElement as HTMLInputElement;
      if (focused === element) return "Space";
      if (element.type === "radio" && focused.name === element.name) return "ArrowRight";
      const isBehind = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? "Shift+Tab" : "Tab";
    });
    await keys.press(key);
    if (key === "Space") return;
  }
  throw new Error(`The keyboard cannot reach ${control}`);
};

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name });
}

export function radio(page: Page, name: string | RegExp) {
  return page.getByRole("radio", { name });
}

/** From an empty yard to this rig, not yet locked in. */
export async function hangRig(page: Page, hand: Hand, { sheet }: NightView, rig: Rig) {
  for (const { anchor } of rig.corners) await hand(button(page, `Anchor ${anchor},`));
  for (const { anchor, high, fitting } of rig.corners) {
    await button(page, `Corner ${anchor} fitting`).waitFor();
    const raise = button(page, `Corner ${anchor} height: Low`);
    if (high && (await raise.count())) await hand(raise);
    const { name } = sheet.gear.fittings.find(({ id }) => id === fitting);
    const wanted = button(page, new RegExp(`Corner ${anchor} fitting: ${name},`));
    for (let tries = 0; tries < sheet.gear.fittings.length && !(await wanted.count()); tries++) {
      await hand(button(page, `Corner ${anchor} fitting`));
    }
  }
  await hand(radio(page, sheet.gear.tensions.find(({ id }) => id === rig.tension).name));
}

/** Sets the lull's controls to this answer and gives it. */
export async function answerLull(
  page: Page,
  hand: Hand,
  { sheet }: NightView,
  { move, overtime }: LullAnswer,
) {
  const nameOf = (items, id) => new RegExp(`^${items.find((item) => item.id === id).name}`);
  await hand(radio(page, new RegExp(`^${move.kind}$`, "i")));
  if (move.kind === "refit") {
    await hand(radio(page, new RegExp(`^${move.anchor}$`)));
    await hand(radio(page, nameOf(sheet.gear.fittings, move.fitting)));
  }
  if (move.kind === "tension") await hand(radio(page, nameOf(sheet.gear.tensions, move.tension)));
  if (overtime) await hand(radio(page, /^Overtime/));
  await hand(page.locator(".action-bar .primary"));
}
