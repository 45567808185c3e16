import { z } from "zod";
import { Cloth, Fitting } from "../../core/loadout.ts";
import { Conditions } from "../../rigging/schema/conditions.ts";
import { Slot } from "../../rigging/schema/deck.ts";
import { NightCard } from "../../rigging/schema/job.ts";
import { Track } from "../../rigging/schema/track.ts";
import { Find } from "../../sale/schema/record.ts";

// A career in seasons: its content, what it keeps, and what it shows. Release 1.0.0's content has none of it.

const Card = z.object({ id: z.string(), name: z.string(), blurb: z.string() });

export const GoalKind = z.enum(["rigging", "records", "freight"]);

/** What a goal can count. Each only ever rises. */
export const Tally = z.enum([
  "nights",
  "clean-weeks",
  "squalls",
  "extras",
  "full-houses",
  "gems",
  "tickets",
  "worth",
  "legs",
  "freight",
]);
export type Tally = z.infer<typeof Tally>;

/** Something that money cannot buy: a named storm's prize, or a regular's keepsake. Its gear takes no place in the van. */
export const Perk = Card.extend({
  gives: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.enum(["van-place", "stereo-slot", "move"]) }),
    z.strictObject({ kind: z.literal("cloth"), cloth: Cloth }),
    z.strictObject({ kind: z.literal("fitting"), fitting: Fitting }),
    z.strictObject({ kind: z.literal("tape"), track: Track }),
  ]),
});
export type Perk = z.infer<typeof Perk>;

export const Memory = z.enum(["broke", "lost", "saved", "won"]);

export const Regular = z.strictObject({
  id: z.string(),
  name: z.string(),
  townId: z.string(),
  siteId: z.string(),
  weather: z.strictObject({ blurb: z.string(), conditions: Conditions }),
  /** One for each good week: what they say on the job sheet, and what comes of it. */
  chapters: z.array(z.strictObject({ brief: z.string(), outcome: z.string() })).min(1),
  /** On the job sheet once the story is told. */
  afterwards: z.string(),
  /** What they say first, by how their last job went. `{thing}` is what broke or was saved. */
  remembers: z.record(Memory, z.string()),
  keepsake: Perk,
});
export type Regular = z.infer<typeof Regular>;

export const SeasonRules = z.strictObject({
  weeks: z.int(),
  /** The last stands for every season after it. */
  seasons: z
    .array(
      z.strictObject({
        name: z.string(),
        blurb: z.string(),
        /** The licence that opens with it, and the highest that can be earned in it. */
        opensGrade: z.int(),
        topGrade: z.int(),
        goalPay: z.int(),
        /** Its named storm, in place of the licence's own wind. */
        storm: Conditions,
      }),
    )
    .min(1),
  /** What each licence does to a week from the deck, in place of what it does to a Classic one. */
  licences: z.array(z.strictObject({ blurb: z.string(), conditions: Conditions })),
  /** From Monday. The named storms' tier is left out, so that one comes only at a season's end. */
  slots: z.array(Slot),
  namedTier: z.int(),
  /** How long a named storm that was not beaten stays away. */
  returnsAfterWeeks: z.int(),
  /** `needs` is by season, and `{need}` in the text is that figure. */
  goals: z.array(
    z.strictObject({
      id: z.string(),
      kind: GoalKind,
      tally: Tally,
      needs: z.array(z.int()),
      text: z.string(),
    }),
  ),
  prizes: z.array(Perk),
  regulars: z.array(Regular),
  stereo: z.strictObject({
    /** How many weeks a record plays for. */
    weeks: z.int(),
    /** A gem multiplies a track's bonus. A track with none is given one, on the bed's health. */
    loud: z.strictObject({ times: z.number(), perHealth: z.number() }),
    /** The tracks of the off-world genres. */
    pressings: z.array(Track),
  }),
  apprentice: z.strictObject({ name: z.string(), fromGrade: z.int(), cut: z.number() }),
  /** The ways to start again. */
  trades: z.array(
    Card.extend({
      /** An id that comes again means its next level. */
      items: z.array(z.string()),
      topGrade: z.int(),
      ships: z.array(z.string()),
      extraWeeksARecord: z.int(),
    }),
  ),
  lines: z.record(z.string(), z.string()),
});
export type SeasonRules = z.infer<typeof SeasonRules>;

