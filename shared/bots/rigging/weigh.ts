import { mean, range } from "../../core/lists.ts";
import { ratingByLuck } from "../../rigging/expectation.ts";
import { takings } from "../../rigging/invoice.ts";
import { lullCost } from "../../rigging/night/legality.ts";
import { bracing } from "../../rigging/preview/index.ts";
import { hang } from "../../rigging/storm/hanging.ts";
import { outcomeOf } from "../../rigging/storm/outcome.ts";
import { answerLull, lastStep, runTo } from "../../rigging/storm/run.ts";
import { type Ratings, type Site, scenarioOf } from "../../rigging/storm/site.ts";
import type { Storm } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";
import type { LullAnswer } from "../../schema/rigging/index.ts";
import { ruinCost } from "./mind.ts";
import { type PausedView, resumeStorm } from "./resume.ts";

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
