import { describe, expect, test } from "vitest";
import { firstNight } from "../../scripts/pictures/poses.ts";
import { sortBy } from "../../shared/core/lists.ts";
import { tiesFor } from "../../web/night/rig/draft.ts";
import { axeViolations, noChromium, SMALL_PHONE } from "../support/browser.ts";
import { framesBehindDrag } from "./drag-lag.ts";
import { lostWords } from "./fit.ts";
import { button, drag, finger, radio } from "./hands.ts";
import {
  anchor,
  enterYard,
  goodRig,
  hangRig,
  nextStop,
  onward,
  pickMove,
  pull,
  runOf,
  weatherNight,
} from "./nights.ts";
import { useGame } from "./use-game.ts";

function nightOf(night, ruleset = "standard") {
  const request = { mode: "practice", seed: "screens", night, ruleset };
  return { path: `/s/screens?night=${night}&ruleset=${ruleset}`, request };
}

const [NIGHT_TWO, NIGHT_THREE] = [nightOf(2), nightOf(3)];
/** Classic's lull always stops, and its wild night is too much for any carabiner. */
const [CLASSIC_THREE, WILD_NIGHT] = [nightOf(3, "classic"), nightOf(4, "classic")];

/** Hangs the good rig, with whatever fields `change` gives for it. */
async function rigChanged(page, { request }, change) {
  await enterYard(page, finger);
  const run = await runOf(page, request);
  const rig = goodRig(run);
  await hangRig(page, finger, run.view.night, { ...rig, ...change(rig, run.view.night) });
}

const allOn = (fitting, { corners }) => corners.map((corner) => ({ ...corner, fitting }));

/** The lull offers a refit only where it would help, so one corner of the good rig gets the weakest fitting. */
function rigWeakly(page, night) {
  return rigChanged(page, night, ({ corners }, { sheet }) => {
    const [weakest] = sortBy(sheet.gear.fittings, ({ holdsKn }) => holdsKn);
    return { corners: corners.with(0, { ...corners[0], fitting: weakest.id }) };
  });
}

/** Controls under 44 px either way, and a page that scrolls sideways. */
function misfits(page) {
  return page.evaluate(() => {
    const small = [...document.querySelectorAll("button, .choice label, .button")].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 43.9;
    });
    const { scrollWidth, clientWidth } = document.documentElement;
    return [...small.map((control) => control.outerHTML), ...(scrollWidth > clientWidth ? ["sideways"] : [])];
  });
}

