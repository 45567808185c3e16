import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { TrialCache, trialsOn } from "../../shared/bots/rigging/trials.ts";
import { playWeekUnwatched } from "../../shared/bots/week.ts";
import { rigOf, shapesOf } from "../../shared/rigging/shapes.ts";
import { sheetFor } from "../../shared/rigging/sheet.ts";
import { siteOf } from "../../shared/rigging/storm/state.ts";
import { loadoutFor } from "../../shared/workshop/loadout.ts";
import { daily } from "../support/games.ts";

const job = daily().plan.jobs[2];
const shapes = shapesOf(job.posting.yard).filter((_, index) => index % 100 === 0);

test("what a bot recalls from other loadouts is just what it would work out afresh, whatever it owns", () => {
  const cache = new TrialCache();
  for (const { id, effect } of content.workshop.items) {
    const drone = effect.drone ?? "decoy";
    const loadout = loadoutFor(content, { [id]: 1, [drone]: 1 }, [id]);
    const site = siteOf(content.rigging, sheetFor(content, { job, loadout, past: [] }));
    const rigs = shapes.flatMap((ties) => {
      const rig = { ...rigOf(ties, "firm", () => ""), cloth: effect.cloth?.id };
      const eased = rig.corners.with(0, { ...rig.corners[0], tension: "slack" });
      return [rig, { ...rig, drones: [drone] }, { ...rig, corners: eased }];
    });
    expect(rigs.map(cache.trialsOn(site)), id).toEqual(rigs.map(trialsOn(site)));
  }
});

test("a trial is run once for one cache, and again for another", () => {
  const site = siteOf(content.rigging, sheetFor(content, { job, loadout: daily().loadout, past: [] }));
  const rig = rigOf(shapes[0], "firm", () => "");
  const cache = new TrialCache();
  const first = cache.trialsOn(site)(rig);
  expect(cache.trialsOn(site)(rig)).toBe(first);
  expect(new TrialCache().trialsOn(site)(rig)).not.toBe(first);
});

test("bots that share a cache end a week just as they do alone", () => {
  const trials = new TrialCache();
  for (const profile of ["median", "strong"]) {
    const alone = playWeekUnwatched(content, daily(), profile, "bot");
    expect(playWeekUnwatched(content, daily(), profile, "bot", { trials })).toEqual(alone);
  }
});
