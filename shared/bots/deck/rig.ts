import { at, byId, maxBy, mean } from "../../core/lists.ts";
import { expectationOver, fixedScenarios } from "../../rigging/expectation.ts";
import { bonusOf } from "../../rigging/preview/bonuses.ts";
import { middleOf, pullFor, scaled } from "../../rigging/preview/margin.ts";
import type { NightView, Pull } from "../../rigging/schema/night.ts";
import type { NightAction, Rig } from "../../rigging/schema/rig.ts";
import { type Plan, planFor, type Reading, readByTrial } from "../../rigging/solver/appraisal.ts";
import { bestFirst, shortlist } from "../../rigging/solver/shortlist.ts";
import { scenarioOf } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";
import { glances, misjudgingOf, readByEye, type Sight } from "./glance.ts";
import { dronesFor, easedRigs } from "./kit.ts";

/** How many of the sails that it has glanced at a bot keeps in mind, and how many it runs every forecast storm on. */
const KEPT_IN_MIND = 40;
const FINALISTS = 6;
const OUTLINES_FOR_CLOTH = 4;
/** Out of pulls, it takes a sail that it has pulled over a better-looking guess, if that sail is this likely to hold. */
const TRUSTED_HOLD = 0.5;

function plansFor({ site, taste }: Sight, readings: readonly Reading[]): Plan[] {
  return bestFirst(readings.map((reading) => planFor(site, reading, taste)));
}

/** The best few of some plans, each rigged in other ways. */
function variations(sight: Sight, plans: readonly Plan[], vary: (reading: Reading) => Rig[]): Plan[] {
  const misjudging = misjudgingOf(sight);
  const read = ({ reading }: Plan): Reading[] =>
    vary(reading).map((rig) => readByEye(sight, rig, reading.anchors, misjudging(rig.corners)));
  return plansFor(sight, plans.slice(0, FINALISTS).flatMap(read));
}

/** The night's drones, and the cloth that looks best on the first few outlines. */
function kitFor(sight: Sight): Pick<Rig, "cloth" | "drones"> {
  const { sheet } = sight.site;
  const drones = dronesFor(sheet);
  if (sheet.gear.cloths.length === 0) return drones;
  const plain = shortlist(sight.site, glances(sight, drones, OUTLINES_FOR_CLOTH), sight.taste, FINALISTS);
  const clothed = variations(sight, plain, ({ rig }) =>
    sheet.gear.cloths.map(({ id }) => ({ ...rig, cloth: id })),
  );
  const { cloth } = at(bestFirst([at(plain, 0), at(clothed, 0)]), 0).rig;
  return { ...drones, ...(cloth && { cloth }) };
}

/** The sails that a bot thinks best of before any pull, best first. */
export function plansOf(sight: Sight, glanced: readonly Reading[] = glances(sight, kitFor(sight))): Plan[] {
  const { site, taste, hand } = sight;
  const plain = shortlist(site, glanced, taste, Math.max(KEPT_IN_MIND, hand.imagines));
  // A sail keeps one place on the list, however its corners are tensioned.
  const eased = plain
    .slice(0, FINALISTS)
    .flatMap((plan) =>
      bestFirst([plan, ...variations(sight, [plan], (it) => easedRigs(site.sheet, it))]).slice(0, 1),
    );
  const byEye = bestFirst([...eased, ...plain.slice(FINALISTS)]);
  if (hand.imagines === 0) return byEye.slice(0, KEPT_IN_MIND);
  const middling = scenarioOf(site, drawOfStrength(site.sheet.forecast, 0.5));
  const imagined = byEye
    .slice(0, hand.imagines)
    .map(({ rig }) => planFor(site, readByTrial(site, middling, rig), taste));
  return bestFirst(imagined);
}

function withLoadsScaled(reading: Reading, factor: number): Reading {
  const corners = reading.corners.map((corner) => ({
    ...corner,
    loadKn: scaled(corner.loadKn, factor),
    squallKn: scaled(corner.squallKn, factor),
  }));
  return { ...reading, corners };
}

function meanLoadKn({ corners }: Pick<Pull, "corners"> | Reading): number {
  return mean(corners.map(({ loadKn }) => middleOf(loadKn)));
}

/** A pull replaces the guess for its own sail, and shows how far out the other guesses are likely to be. */
function afterPulls(
  sight: Sight,
  plans: readonly Plan[],
  pulls: readonly Pull[],
): (Plan & { isPulled: boolean })[] {
  const { site, taste, hand, errors } = sight;
  const seen = plans.map(({ reading }) => ({ reading, pull: pullFor(site.sheet, pulls, reading.rig) }));
  const surprises = seen.flatMap(({ reading, pull }) => (pull ? meanLoadKn(pull) / meanLoadKn(reading) : []));
  const misread = 1 + errors("reading").bell() * hand.readError;
  return seen.map(({ reading, pull }) => {
    const believed = pull
      ? withLoadsScaled({ ...reading, corners: pull.corners, pondKg: pull.pondKg }, misread)
      : withLoadsScaled(reading, surprises.length > 0 ? mean(surprises) : 1);
    return { ...planFor(site, believed, taste), isPulled: pull !== null };
  });
}

/** An anchor that the plan would lean on harder than a bad one could bear, unless a track pays for the doubt. */
function worthInspecting({ hand, site }: Sight, view: NightView, { rig, reading }: Plan): string | undefined {
  if (!hand.inspects || !view.canInspect || view.pulls.length > 0) return undefined;
  const isPaidToTrust = site.sheet.tracks?.some((track) => bonusOf(track)?.per === "corners-in-doubt");
  if (isPaidToTrust) return undefined;
  return rig.corners.find(({ anchor }, index) => {
    const { doubt, ratingKn } = byId(site.sheet.yard.anchors, anchor);
    return doubt && ratingKn.low < at(reading.corners, index).squallKn.high;
  })?.anchor;
}

/** It pulls whichever plan looks best, until the best is one that it has pulled or one is good enough for it. */
export function chooseRig(sight: Sight, view: NightView, thought: readonly Plan[]): NightAction {
  const { hand, site } = sight;
  const anchor = thought
    .slice(0, 3)
    .map((plan) => worthInspecting(sight, view, plan))
    .find(Boolean);
  if (anchor) return { type: "inspect", anchor };
  if (hand.imagines > 0) {
    const scenarios = fixedScenarios(site);
    const best = maxBy(
      thought.slice(0, FINALISTS),
      ({ rig, pay }) => pay + expectationOver(site, scenarios, rig).pay,
    );
    return { type: "lock-in", rig: (best ?? at(thought, 0)).rig };
  }
  const plans = afterPulls(sight, thought, view.pulls);
  const best = maxBy(plans, ({ pay }) => pay) ?? at(plans, 0);
  const bestPulled = maxBy(
    plans.filter(({ isPulled }) => isPulled),
    ({ pay }) => pay,
  );
  const canPull =
    view.pullsLeft !== 0 && view.pulls.length < Math.min(hand.pulls, site.rigging.rules.pullsKept);
  if (bestPulled && bestPulled.holdChance >= hand.settlesAt) return { type: "lock-in", rig: bestPulled.rig };
  if (canPull && !best.isPulled) return { type: "pull", rig: best.rig };
  const trusted = bestPulled && bestPulled.holdChance >= TRUSTED_HOLD ? bestPulled : best;
  return { type: "lock-in", rig: trusted.rig };
}
