import { at, byId, maxBy, mean, sortBy } from "../../core/lists.ts";
import { lerp } from "../../core/maths.ts";
import { RIDE } from "../../rigging/night/context.ts";
import { lullCost } from "../../rigging/night/legality.ts";
import { shelteredByKnockOff } from "../../rigging/preview/extras.ts";
import { chanceUnder, ladderPays, limitGustMs } from "../../rigging/preview/ladder.ts";
import { scaled } from "../../rigging/preview/margin.ts";
import { afterMove } from "../../rigging/preview/moved.ts";
import { cornersAhead, strainOf } from "../../rigging/preview/prospect.ts";
import { tiePoint } from "../../rigging/preview/sail.ts";
import type { KnockOffView, Stay } from "../../rigging/schema/night.ts";
import type { LullMove, NightAction } from "../../rigging/schema/rig.ts";
import { appraise, type Bearer } from "../../rigging/solver/appraisal.ts";
import type { PausedView } from "../rigging/weigh.ts";
import { healthAfter, type Sight, seemsToShelter } from "./glance.ts";
import { allowanceFor } from "./kit.ts";

// The calls after lock-in, made from what the screen shows of each move: its bars, and what it would shelter.

/** What a bot thinks that the night's move is worth, if it is kept for knock-off. */
export const KEPT_MOVE_DOLLARS = 15;

function payAfter(sight: Sight, view: PausedView, move: LullMove, misread: number): number {
  const { site, taste } = sight;
  const { yard, gear, beyondSaving } = site.sheet;
  const rig = afterMove(view.rig, move);
  const ahead = cornersAhead(view.lull, move, []);
  const sail = rig.corners.map(({ anchor, high }) => tiePoint(byId(yard.anchors, anchor), high));
  const shown = rig.corners.map(({ anchor }) => ahead.find((corner) => corner.anchor === anchor));
  const bearers = rig.corners.flatMap(({ anchor, fitting }, index): Bearer[] => {
    const corner = shown[index];
    if (!corner) return [];
    const loads = {
      loadKn: scaled(corner.job.loadKn, misread),
      squallKn: scaled(corner.overtime.loadKn, misread),
    };
    const tied = { anchor: byId(yard.anchors, anchor), fitting: byId(gear.fittings, fitting) };
    return [{ ...tied, ...loads, holdsKn: corner.job.holdsKn }];
  });
  if (bearers.length < site.rigging.rules.winCorners) return -lullCost(gear, { move });
  const { driftSpan, lateShare = 0 } = view.outlook;
  const late = seemsToShelter(sight, sail, rig, driftSpan.slice(1), (corner) => shown[corner] !== undefined);
  const now = at(view.timeline.frames, view.timeline.frames.length - 1);
  const lockedIn = view.rig.corners.map(({ anchor, high }) => tiePoint(byId(yard.anchors, anchor), high));
  const earlyCover = beyondSaving
    ? mean(seemsToShelter(sight, lockedIn, view.rig, driftSpan.slice(0, 1)).plants)
    : 1;
  const allowance = allowanceFor(site, rig);
  const shelter = {
    sail,
    health: mean(
      late.plants.map((share, plant) =>
        healthAfter(site, allowance, at(now.plants, plant), share, lateShare),
      ),
    ),
    cover: lerp(earlyCover, mean(late.plants), lateShare),
    sheltered: shelteredByKnockOff(view, late.extras),
    pondKg: Math.max(...view.timeline.frames.map(({ pondKg }) => pondKg)),
  };
  const spent = lullCost(gear, { move });
  return appraise(site, shelter, bearers, taste, spent).pay - spent;
}

/** It thinks first of the corner in most trouble, and of as many other moves as it has patience for. */
export function callAtLull(sight: Sight, view: PausedView): NightAction {
  const { hand, errors, site } = sight;
  const { lull } = view;
  const misread = 1 + errors("lull").bell() * hand.readError;
  const riding = cornersAhead(lull, RIDE, []);
  const down = lull.corners.find(({ state }) => state !== "holding");
  const worst = down?.anchor ?? lull.turn?.anchor ?? maxBy(riding, ({ job }) => strainOf(job))?.anchor;
  const offered = lull.prospects.filter(({ move, drones }) => move.kind !== "ride" && drones.length === 0);
  const thoughtOf = sortBy(errors("moves").shuffled(offered), ({ move }) =>
    Number(!("anchor" in move) || move.anchor !== worst),
  ).slice(0, hand.moves);
  const isLastMove = (site.sheet.stakes?.moves ?? 1) === 1;
  const kept = riding.length === lull.corners.length && isLastMove ? KEPT_MOVE_DOLLARS * hand.ambition : 0;
  const move = maxBy(
    [RIDE, ...thoughtOf.map((prospect) => prospect.move)],
    (each) => payAfter(sight, view, each, misread) + (each === RIDE ? kept : 0),
  );
  return { type: "lull", move: move ?? RIDE, overtime: false, ladder: true };
}

/** What staying this way is worth, with the best standing answer to the squalls after it. */
function payOfStay(
  { site }: Sight,
  knockOff: KnockOffView,
  { corners, cost }: Stay,
  misread: number,
): number {
  const { stakes, forecast, yard } = site.sheet;
  const { gustMs, squalls, atRisk, nextPot } = knockOff;
  const believed = corners.map(({ anchor, loadKn, holdsKn }) => ({
    loadKn: scaled(loadKn, misread),
    holdsKn: lerp(holdsKn.low, holdsKn.high, byId(yard.anchors, anchor).doubt?.soundChance ?? 0),
  }));
  if (!stakes || stakes.foresight) {
    return believed.every(({ loadKn, holdsKn }) => loadKn.high <= holdsKn) ? nextPot - cost : -cost;
  }
  const limitMs = Math.min(...believed.map(({ loadKn, holdsKn }) => limitGustMs(loadKn, gustMs, holdsKn)));
  const chances = (forecast.squallsMs ?? []).slice(squalls).map((range) => chanceUnder(range, limitMs));
  return Math.max(...ladderPays(stakes, chances, atRisk, squalls).slice(1)) - cost;
}

export function callAtKnockOff(sight: Sight, knockOff: KnockOffView): NightAction {
  const { hand, errors } = sight;
  const misread = 1 + errors("knock-off").bell() * hand.readError;
  const [asItIs, ...moved] = knockOff.stays;
  const thoughtOf = [
    ...(asItIs ? [asItIs] : []),
    ...errors("stays")
      .shuffled(moved)
      .slice(0, Math.floor(hand.moves / 4)),
  ];
  const weighed = thoughtOf.map((stay) => ({ stay, pay: payOfStay(sight, knockOff, stay, misread) }));
  const best = maxBy(weighed, ({ pay }) => pay);
  return best && best.pay > knockOff.pot ? { type: "stay", move: best.stay.move } : { type: "bank" };
}
