import { at, byId, range, sortBy } from "../../core/lists.ts";
import { power, wrapDeg } from "../../core/maths.ts";
import { childSeed, dealtAt, rotatedAt, stream } from "../../core/random.ts";
import { combined } from "../generator/conditions.ts";
import type { DrawnYard } from "../generator/yard.ts";
import { hasTrait } from "../preview/traits.ts";
import type { Conditions } from "../schema/conditions.ts";
import type { RiggingContent } from "../schema/content.ts";
import type { Deck, SiteCard, StormCard } from "../schema/deck.ts";
import type { Job, NightCard } from "../schema/job.ts";
import { TurnKind } from "../schema/storm.ts";
import { shapesOf } from "../shapes.ts";
import { plainSheet, trueRatings } from "../sheet.ts";
import { canSaveBed, survivesTurn, winningRigs, worstRatings } from "../solver/proof.ts";
import { siteOf } from "../storm/state.ts";
import { backed } from "../weather/draws.ts";
import { weatherOf } from "../weather/weather.ts";
import { headlineSite, occasionAt } from "./headline.ts";
import { type Booking, drawJob } from "./job.ts";
import { type DeckContent, drawSite, revisited } from "./site.ts";

/** How many storms a yard is tried against on one night before it is given up, and how many yards are tried. */
const STORM_TRIES = 2;
const YARD_TRIES = 100;
/** Each yard given up takes a little off the wind and rain, so that a hard pairing of site and storm is still dealt quickly. */
const EASING = 0.975;

function hasDeck(rigging: RiggingContent): rigging is DeckContent {
  return rigging.deck !== undefined;
}

export function withDeck(rigging: RiggingContent): DeckContent {
  if (!hasDeck(rigging)) throw new Error("This content has no deck, so it can deal only Classic");
  return rigging;
}

/** A date's other sites come off one pack, so that the next day's are mostly different. */
function supportingSites({ sites, rounds }: Deck, dayNumber: number | null): SiteCard[] {
  if (dayNumber === null) return [];
  const count = Math.max(...rounds.map((round) => new Set(round).size)) - 1;
  return range(count).map((index) => dealtAt("supporting-sites", sites, count * dayNumber + index));
}

/** Friday's storms take turns. One turn is skipped in each round of the sites, so that no site keeps the same storms. */
function datedStorm(deck: Deck, storms: StormCard[], dayNumber: number, isLast: boolean): StormCard {
  const label = `storms-${at(storms, 0).tier}`;
  if (!isLast) return dealtAt(label, storms, dayNumber);
  return rotatedAt(label, storms, dayNumber + Math.floor(dayNumber / deck.sites.length));
}

function stormsFor(deck: Deck, seed: string, dayNumber: number | null): StormCard[] {
  const pack = stream(seed, "storms").shuffled(deck.storms);
  const dealt: StormCard[] = [];
  for (const [index, { tier }] of deck.slots.entries()) {
    const isLast = index === deck.slots.length - 1;
    // The last night can always be saved.
    const fits = (storm: StormCard): boolean => storm.tier === tier && !(isLast && storm.beyondSaving);
    const fresh = pack.find((storm) => fits(storm) && !dealt.includes(storm));
    const isFirstOfTier = !dealt.some(fits);
    const dated =
      isFirstOfTier && dayNumber !== null && datedStorm(deck, deck.storms.filter(fits), dayNumber, isLast);
    dealt.push(dated || fresh || at(pack.filter(fits), 0));
  }
  return dealt;
}

/** The week's cards. A career's regular has a story of their own, so a week at `regularsSite` has no occasion. */
export function bookWeek(
  deck: Deck,
  seed: string,
  dayNumber: number | null,
  regularsSite?: SiteCard,
): Booking[] {
  const headline = regularsSite ?? headlineSite(deck, seed, dayNumber);
  const occasion = regularsSite ? undefined : occasionAt(deck, headline, seed, dayNumber);
  const random = stream(seed, "bookings");
  const round = [...random.pick(deck.rounds)];
  const others = random.shuffled(deck.sites.filter((site) => site !== headline));
  const sites = [...new Set([headline, ...supportingSites(deck, dayNumber), ...others])];
  const letters = [...new Set(round.toReversed())];
  const storms = stormsFor(deck, seed, dayNumber);
  const turning = random
    .shuffled(storms.filter((storm) => hasTrait(storm, "ladder")))
    .slice(0, deck.turns.aWeek);
  let kinds = random.shuffled(TurnKind.options);
  return deck.slots.map((slot, index) => {
    const storm = at(storms, index);
    // A wind that is already known to swing cannot surprise anyone by backing.
    const turn = turning.includes(storm) ? kinds.find((kind) => kind !== "backs" || !storm.swingDeg) : null;
    kinds = kinds.filter((kind) => kind !== turn);
    const site = at(sites, letters.indexOf(at(round, index)));
    return {
      night: index + 1,
      slot,
      site,
      storm,
      turn: turn ?? null,
      ...(occasion && site === headline && { occasion }),
    };
  });
}

