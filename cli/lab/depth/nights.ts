import { at, byId, maxBy, mean, range } from "../../../shared/core/lists.ts";
import { stream } from "../../../shared/core/random.ts";
import { drawJob } from "../../../shared/rigging/deck/job.ts";
import type { DeckContent } from "../../../shared/rigging/deck/site.ts";
import { expectationOver, fixedScenarios, potsAhead } from "../../../shared/rigging/expectation.ts";
import { combined } from "../../../shared/rigging/generator/conditions.ts";
import { playStorm, RIDE, trueScenario } from "../../../shared/rigging/night/context.ts";
import { changesTo, legalRig, lullCost } from "../../../shared/rigging/night/legality.ts";
import { forecastAtLull, viewLull } from "../../../shared/rigging/night/lull.ts";
import { lullAnswers } from "../../../shared/rigging/night/moves.ts";
import { takings } from "../../../shared/rigging/pay.ts";
import { middleOf } from "../../../shared/rigging/preview/margin.ts";
import type { Conditions } from "../../../shared/rigging/schema/conditions.ts";
import type { Job } from "../../../shared/rigging/schema/job.ts";
import type { LullMove, Rig } from "../../../shared/rigging/schema/rig.ts";
import { plainSheet } from "../../../shared/rigging/sheet.ts";
import { planFor, readByTrial } from "../../../shared/rigging/solver/appraisal.ts";
import { type BestRig, bestRig } from "../../../shared/rigging/solver/best-rig.ts";
import { makeMove, retiesOf } from "../../../shared/rigging/storm/move.ts";
import { outcomeOf } from "../../../shared/rigging/storm/outcome.ts";
import { canStay, copyOf, runTo } from "../../../shared/rigging/storm/run.ts";
import { type Storm, scenarioOf, siteOf } from "../../../shared/rigging/storm/state.ts";
import { drawOfStrength } from "../../../shared/rigging/weather/draws.ts";

// What the solver makes of a Standard week's nights, each with no tracks and cash to spare.

const AMPLE_CASH = 200;
const LULL_DRAWS = 6;
/** Each costs another search, so only some of a week's nights, drawn at random, are tried in another storm. */
const NIGHTS_RESTORMED = 2;

export interface NightDepth {
  best: Pick<BestRig, "rig" | "extras" | "squalls">;
  hasLadder: boolean;
  /** At a turn, whether riding it out is the best rig's best answer. */
  rides: boolean | null;
  /** How far short of best the site's earlier rig falls, on a second visit. Null on a first. */
  earlierShortBy: number | null;
  /** How far short of best this night's best rig would fall, in this yard, in another storm of its tier. Null if not tried. */
  otherStormShortBy: number | null;
}

/** A rig is given whatever fittings suit the job, since a sail that only needs other shackles is the same answer. */
function shortOfBest(rigging: DeckContent, job: Job, rig: Rig, bestPay: number): number {
  const site = siteOf(rigging, plainSheet({ rigging }, job));
  const legal = legalRig(site.sheet, rig);
  if (!legal.ok) return bestPay;
  const middling = scenarioOf(site, drawOfStrength(site.sheet.forecast, 0.5));
  const refitted = planFor(site, readByTrial(site, middling, legal.value), {
    cash: AMPLE_CASH,
    ambition: 1,
  }).rig;
  const scenarios = fixedScenarios(site);
  return (
    bestPay - Math.max(...[legal.value, refitted].map((each) => expectationOver(site, scenarios, each).pay))
  );
}

