import { describe, expect, test } from "vitest";
import { axeViolations, noChromium } from "../support/browser.ts";
import { expectToFit } from "./fit.ts";
import { button, finger, radio } from "./hands.ts";
import { clientOf, enterYard, goodRig, hangRig, runOf } from "./nights.ts";
import { useGame } from "./use-game.ts";

/** Screens that are many weeks into a career are reached by adding to the view that the server sent. */
function graft(page, change) {
  return page.route(/\/(runs|actions)$/, async (route) => {
    const { prefer: _, ...headers } = await route.request().allHeaders();
    const run = await (await route.fetch({ headers })).json();
    change(run.view);
    await route.fulfill({ json: run });
  });
}

const DECOY = {
  id: "decoy",
  name: "Decoy",
  effect: "decoy",
  power: 0.16,
  lifespanHours: 2,
  rechargingNights: 0,
};
const MESH = {
  id: "mesh",
  name: "Mesh",
  windFactor: 0.7,
  flogFactor: 1,
  pondFactor: 1,
  reachFactor: 1,
  leakFactor: 1.5,
};

describe.skipIf(noChromium)("screens far into the game", () => {
  const visit = useGame();

  test("the issued career card passes axe", async () => {
    const { page, errors } = await visit("/practice");
    const figures = {
      week: 30,
      title: "Old hand",
      topGrade: 4,
      savings: 12345,
      workshopLevels: 80,
      ships: 4,
      portsKnown: 5,
    };
    await graft(page, (view) => Object.assign(view, { card: { ...view.totals, ...figures } }));
    await page.goto("/career/card");
    await page.getByRole("heading", { name: "Old hand" }).waitFor();
    await expectToFit(page);
    expect(await axeViolations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  test("on a phone the Kit is in sight while rigging, and the drones at the lull", async () => {
    const { page, errors } = await visit("/practice");
    const isInSight = (control) =>
      control.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await graft(page, ({ night }) => {
      Object.assign(night.sheet.gear, { drones: [DECOY], droneSlots: 1, cloths: [MESH] });
      if (night.lull) Object.assign(night.lull, { dronesReady: ["decoy"], droneSlotsLeft: 1 });
    });
    await page.goto("/s/far?night=2");
    await enterYard(page, finger);
    const run = await runOf(page, { mode: "practice", seed: "far", night: 2 });
    await hangRig(page, finger, run.view.night, goodRig(run));
    expect(await isInSight(button(page, "Kit · drones 0/1"))).toBe(true);

    await finger(button(page, "Kit"));
    await finger(radio(page, "Mesh"));
    await page.getByText("Mesh: wind −30%, hail let through +50%.").waitFor();
    await expectToFit(page);
    expect(await axeViolations(page)).toEqual([]);
    await finger(radio(page, "Standard"));
    await finger(button(page, "Close"));
    await finger(button(page, "Lock in"));
    await expect.poll(() => isInSight(button(page, /^Drones 0\/1/))).toBe(true);
    await finger(button(page, /^Drones/));
    await button(page, "Decoy").waitFor();
    expect(errors).toEqual([]);
  });

  test("a replay shows the rig of each test pull in turn, and passes axe", async () => {
    const { page, errors } = await visit("/s/far?night=1");
    await button(page, "Rig the yard").waitFor();
    const client = await clientOf(page);
    let run = await runOf(page, { mode: "practice", seed: "far", night: 1 });
    const rig = goodRig(run);
    const tensions = run.view.night.sheet.gear.tensions.slice(0, 2);
    for (const { id } of tensions)
      run = await client.act(run, { type: "pull", rig: { ...rig, tension: id } });
    await client.play(run);

    await page.goto(`/r/${(await client.get(`/runs/${run.runId}/result`)).replayId}`);
    await finger(button(page, "Watch it"));
    for (const { name } of tensions) {
      await finger(button(page, /^Next/));
      await page.locator(".stage-head").getByText(`${name}, `).waitFor();
    }
    expect(await axeViolations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });
});