/** Whether enough shapes win the true storm with every anchor at its worst, and one of them has an answer to the turn. */
function isProved(rigging: DeckContent, { slot }: Booking, job: Job, nightsWorked: number): boolean {
  const site = siteOf(rigging, plainSheet({ rigging }, job));
  const { posting, secret } = job;
  const shapes = shapesOf(posting.yard);
  const weather = weatherOf(rigging.model, ...backed(posting.forecast, secret.storm, secret.turn));
  const truth = { weather, ratings: trueRatings({ job, past: [] }) };
  if (posting.beyondSaving && canSaveBed(site, shapes, truth)) return false;
  const worst = { weather, ratings: worstRatings(job, nightsWorked) };
  let found = 0;
  let isAnswered = !secret.turn;
  for (const rig of winningRigs(site, shapes, worst, slot.budget ?? Number.POSITIVE_INFINITY)) {
    isAnswered ||= survivesTurn(site, { ...worst, turn: secret.turn }, rig);
    if (++found >= slot.winningShapes && isAnswered) return true;
  }
  return false;
}

interface Week {
  rigging: DeckContent;
  seed: string;
  conditions: Conditions;
}

/** Every night in one yard, or null if one of them cannot be proved. */
function jobsIn(week: Week, bookings: readonly Booking[], first: DrawnYard, seed: string): Job[] | null {
  const jobs: Job[] = [];
  for (const booking of bookings) {
    const drawn = jobs.length === 0 ? first : revisited(week.rigging, first, childSeed(seed, jobs.length));
    const conditions = combined([week.conditions, booking.storm.conditions, booking.slot.conditions]);
    let proved: Job | null = null;
    for (let attempt = 0; attempt < STORM_TRIES && !proved; attempt++) {
      const seeds = { weekSeed: week.seed, seed: childSeed(seed, jobs.length, attempt) };
      const job = drawJob(week.rigging, booking, drawn, conditions, seeds);
      if (!isProved(week.rigging, booking, job, jobs.length)) continue;
      const { unproved } = booking;
      proved = unproved
        ? drawJob(week.rigging, booking, drawn, combined([conditions, unproved]), seeds)
        : job;
    }
    if (!proved) return null;
    jobs.push(proved);
  }
  return jobs;
}

function jobsAt(week: Week, site: SiteCard, bookings: readonly Booking[]): Job[] {
  for (let attempt = 0; attempt < YARD_TRIES; attempt++) {
    const seed = childSeed(week.seed, "site", site.id, attempt);
    const ease = power(EASING, attempt);
    const eased = { factors: { gust: ease, rain: ease, slant: ease } };
    const conditions = combined([week.conditions, site.conditions, eased]);
    const jobs = jobsIn(
      { ...week, conditions },
      bookings,
      drawSite(week.rigging, site, conditions, seed),
      seed,
    );
    if (jobs) return jobs;
  }
  throw new Error(
    `The deck allows no winnable ${site.id} in ${bookings.map(({ storm }) => storm.id).join()}`,
  );
}

/** A proved job for each booking, with its secrets. */
export function dealJobs(
  rigging: DeckContent,
  seed: string,
  bookings: readonly Booking[],
  conditions: Conditions,
): Job[] {
  const sites = [...new Set(bookings.map(({ site }) => site))];
  const jobs = sites.flatMap((site) =>
    jobsAt(
      { rigging, seed, conditions },
      site,
      bookings.filter((booking) => booking.site === site),
    ),
  );
  return sortBy(jobs, ({ posting }) => posting.night);
}

/** What the week's strip shows of a job from the deck. */
export function cardFor({ posting }: Job): NightCard {
  const { night, yard, forecast, storm = "", title, idea, turn } = posting;
  const { low, high } = forecast.odds.fromDeg;
  return {
    night,
    site: yard.site,
    siteName: yard.name ?? "",
    twist: yard.twist ?? "",
    storm,
    title,
    idea,
    threat: forecast.threat,
    ratedGustMs: forecast.ratedGustMs,
    fromDeg: wrapDeg(Math.round((low + high) / 2)),
    extras: (yard.extras ?? []).map(({ id, name, pay }) => ({ id, name, pay })),
    hasTurn: turn !== undefined,
  };
}

/** A job like the one on a card, in a yard of this seed's own. It is not proved, and holds none of the week's secrets. */
export function standInFor(rigging: DeckContent, card: NightCard, seed: string): Job {
  const { deck } = rigging;
  const [site, storm] = [byId(deck.sites, card.site), byId(deck.storms, card.storm)];
  const slot = at(deck.slots, card.night - 1);
  const usual = combined([site.conditions, storm.conditions, slot.conditions]);
  const conditions = { ...usual, factors: { ...usual.factors, gust: card.ratedGustMs / storm.ratedGustMs } };
  const booking = { night: card.night, slot, site, storm, turn: null };
  return drawJob(rigging, booking, drawSite(rigging, site, conditions, seed), conditions, {
    weekSeed: seed,
    seed,
  });
}
