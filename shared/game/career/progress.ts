import { at } from "../../core/lists.ts";
import { fill } from "../../core/words.ts";
import type { DeckContent } from "../../rigging/deck/site.ts";
import type { Gaps } from "../../rigging/words.ts";
import type { Content } from "../content.ts";
import type { CareerEvent, CareerState } from "./schema.ts";
import type { News, Progress, SeasonRules } from "./seasons-schema.ts";
import { type CareerStep, change } from "./step.ts";

// What every part of a career in seasons starts from.

export type Seasonal = Content & { career: { seasons: SeasonRules }; rigging: DeckContent };

/** Without them a career is release 1.0.0's: Classic weeks, and ships sent by hand. */
export function hasSeasons(content: Content): content is Seasonal {
  return content.career.seasons !== undefined && content.rigging.deck !== undefined;
}

/** From 1. */
export function seasonOf({ career }: Seasonal, weekNumber: number): number {
  return Math.ceil(weekNumber / career.seasons.weeks);
}

/** The entry for a season, in a list whose last stands for every season after it. */
export function forSeason<Entry>(entries: readonly Entry[], season: number): Entry {
  return at(entries, Math.min(season, entries.length) - 1);
}

export function progressOf({ progress }: Pick<CareerState, "progress">): Progress {
  if (!progress) throw new Error("A career joins its season before anything else is done with it");
  return progress;
}

export function advance(step: CareerStep, fields: Partial<Progress>, ...events: CareerEvent[]): CareerStep {
  return change(step, { progress: { ...progressOf(step.state), ...fields } }, ...events);
}

export function report(step: CareerStep, news: News, ...events: CareerEvent[]): CareerStep {
  return advance(step, { news: [...progressOf(step.state).news, news] }, ...events);
}

export function say({ career }: Seasonal, name: string, gaps: Gaps = {}): string {
  const text = career.seasons.lines[name];
  if (text === undefined) throw new Error(`The seasons have no line called "${name}"`);
  return fill(text, gaps);
}
