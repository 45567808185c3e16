import { playWeek, type Turn } from "../../../shared/bots/play.ts";
import { makeRigger } from "../../../shared/bots/rigging/rigger.ts";
import { isPaused, lullScales } from "../../../shared/bots/rigging/weigh.ts";
import { isShortOfCash, makeDigger } from "../../../shared/bots/sale/digger.ts";
import type { ProfileId } from "../../../shared/bots/week.ts";
import { at, maxBy, mean, range } from "../../../shared/core/lists.ts";
import { BASE_LOADOUT } from "../../../shared/core/loadout.ts";
import { childSeed, stream } from "../../../shared/core/random.ts";
import { unwrap } from "../../../shared/core/result.ts";
import type { Content } from "../../../shared/game/content.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import { planWeek } from "../../../shared/game/week/plan.ts";
import type { WeekPlan } from "../../../shared/game/week/schema.ts";
import { viewWeek } from "../../../shared/game/week/view.ts";
import { expectationOver, fixedScenarios } from "../../../shared/rigging/expectation.ts";
import { applyNight, startNight } from "../../../shared/rigging/night/apply.ts";
import { type NightContext, playStorm, trueScenario } from "../../../shared/rigging/night/context.ts";
import { legalRig } from "../../../shared/rigging/night/legality.ts";
import { lullAnswers } from "../../../shared/rigging/night/moves.ts";
import { viewNight } from "../../../shared/rigging/night/view.ts";
import { rigCost } from "../../../shared/rigging/preview/margin.ts";
import { areaM2, SOME_TWIST, sailCorners, twistOf } from "../../../shared/rigging/preview/sail.ts";
import type { HasRigging } from "../../../shared/rigging/schema/content.ts";
import type { Job } from "../../../shared/rigging/schema/job.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { outlinesOf, rigOf, settingsOf, shapesOf } from "../../../shared/rigging/shapes.ts";
import { plainSheet } from "../../../shared/rigging/sheet.ts";
import { bestRig } from "../../../shared/rigging/solver/best-rig.ts";
import { outcomeOf } from "../../../shared/rigging/storm/outcome.ts";
import { type Site, siteOf } from "../../../shared/rigging/storm/state.ts";

const RANDOM_RIGS = 40;
const LULL_DRAWS = 16;
/** Enough for any rig and any refit. */
const AMPLE_WALLET = 200;
const NO_LIMIT = 10_000;

/** What the solver makes of one night. */
interface NightDepth {
  best: Rig;
  twisted: boolean;
  /** How much less the largest sail on four rated shackles is expected to pay. */
  largestShortBy: number;
  /** The share of random legal rigs that win the true storm. */
  randomWins: number;
  /** The best answer at the best rig's lull, such as "ride + overtime". */
  lullAnswer: string | null;
}

/** The largest outline is given its best post heights and tension, so that it is judged at its strongest. */
function largestSailPay(site: Site): number {
  const { yard, gear } = site.sheet;
  const scenarios = fixedScenarios(site);
  const strongest = maxBy(gear.fittings, ({ holdsKn }) => holdsKn)?.id ?? "";
  const rigs = settingsOf(maxBy(outlinesOf(yard.anchors), areaM2) ?? []).flatMap((ties) =>
    gear.tensions.map(({ id }) => rigOf(ties, id, () => strongest)),
  );
  return Math.max(...rigs.map((rig) => expectationOver(site, scenarios, rig).pay));
}

function randomWins(site: Site, context: NightContext, seed: string): number {
  const { yard, gear, night } = site.sheet;
  const random = stream(seed, "random-rigs", night);
  const shapes = shapesOf(yard);
  const scenario = trueScenario(site, context);
  const rigs = range(RANDOM_RIGS)
    .map(() => rigOf(random.pick(shapes), random.pick(gear.tensions).id, () => random.pick(gear.fittings).id))
    .filter((rig) => legalRig(site.sheet, rig).ok);
  return mean(
    rigs.map((rig) =>
      Number(outcomeOf(playStorm(site, scenario, rig, { move: { kind: "ride" }, overtime: false })).won),
    ),
  );
}

