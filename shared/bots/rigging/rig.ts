import { at, byId, maxBy, minBy } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import { centreOf, pullFor, scaled } from "../../rigging/preview/index.ts";
import type { NightAction, Pull } from "../../schema/rigging/index.ts";
import { appraise, type Idea, type Plan } from "./appraise.ts";
import type { Sighting } from "./eye.ts";
import type { Mind } from "./mind.ts";

/** A newcomer stops looking once a pull shows a sail this likely to hold. */
const GOOD_ENOUGH = 0.5;

/** Even with no limit, a bot makes no more pulls than a night remembers. */
function canPull({ view, site }: Mind): boolean {
  return view.pullsLeft !== 0 && view.pulls.length < site.rigging.rules.pullsKept;
}

/** What a bot takes from a pull. It reads all of a night's pulls a little high or a little low. */
function asRead(mind: Mind, idea: Omit<Idea, "corners">, pull: Pull): Plan {
  const error = 1 + mind.errors("reading").bell() * mind.profile.loadError;
  const corners = pull.corners.map((corner) => ({
    ...corner,
    loadKn: scaled(corner.loadKn, error),
    squallKn: scaled(corner.squallKn, error),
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
export function rigFromExperience(mind: Mind, imagined: readonly Plan[]): NightAction {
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

/** Pulls the sails that look best in turn, and settles for the first that seems to hold. */
export function rigFromCues(mind: Mind, sightings: readonly Sighting[]): NightAction {
  const { sheet, pulls, outlook } = mind.view;
  const plans: Plan[] = [];
  for (const { rig, cover } of sightings) {
    const pull = pullFor(sheet, pulls, rig);
    if (!pull && canPull(mind)) return { type: "pull", rig };
    if (!pull) continue;
    const health = Math.min(100, mind.site.rigging.rules.winHealth + 100 * (cover - outlook.coverNeeded));
    const plan = asRead(mind, { rig, cover, health: sheet.beyondSaving ? 0 : health }, pull);
    plans.push(plan);
    if (plan.holdChance >= GOOD_ENOUGH) break;
  }
  // Someone else may have used the night's pulls, which leaves only the look of the thing.
  return { type: "lock-in", rig: (maxBy(plans, ({ pay }) => pay) ?? at(sightings, 0)).rig };
}