/** The same anchors and extras under another storm of the same tier, from the same bearing if it can blow from there. */
function inAnotherStorm(rigging: DeckContent, job: Job, week: Conditions, seed: string): Job {
  const { deck } = rigging;
  const { night, yard, forecast } = job.posting;
  const [slot, site] = [at(deck.slots, night - 1), byId(deck.sites, yard.site)];
  const others = deck.storms.filter(({ id, tier }) => tier === slot.tier && id !== job.posting.storm);
  const other = stream(seed, "other-storm", night).pick(others);
  const bearing = middleOf(forecast.odds.fromDeg);
  const canBlow = other.fromDeg.some(({ low, high }) => low <= bearing && bearing <= high);
  const storm = canBlow ? { ...other, fromDeg: [{ low: bearing, high: bearing }] } : other;
  const funnel = site.funnel && !yard.funnel?.whirl ? yard.funnel : null;
  const { posting, ...rest } = drawJob(
    rigging,
    { night, slot, site, storm, turn: null },
    { yard: { ...yard, funnel }, spareSpot: job.spareSpot, ratingsKn: job.secret.ratingsKn, remarks: [] },
    combined([week, site.conditions, storm.conditions, slot.conditions]),
    { weekSeed: seed, seed },
  );
  return { ...rest, posting: { ...posting, yard: { ...yard, funnel: posting.yard.funnel } } };
}

/** What the ladder is worth from knock-off, with the best use of a move that has been kept. */
function ladderWorth(storm: Storm, rig: Rig, hasMove: boolean): number {
  const { gear } = storm.site.sheet;
  const inPlace = (): LullMove[] => retiesOf(storm).filter(({ anchor, to }) => anchor === to);
  const moves = hasMove && canStay(storm) ? [...changesTo(gear, rig), ...inPlace()] : [RIDE];
  const worthOf = (move: LullMove): number => {
    const moved = copyOf(storm);
    makeMove(moved, move);
    return Math.max(...potsAhead(moved)) - lullCost(gear, { move });
  };
  return Math.max(...moves.map(worthOf));
}

/** Tries every legal move on the rest of the night, over storms spread through the lull's forecast. Ties go to riding. */
function ridesBest(rigging: DeckContent, job: Job, rig: Rig): boolean {
  const site = siteOf(rigging, plainSheet({ rigging }, job));
  const paused = playStorm(site, trueScenario(site, { job, past: [] }), rig, null);
  const forecast = forecastAtLull(site, job);
  const ahead = { ...site, sheet: { ...site.sheet, forecast } };
  const weathers = range(LULL_DRAWS).map(
    (draw) => scenarioOf(ahead, drawOfStrength(forecast, (draw + 0.5) / LULL_DRAWS, (draw % 3) / 2)).weather,
  );
  const payOf = (move: LullMove): number =>
    mean(
      weathers.map((weather) => {
        const storm = copyOf(paused);
        storm.scenario = { ...paused.scenario, weather };
        makeMove(storm, move);
        runTo(storm, weather.endStep);
        const net = takings(storm.site, outcomeOf(storm), lullCost(site.sheet.gear, { move }));
        return net + ladderWorth(storm, rig, move.kind === "ride");
      }),
    );
  const answers = lullAnswers(site.sheet.gear, rig, viewLull(paused, rig, forecast), AMPLE_CASH);
  return (
    maxBy(
      answers.filter(({ overtime }) => !overtime),
      ({ move }) => payOf(move),
    )?.move.kind === "ride"
  );
}

export function nightDepths(
  rigging: DeckContent,
  jobs: readonly Job[],
  week: Conditions,
  seed: string,
): NightDepth[] {
  const solve = (job: Job): BestRig => bestRig({ rigging }, plainSheet({ rigging }, job), AMPLE_CASH);
  const bests = jobs.map(solve);
  const restormed = stream(seed, "restormed").shuffled(jobs).slice(0, NIGHTS_RESTORMED);
  return jobs.map((job, index) => {
    const { rig, extras, squalls, pay } = at(bests, index);
    const first = jobs.findIndex(({ posting }) => posting.yard.id === job.posting.yard.id);
    const other = restormed.includes(job) ? inAnotherStorm(rigging, job, week, seed) : null;
    return {
      best: { rig, extras, squalls },
      hasLadder: job.posting.forecast.squallsMs !== undefined,
      rides: job.secret.turn ? ridesBest(rigging, job, rig) : null,
      earlierShortBy: first < index ? shortOfBest(rigging, job, at(bests, first).rig, pay) : null,
      otherStormShortBy: other && shortOfBest(rigging, other, rig, solve(other).pay),
    };
  });
}
