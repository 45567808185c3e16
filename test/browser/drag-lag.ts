import type { Locator } from "playwright-core";

const MOVES = 8;
const STEP_PX = 9;

/** Runs in the page. After the next move of the pointer, how many frames the yard takes to come to its new picture. */
async function framesToSettle() {
  const canvas = document.querySelector(".stage .yard canvas:last-child");
  const before = canvas.toDataURL();
  await new Promise((moved) => addEventListener("pointermove", moved, { once: true }));
  const pictures = [];
  // Asked for after the painter's own request, each of these runs just after that frame's painting.
  for (let frame = 0; frame < 4; frame++) {
    await new Promise(requestAnimationFrame);
    pictures.push(canvas.toDataURL());
  }
  return pictures.at(-1) === before ? Number.POSITIVE_INFINITY : pictures.indexOf(pictures.at(-1)) + 1;
}

/** Drags a corner a step at a time, and counts the frames that the sail takes over each. It needs reduced motion. */
export async function framesBehindDrag(corner: Locator) {
  const page = corner.page();
  const { x, y, width, height } = await corner.boundingBox();
  await corner.hover();
  await page.mouse.down();
  const lags: number[] = [];
  for (let move = 1; move <= MOVES; move++) {
    const settled = page.evaluate(framesToSettle);
    await page.evaluate(() => null);
    await page.mouse.move(x + width / 2 + (move % 2 ? STEP_PX : -STEP_PX), y + height / 2);
    lags.push(await settled);
  }
  await page.mouse.up();
  return lags;
}
