import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { recallOutlines, recallTrials, runTrial } from "../../shared/bots/rigging/recall.ts";
import { outlinesOf, rigOf, shapesOf } from "../../shared/rigging/shapes.ts";
import { sheetFor } from "../../shared/rigging/sheet.ts";
import { scenarioOf, siteOf } from "../../shared/rigging/storm/state.ts";
import { drawOfStrength } from "../../shared/rigging/weather/draws.ts";
import { loadoutFor } from "../../shared/workshop/loadout.ts";
import { daily } from "../support/games.ts";

const job = daily().plan.jobs[2];
const shapes = shapesOf(job.posting.yard).filter((_, index) => index % 100 === 0);

test("what a bot recalls from other loadouts is just what it would work out afresh, whatever it owns", () => {
  for (const { id, effect } of content.workshop.items) {
    const drone = effect.drone ?? "decoy";
    const loadout = loadoutFor(content, { [id]: 1, [drone]: 1 }, [id]);
    const site = siteOf(content.rigging, sheetFor(content, { job, loadout, past: [] }));
    const { forecast, yard } = site.sheet;
    const middling = scenarioOf(site, drawOfStrength(forecast, 0.5));
    const rigs = shapes.flatMap((ties) => {
      const rig = { ...rigOf(ties, "firm", () => ""), cloth: effect.cloth?.id };
      const eased = rig.corners.with(0, { ...rig.corners[0], tension: "slack" });
      return [rig, { ...rig, drones: [drone] }, { ...rig, corners: eased }];
    });
    expect(rigs.map(recallTrials(site)), id).toEqual(rigs.map((rig) => runTrial(site, middling, rig)));
    expect(recallOutlines(yard.anchors)).toEqual(outlinesOf(yard.anchors));
  }
});
