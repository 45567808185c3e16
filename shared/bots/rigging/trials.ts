import { at, byId } from "../../core/lists.ts";
import type { RiggingContent } from "../../rigging/schema/content.ts";
import type { JobSheet } from "../../rigging/schema/job.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import { lastStep, outcomeOf, runTo, startStorm } from "../../rigging/storm/run.ts";
import { type Scenario, type Site, scenarioOf } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";

/** What a rig does in the forecast's middling storm, with nothing able to break. */
export interface Trial {
  health: number;
  cover: number;
  corners: { peakKn: number; squallKn: number; snatchShare: number; wear: number }[];
}

type TrialOf = (rig: Rig) => Trial;

function runTrial(site: Site, middling: Scenario, rig: Rig): Trial {
  const storm = runTo(startStorm(site, middling, rig), lastStep(middling, false));
  const { health, cover } = outcomeOf(storm);
  const job = storm.corners.map(({ peakKn, snatchShare, wear }) => ({ peakKn, snatchShare, wear }));
  const { corners } = runTo(storm, lastStep(middling, true));
  return {
    health,
    cover,
    corners: job.map((corner, index) => ({ ...corner, squallKn: at(corners, index).peakKn })),
  };
}

export function trialsOn(site: Site): TrialOf {
  const middling = scenarioOf(site, drawOfStrength(site.sheet.forecast, 0.5));
  return (rig) => runTrial(site, middling, rig);
}

/**
 * Trials that have been run, for bots that play one week many times over, as the arms of a sweep do. Each is kept
 * under all that it depends on, so recalling it changes no decision. It grows for as long as it is held.
 */
export class TrialCache {
  private readonly byRules = new Map<RiggingContent, Map<string, Map<string, Trial>>>();

  trialsOn(site: Site): TrialOf {
    const known = this.knownOn(site);
    const trialOf = trialsOn(site);
    const keyOf = rigKeys(site.sheet);
    return (rig) => {
      const key = keyOf(rig);
      const trial = known.get(key) ?? trialOf(rig);
      known.set(key, trial);
      return trial;
    };
  }

  private knownOn(site: Site): Map<string, Trial> {
    const nights = this.byRules.get(site.rigging) ?? new Map<string, Map<string, Trial>>();
    const key = nightKey(site);
    const known = nights.get(key) ?? new Map<string, Trial>();
    this.byRules.set(site.rigging, nights.set(key, known));
    return known;
  }
}

/** All of a site that a trial depends on, but for what the rig names. */
function nightKey({ sheet: { yard, forecast, gear }, windFactor, damageFactor }: Site): string {
  return JSON.stringify([
    yard.beds,
    yard.funnel,
    forecast,
    windFactor,
    damageFactor,
    gear.wearFactor,
    gear.regrowth,
  ]);
}

/** Anchors, cloths and drones go by their figures, since an id means different things in different loadouts. */
function rigKeys({ yard, gear }: JobSheet): (rig: Rig) => string {
  const places = new Map(
    yard.anchors.map(({ id, x, y, heightM, sway }) => [id, JSON.stringify([x, y, heightM, sway])]),
  );
  return (rig) => {
    const ties = rig.corners.map(
      ({ anchor, high, tension }) => `${places.get(anchor)}${high}${tension ?? rig.tension}`,
    );
    const extras = [
      gear.cloths.find(({ id }) => id === rig.cloth),
      rig.drones?.map((id) => byId(gear.drones, id)),
    ];
    return ties.join() + JSON.stringify(extras);
  };
}
