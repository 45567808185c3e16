import type { Page } from "playwright-core";
import type { StartRequest } from "../../shared/api/runs.ts";
import { maxBy } from "../../shared/core/lists.ts";
import { strainOf } from "../../shared/rigging/preview/prospect.ts";
import type { LullView } from "../../shared/rigging/schema/night.ts";
import { button, type Hand } from "./hands.ts";
import {
  anchor,
  eachPart,
  enterYard,
  goodRig,
  nextStop,
  onward,
  pickMove,
  pull,
  runOf,
  setCorner,
  setTension,
} from "./nights.ts";
import { playSaleDay, takeTape } from "./sale-day.ts";

declare const tally: { taps: number; screens: string[]; scrolls: string[] };

/**
 * Runs in the page. A tap is a finger coming down. A screen is a new page title, a new main heading outside a night,
 * or a dialog that opens by itself. At each tap in a night it notes whether the page could have scrolled.
 */
function keepTally() {
  Object.assign(window, { tally: { taps: 0, screens: [], scrolls: [] } });
  const note = () => {
    const stage = document.querySelector(".stage");
    const place = stage ? stage.querySelector(".night-masthead h1") : document.querySelector("main h1");
    const screen = [document.title, place?.textContent].join();
    const dialog = document.querySelector("dialog[open] h2")?.textContent;
    for (const it of dialog === "The glovebox" ? [dialog] : [screen])
      if (it !== tally.screens.at(-1)) tally.screens.push(it);
    const { scrollHeight, clientHeight } = document.documentElement;
    if (stage && scrollHeight > clientHeight) tally.scrolls.push(`${document.title}: ${scrollHeight} px`);
  };
  addEventListener("pointerdown", () => note() ?? tally.taps++, true);
  Object.assign(window, { noteScreen: note });
}

/** The move that keeps most corners up, and then eases the worst of them most. */
function safestMove({ prospects }: LullView) {
  const worth = ({ corners }) =>
    corners.length * 10 - Math.max(0, ...corners.map(({ job }) => strainOf(job)));
  return maxBy(prospects, worth).move;
}

async function rig(page: Page, hand: Hand, request: StartRequest) {
  await enterYard(page, hand);
  const run = await runOf(page, request);
  const { night } = run.view.week ?? run.view;
  const { corners, tension } = goodRig({ ...run, view: { night } });
  for (const corner of corners) {
    await hand(anchor(page, corner.anchor));
    await setCorner(page, hand, night, { anchor: corner.anchor, high: corner.high });
  }
  await setTension(page, hand, night, tension);
  if (night.pullsLeft !== 0) await pull(page, hand);
  const [draft] = await page.evaluate(() =>
    JSON.parse(localStorage["second-wind:drafts"]).map(([, it]) => it),
  );
  let wrong = corners.filter(({ fitting }, index) => fitting !== draft.corners[index].fitting);
  while (wrong.length > 0) {
    const inHand = await page.locator(".mark[aria-current=true] b").innerText();
    const corner = wrong.find((it) => it.anchor === inHand) ?? wrong[0];
    await setCorner(page, hand, night, corner);
    wrong = wrong.filter((it) => it !== corner);
    const others = corners.filter(({ fitting }) => fitting !== corner.fitting);
    if (others.length < wrong.length && (await button(page, /^All 4/).isVisible())) {
      await hand(button(page, /^All 4/));
      wrong = others;
    }
  }
  await hand(button(page, "Lock in"));
}

async function weather(page: Page, hand: Hand, request: StartRequest) {
  for (let stop = await nextStop(page); stop !== "dawn"; stop = await nextStop(page)) {
    const { view } = await runOf(page, request);
    const { night } = view.week ?? view;
    const heading = await page.getByRole("heading", { level: 1 }).elementHandle();
    if (stop === "lull" && (await page.locator(".mark.bad").count()) > 0)
      await pickMove(page, hand, night, safestMove(night.lull));
    const isKeen = stop === "lull" || /^(Very likely|Good odds)/.test(night.knockOff.stays[0].odds);
    await hand(isKeen ? onward(page) : button(page, /^Go home|^Bank/));
    await heading.waitForElementState("hidden");
  }
  await hand(onward(page));
  await button(page, "Invoice").waitFor({ state: "hidden" });
}

/**
 * A week as someone plays it who knows the game. Each night they hang the solver's sail, pull once, and only then
 * change the fittings. They make a move in the lull if a ring is red, and stay for every squall whose odds are
 * good. They take a tape, and dig four crates in two shops. No storm is skipped.
 */
export async function playPractisedWeek(page: Page, hand: Hand, seed: string) {
  const request = { mode: "practice", seed } as const;
  await page.addInitScript(keepTally);
  await page.goto(`/s/${seed}`);
  await button(page, "Rig the yard").waitFor();
  await eachPart(page, request, async ({ phase, stereo }) => {
    if (stereo.glovebox.length > 0) await takeTape(page, hand);
    if (phase === "market") return playSaleDay(page, hand);
    await rig(page, hand, request);
    await weather(page, hand, request);
  });
  await button(page, "Share").waitFor();
  return page.evaluate(() => window.noteScreen() ?? tally);
}

/**
 * A career's week, from the depot, played in the same way. They fill the stereo, fly the drones that they flew last
 * week, sleep in on quiet mornings, answer each ship that asks and dig on the sale day. Gives the taps, and how many
 * of them went on the fleet.
 */
export async function playRoutineWeek(page: Page, hand: Hand) {
  const request = { mode: "career" } as const;
  await page.addInitScript(keepTally);
  await page.addInitScript(() => {
    localStorage.setItem("second-wind:kit", JSON.stringify({ drones: ["decoy"] }));
    localStorage.setItem("second-wind:sleep-in", "true");
  });
  await page.goto("/career");
  await button(page, /^Start week/).waitFor();
  let fleetTaps = 0;
  const forTheFleet = async (name: string) => {
    if (!(await button(page, name).isVisible())) return;
    const tapped = await button(page, name).elementHandle();
    await hand(button(page, name));
    await page.locator(".action-bar.busy").waitFor({ state: "hidden" });
    await tapped.waitForElementState("hidden").catch(() => undefined);
    fleetTaps++;
  };
  await forTheFleet("Put it on the fridge");
  const { slots, loaded } = (await runOf(page, request)).view.season.stereo;
  if (loaded.length < slots) await hand(button(page, /^Load the stereo/));
  for (let slot = loaded.length + 1; slot <= slots; slot++) {
    await hand(
      page
        .getByRole("list", { name: "On the shelf" })
        .getByRole("button", { name: /weeks? left/ })
        .first(),
    );
    await page.getByText(`The stereo: ${slot} of`).waitFor();
  }
  await hand(button(page, /^Start week/));
  const depot = button(page, /^Start week/);
  await depot.waitFor({ state: "hidden" });
  for (;;) {
    await page.locator(".stage, .morning-week").or(depot).first().waitFor();
    const { week } = (await runOf(page, request)).view;
    if (!week) break;
    if (!week.morning) {
      await rig(page, hand, request);
      await weather(page, hand, request);
      continue;
    }
    await forTheFleet("Put it on the fridge");
    await forTheFleet("Take the job");
    const morning = await page.locator(".morning-week").elementHandle();
    await hand(onward(page));
    await morning.waitForElementState("hidden");
    if (week.day === week.saleDay) await playSaleDay(page, hand, undefined, true);
  }
  return { taps: await page.evaluate(() => tally.taps), fleetTaps };
}