/** Ties go to the plainer answer, so that an idle change of tension is never counted as variety. */
function bestLullAnswer(content: HasRigging, context: NightContext, rig: Rig): string | null {
  const { night } = unwrap(applyNight(content, context, startNight(), { type: "lock-in", rig }));
  const view = viewNight(content, context, night);
  if (!isPaused(view)) return null;
  const weigh = lullScales(siteOf(content.rigging, view.sheet), view, LULL_DRAWS);
  const moves = lullAnswers(view.sheet.gear, rig, view.lull, view.cash).filter(({ overtime }) => !overtime);
  const weighed = moves.flatMap(weigh);
  const { answer } = maxBy(weighed, ({ pay }) => pay) ?? at(weighed, 0);
  return answer.overtime ? `${answer.move.kind} + overtime` : answer.move.kind;
}

function nightDepth(content: HasRigging, job: Job, seed: string): NightDepth {
  const sheet = plainSheet(content, job);
  const site = siteOf(content.rigging, sheet);
  const context = { job, loadout: BASE_LOADOUT, past: [], wallet: AMPLE_WALLET, freePulls: false };
  const best = bestRig(content, sheet, at(content.rigging.ladder, sheet.night - 1).budget ?? AMPLE_WALLET);
  return {
    best: best.rig,
    twisted: twistOf(sailCorners(sheet.yard, best.rig.corners)) >= SOME_TWIST,
    largestShortBy: best.pay - largestSailPay(site),
    randomWins: randomWins(site, context, seed),
    lullAnswer: bestLullAnswer(content, context, best.rig),
  };
}

/** How one bot's daily went. */
interface WeekDepth {
  nightsWon: number;
  broke: boolean;
  /** The bag's worth less what it cost. */
  saleGain: number;
  /** With more cash it would have bought another record, or a dearer rig on the night of the sale. */
  cashBound: boolean;
}

function cashWatcher(
  content: Content,
  profileId: ProfileId,
  seed: string,
  readsPaper: boolean,
): (turn: Turn) => boolean {
  const digger = makeDigger(content, profileId, seed, { readsPaper });
  const rigger = makeRigger(content, profileId, seed);
  return ({ seen, action }) => {
    if (seen.kind !== "week") return false;
    if (seen.market) return seen.market.phase === "digging" && isShortOfCash(digger, seen.market);
    if (!seen.night || action.type !== "lock-in" || seen.day !== seen.saleDay) return false;
    const rich = rigger({ ...seen.night, cash: NO_LIMIT });
    return "rig" in rich && rigCost(seen.night.sheet.gear, rich.rig) > seen.night.cash;
  };
}

function weekDepth(
  content: Content,
  plan: WeekPlan,
  profileId: ProfileId,
  seed: string,
  readsPaper = true,
): WeekDepth {
  const isBound = cashWatcher(content, profileId, seed, readsPaper);
  let cashBound = false;
  const week = playWeek(content, startWeek(content, plan, { mode: "daily" }), profileId, seed, {
    readsPaper,
    onTurn: (turn) => {
      cashBound ||= isBound(turn);
    },
  });
  const { bag, nights, broke } = viewWeek(content, week);
  return {
    nightsWon: nights.filter(({ won }) => won).length,
    broke,
    saleGain: bag.worth - bag.spent,
    cashBound,
  };
}

/** Everything that the targets need from one daily. */
export interface SeedDepth {
  nights: NightDepth[];
  /** `paperless` is the median bot ignoring the morning paper. */
  weeks: Record<ProfileId | "paperless", WeekDepth>;
}

export function classicDepthOfSeed({
  content,
  seedNumber,
}: {
  content: Content;
  seedNumber: number;
}): SeedDepth {
  const seed = childSeed("depth", seedNumber);
  const plan = planWeek(content, { seed, date: null, ruleset: "classic" });
  const botSeed = childSeed("depth-bot", seedNumber);
  return {
    nights: plan.jobs.map((job) => nightDepth(content, job, seed)),
    weeks: {
      weak: weekDepth(content, plan, "weak", botSeed),
      median: weekDepth(content, plan, "median", botSeed),
      strong: weekDepth(content, plan, "strong", botSeed),
      paperless: weekDepth(content, plan, "median", botSeed, false),
    },
  };
}
