import { at, byId, mean, range, sumBy } from "../../core/lists.ts";
import { ratingByLuck } from "../../rigging/expectation.ts";
import { lullCost } from "../../rigging/night/legality.ts";
import { takings } from "../../rigging/pay.ts";
import { bracing } from "../../rigging/preview/margin.ts";
import { coverOf, reachOf, shelteredPatch } from "../../rigging/preview/shelter.ts";
import type { LullView, NightView } from "../../rigging/schema/night.ts";
import type { LullAnswer, Rig } from "../../rigging/schema/rig.ts";
import type { Timeline } from "../../rigging/schema/storm.ts";
import { settleCloth } from "../../rigging/storm/cloth.ts";
import { fit } from "../../rigging/storm/corner.ts";
import { type Hanging, hang } from "../../rigging/storm/hanging.ts";
import { answerLull } from "../../rigging/storm/move.ts";
import { outcomeOf } from "../../rigging/storm/outcome.ts";
import { lastStep, runTo, startStorm } from "../../rigging/storm/run.ts";
import { type Ratings, type Scenario, type Site, type Storm, scenarioOf } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";
import { ruinCost } from "./mind.ts";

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
function resumeStorm(site: Site, scenario: Scenario, view: PausedView, hanging: Hanging): Storm {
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

export interface Weighed {
  answer: LullAnswer;
  /** Mean pay from here on, less what the answer costs and what going broke would. */
  pay: number;
}

/** An anchor that has already carried more than a bad one could is sound. */
function believedRatings(view: PausedView, luck: number, misjudged: number): Ratings {
  return (anchor) => {
    const carriedKn = view.lull.corners.find((corner) => corner.anchor === anchor.id)?.peakKn ?? 0;
    const ratingKn = ratingByLuck(anchor, luck);
    const disproved = ratingKn * bracing(view.sheet.gear, view.rig, anchor.id) < carriedKn;
    return (disproved ? ratingByLuck(anchor, 0) : ratingKn) * misjudged;
  };
}

/**
 * Weighs a move at the lull, with and without overtime, over storms spread evenly through the narrowed
 * forecast. `misjudged` scales what the anchors are believed to hold.
 */
export function lullScales(
  site: Site,
  view: PausedView,
  draws: number,
  misjudged = 1,
): (answer: LullAnswer) => Weighed[] {
  const hanging = hang(site.sheet.yard, view.rig.corners);
  const scenarios = range(draws).map((draw) => {
    const strength = (draw + 0.5) / draws;
    const other = (strength * 7 + 0.25) % 1;
    return scenarioOf(
      site,
      drawOfStrength(site.sheet.forecast, strength, other),
      believedRatings(view, 1 - other, misjudged),
    );
  });
  return (answer) => {
    const spent = lullCost(site.sheet.gear, answer);
    const worth = (storm: Storm): number => {
      const net = takings(site, outcomeOf(storm), spent);
      return net - ruinCost(site, view.cash + net);
    };
    const nights = scenarios.map((scenario) => {
      const storm = resumeStorm(site, scenario, view, hanging);
      answerLull(storm, answer);
      const offered = !storm.cut && storm.held === storm.corners.length;
      const plain = worth(runTo(storm, lastStep(scenario, false)));
      return {
        offered,
        plain,
        late: worth(runTo(storm, lastStep(scenario, true))),
      };
    });
    const declined = { answer: { ...answer, overtime: false }, pay: mean(nights.map(({ plain }) => plain)) };
    const accepted = { answer: { ...answer, overtime: true }, pay: mean(nights.map(({ late }) => late)) };
    return nights.every(({ offered }) => offered) ? [declined, accepted] : [declined];
  };
}
