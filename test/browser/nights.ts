import type { Page } from "playwright-core";
import { Client } from "../../cli/client.ts";
import { content } from "../../content/index.ts";
import type { StartRequest } from "../../shared/api/runs.ts";
import { byId } from "../../shared/core/lists.ts";
import type { Run } from "../../shared/game/schema.ts";
import type { WeekView } from "../../shared/game/week/schema.ts";
import type { NightView } from "../../shared/rigging/schema/night.ts";
import type { LullMove, Rig, RigCorner } from "../../shared/rigging/schema/rig.ts";
import { bestRig } from "../../shared/rigging/solver/best-rig.ts";
import { moveLabel } from "../../web/night/storm/moves.ts";
import { TEST_DATE } from "../support/game.ts";
import { button, type Hand } from "./hands.ts";
import { playSaleDay, takeTape } from "./sale-day.ts";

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

/** The scripts and style sheets that the page has fetched. */
export function loadedCode(page: Page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /assets\/.*\.(?:js|css)$/.exec(name) ?? [])
      .sort(),
  );
}

/** The solver is slow, and many tests play the same night. */
const solved = new Map<string, Rig | undefined>();

/** A daily's seed is secret and differs on every server, so the rig is worked out from the job sheet. */
export function goodRig({ view, moves }: Run) {
  const { sheet, cash } = view.night;
  const job = JSON.stringify([sheet, cash]);
  if (!solved.has(job)) solved.set(job, bestRig(content, sheet, cash)?.rig);
  return structuredClone(solved.get(job)) ?? moves[0].rig;
}

export function anchor(page: Page, id = "A") {
  return button(page, `Anchor ${id},`);
}

/** The orange button under the thumb. */
export function onward(page: Page) {
  return page.locator(".action-bar .primary");
}

/** Waits for a night's yard, by way of the poster that a week opens on. */
export async function enterYard(page: Page, hand: Hand) {
  const start = button(page, "Rig the yard");
  await start.or(page.getByRole("group", { name: "Anchors" })).waitFor();
  if (await start.isVisible()) await hand(start);
  await page.getByRole("group", { name: "Anchors" }).waitFor();
}

/** Gives a tied corner its height, and its fitting if one is named. */
export async function setCorner(page: Page, hand: Hand, { sheet }: NightView, corner: Partial<RigCorner>) {
  const { anchor: id, high, fitting } = corner;
  if ((await anchor(page, id).getAttribute("aria-current")) !== "true") await hand(anchor(page, id));
  const fittings = page.getByRole("group", { name: `Corner ${id} fitting` });
  await fittings.waitFor();
  const hoist = button(page, `Corner ${id} height: ${high ? "Low" : "High"}`);
  if (await hoist.count()) await hand(hoist);
  if (!fitting) return;
  const wanted = fittings.getByRole("radio", {
    name: new RegExp(`^${byId(sheet.gear.fittings, fitting).name}`),
  });
  if (!(await wanted.isChecked())) await hand(wanted);
}

export async function setTension(page: Page, hand: Hand, { sheet }: NightView, tension: Rig["tension"]) {
  const wanted = button(page, `Tension: ${byId(sheet.gear.tensions, tension).name},`);
  for (let presses = 1; presses < sheet.gear.tensions.length && !(await wanted.count()); presses++)
    await hand(button(page, "Tension:"));
}

/** From an empty yard to this rig, not yet locked in. */
export async function hangRig(page: Page, hand: Hand, night: NightView, rig: Rig) {
  for (const corner of rig.corners) {
    await hand(anchor(page, corner.anchor));
    await anchor(page, corner.anchor).and(page.locator("[aria-current=true]")).waitFor();
    await setCorner(page, hand, night, corner);
  }
  await setTension(page, hand, night, rig.tension);
}

export async function pull(page: Page, hand: Hand) {
  await hand(button(page, /^Pull/));
  await page.locator(".mark.gauged").first().waitFor();
}

/** At the lull or at knock-off, picks a move from the list of them. It is not yet made. */
export async function pickMove(page: Page, hand: Hand, { sheet }: NightView, move: LullMove) {
  await hand(button(page, "List the moves"));
  const label = page.getByText(moveLabel(sheet, move), { exact: true });
  await hand(page.getByRole("dialog").getByRole("button").filter({ has: label }));
}

const STOPS = { lull: /^The lull covers/, "knock-off": /^Knock-off|in the pot$/ };

/** Waits out the storm, and gives the name of the next place that the night stops at. */
export async function nextStop(page: Page): Promise<"lull" | "knock-off" | "dawn"> {
  const stops = [
    ...Object.entries(STOPS).map(([stop, name]) => [stop, page.getByRole("heading", { name })]),
    ["dawn", button(page, "Invoice")],
  ];
  await page.locator(".action-bar.busy").waitFor({ state: "hidden" });
  await stops
    .map(([, it]) => it)
    .reduce((either, it) => either.or(it))
    .waitFor();
  for (const [stop, it] of stops) if (await it.isVisible()) return stop;
  return nextStop(page);
}

type OnScreen = (name: string) => unknown;

/** From lock-in to the dawn. It rides out the lull, and stays for so many squalls. */
export async function weatherNight(page: Page, hand: Hand, squalls = 0, onScreen: OnScreen = () => null) {
  for (let stop = await nextStop(page); stop !== "dawn"; stop = await nextStop(page)) {
    await onScreen(stop);
    const heading = await page.getByRole("heading", { level: 1 }).elementHandle();
    await hand(stop === "knock-off" && squalls-- <= 0 ? button(page, /^Go home|^Bank/) : onward(page));
    await heading.waitForElementState("hidden");
  }
  await onScreen("dawn");
}

/** From a night's first screen to the one after its dawn. `onScreen` is awaited on each screen on the way. */
export async function playNight(page: Page, hand: Hand, onScreen: OnScreen = () => null, request = DAILY) {
  await page.locator(".stage").waitFor();
  const { night } = (await runOf(page, request)).view;
  if (await button(page, "Rig the yard").isVisible()) await onScreen("poster");
  await enterYard(page, hand);
  await onScreen("arrival");
  await hangRig(page, hand, night, goodRig(await runOf(page, request)));
  if (night.pullsLeft !== 0) await pull(page, hand);
  await onScreen("rig");
  await hand(button(page, "Lock in"));
  await weatherNight(page, hand, night.sheet.night === 2 ? 1 : 0, onScreen);
  await hand(onward(page));
  await button(page, "Invoice").waitFor({ state: "hidden" });
}

/** Has each night and the sale played in turn, from wherever the page's week is. Gives the finished run. */
export async function eachPart(
  page: Page,
  request: StartRequest,
  play: (view: WeekView) => Promise<unknown>,
) {
  const client = await clientOf(page);
  let run = await client.start(request);
  while (!run.finished) {
    await play(run.view);
    run = await client.get(`/runs/${run.runId}`);
  }
  return run;
}

/** To the week's result. `onScreen` is also given the week as it stood that morning. */
export function playWeek(
  page: Page,
  hand: Hand,
  onScreen: (name: string, view: WeekView) => unknown = () => null,
  request = DAILY,
) {
  return eachPart(page, request, async (view) => {
    const look = (name: string) => onScreen(name, view);
    if (view.stereo?.glovebox.length) await takeTape(page, hand, look);
    return view.phase === "market" ? playSaleDay(page, hand, look) : playNight(page, hand, look, request);
  });
}
