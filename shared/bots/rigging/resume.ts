import { at, byId, sumBy } from "../../core/lists.ts";
import { coverOf, reachOf, shelteredPatch } from "../../rigging/preview/index.ts";
import { settleCloth } from "../../rigging/storm/cloth.ts";
import { fit } from "../../rigging/storm/corner.ts";
import type { Hanging } from "../../rigging/storm/hanging.ts";
import { startStorm } from "../../rigging/storm/run.ts";
import type { Scenario, Site } from "../../rigging/storm/site.ts";
import type { Storm } from "../../rigging/storm/state.ts";
import type { LullView, NightView, Rig, Timeline } from "../../schema/rigging/index.ts";

export type PausedView = NightView & { rig: Rig; lull: LullView; timeline: Timeline };

export function isPaused(view: NightView): view is PausedView {
  return view.rig !== null && view.lull !== null && view.timeline !== null;
}

function resumeGarden({ garden, hanging, site }: Storm, { timeline, outlook, rig }: PausedView): void {
  const last = at(timeline.frames, timeline.frames.length - 1);
  garden.plants.forEach((plant, index) => {
    plant.health = at(last.plants, index);
  });
  const patch = shelteredPatch(hanging.sail, reachOf(site.sheet.gear, rig), at(outlook.driftSpan, 0));
  garden.totalHarm = sumBy(timeline.frames, ({ harm }) => harm);
  garden.coveredHarm = garden.totalHarm * coverOf(patch, site.plants);
}

/** A storm of the bot's own imagining, picked up from what the lull shows. */
export function resumeStorm(site: Site, scenario: Scenario, view: PausedView, hanging: Hanging): Storm {
  const storm = startStorm(site, scenario, view.rig, hanging);
  const { frames, events } = view.timeline;
  storm.step = frames.length;
  storm.pondKg = at(frames, frames.length - 1).pondKg;
  storm.incidents = events.flatMap((event) =>
    event.kind === "broke" || event.kind === "refit" ? event : [],
  );
  storm.corners.forEach((corner, index) => {
    const seen = at(view.lull.corners, index);
    if (seen.fitting !== corner.fitting.id) {
      const { id, name, power } = byId(site.sheet.gear.drones, seen.fitting);
      fit(site, corner, { id, name, price: 0, holdsKn: power });
    }
    corner.state = seen.state;
    corner.wear = seen.wear;
  });
  resumeGarden(storm, view);
  settleCloth(storm);
  return storm;
}
