import { BASE_LOADOUT, type Loadout } from "../core/loadout.ts";
import { clamp, power, roundTo } from "../core/maths.ts";
import { gearFor } from "./gear.ts";
import { centreOf } from "./preview/sail.ts";
import { plantsOf } from "./preview/shelter.ts";
import type { HasRigging, RiggingContent } from "./schema/content.ts";
import type { Job, JobSheet } from "./schema/job.ts";
import type { NightResult } from "./schema/night.ts";
import type { Anchor, Point } from "./schema/yard.ts";
import type { Ratings } from "./storm/state.ts";
import { readWithin } from "./weather/draws.ts";

/** A job, and the week's nights before it. */
export interface History {
  job: Job;
  past: readonly NightResult[];
}

/** All that a job sheet depends on. */
export interface Circumstances extends History {
  loadout: Loadout;
}

function nightsHere({ job, past }: History): NightResult[] {
  return past.filter(({ yardId }) => yardId === job.posting.yard.id);
}

/** An anchor's rating after the nights that it has already worked. */
function fatigued(circumstances: History, anchor: string, freshKn: number): number {
  const uses = nightsHere(circumstances).filter(({ rig }) =>
    rig.corners.some((tied) => tied.anchor === anchor),
  );
  return roundTo(freshKn * power(circumstances.job.rules.fatigueFactor, uses.length), 2);
}

/** What the sheet's anchors really hold. */
export function trueRatings(circumstances: History): Ratings {
  return ({ id, ratingKn }) => {
    const secretKn = circumstances.job.secret.ratingsKn[id];
    return secretKn === undefined ? ratingKn.low : fatigued(circumstances, id, secretKn);
  };
}

function anchorAsKnown(circumstances: Circumstances, anchor: Anchor, inspected: boolean): Anchor {
  if (inspected) {
    const trueKn = trueRatings(circumstances)(anchor);
    return { ...anchor, ratingKn: { low: trueKn, high: trueKn }, doubt: null };
  }
  if (circumstances.job.rules.fatigueFactor === 1) return anchor;
  const low = fatigued(circumstances, anchor.id, anchor.ratingKn.low);
  return { ...anchor, ratingKn: { low, high: fatigued(circumstances, anchor.id, anchor.ratingKn.high) } };
}

/** A track may have stood a post of its own on the spare spot, and then this one goes across the bed from it. */
function spotForPost({ posting: { yard }, spareSpot }: Job): Point {
  if (!yard.anchors.some(({ kind }) => kind === "portable")) return spareSpot;
  const middle = centreOf(plantsOf(yard.beds));
  return {
    x: roundTo(clamp(2 * middle.x - spareSpot.x, 0, yard.widthM), 2),
    y: roundTo(clamp(2 * middle.y - spareSpot.y, 0, yard.depthM), 2),
  };
}

function portablePosts({ yards }: RiggingContent, { job, loadout }: Circumstances): Anchor[] {
  const post = loadout.props.find((prop) => prop.effect === "portable-post");
  if (!post) return [];
  const { heightM, sway, collateral } = yards.anchors.portable;
  const ratingKn = { low: post.ratingKn, high: post.ratingKn };
  const { x, y } = spotForPost(job);
  return [
    { id: "P", kind: "portable", name: post.name, x, y, heightM, ratingKn, doubt: null, sway, collateral },
  ];
}

/** The job as the player knows it before the storm. An inspection holds good for the rest of the week. */
export function sheetFor(
  { rigging }: HasRigging,
  circumstances: Circumstances,
  inspected: string | null = null,
): JobSheet {
  const { job, loadout, past } = circumstances;
  const { yard, terms, stakes } = job.posting;
  const known = [inspected, ...nightsHere(circumstances).map((night) => night.inspected)];
  const anchors = [...yard.anchors, ...portablePosts(rigging, circumstances)].map((anchor) =>
    anchorAsKnown(circumstances, anchor, known.includes(anchor.id)),
  );
  return {
    ...job.posting,
    yard: { ...yard, anchors },
    forecast: readWithin(job, loadout.forecastFactor),
    terms: { ...terms, fee: Math.round(terms.fee * loadout.feeFactor) },
    gear: gearFor(rigging, job, loadout, past),
    ...(stakes && loadout.extraMoves && { stakes: { ...stakes, moves: stakes.moves + loadout.extraMoves } }),
  };
}

/** The sheet for someone with no upgrades, a full van and nothing inspected. */
export function plainSheet(content: HasRigging, job: Job): JobSheet {
  return sheetFor(content, { job, loadout: BASE_LOADOUT, past: [] });
}

/** Roughly what a winning rig costs, to the nearest $5. It rests on the rated gust alone. */
export function typicalRigCost({ rigging }: HasRigging, { posting, rules }: Job): number {
  if (rules.typicalCost !== undefined) return rules.typicalCost;
  const rung = rigging.ladder[posting.night - 1];
  if (!rung) throw new Error(`The ladder has no night ${posting.night}`);
  const wilder = posting.forecast.ratedGustMs / rung.ratedGustMs;
  const prices = rigging.rules.fittings.map(({ price }) => 4 * price);
  const cost = clamp(rung.typicalCost * wilder * wilder, Math.min(...prices), Math.max(...prices));
  return 5 * Math.round(cost / 5);
}
