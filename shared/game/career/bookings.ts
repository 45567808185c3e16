import { at, byId } from "../../core/lists.ts";
import { bookWeek, dealJobs } from "../../rigging/deck/deal.ts";
import { type Headline, headlineOf } from "../../rigging/deck/headline.ts";
import type { Booking } from "../../rigging/deck/job.ts";
import { combined } from "../../rigging/generator/conditions.ts";
import type { Conditions } from "../../rigging/schema/conditions.ts";
import type { Job } from "../../rigging/schema/job.ts";
import { forSeason, type Seasonal } from "./progress.ts";
import { regularIn, wordOf } from "./regulars.ts";
import type { CareerState } from "./schema.ts";
import type { NightAhead, Progress } from "./seasons-schema.ts";

// A career's week from the deck: the town's regular has the headline site, and a named storm that is due has Friday.

/** Nothing that the player owns is in it. */
export type Diary = Pick<CareerState, "weekNumber" | "townId"> & {
  progress?: Pick<Progress, "storms" | "regulars"> | undefined;
};

function bookingsFor(content: Seasonal, seed: string, { weekNumber, townId, progress }: Diary): Booking[] {
  const { deck } = content.rigging;
  const { slots, seasons } = content.career.seasons;
  const regular = regularIn(content, townId);
  const site = regular && byId(deck.sites, regular.siteId);
  const rounds = deck.rounds.filter((round) => !site || round.slice(0, -1).includes(round.slice(-1)));
  const bookings = bookWeek({ ...deck, slots, rounds }, seed, null, site).map((booking) => {
    if (!regular || booking.site !== site) return booking;
    const conditions = combined([booking.slot.conditions, regular.weather.conditions]);
    return { ...booking, slot: { ...booking.slot, conditions } };
  });
  const due = progress?.storms.find(({ week }) => week <= weekNumber);
  if (!due) return bookings;
  const friday = at(bookings, bookings.length - 1);
  const unproved = forSeason(seasons, due.season).storm;
  return bookings.with(-1, { ...friday, storm: byId(deck.storms, due.id), turn: null, unproved });
}

/** The week's cards, which take no dealing. */
export function nightsAhead(content: Seasonal, seed: string, diary: Diary): NightAhead[] {
  return bookingsFor(content, seed, diary).map(({ site, storm }) => ({
    site: site.id,
    siteName: site.name,
    storm: storm.id,
    title: storm.title,
    idea: storm.idea,
  }));
}

/** The regular signs their own job sheets. A second visit keeps the site's brief, which says what has changed. */
function signed(jobs: readonly Job[], siteId: string, client: string, word: string): Job[] {
  const first = jobs.find(({ posting }) => posting.yard.site === siteId);
  return jobs.map((job) => {
    const { posting } = job;
    if (posting.yard.site !== siteId) return job;
    return { ...job, posting: { ...posting, client, brief: job === first ? word : posting.brief } };
  });
}

/** Each job is proved in the first licence's wind. A named storm blows as hard whatever the licence. */
export function dealCareerJobs(
  content: Seasonal,
  seed: string,
  diary: Diary,
  grade: number,
  retainer: Conditions,
): Headline & { jobs: Job[]; regularId?: string } {
  const { factors: { gust = 1, ...factors } = {}, ...licence } = at(
    content.career.seasons.licences,
    grade - 1,
  ).conditions;
  const bookings = bookingsFor(content, seed, diary).map((booking) => ({
    ...booking,
    unproved: booking.unproved ?? { factors: { gust } },
  }));
  const jobs = dealJobs(content.rigging, seed, bookings, combined([{ ...licence, factors }, retainer]));
  const headline = headlineOf(bookings, jobs);
  const regular = regularIn(content, diary.townId);
  if (!regular) return { jobs, ...headline };
  const word = wordOf(regular, diary.progress?.regulars[regular.id]);
  return { jobs: signed(jobs, regular.siteId, regular.name, word), ...headline, regularId: regular.id };
}
