import { at, maxBy, sumBy } from "../../core/lists.ts";
import { clamp } from "../../core/maths.ts";
import type { Anchor, Rig } from "../../schema/rigging/index.ts";
import { ratingByLuck } from "../expectation.ts";
import { cheapestFittings } from "../gear.ts";
import { takings } from "../invoice.ts";
import { rigOf } from "../shapes.ts";
import { outcomeOf } from "../storm/outcome.ts";
import { lastStep, runTo, startStorm } from "../storm/run.ts";
import type { Scenario, Site } from "../storm/site.ts";
import type { Corner } from "../storm/state.ts";
import type { Candidate } from "./candidates.ts";

/** A forecast's loads run from about this share under the middling storm's to as much over. */
const LOAD_SPREAD = 0.27;
/** What the fittings are sized for, as shares of the middling storm's loads. */
const MARGINS = [1.05, 1.27];
/** What a failed sail is taken to cost in collateral. */
const LIKELY_COLLATERAL = 35;

export interface Estimate {
  rig: Rig;
  pay: number;
}

type Demand = Pick<Corner, "anchor" | "needKn" | "peakKn">;

function chanceWithin(loadKn: number, ratingKn: number): number {
  return clamp(0.5 + (ratingKn / loadKn - 1) / (2 * LOAD_SPREAD), 0, 1);
}

/** The corners share one storm, so the worst sets the chance. Each doubtful anchor is a separate throw. */
function holdChance(demands: readonly Demand[], holdsKn: readonly number[]): number {
  let worst = 1;
  let luck = 1;
  demands.forEach(({ anchor, needKn, peakKn }, corner) => {
    const ifSound = chanceWithin(peakKn, ratingByLuck(anchor, 0));
    worst = Math.min(worst, ifSound, chanceWithin(needKn, at(holdsKn, corner)));
    luck *= doubtChance(anchor, peakKn);
  });
  return worst * luck;
}

function doubtChance(anchor: Anchor, peakKn: number): number {
  const sound = anchor.doubt?.soundChance ?? 1;
  return sound + (1 - sound) * chanceWithin(peakKn, ratingByLuck(anchor, 1));
}

/** Runs a shape once with unbreakable fittings, and guesses its best fittings and pay from the loads. */
export function estimate(
  site: Site,
  middling: Scenario,
  candidate: Candidate,
  budget: number,
): Estimate | undefined {
  const { ties, hanging, tension } = candidate;
  const storm = startStorm(
    site,
    middling,
    rigOf(ties, tension, () => ""),
    hanging,
  );
  const stops = middling.weather.lullStep === null ? [false] : [false, true];
  const guesses = stops.flatMap((overtime) => {
    const outcome = outcomeOf(runTo(storm, lastStep(middling, overtime)));
    const failed = {
      ...outcome,
      won: false,
      overtime: false,
      health: outcome.health / 2,
      collateral: LIKELY_COLLATERAL,
    };
    return MARGINS.flatMap((margin) => {
      const fittings = cheapestFittings(
        site.sheet.gear,
        storm.corners.map(({ needKn }) => needKn * margin),
      );
      const cost = sumBy(fittings, ({ price }) => price);
      if (cost > budget) return [];
      const chance = holdChance(
        storm.corners,
        fittings.map(({ holdsKn }) => holdsKn),
      );
      const held = takings(site, { ...outcome, intact: cost }, cost);
      return {
        fittings,
        pay: chance * held + (1 - chance) * takings(site, { ...failed, intact: cost / 2 }, cost),
      };
    });
  });
  const best = maxBy(guesses, ({ pay }) => pay);
  return best && { rig: rigOf(ties, tension, (corner) => at(best.fittings, corner).id), pay: best.pay };
}
