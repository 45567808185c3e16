import { weekdayOf } from "../../core/calendar.ts";
import { at } from "../../core/lists.ts";
import { dealtAt, stream } from "../../core/random.ts";
import { WEAK_UP_TO_KN } from "../preview/bonuses.ts";
import { hasTrait } from "../preview/traits.ts";
import type { CalloutDay, Deck, SiteCard, StormCard } from "../schema/deck.ts";
import type { Job } from "../schema/job.ts";
import type { Bend, Track } from "../schema/track.ts";
import { dealJobs } from "./deal.ts";
import type { DeckContent } from "./site.ts";

// The Callout is one night from the deck, with a track already playing.

export interface CalloutCards {
  day: CalloutDay;
  site: SiteCard;
  storm: StormCard;
  /** Such as "Storm Des at the car yard". */
  title: string;
}

/** A date's cards need no seed, so that a link can show them. `dayNumber` is in days since 1970. */
export function calloutCards(deck: Deck, seed: string, dayNumber: number | null): CalloutCards {
  const random = stream(seed, "callout-cards");
  const draw = <Card>(pack: string, cards: readonly Card[]): Card =>
    dayNumber === null ? random.pick(cards) : dealtAt(pack, cards, dayNumber);
  const { days } = deck.callout;
  const day = dayNumber === null ? random.pick(days) : at(days, weekdayOf(dayNumber));
  const site = draw("callout-sites", deck.sites);
  const storm = draw(
    `callout-storms-${day.slot.tier}`,
    deck.storms.filter((card) => card.tier === day.slot.tier && !card.beyondSaving),
  );
  return { day, site, storm, title: `${storm.title} at the ${site.name.toLowerCase()}` };
}

/** Whether the job has anything for this bend to work on. */
function hasUse(bend: Bend, { posting: { yard, forecast } }: Job): boolean {
  const { anchors } = yard;
  if (bend.effect === "anchors")
    return anchors.some(
      ({ kind, ratingKn }) =>
        (bend.kind ?? kind) === kind && ratingKn.low < (bend.leastKn ?? Number.MAX_VALUE),
    );
  if (bend.effect !== "bonus") return true;
  if (bend.per === "pond-kg") return forecast.rain > 0 || hasTrait(forecast, "settles");
  if (bend.per === "corners-in-doubt") return anchors.some(({ doubt }) => doubt);
  if (bend.per === "corners-on-weak-anchors")
    return anchors.some(({ ratingKn }) => ratingKn.high <= WEAK_UP_TO_KN);
  return true;
}

/** The proved job, and a track that has some bearing on it. */
export function dealCallout(
  rigging: DeckContent,
  seed: string,
  { day: { slot }, site, storm }: CalloutCards,
): { job: Job; track: Track } {
  const alone = { ...rigging, deck: { ...rigging.deck, slots: [slot] } };
  const job = at(dealJobs(alone, seed, [{ night: 1, slot, site, storm, turn: null }], {}), 0);
  const useful = rigging.deck.stereo.tracks.filter(({ bends }) => bends.every((bend) => hasUse(bend, job)));
  return { job, track: stream(seed, "callout-track").pick(useful) };
}
