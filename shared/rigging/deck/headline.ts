import { at } from "../../core/lists.ts";
import { rotatedAt, stream } from "../../core/random.ts";
import { fill } from "../../core/words.ts";
import type { Deck, Occasion, SiteCard } from "../schema/deck.ts";
import type { Job } from "../schema/job.ts";
import type { Booking } from "./job.ts";

// Friday's site, and the occasion that makes a story of the week. A daily's are dealt by its date, as days since 1970.

export function headlineSite({ sites }: Deck, seed: string, dayNumber: number | null): SiteCard {
  return dayNumber === null ? stream(seed, "headline").pick(sites) : rotatedAt("headlines", sites, dayNumber);
}

/** A site's occasions take turns, so a title comes round only after all the others have. */
export function occasionAt(
  { sites, occasions = {} }: Deck,
  site: SiteCard,
  seed: string,
  dayNumber: number | null,
): Occasion | undefined {
  const own = occasions[site.id];
  if (!own) return undefined;
  if (dayNumber === null) return stream(seed, "occasion").pick(own);
  const turn = Math.floor(dayNumber / sites.length) + sites.indexOf(site);
  return own.at(turn % own.length);
}

/** What a plan keeps of its headline. */
export interface Headline {
  title: string;
  occasion?: Pick<Occasion, "premise" | "saved" | "lost">;
}

export function headlineOf(bookings: readonly Booking[], jobs: readonly Job[]): Headline {
  const { site, occasion } = at(bookings, bookings.length - 1);
  if (!occasion) return { title: site.title };
  const { title, premise, saved, lost } = occasion;
  const { crop } = at(at(jobs, jobs.length - 1).posting.yard.beds, 0);
  return { title, occasion: { premise: fill(premise, { crop }), saved, lost } };
}
