import { z } from "zod";
import { LedgerKind } from "../../game/career/schema.ts";
import { RulesetId, WeekGrade, WeekMode } from "../../game/week/schema.ts";
import { Cause } from "../../rigging/schema/night.ts";
import { Tension } from "../../rigging/schema/rig.ts";
import { TurnKind } from "../../rigging/schema/storm.ts";
import { Levels } from "../../workshop/schema.ts";

// Fields are in snake case because they become the columns of other people's SQL.

/** What a Standard night adds to its log. */
export const StoryLog = z.object({
  site: z.string(),
  storm: z.string(),
  turn: TurnKind.nullable(),
  tracks: z.array(z.string()),
  /** The ids of those that paid. */
  extras: z.array(z.string()),
  extras_offered: z.int(),
  /** Whether the job's overtime was a ladder, however far the night got. */
  ladder: z.boolean(),
  squalls_stayed: z.int(),
  squalls_lasted: z.int(),
});
export type StoryLog = z.infer<typeof StoryLog>;

export const NightLog = z.object({
  night: z.int(),
  yard: z.string(),
  /** These three lists follow the corners round the sail, as it was locked in. */
  anchors: z.array(z.string()),
  high: z.array(z.boolean()),
  fittings: z.array(z.string()),
  tension: Tension,
  cloth: z.string().nullable(),
  drones: z.array(z.string()),
  pulls: z.int(),
  /** Null on a night with no lull. */
  lull: z.enum(["ride", "refit", "tension", "cut", "retie"]).nullable(),
  overtime: z.boolean(),
  won: z.boolean(),
  cause: Cause,
  health: z.int(),
  corners_held: z.int(),
  spent: z.int(),
  pay: z.int(),
  ...StoryLog.partial().shape,
});
export type NightLog = z.infer<typeof NightLog>;

/** What was bought counts the whole week. What was left or missed counts its sale, and is null without one. */
export const DocketLog = z.object({
  records: z.int(),
  spent: z.int(),
  worth: z.int(),
  saved: z.int(),
  tickets_bought: z.int(),
  gems_found: z.int(),
  tickets_left: z.int().nullable(),
  gems_missed: z.int().nullable(),
  shops_missed: z.int().nullable(),
});
export type DocketLog = z.infer<typeof DocketLog>;

/** Sources are positive and sinks negative. They sum to the wallet. */
export const WalletMoney = z.object({
  float: z.int(),
  fees: z.int(),
  gardens: z.int(),
  refunds: z.int(),
  clean_sites: z.int(),
  overtime: z.int(),
  /** A Classic week has neither. */
  extras: z.int().optional(),
  tracks: z.int().optional(),
  /** Collateral that an empty wallet could not cover. */
  written_off: z.int(),
  rigging: z.int(),
  collateral: z.int(),
  records: z.int(),
});
export type WalletMoney = z.infer<typeof WalletMoney>;

/** Both are empty until the glovebox has opened. */
export const GloveboxLog = z.object({ offered: z.array(z.string()), taken: z.string().nullable() });
export type GloveboxLog = z.infer<typeof GloveboxLog>;

export const FleetLog = z.object({
  ships: z.int(),
  flying: z.int(),
  ports_known: z.int(),
  legs: z.int(),
  freight: z.int(),
  fuel: z.int(),
});
export type FleetLog = z.infer<typeof FleetLog>;

/** One week of play, as far as it has got. docs/telemetry.md explains each field. */
export const RunLog = z
  .object({
    run_id: z.string(),
    /** A career's week, from 1. Zero in any other mode. */
    week: z.int(),
    revision: z.int(),
    player: z.string(),
    bot: z.boolean(),
    mode: WeekMode,
    date: z.string().nullable(),
    seed: z.string().nullable(),
    only_night: z.int().nullable(),
    rules_version: z.int(),
    content_hash: z.string(),
    started_at: z.iso.datetime(),
    updated_at: z.iso.datetime(),
    duration_s: z.int(),
    finished: z.boolean(),
    result: WeekGrade.nullable(),
    score: z.int().nullable(),
    wallet: z.int(),
    takings: z.int(),
    nights_played: z.int(),
    nights_won: z.int(),
    grade: z.int(),
    catch_id: z.string().nullable(),
    retainer_id: z.string().nullable(),
    savings: z.int().nullable(),
    meta_levels: Levels,
    van: z.array(z.string()),
    milestones: z.array(z.string()),
    nights: z.array(NightLog),
    docket: DocketLog,
    money: WalletMoney,
    savings_money: z.partialRecord(LedgerKind, z.int()).nullable(),
    fleet: FleetLog.nullable(),
    // A new column goes last, so that the others keep their places in a CSV.
    ruleset: RulesetId,
    /** Only a whole Standard week has one. */
    glovebox: GloveboxLog.optional(),
  })
  .meta({ id: "RunLog" });
export type RunLog = z.infer<typeof RunLog>;

/** The cursor is empty after the last page. */
export const RunLogPage = z.object({ rows: z.array(RunLog), cursor: z.string() });
export type RunLogPage = z.infer<typeof RunLogPage>;
