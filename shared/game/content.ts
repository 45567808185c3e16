import { z } from "zod";
import { hashJson } from "../core/hash.ts";
import { FleetContent } from "../fleet/schema/content.ts";
import { traitsOf } from "../rigging/generator/job.ts";
import { RiggingContent } from "../rigging/schema/content.ts";
import type { Deck } from "../rigging/schema/deck.ts";
import { type Genre, SaleContent } from "../sale/schema/content.ts";
import { Milestones } from "../workshop/milestones.ts";
import { WorkshopContent } from "../workshop/schema.ts";
import { CareerRules } from "./career/schema.ts";
import { ReviewContent } from "./review/schema.ts";
import { rulesIn } from "./week/rulesets.ts";
import { WeekRules } from "./week/schema.ts";

/** All that one week reads. */
export const WeekContent = z.object({ week: WeekRules, rigging: RiggingContent, sale: SaleContent });
export type WeekContent = z.infer<typeof WeekContent>;

export const Content = WeekContent.extend({
  review: ReviewContent,
  career: CareerRules,
  workshop: WorkshopContent,
  milestones: Milestones,
  fleet: FleetContent,
});
export type Content = z.infer<typeof Content>;

/** The part of content that a week reads, which a daily freezes along with its plan. */
export function weekContent({ week, rigging, sale }: WeekContent): WeekContent {
  return { week, rigging, sale };
}

/** The content as one ruleset's weeks are dealt from it and freeze it. Classic reads nothing of the deck. */
export function contentUnder<Whole extends WeekContent>(
  content: Whole,
  ruleset = content.week.ruleset,
): Whole {
  if (ruleset === undefined) return content;
  const { deck: _, ...classic } = content.rigging;
  return {
    ...content,
    week: { ...content.week, ruleset },
    rigging: ruleset === "classic" ? classic : content.rigging,
  };
}

/** Names one edition of content, or of a week's part of it, down to the last comma of its flavour. */
export function hashContent(content: WeekContent): string {
  return hashJson(content);
}

/** Wherever one of these fields stands, it is only ever shown. */
const SHOWN_ONLY = ["name", "title", "idea", "blurb", "reward", "remark", "clue", "crop", "look"];

function withoutWords(field: string, value: unknown): unknown {
  return SHOWN_ONLY.includes(field) ? undefined : value;
}

/** A record's names are drawn from the stream that then prices it: one draw for each gap in their patterns. */
function drawsFor({ name, fromYear, artists, titles }: Genre): unknown[] {
  const gapsIn = (pattern: string): number => pattern.split("{").length - 1;
  return [name, fromYear, artists.map(gapsIn), titles.map(gapsIn)];
}

/** The deck without its words or its bots. */
function deckPlay({ sites, occasions, turns, stereo, odds, lines, hands, ...rules }: Deck): unknown {
  return {
    ...rules,
    sites: sites.map(({ words: _, ...site }) => site),
    turns: { ...turns, hints: null },
    stereo: { ...stereo, families: null },
  };
}

/**
 * Names what decides how a daily or practice week plays, and leaves out its flavour: two editions with the same
 * play hash take the same seed and actions to the same score.
 */
export function hashPlay(content: WeekContent): string {
  const { week, rigging, sale } = contentUnder(content);
  const { words, bots, retainers, namedStorms, ladder, deck, ...riggingRules } = rigging;
  const { lines, diggers, selling, sealed, records, keepers, shopNames, ...saleRules } = sale;
  const play = {
    week: { ...week, ruleset: rulesIn(week) },
    riggingRules,
    deck: deck && deckPlay(deck),
    ladder: ladder.map((rung) => ({ ...rung, traits: traitsOf(rung) })),
    saleRules,
    genres: records.genres.map(drawsFor),
    // These are shuffled in the stream that lays out a town, which takes a draw for each.
    shuffled: [keepers, shopNames.stall, shopNames["record-shop"]].map((names) => names.length),
  };
  return hashJson(JSON.parse(JSON.stringify(play, withoutWords)));
}