/** One thing that the last week brought. */
export const News = z.object({
  kind: z.enum(["goal", "story", "keepsake", "storm-beaten", "storm-lost", "season", "worn-out"]),
  /** The id of the goal, regular or storm. */
  of: z.string(),
  title: z.string(),
  text: z.string(),
  /** Where a named storm was met. */
  site: z.string().optional(),
});
export type News = z.infer<typeof News>;

/** A record from the collection, or with none a keepsake's tape. */
const Loaded = z.object({ trackId: z.string(), find: Find.nullable() });
export type Loaded = z.infer<typeof Loaded>;

export const Progress = z.object({
  /** From 1. It rises each time that the player starts again. */
  career: z.int(),
  tradeId: z.string().nullable(),
  /** This season's. `from` is the tally as the season began. */
  goals: z.array(z.object({ id: z.string(), from: z.int(), metInWeek: z.int().nullable() })),
  goalsMet: z.int(),
  /** The tallies that the career's totals lack. */
  tallies: z.partialRecord(Tally, z.int()),
  /** The named storms still to be beaten, soonest first, and the ids of those that have been. */
  storms: z.array(z.object({ id: z.string(), season: z.int(), week: z.int(), tries: z.int() })),
  beaten: z.array(z.string()),
  prizesDue: z.int(),
  perkIds: z.array(z.string()),
  /** By id, for those who have been worked for. */
  regulars: z.record(z.string(), z.object({ chapters: z.int(), memory: Memory, thing: z.string() })),
  stereo: z.array(Loaded),
  /** Whether the apprentice has this week's Monday, or had the last. */
  apprentice: z.boolean(),
  news: z.array(News),
});
export type Progress = z.infer<typeof Progress>;

/** What a record plays, and for how many more weeks. A tape never wears out. */
export const Playable = z.object({ track: Track, weeksLeft: z.int().nullable() });
export type Playable = z.infer<typeof Playable>;

export const NightAhead = NightCard.pick({
  site: true,
  siteName: true,
  storm: true,
  title: true,
  idea: true,
});
export type NightAhead = z.infer<typeof NightAhead>;

export const SeasonView = z.object({
  /** Which of the player's careers this is, from 1. */
  career: z.int(),
  number: z.int(),
  name: z.string(),
  blurb: z.string(),
  firstWeek: z.int(),
  lastWeek: z.int(),
  /** The highest licence that can be earned before the next season. */
  topGrade: z.int(),
  goals: z.array(
    z.object({
      id: z.string(),
      kind: GoalKind,
      text: z.string(),
      have: z.int(),
      need: z.int(),
      pay: z.int(),
      metInWeek: z.int().nullable(),
    }),
  ),
  storms: z.array(Card.extend({ week: z.int(), tries: z.int() })),
  /** Those to pick from now, and what has been earned. */
  prizes: z.array(Card),
  perks: z.array(Card),
  regulars: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      townId: z.string(),
      site: z.string(),
      siteName: z.string(),
      weather: z.string(),
      chapters: z.int(),
      chapterCount: z.int(),
      /** What they will say on their next job sheet. */
      word: z.string(),
      keepsake: Card,
    }),
  ),
  stereo: z.object({
    slots: z.int(),
    loaded: z.array(Playable.extend({ record: Find.shape.record.nullable() })),
    /** Keepsakes' tapes that are not in it. */
    tapes: z.array(Track),
    /** What each record that was unsealed overnight plays. */
    unsealed: z.array(Track.nullable()),
  }),
  /** Null until the licence allows one. `owed` is the cut of this week's Monday. */
  apprentice: z.object({ name: z.string(), cut: z.number(), hired: z.boolean(), owed: z.int() }).nullable(),
  news: z.array(News),
  trades: z.array(Card),
  heirlooms: z.array(Card),
});
export type SeasonView = z.infer<typeof SeasonView>;
