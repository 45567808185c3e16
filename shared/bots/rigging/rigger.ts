import { at, byId, maxBy, minBy } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import { pullFor } from "../../rigging/preview/margin.ts";
import { centreOf, sailCorners } from "../../rigging/preview/sail.ts";
import { coverOf, reachOf, shelteredPatch } from "../../rigging/preview/shelter.ts";
import type { HasRigging } from "../../rigging/schema/content.ts";
import type { NightView, Pull } from "../../rigging/schema/night.ts";
import type { NightAction, Rig } from "../../rigging/schema/rig.ts";
import type { Range } from "../../rigging/schema/yard.ts";
import { appraise, type Idea, type Plan } from "./appraise.ts";
import { type Sighting, shortlist } from "./eye.ts";
import { imaginedPlans } from "./imagine.ts";
import { lullFromCues, lullFromExperience } from "./lull.ts";
import { type Mind, mindFor, remembered } from "./mind.ts";
import { isPaused } from "./weigh.ts";

/** A newcomer stops looking once a pull shows a sail this likely to hold. */
const GOOD_ENOUGH = 0.5;
/** Cloth that flogs less than this looks as if it could be let out. */
const QUIET_CLOTH = 0.25;

/** A bot for a Classic night. Its action depends on its seed and the view, and on nothing else. */
export function makeRigger(
  { rigging }: HasRigging,
  profileId: string,
  seed: string,
): (view: NightView) => NightAction {
  const profile = byId(rigging.bots, profileId);
  const experienced = profile.trials > 0;
  const sightings = remembered(shortlist);
  const plans = remembered(imaginedPlans);
  return (view) => {
    const mind = mindFor(rigging, profile, seed, view);
    if (isPaused(view))
      return { type: "lull", ...(experienced ? lullFromExperience : lullFromCues)(mind, view) };
    if (view.phase !== "rig") throw new Error("A rigger has nothing to do at the invoice");
    return experienced ? rigFromExperience(mind, plans(mind)) : rigFromCues(mind, sightings(mind));
  };
}

/** Even with no limit, a bot makes no more pulls than a night remembers. */
function canPull({ view, site }: Mind): boolean {
  return view.pullsLeft !== 0 && view.pulls.length < site.rigging.rules.pullsKept;
}

/** What a bot takes from a pull. It reads all of a night's pulls a little high or low, and half knows it. */
function asRead(mind: Mind, idea: Omit<Idea, "corners">, pull: Pull): Plan {
  const error = 1 + mind.errors("reading").bell() * mind.profile.loadError;
  const allowance = 1 + mind.profile.loadError * mind.profile.siteSense;
  const read = ({ low, high }: Range): Range => ({ low: low * error, high: high * error * allowance });
  const corners = pull.corners.map((corner) => ({
    ...corner,
    loadKn: read(corner.loadKn),
    squallKn: read(corner.squallKn),
  }));
  return appraise(mind, { ...idea, corners });
}

/** An anchor whose doubt matters to the plan. While pulls are free, the one most likely to matter later. */
function worthInspecting({ view, site, profile }: Mind, { rig, idea }: Plan): string | undefined {
  if (!profile.inspects || !view.canInspect || view.pulls.length > 0) return undefined;
  const { anchors } = view.sheet.yard;
  const risked = rig.corners.find(({ anchor }, index) => {
    const { doubt, ratingKn } = byId(anchors, anchor);
    return doubt && ratingKn.low < at(idea.corners, index).squallKn.high;
  });
  if (risked) return risked.anchor;
  const bed = centreOf(site.plants);
  const doubtful = view.sheet.yard.site === "backyard" ? anchors.filter(({ doubt }) => doubt) : [];
  return minBy(doubtful, ({ x, y }) => distance(x - bed.x, y - bed.y))?.id;
}

/** Pulls whichever plan looks best, until the best is one that it has pulled. */
function rigFromExperience(mind: Mind, imagined: readonly Plan[]): NightAction {
  const { sheet, pulls } = mind.view;
  const anchor = worthInspecting(mind, at(imagined, 0));
  if (anchor) return { type: "inspect", anchor };
  const plans = imagined.slice(0, mind.site.rigging.rules.pullsKept).map((plan) => {
    const pull = pullFor(sheet, pulls, plan.rig);
    return { pull, ...(pull ? asRead(mind, plan.idea, pull) : plan) };
  });
  const best = maxBy(plans, ({ pay }) => pay) ?? at(plans, 0);
  return { type: !best.pull && canPull(mind) ? "pull" : "lock-in", rig: best.rig };
}

/** What the editor's figures suggest that the garden will come to. */
function ideaByEye({ view, site }: Mind, rig: Rig): Omit<Idea, "corners"> {
  const { sheet, outlook } = view;
  const patch = shelteredPatch(sailCorners(sheet.yard, rig.corners), reachOf(sheet.gear, rig), outlook.drift);
  const cover = coverOf(patch, site.plants);
  const health = Math.min(100, site.rigging.rules.winHealth + 100 * (cover - outlook.coverNeeded));
  return { rig, cover, health: sheet.beyondSaving ? 0 : health };
}

/** After a frightening pull, a newcomer eases a quiet sail, and otherwise tries the smallest that is left. */
function nextToTry({ view }: Mind, last: Pull, untried: readonly Sighting[]): Rig | undefined {
  const easiest = at(view.sheet.gear.tensions, 0).id;
  const canEase = last.rig.tension !== easiest && last.flog < QUIET_CLOTH;
  if (canEase) return { ...last.rig, tension: easiest };
  return minBy(untried, ({ strain }) => strain)?.rig;
}

/** Pulls the sail that looks best, and settles for the first that seems to hold. */
function rigFromCues(mind: Mind, sightings: readonly Sighting[]): NightAction {
  const { sheet, pulls } = mind.view;
  const last = pulls.at(-1);
  if (!last) return { type: canPull(mind) ? "pull" : "lock-in", rig: at(sightings, 0).rig };
  const plans = pulls.map((pull) => asRead(mind, ideaByEye(mind, pull.rig), pull));
  const best = maxBy(plans, ({ pay }) => pay) ?? at(plans, 0);
  const untried = sightings.filter(({ rig }) => !pullFor(sheet, pulls, rig));
  const next = best.holdChance < GOOD_ENOUGH && canPull(mind) && nextToTry(mind, last, untried);
  return next ? { type: "pull", rig: next } : { type: "lock-in", rig: best.rig };
}