describe.skipIf(noChromium)("the screens", () => {
  const visit = useGame();

  test("Back and Forward step between the poster and the yard, until the rig is locked in", async () => {
    const { page } = await visit("/practice");
    await page.goto("/s/screens");
    await enterYard(page, finger);
    const run = await runOf(page, { mode: "practice", seed: "screens" });
    await hangRig(page, finger, run.view.night, goodRig(run));
    await page.goBack();
    await button(page, "Rig the yard").waitFor();
    await page.goForward();
    await finger(button(page, "Lock in"));
    await finger(button(page, "Invoice"));
    expect(await axeViolations(page)).toEqual([]);
    await finger(button(page, "Close"));
    await page.goBack();
    await page.getByRole("heading", { name: "Practice" }).waitFor();
  });

  test("a dragged corner takes the sail with it in one frame, and is tied where it is dropped or else put back", async () => {
    const { page, errors } = await visit(NIGHT_THREE.path);
    await enterYard(page, finger);
    const run = await runOf(page, NIGHT_THREE.request);
    const { night } = run.view;
    const rig = goodRig(run);
    await hangRig(page, finger, night, rig);
    const from = rig.corners[0].anchor;
    const to = tiesFor(night, rig, from).find((tie) => tie.anchor !== from && tie.high).anchor;
    const tied = () => page.locator(".mark.tied b").allTextContents();
    const before = await tied();

    await page.waitForLoadState("networkidle");
    expect(new Set(await framesBehindDrag(anchor(page, from)))).toEqual(new Set([1]));
    await drag(anchor(page, from), { x: 2, y: 60 });
    expect(await tied()).toEqual(before);
    const { x, y, width, height } = await anchor(page, to).boundingBox();
    await drag(anchor(page, from), { x: x + width / 2, y: y + height / 2 });
    await expect.poll(tied).toEqual([...before.filter((id) => id !== from), to].sort());
    await anchor(page, to).press("ArrowUp");
    await button(page, `Corner ${to} height: High`).waitFor();
    await anchor(page, to).press("ArrowDown");
    await button(page, `Corner ${to} height: Low`).waitFor();
    expect(errors).toEqual([]);
  });

  test("Lock in counts the corners that are over the limit, and then those that are risky", async () => {
    const { page } = await visit(NIGHT_THREE.path);
    await rigChanged(page, NIGHT_THREE, (rig) => ({ corners: allOn("shackle", rig), tension: "tight" }));
    await pull(page, finger);
    await button(page, /^Lock in.*1 corner over the limit/).waitFor();
    await finger(radio(page, /^Rated shackle/));
    const warning = await button(page, /^Lock in.*at risk/).innerText();
    const risky = await page.locator(".mark").filter({ hasText: "risky" }).count();
    expect(warning).toContain(`${risky} corners at risk`);
  });

  test("after a pull, each fitting that takes a corner out of the red passes the hand to the next red one", async () => {
    const { page } = await visit(WILD_NIGHT.path);
    await rigChanged(page, WILD_NIGHT, (rig) => ({ corners: allOn("carabiner", rig) }));
    await button(page, /^Lock in.*untested/).waitFor();
    await pull(page, finger);
    await button(page, /^Lock in.*over the limit/).waitFor();
    const inHand = page.locator(".mark[aria-current=true]");
    const first = await inHand.locator("b").innerText();
    await finger(radio(page, /^Rated shackle/));
    await expect.poll(() => inHand.locator("b").innerText()).not.toBe(first);
    expect(await inHand.getAttribute("class")).toContain("bad");
  });

  test("the corner that is marked as under the dead limb is the one that the branch takes", async () => {
    const { seed, night } = firstNight(({ turn }) => turn === "branch");
    const request = { mode: "practice", seed, night };
    const { page } = await visit(`/s/${seed}?night=${night}`);
    await enterYard(page, finger);
    const run = await runOf(page, request);
    await hangRig(page, finger, run.view.night, goodRig(run));
    const marked = await button(page, /under the dead limb$/)
      .locator("b")
      .innerText();
    await finger(button(page, "Lock in"));
    expect(await nextStop(page)).toBe("lull");
    expect((await runOf(page, request)).view.night.lull.turn.anchor).toBe(marked);
  });

  test("at knock-off, the figures under a corner at the screen's edge stay on the screen", async () => {
    const { page } = await visit(NIGHT_TWO.path, { viewport: SMALL_PHONE });
    await rigChanged(page, NIGHT_TWO, () => ({}));
    await pull(page, finger);
    await finger(button(page, "Lock in"));
    const lost = [];
    await weatherNight(page, finger, 0, async (stop) => {
      if (stop !== "knock-off") return;
      for (const corner of await page.locator(".mark.tied").all()) {
        await finger(corner);
        lost.push(await page.evaluate(lostWords, 0));
      }
    });
    expect(lost).toEqual([[], [], [], []]);
  });

  test("the editor's dialogs pass axe, and its list form hangs a sail", async () => {
    const { page, errors } = await visit(NIGHT_THREE.path);
    await enterYard(page, finger);
    const rig = goodRig(await runOf(page, NIGHT_THREE.request));
    await finger(button(page, "List the anchors"));
    for (const { anchor } of rig.corners)
      await finger(page.getByRole("checkbox", { name: new RegExp(`^${anchor} ·`) }));
    await page
      .getByRole("status")
      .getByText(/^Covers \d+%/)
      .waitFor();
    await finger(button(page, "Inspect").first());
    await button(page, "Inspect").first().waitFor({ state: "hidden" });
    expect(await axeViolations(page)).toEqual([]);
    await finger(button(page, "Close"));

    await pull(page, finger);
    for (const opener of ["List the anchors", "details", "Job sheet", "Menu"]) {
      await finger(button(page, opener).first());
      expect(await axeViolations(page), opener).toEqual([]);
      await page.keyboard.press("Escape");
    }
    expect(errors).toEqual([]);
  });

  test("the storm plays, keeps its ending secret, can be skipped, and resumes after the lull", async () => {
    const { page, errors } = await visit(CLASSIC_THREE.path, { reducedMotion: "no-preference" });
    await rigWeakly(page, CLASSIC_THREE);
    // With no frames the storm stands at its first step for as long as the checks take.
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
    });
    await finger(button(page, "Lock in"));
    await page.getByText(/^9 pm · from the/).waitFor();
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await axeViolations(page)).toEqual([]);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await finger(button(page, "Skip"));

    expect(await nextStop(page)).toBe("lull");
    const { night } = (await runOf(page, CLASSIC_THREE.request)).view;
    const { move } = night.lull.prospects.find(({ move }) => move.kind === "refit");
    await pickMove(page, finger, night, move);
    await finger(button(page, "Overtime"));
    await finger(onward(page));
    await button(page, "Skip").waitFor();
    const { view } = await runOf(page, CLASSIC_THREE.request);
    expect(view.night.result.lull).toEqual({ move, overtime: true });
    expect(await page.getByRole("banner").innerText()).toContain(`$${view.night.cash}`);
    expect(await page.getByRole("banner").innerText()).not.toMatch(/won|lost/);

    await finger(button(page, "Skip"));
    await page.getByText(/^Gusts reached .* Night (won|lost)/).waitFor({ state: "attached" });
    expect(await page.getByRole("banner").innerText()).toMatch(/Wednesday, (won|lost)/);
    expect(errors).toEqual([]);
  });

  test.each([
    ["a small phone", SMALL_PHONE],
    ["a laptop at 200% zoom", { width: 640, height: 400 }],
  ])("on %s every control is 44 px and nothing spills sideways", async (_, viewport) => {
    const { page } = await visit(NIGHT_THREE.path, { viewport });
    await rigWeakly(page, NIGHT_THREE);
    await pull(page, finger);
    expect(await misfits(page)).toEqual([]);
    await finger(button(page, "Lock in"));
    expect(await nextStop(page)).toBe("lull");
    expect(await misfits(page)).toEqual([]);
  });

  test("links, back and forward reach each page, and each passes axe", async () => {
    const { page, errors } = await visit("/no/such/page");
    const heading = (name) => page.getByRole("heading", { name, level: 1 }).waitFor();
    await heading("Wrong address");
    expect(await axeViolations(page)).toEqual([]);
    for (const name of ["How to play", "Practice"]) {
      await finger(button(page, "Menu"));
      await finger(page.getByRole("link", { name, exact: true }));
      await heading(name);
      expect(await axeViolations(page), name).toEqual([]);
    }
    await page.getByLabel("Any word or phrase").fill("<b>50%/ñ?#");
    await finger(button(page, "Play this seed"));
    await heading("Second Wind");
    expect((await runOf(page, { mode: "practice", seed: "<b>50%/ñ?#" })).revision).toBe(0);
    await page.goBack();
    await heading("Practice");
    await page.goForward();
    await page.reload();
    await heading("Second Wind");
    expect(errors).toEqual([]);
  });

  test("a closed date opens as practice, and a future or garbled one says why it cannot", async () => {
    const { page } = await visit("/d/2026-03-01");
    await page.getByText("Practice, unranked · 1 March 2026").waitFor();
    for (const path of ["/d/2027-03-01", "/d/soon"]) {
      await page.goto(path);
      await page.getByRole("heading", { name: "Can't start that week" }).waitFor();
    }
    expect(await axeViolations(page)).toEqual([]);
  });

  test("mute and the theme are remembered, and the page is served under a strict policy", async () => {
    const { page } = await visit("/how-to-play");
    await finger(button(page, "Menu"));
    await finger(radio(page, "Muted"));
    await finger(radio(page, "Dark"));
    const reply = await page.reload();
    await finger(button(page, "Menu"));
    expect(await radio(page, "Muted").isChecked()).toBe(true);
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
    expect(reply.headers()["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
    const decode = (all) =>
      Promise.all(all.map((image) => image.decode().then(() => image.naturalWidth > 0)));
    expect(await page.locator("main img").evaluateAll(decode)).toEqual(Array(6).fill(true));
  });
});
