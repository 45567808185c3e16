import { z } from "zod";
import { RulesetId, WeekMode } from "../../game/week/schema.ts";

/** The sample size: how many weeks, nights or players a row's figures rest on. */
const n = z.int();
/** A UTC date, YYYY-MM-DD. */
const day = z.string();
/** From 0 to 1. */
const share = z.number();

const nights = { won: z.int(), share, extras: z.int(), extras_offered: z.int(), n };

/** The row of each summary route, by the route's name. Rows are flat, so that any charting tool can read them. */
export const SUMMARY_ROWS = {
  overview: z.object({
    n,
    by_bots: z.int(),
    finished: z.int(),
    broke: z.int(),
    nights_played: z.int(),
    nights_won: z.int(),
    takings: z.int(),
    new_players: z.int(),
    /** Finished weeks, leaving out single nights tried alone. The three figures after it are theirs. */
    scored: z.int(),
    total_score: z.int(),
    mean_score: z.number().nullable(),
    median_minutes: z.int().nullable(),
  }),
  segments: z.object({
    mode: WeekMode,
    rules_version: z.int(),
    /** Null for a version that this release does not know. */
    ruleset: RulesetId.nullable(),
    bot: z.boolean(),
    first_day: day,
    last_day: day,
    n,
  }),
  players: z.object({ day, players: z.int(), new_players: z.int(), finished: z.int(), n }),
  returns: z.object({
    day,
    after_days: z.int(),
    returned: z.int(),
    share,
    /** False while the day of return is still going. */
    complete: z.boolean(),
    n,
  }),
  funnel: z.object({ step: z.string(), weeks: z.int(), won: z.int().nullable(), share, n }),
  causes: z.object({ night: z.int(), cause: z.string(), lost: z.int(), share, n }),
  scores: z.object({ score_from: z.int(), score_to: z.int(), weeks: z.int(), share, n }),
  fittings: z.object({ night: z.int(), fitting: z.string(), corners: z.int(), share, n }),
  tensions: z.object({ night: z.int(), tension: z.string(), rigs: z.int(), share, n }),
  sites: z.object({ site: z.string(), ...nights }),
  storms: z.object({ storm: z.string(), ...nights }),
  squalls: z.object({ squall: z.int(), stayed: z.int(), lasted: z.int(), share, n }),
  tracks: z.object({ track: z.string(), taken: z.int(), share: share.nullable(), nights: z.int(), n }),
  tickets: z.object({ day, bought: z.int(), left: z.int(), saved: z.int(), n }),
  money: z.object({
    account: z.enum(["wallet", "savings"]),
    kind: z.string(),
    dollars: z.int(),
    per_week: z.number(),
    n,
  }),
  milestones: z.object({
    milestone: z.string(),
    name: z.string(),
    target_week: z.int().nullable(),
    p25_week: z.int().nullable(),
    median_week: z.int().nullable(),
    p75_week: z.int().nullable(),
    n,
  }),
  ships: z.object({ week: z.int(), mean_ships: z.number(), most_ships: z.int(), n }),
};

export type SummaryName = keyof typeof SUMMARY_ROWS;
export type SummaryRow<Name extends SummaryName> = z.infer<(typeof SUMMARY_ROWS)[Name]>;

/** A summary always fits one page, so its cursor is always empty. */
export interface Summary<Name extends SummaryName> {
  rows: SummaryRow<Name>[];
  cursor: "";
}
