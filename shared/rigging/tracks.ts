import { roundTo } from "../core/maths.ts";
import type { Gear, Job, Stakes } from "./schema/job.ts";
import type { Model } from "./schema/model.ts";
import type { Bend, Track } from "./schema/track.ts";
import type { Anchor, Range, Yard } from "./schema/yard.ts";

// A track bends the job itself, before anything reads it, so the sheet, the pulls and the storm all agree.
// The bonuses are in `preview/bonuses.ts`.

const SPARE_POST_HEIGHT_M: Range = { low: 2, high: 3.4 };

function bendsOf<Effect extends Bend["effect"]>(
  tracks: readonly Track[] = [],
  effect: Effect,
): Extract<Bend, { effect: Effect }>[] {
  const isWanted = (bend: Bend): bend is Extract<Bend, { effect: Effect }> => bend.effect === effect;
  return tracks.flatMap(({ bends }) => bends.filter(isWanted));
}

function scaleOf(tracks: readonly Track[], wanted: Extract<Bend, { effect: "scale" }>["what"]): number {
  return bendsOf(tracks, "scale").reduce(
    (factor, { what, by }) => (what === wanted ? factor * by : factor),
    1,
  );
}

/** What an anchor that would hold this much holds while the tracks play. */
function strengthened(tracks: readonly Track[], anchor: Anchor, ratingKn: number): number {
  const bends = bendsOf(tracks, "anchors").filter(({ kind }) => (kind ?? anchor.kind) === anchor.kind);
  const addedKn = bends.reduce((total, { addKn = 0 }) => total + addKn, ratingKn);
  return roundTo(Math.max(addedKn, ...bends.map(({ leastKn = 0 }) => leastKn)), 1);
}

function bentAnchor(tracks: readonly Track[], anchor: Anchor): Anchor {
  const [low, high] = [
    strengthened(tracks, anchor, anchor.ratingKn.low),
    strengthened(tracks, anchor, anchor.ratingKn.high),
  ];
  const isStilled = bendsOf(tracks, "anchors").some(({ kind }) => kind === anchor.kind);
  return {
    ...anchor,
    ratingKn: { low, high },
    doubt: low < high ? anchor.doubt : null,
    sway: isStilled ? 0 : anchor.sway,
  };
}

function sparePosts(tracks: readonly Track[], { spareSpot }: Job): Anchor[] {
  return bendsOf(tracks, "post")
    .slice(0, 1)
    .map(({ name, ratingKn }) => ({
      id: "R",
      kind: "portable",
      name,
      ...spareSpot,
      heightM: SPARE_POST_HEIGHT_M,
      ratingKn: { low: ratingKn, high: ratingKn },
      doubt: null,
      sway: 0,
      collateral: null,
    }));
}

/** Whether a track changes which sails can be hung or how they hang, and not only what holds them and what they pay. */
export function changesSails({ bends }: Track): boolean {
  return bends.some(({ effect }) => effect === "anchors" || effect === "post" || effect === "tension");
}

/** The stereo's terms over the job's. Each rung pays the most that the job or any track offers for it. */
function stakesUnder(stakes: Stakes, tracks: readonly Track[]): Stakes {
  const bends = bendsOf(tracks, "terms").map(({ effect: _, ...terms }) => terms);
  const pots = stakes.pots.map((pot, rung) => Math.max(pot, ...bends.map((bend) => bend.pots?.[rung] ?? 0)));
  return Object.assign({}, stakes, ...bends, {
    pots: pots.map((pot) => Math.round(pot * scaleOf(tracks, "pots"))),
  });
}

function withYard({ posting, ...job }: Job, change: Partial<Yard>): Job {
  return { ...job, posting: { ...posting, yard: { ...posting.yard, ...change } } };
}

const WAIVERS: Readonly<Record<Extract<Bend, { effect: "waive" }>["rule"], (job: Job) => Job>> = {
  pulls: (job) => ({ ...job, rules: { ...job.rules, pulls: null } }),
  breakages: (job) =>
    withYard(job, {
      breakables: [],
      anchors: job.posting.yard.anchors.map((anchor) => ({ ...anchor, collateral: null })),
    }),
  refund: ({ posting, ...job }) => ({
    ...job,
    posting: { ...posting, terms: { ...posting.terms, refundShare: 1 } },
  }),
  turn: ({ posting: { turn: _hint, ...posting }, secret: { turn: _turn, ...secret }, ...job }) => ({
    ...job,
    posting,
    secret,
  }),
  doubt: (job) => {
    const anchors = job.posting.yard.anchors.map(({ ratingKn: { high }, ...anchor }) => ({
      ...anchor,
      ratingKn: { low: high, high },
      doubt: null,
    }));
    return { ...withYard(job, { anchors }), secret: { ...job.secret, ratingsKn: {} } };
  },
};

/** A job as it is worked with these tracks playing. */
export function withTracks(job: Job, tracks: readonly Track[]): Job {
  const { posting, secret } = job;
  if (tracks.length === 0 || !posting.stakes) return job;
  const { yard, terms, forecast } = posting;
  const stakes = stakesUnder(posting.stakes, tracks);
  const ratingsKn = yard.anchors.flatMap((anchor) => {
    const trueKn = secret.ratingsKn[anchor.id];
    return trueKn === undefined ? [] : [[anchor.id, strengthened(tracks, anchor, trueKn)]];
  });
  const bent: Job = {
    ...job,
    posting: {
      ...posting,
      tracks: [...tracks],
      yard: {
        ...yard,
        anchors: [...yard.anchors.map((anchor) => bentAnchor(tracks, anchor)), ...sparePosts(tracks, job)],
      },
      forecast: { ...forecast, slant: forecast.slant * scaleOf(tracks, "slant") },
      terms: {
        ...terms,
        fee: Math.round(terms.fee * scaleOf(tracks, "fee")),
        overtimeBonus: stakes.pots[0] ?? 0,
      },
      stakes,
    },
    secret: { ...secret, ratingsKn: Object.fromEntries(ratingsKn) },
  };
  return bendsOf(tracks, "waive").reduce((next, { rule }) => WAIVERS[rule](next), bent);
}

export function tensionsUnder({ tensions }: Model, tracks?: readonly Track[]): Model["tensions"] {
  const bent = { ...tensions };
  for (const { effect: _, id, ...figures } of bendsOf(tracks, "tension"))
    bent[id] = { ...bent[id], ...figures };
  return bent;
}

export function fittingsUnder(fittings: Gear["fittings"], tracks?: readonly Track[]): Gear["fittings"] {
  const bends = bendsOf(tracks, "fitting");
  return fittings.map((fitting) => ({
    ...fitting,
    holdsKn: Math.max(
      fitting.holdsKn,
      ...bends.flatMap(({ id, holdsKn }) => (id === fitting.id ? holdsKn : [])),
    ),
  }));
}
