import { at, byId, sortBy } from "../../core/lists.ts";
import { childSeed } from "../../core/random.ts";
import { middleOf } from "../preview/margin.ts";
import { hasTrait } from "../preview/traits.ts";
import type { Conditions } from "../schema/conditions.ts";
import type { HasRigging, RiggingContent, Rung } from "../schema/content.ts";
import type { Job } from "../schema/job.ts";
import type { Yard } from "../schema/yard.ts";
import { shapesOf } from "../shapes.ts";
import { plainSheet, trueRatings } from "../sheet.ts";
import { canSaveBed, winningRigs, worstRatings } from "../solver/proof.ts";
import type { Ties } from "../storm/hanging.ts";
import { scenarioOf, siteOf } from "../storm/state.ts";
import { combined, gradeOf, type WeekOptions, weekConditions } from "./conditions.ts";
import { drawForecast, drawPaperwork, drawTruth, rulesFor, termsFor, traitsOf } from "./job.ts";
import { type DrawnYard, drawYard, funnelOnto } from "./yard.ts";

/** How many storms a yard is tried against on one night before it is given up, and how many yards are tried. */
const STORM_TRIES = 3;
const YARD_TRIES = 400;
/** Over this many yards, the number of shapes that must win falls to one. A hard catch is then still quick. */
const CHOOSY_TRIES = 8;

interface Week {
  rigging: RiggingContent;
  seed: string;
  options: WeekOptions;
  conditions: Conditions;
  /** The share of each night's winning shapes that is still insisted on. */
  choosiness: number;
}

/** A night's job, not yet proved or flagged. */
function drawJob(week: Week, drawn: DrawnYard, rung: Rung, seed: string): Job {
  const { rigging, options } = week;
  const night = rigging.ladder.indexOf(rung) + 1;
  const last = night === rigging.ladder.length;
  const named = last && options.namedStormId ? byId(rigging.namedStorms, options.namedStormId) : null;
  const conditions = combined([week.conditions, named?.conditions ?? {}]);
  const forecast = drawForecast(
    rigging,
    { ...rung, traits: traitsOf(rung) },
    conditions,
    drawn.yard.funnel?.fromDeg ?? null,
    seed,
  );
  const funnelled = conditions.backyardFunnel && !drawn.yard.funnel && hasTrait(forecast, "finds-gaps");
  const funnel = funnelled
    ? funnelOnto(rigging.yards.backyardFunnel, drawn.yard, middleOf(forecast.odds.fromDeg))
    : drawn.yard.funnel;
  return {
    posting: {
      night,
      nightCount: rigging.ladder.length,
      title: named?.name ?? rung.title,
      idea: named?.blurb ?? rung.idea,
      ...drawPaperwork(rigging, week.seed, night, drawn, options.dayNumber ?? null),
      beyondSaving: false,
      yard: { ...drawn.yard, funnel },
      forecast,
      terms: termsFor(rigging, forecast, conditions),
    },
    rules: rulesFor(rigging, rung, conditions),
    spareSpot: drawn.spareSpot,
    secret: { ...drawTruth(forecast, seed), ratingsKn: drawn.ratingsKn },
  };
}

function flagged({ rigging }: Week, job: Job, shapes: readonly Ties[]): Job {
  const site = siteOf(rigging, plainSheet({ rigging }, job));
  const beyondSaving = !canSaveBed(
    site,
    shapes,
    scenarioOf(site, job.secret.storm, trueRatings({ job, past: [] })),
  );
  return { ...job, posting: { ...job.posting, beyondSaving } };
}

/** Whether the flag is where the ladder wants it, and enough shapes win the true storm. */
function isProved(
  { rigging, choosiness }: Week,
  job: Job,
  shapes: readonly Ties[],
  nightsWorked: number,
): boolean {
  const { beyondSaving, budget, winningShapes } = at(rigging.ladder, job.posting.night - 1);
  if (job.posting.beyondSaving !== beyondSaving) return false;
  const site = siteOf(rigging, plainSheet({ rigging }, job));
  const scenario = scenarioOf(site, job.secret.storm, worstRatings(job, nightsWorked));
  let found = 0;
  for (const _ of winningRigs(site, shapes, scenario, budget ?? Number.POSITIVE_INFINITY)) {
    if (++found >= winningShapes * choosiness) return true;
  }
  return false;
}

function needsProof({ rigging, options }: Week, { posting }: Job): boolean {
  const named = Boolean(options.namedStormId) && posting.night === rigging.ladder.length;
  return !named && posting.night <= gradeOf(rigging, options).provedNights;
}

/** Every night in one yard, or null if one of them cannot be proved. */
function jobsIn(week: Week, drawn: DrawnYard, seed: string): Job[] | null {
  const shapes = shapesOf(drawn.yard);
  const jobs: Job[] = [];
  for (const rung of week.rigging.ladder.filter(({ site }) => site === drawn.yard.site)) {
    let proved: Job | null = null;
    for (let attempt = 0; attempt < STORM_TRIES && !proved; attempt++) {
      const job = flagged(week, drawJob(week, drawn, rung, childSeed(seed, jobs.length, attempt)), shapes);
      if (!needsProof(week, job) || isProved(week, job, shapes, jobs.length)) proved = job;
    }
    if (!proved) return null;
    jobs.push(proved);
  }
  return jobs;
}

function jobsAt(week: Week, site: Yard["site"]): Job[] {
  const { rigging, options, conditions } = week;
  const backyards = gradeOf(rigging, options).backyards.map((id) => byId(rigging.backyards, id));
  const layouts = site === "backyard" ? backyards : rigging.cornerBlocks;
  for (let attempt = 0; attempt < YARD_TRIES; attempt++) {
    const seed = childSeed(week.seed, "site", site, attempt);
    const jobs = jobsIn(
      { ...week, choosiness: 1 - attempt / CHOOSY_TRIES },
      drawYard(rigging.yards, site, layouts, conditions, seed),
      seed,
    );
    if (jobs) return jobs;
  }
  throw new Error(`The content allows no winnable ${site} with ${JSON.stringify(options)}`);
}

/** A job for each rung of the ladder, with their secrets. They depend on the seed and the options, and on no upgrade. */
export function planJobs({ rigging }: HasRigging, seed: string, options: WeekOptions = {}): Job[] {
  const week = { rigging, seed, options, conditions: weekConditions(rigging, options), choosiness: 1 };
  return sortBy(
    [...jobsAt(week, "backyard"), ...jobsAt(week, "corner-block")],
    ({ posting }) => posting.night,
  );
}
