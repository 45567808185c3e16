import { at, byId, maxBy, sortBy } from "../../core/lists.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Range } from "../../rigging/schema/yard.ts";
import { outcomeOf } from "../../rigging/storm/outcome.ts";
import { lastStep, runTo, startStorm } from "../../rigging/storm/run.ts";
import { type Scenario, type Site, scenarioOf } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";
import { easedAt } from "../deck/kit.ts";
import { appraise, type Plan } from "./appraise.ts";
import { shortlist } from "./eye.ts";
import { errorsBySail, type Mind } from "./mind.ts";

// Experience, stood in for by trial storms on the forecast, each misjudged a little.

/** A night's trials are shared between the rig, the rig again after an inspection, and the lull. */
export const TRIAL_ROUNDS = 3;
/** How many of its best sails a bot tries its Kit and drones on. */
const KITTED = 3;
/** A drone that lasts this long covers both blows. */
const ALL_NIGHT_HOURS = 3.5;

type Imagine = (rig: Rig) => Plan[];

/** What a rig does in the forecast's middling storm, with nothing able to break. */
interface Trial {
  health: number;
  cover: number;
  corners: { peakKn: number; squallKn: number; snatchShare: number; wear: number }[];
}

function runTrial(site: Site, middling: Scenario, rig: Rig): Trial {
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

/** The range of loads that goes with a middling one, for a forecast with this range of gusts. */
function spread(loadKn: number, { low, high }: Range): Range {
  const share = (high - low) / (high + low);
  return { low: loadKn * (1 - share) * (1 - share), high: loadKn * (1 + share) * (1 + share) };
}

/** Gives a plan for each rig until the trials run out, and nothing after. */
function imagination(mind: Mind): Imagine {
  const { site, profile, view } = mind;
  const { odds } = view.sheet.forecast;
  const middling = scenarioOf(site, drawOfStrength(view.sheet.forecast, 0.5));
  const loadErrorOf = errorsBySail(mind, "loads");
  let trialsLeft = Math.floor(profile.trials / TRIAL_ROUNDS);
  return (rig) => {
    if (trialsLeft-- <= 0) return [];
    // It misjudges a shape by the same amount whatever cloth or tension it thinks of.
    const error = 1 + loadErrorOf(rig.corners) * profile.loadError;
    const trial = runTrial(site, middling, rig);
    const corners = trial.corners.map(({ peakKn, squallKn, snatchShare, wear }) => ({
      loadKn: spread(peakKn * error, odds.secondGustMs),
      squallKn: spread(squallKn * error, odds.squallGustMs),
      snatchShare,
      wear,
    }));
    return [appraise(mind, { rig, corners, health: trial.health, cover: trial.cover })];
  };
}

function otherCloths({ view }: Mind, { idea }: Plan): Rig[] {
  const { cloth, ...standard } = idea.rig;
  const others = view.sheet.gear.cloths
    .filter(({ id }) => id !== cloth)
    .map(({ id }) => ({ ...standard, cloth: id }));
  return cloth === undefined ? others : [standard, ...others];
}

function easedCorners({ view }: Mind, { idea }: Plan): Rig[] {
  const { gear, yard } = view.sheet;
  if (!gear.props.some(({ effect }) => effect === "turnbuckles")) return [];
  const { rig, corners } = idea;
  const spare = (index: number): number =>
    byId(yard.anchors, at(rig.corners, index).anchor).ratingKn.low / at(corners, index).loadKn.high;
  return easedAt(gear, rig, sortBy([...rig.corners.keys()], spare));
}

/** One more drone at lock-in. One that would be down before the second blow is kept for the lull. */
function moreDrones({ view }: Mind, { idea: { rig } }: Plan): Rig[] {
  const { drones, droneSlots } = view.sheet.gear;
  const aboard = rig.drones ?? [];
  if (aboard.length >= droneSlots) return [];
  return drones
    .filter(({ id, rechargingNights }) => rechargingNights === 0 && !aboard.includes(id))
    .filter(
      ({ effect, lifespanHours }) =>
        lifespanHours >= ALL_NIGHT_HOURS || effect === "bomber" || effect === "interceptor",
    )
    .map(({ id }) => ({ ...rig, drones: [...aboard, id] }));
}

function withKit(mind: Mind, imagine: Imagine, plan: Plan): Plan {
  const changes = [otherCloths, easedCorners, ...Array(mind.view.sheet.gear.droneSlots).fill(moreDrones)];
  return changes.reduce<Plan>(
    (best, change: typeof moreDrones) =>
      maxBy([best, ...change(mind, best).flatMap(imagine)], ({ pay }) => pay) ?? best,
    plan,
  );
}

/** The sails on a bot's shortlist, each at its best tension, best first. */
export function imaginedPlans(mind: Mind): Plan[] {
  const imagine = imagination(mind);
  const plans = shortlist(mind).flatMap(({ rig }) => {
    const tensioned = mind.view.sheet.gear.tensions.flatMap(({ id }) => imagine({ ...rig, tension: id }));
    return maxBy(tensioned, ({ pay }) => pay) ?? [];
  });
  const kitted = sortBy(plans, ({ pay }) => -pay).map((plan, rank) =>
    rank < KITTED ? withKit(mind, imagine, plan) : plan,
  );
  return sortBy(kitted, ({ pay }) => -pay);
}
