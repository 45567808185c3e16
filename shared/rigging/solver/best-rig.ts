import { at, maxBy, sortBy, sumBy } from "../../core/lists.ts";
import { clamp } from "../../core/maths.ts";
import { type Expectation, expectationOver, fixedScenarios, ratingByLuck } from "../expectation.ts";
import { cheapestFittings } from "../gear.ts";
import { takings } from "../pay.ts";
import { rigCost } from "../preview/margin.ts";
import { inStock } from "../preview/stock.ts";
import type { HasRigging } from "../schema/content.ts";
import type { JobSheet } from "../schema/job.ts";
import type { Rig } from "../schema/rig.ts";
import type { Anchor } from "../schema/yard.ts";
import { plainRig, rigOf, shapesOf } from "../shapes.ts";
import type { Ties } from "../storm/hanging.ts";
import { outcomeOf } from "../storm/outcome.ts";
import { lastStep, runTo, startStorm } from "../storm/run.ts";
import { type Corner, type Scenario, type Site, scenarioOf, siteOf } from "../storm/state.ts";
import { drawOfStrength } from "../weather/draws.ts";
import { type Plan, planFor, readByTrial } from "./appraisal.ts";
import { type Candidate, candidates } from "./candidates.ts";

/** A forecast's loads run from about this share under the middling storm's to as much over. */
const LOAD_SPREAD = 0.27;
/** What the fittings are sized for, as shares of the middling storm's loads. */
const MARGINS = [1.05, 1.27];
/** What a failed sail is taken to cost in collateral. */
const LIKELY_COLLATERAL = 35;
/** A shape that shelters less of the bed than this is not worth a storm. */
const LEAST_COVER = 0.35;
/** Nor, where everything on top needs a won night, is one that leaves the bed this sick. */
const LEAST_HEALTH = 44;
const RETENSIONED = 60;
/**
 * How many rigs are run through every forecast storm, and how many of those have each of their fittings tried against
 * every other. An appraisal ranks rigs better than a plain estimate does, so fewer need the whole test.
 */
const SHORTLISTS = { estimated: { finalists: 40, polished: 4 }, appraised: { finalists: 16, polished: 2 } };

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
function estimate(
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

/** For a job from the deck. Each shape is tried at its usual tension, and only the better shapes at the others. */
function estimatesWithStakes(
  site: Site,
  middling: Scenario,
  worthRunning: Candidate[],
  cash: number,
): Estimate[] {
  const { tensions } = site.sheet.gear;
  const tryOut = ({ ties, hanging, tension }: Candidate): Plan & { ties: Ties } => {
    const reading = readByTrial(
      site,
      middling,
      rigOf(ties, tension, () => ""),
      hanging,
    );
    return { ...planFor(site, reading, { cash, ambition: 1 }), ties };
  };
  const usual = new Map<Ties, Candidate>();
  for (const candidate of worthRunning) {
    const isUsual = candidate.tension === tensions[Math.floor(tensions.length / 2)]?.id;
    if (isUsual || !usual.has(candidate.ties)) usual.set(candidate.ties, candidate);
  }
  const better = sortBy([...usual.values()].map(tryOut), ({ pay }) => -pay).slice(0, RETENSIONED);
  const shapes = new Set(better.map(({ ties }) => ties));
  const others = worthRunning.filter(
    (candidate) => shapes.has(candidate.ties) && usual.get(candidate.ties) !== candidate,
  );
  return [...better, ...others.map(tryOut)];
}

export interface BestRig extends Expectation {
  rig: Rig;
}

/** The rig with one corner's fitting changed for each other that the van has. */
function refittings({ sheet }: Site, rig: Rig, index: number): Rig[] {
  const corner = at(rig.corners, index);
  const taken = rig.corners.filter((other) => other !== corner).map(({ fitting }) => fitting);
  return inStock(sheet.gear, taken)
    .filter(({ id }) => id !== corner.fitting)
    .map(({ id }) => ({ ...rig, corners: rig.corners.with(index, { ...corner, fitting: id }) }));
}

/** The rig with the highest expected pay that one fixed search finds, from the sheet alone. */
export function bestRig(
  { rigging }: HasRigging,
  sheet: JobSheet,
  budget = Number.POSITIVE_INFINITY,
): BestRig {
  const site = siteOf(rigging, sheet);
  const middling = scenarioOf(site, drawOfStrength(sheet.forecast, 0.5));
  const scenarios = fixedScenarios(site);
  const judge = (rig: Rig): BestRig => ({ rig, ...expectationOver(site, scenarios, rig) });
  const polish = (start: BestRig): BestRig =>
    start.rig.corners.reduce((best, _, index) => {
      const affordable = refittings(site, best.rig, index).filter(
        (rig) => rigCost(sheet.gear, rig) <= budget,
      );
      return maxBy([best, ...affordable.map(judge)], ({ pay }) => pay) ?? best;
    }, start);

  const leastHealth = sheet.stakes && !sheet.beyondSaving ? LEAST_HEALTH : 0;
  const worthRunning = [
    ...candidates(
      site,
      shapesOf(sheet.yard),
      middling.weather,
      ({ cover, health }) => cover >= LEAST_COVER && health >= leastHealth,
    ),
  ];
  const estimates = sheet.stakes
    ? estimatesWithStakes(site, middling, worthRunning, budget)
    : worthRunning.flatMap((candidate) => estimate(site, middling, candidate, budget) ?? []);
  const shortlist = SHORTLISTS[sheet.stakes ? "appraised" : "estimated"];
  const finalists = sortBy(estimates, ({ pay }) => -pay)
    .slice(0, shortlist.finalists)
    .map(({ rig }) => rig);
  // The plain rig is there for a wallet that can afford nothing that the search would choose.
  const judged = sortBy([...finalists, plainRig(sheet)].map(judge), ({ pay }) => -pay);
  return at(
    sortBy(judged.slice(0, shortlist.polished).map(polish), ({ pay }) => -pay),
    0,
  );
}
