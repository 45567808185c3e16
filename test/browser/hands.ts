import type { Locator, Page } from "playwright-core";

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

/** Presses one control, slides to a place in the viewport, and lets go. */
export async function drag(from: Locator, to: { x: number; y: number }) {
  const page = from.page();
  await from.hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}
