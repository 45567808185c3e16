// The play of ../browser/nights.ts and sale-day.ts, for browsers that Playwright cannot drive.
import { expect } from "vitest";
import type { Run, StartRequest } from "../../cli/client.ts";
import { byId } from "../../shared/core/lists.ts";
import { goodRig } from "../browser/nights.ts";
import { button, type Thing, type Visitor } from "./visitor.ts";

export const POSTER = button(/^Rig the yard/);
const ONWARD: Thing = [".action-bar .primary"];
const SKIP = button(/^Skip$/);
const LULL: Thing = ["h1", /^The lull covers/];
const KNOCK_OFF: Thing = ["h1", /^Knock-off|in the pot$/];
const DAWN = button(/^Invoice/);

const YARD = ".stage canvas";

async function hangRig(visitor: Visitor, run: Run) {
  const { gear } = run.view.night.sheet;
  const rig = goodRig(run);
  for (const { anchor, high, fitting } of rig.corners) {
    await visitor.press(button(new RegExp(`^Anchor ${anchor},`)));
    await visitor.waitFor(["legend", new RegExp(`^Corner ${anchor} fitting`)]);
    const hoist = button(new RegExp(`^Corner ${anchor} height: ${high ? "Low" : "High"}`));
    if (await visitor.sees(hoist)) await visitor.press(hoist);
    await visitor.press([".corner-row label", new RegExp(`^${byId(gear.fittings, fitting).name}`)]);
  }
  const wanted = button(new RegExp(`^Tension: ${byId(gear.tensions, rig.tension).name},`));
  for (let presses = 1; presses < gear.tensions.length && !(await visitor.sees(wanted)); presses++)
    await visitor.press(button(/^Tension:/));
  return rig;
}

/** From lock-in to the dawn. It rides out the lull and stays for one squall. */
async function weatherNight(visitor: Visitor, name: string, watching: boolean) {
  let squalls = 1;
  for (;;) {
    const stop = await visitor.waitFor(SKIP, LULL, KNOCK_OFF, DAWN);
    if (stop === DAWN) return;
    if (stop === SKIP) {
      await visitor.look(`${name}-storm`, YARD);
      if (watching) await visitor.waitOut(SKIP);
      else await visitor.press(SKIP, { unlessGone: true });
    } else {
      await visitor.look(stop === LULL ? "lull" : "knock-off");
      await visitor.press(stop === KNOCK_OFF && squalls-- <= 0 ? button(/^Go home|^Bank/) : ONWARD);
    }
    await visitor.waitOut(stop);
  }
}

async function playNight(visitor: Visitor, run: Run, fetchRun: () => Promise<Run>) {
  const { sheet, pullsLeft } = run.view.night;
  const name = `night-${sheet.night}`;
  if ((await visitor.waitFor(POSTER, button(/^Anchor A,/))) === POSTER) {
    await visitor.look("poster", YARD);
    await visitor.press(POSTER);
  }
  const rig = await hangRig(visitor, run);
  if (pullsLeft !== 0) {
    await visitor.press(button(/^Pull/));
    await visitor.waitFor([".mark.gauged"]);
  }
  await visitor.look(`${name}-rig`, YARD);
  await visitor.press(button(/^Lock in/));
  await visitor.waitOut(button(/^Lock in/));
  await weatherNight(visitor, name, sheet.night === 1);
  const fittings = ({ corners }) => corners.map(({ anchor, fitting }) => `${anchor} ${fitting}`).sort();
  expect(fittings((await fetchRun()).view.night.rig)).toEqual(fittings(rig));
  await visitor.look(`${name}-dawn`, YARD);
  await visitor.press(ONWARD);
  await visitor.waitOut(DAWN);
}

async function takeTape(visitor: Visitor) {
  const tape: Thing = ["dialog [aria-label=Tapes] button"];
  await visitor.waitFor(tape);
  await visitor.look("glovebox");
  await visitor.press(tape);
  await visitor.waitOut(tape);
}

/** Digs one crate and bags a record. */
async function playSaleDay(visitor: Visitor) {
  const step = async (screen: string, thing: Thing) => {
    await visitor.waitFor(thing);
    await visitor.look(screen);
    await visitor.press(thing);
  };
  const [wait, dig, home, onward] = [/Wait till/, /crate\. Dig/, /^Go home/, /^On to tonight|^Carry on/].map(
    button,
  );
  await step("paper", button(/^Start digging/));
  if ((await visitor.waitFor(wait, dig)) === wait) await visitor.press(wait);
  await step("shop", dig);
  await visitor.press([".sale-spread button:not(.with-track)"]);
  await step("crate", button(/^Bag it/));
  await visitor.waitFor(["button", /^In the bag/]);
  await visitor.press(button(/^Street/));
  await visitor.waitFor(button(/Walk there/));
  await step("street", button(/^Call it a day/));
  if ((await visitor.waitFor(home, onward)) === home) await visitor.press(home);
  await step("docket", onward);
  await visitor.waitOut(["h1", /The docket/]);
}

/** From the poster to the result, by clicks alone. The first night's storm is watched, and later ones skipped. */
export async function playToTheEnd(visitor: Visitor, request: StartRequest) {
  await visitor.waitFor(POSTER);
  const client = await visitor.client();
  let run = await client.start(request);
  const fetchRun = () => client.get(`/runs/${run.runId}`);
  while (!run.finished) {
    if (run.view.stereo?.glovebox.length) await takeTape(visitor);
    else if (run.view.phase === "market") await playSaleDay(visitor);
    else await playNight(visitor, run, fetchRun);
    const { revision } = run;
    await expect.poll(async () => (await fetchRun()).revision).toBeGreaterThan(revision);
    run = await fetchRun();
  }
  return run;
}
