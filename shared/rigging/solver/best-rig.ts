import { at, maxBy, sortBy } from "../../core/lists.ts";
import type { HasRigging, JobSheet, Rig } from "../../schema/rigging/index.ts";
import { type Expectation, expectationOver, fixedScenarios } from "../expectation.ts";
import { inStock } from "../gear.ts";
import { plainRig } from "../night/plain-rig.ts";
import { rigCost } from "../preview/margin.ts";
import { shapesOf } from "../shapes.ts";
import { type Site, scenarioOf, siteOf } from "../storm/site.ts";
import { drawOfStrength } from "../weather/draws.ts";
import { candidates } from "./candidates.ts";
import { estimate } from "./estimate.ts";

/** A shape that shelters less of the bed than this is not worth a storm. */
const LEAST_COVER = 0.35;
const FINALISTS = 40;
/** How many of the finalists have each of their fittings tried against every other. */
const POLISHED = 4;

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

  const worthRunning = candidates(
    site,
    shapesOf(sheet.yard),
    middling.weather,
    ({ cover }) => cover >= LEAST_COVER,
  );
  const estimates = [...worthRunning].flatMap(
    (candidate) => estimate(site, middling, candidate, budget) ?? [],
  );
  const finalists = sortBy(estimates, ({ pay }) => -pay)
    .slice(0, FINALISTS)
    .map(({ rig }) => rig);
  // The plain rig is there for a wallet that can afford nothing that the search would choose.
  const judged = sortBy([...finalists, plainRig(sheet)].map(judge), ({ pay }) => -pay);
  return at(
    sortBy(judged.slice(0, POLISHED).map(polish), ({ pay }) => -pay),
    0,
  );
}
