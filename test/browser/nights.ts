import type { Page } from "playwright-core";
import { Client } from "../../cli/client.ts";
import { content } from "../../content/index.ts";
import type { StartRequest } from "../../shared/api/runs.ts";
import type { Run } from "../../shared/game/schema.ts";
import { bestRig } from "../../shared/rigging/solver/best-rig.ts";
import { TEST_DATE } from "../support/server.ts";
import { answerLull, button, type Hand, hangRig, radio } from "./hands.ts";

export const DAILY: StartRequest = { mode: "daily", date: TEST_DATE };

/** The API, as the player whose cookie the page holds. */
export async function clientOf(page: Page) {
  const [cookie] = await page.context().cookies();
  return new Client(new URL(page.url()).origin, decodeURIComponent(cookie.value));
}

/** The page's run as the server has it. */
export async function runOf(page: Page, request = DAILY) {
  return (await clientOf(page)).start(request);
}

/** A daily's seed is secret and differs on every server, so the rig is worked out from the job sheet. */
export function goodRig({ view, moves }: Run) {
  const { sheet, cash } = view.night;
  return bestRig(content, sheet, cash)?.rig ?? moves[0].rig;
}

/** From a job sheet to the screen after its invoice. `onScreen` is awaited on each screen on the way. */
export async function playNight(page: Page, hand: Hand, onScreen = (_name: string): unknown => null) {
  await button(page, "Rig the yard").waitFor();
  await onScreen("job sheet");
  const run = await runOf(page);
  const { night } = run.view;
  await hand(button(page, "Rig the yard"));
  await hangRig(page, hand, night, goodRig(run));
  if (night.pullsLeft !== 0) {
    await hand(button(page, "Test pull"));
    await button(page, "Past pulls").waitFor();
  }
  await onScreen("rig");
  await hand(button(page, "Lock in"));
  if (night.sheet.night > 1) {
    await radio(page, "Ride").waitFor();
    await onScreen("lull");
    const overtime = night.sheet.night === 2 && (await radio(page, /^Overtime.*squall/).count()) > 0;
    await answerLull(page, hand, night, { move: { kind: "ride" }, overtime });
  }
  const invoice = page.getByText(`Invoice · night ${night.sheet.night}`);
  await invoice.waitFor();
  await onScreen("invoice");
  await hand(page.locator(".action-bar .primary"));
  await invoice.waitFor({ state: "hidden" });
}
