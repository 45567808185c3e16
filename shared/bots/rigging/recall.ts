import { at, byId } from "../../core/lists.ts";
import type { Model } from "../../rigging/schema/model.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Anchor } from "../../rigging/schema/yard.ts";
import { outlinesOf } from "../../rigging/shapes.ts";
import { lastStep, outcomeOf, runTo, startStorm } from "../../rigging/storm/run.ts";
import { type Scenario, type Site, scenarioOf } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";

// A bot thinks through much the same sails after an inspection, and in every arm of a balance sweep. What is kept
// here is named by all that it depends on, so recalling it changes no decision.

/** A week's nights, with each of the few upgrades that change the physics. */
const KEPT = 60;

/** What a rig does in the forecast's middling storm, with nothing able to break. */
export interface Trial {
  health: number;
  cover: number;
  corners: { peakKn: number; squallKn: number; snatchShare: number; wear: number }[];
}

interface Imagined {
  middling: Scenario;
  trials: Map<string, Trial>;
}

const nightsByModel = new WeakMap<Model, Map<string, Imagined>>();
const outlinesByLayout = new Map<string, number[][]>();

function recalled<Value>(memory: Map<string, Value>, key: string, work: () => Value, most = KEPT): Value {
  const value = memory.get(key) ?? work();
  if (memory.size >= most && !memory.has(key)) memory.clear();
  memory.set(key, value);
  return value;
}

export function recallOutlines(anchors: readonly Anchor[]): Anchor[][] {
  const places = recalled(outlinesByLayout, JSON.stringify(anchors.map(({ x, y }) => [x, y])), () =>
    outlinesOf(anchors).map((outline) => outline.map((anchor) => anchors.indexOf(anchor))),
  );
  return places.map((outline) => outline.map((place) => at(anchors, place)));
}

export function runTrial(site: Site, middling: Scenario, rig: Rig): Trial {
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

/** Gives `runTrial` on this site's middling storm, run once for each rig. */
export function recallTrials(site: Site): (rig: Rig) => Trial {
  const { rigging, sheet, windFactor, damageFactor } = site;
  const { yard, forecast, gear } = sheet;
  const nights = nightsByModel.get(rigging.model) ?? new Map<string, Imagined>();
  nightsByModel.set(rigging.model, nights);
  const physics = [
    yard.beds,
    yard.funnel,
    forecast,
    windFactor,
    damageFactor,
    gear.wearFactor,
    gear.regrowth,
  ];
  const { middling, trials } = recalled(nights, JSON.stringify(physics), () => ({
    middling: scenarioOf(site, drawOfStrength(forecast, 0.5)),
    trials: new Map<string, Trial>(),
  }));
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
    const key = ties.join() + JSON.stringify(extras);
    return recalled(trials, key, () => runTrial(site, middling, rig), Number.POSITIVE_INFINITY);
  };
}
